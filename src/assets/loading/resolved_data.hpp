// A data asset's values, with those of its bases beneath them. It works with or without the asset's type.
#pragma once

#include "assets/asset_index.hpp"

namespace tenon {

/// A reference that was followed, and what it led to.
struct DataLink {
    AssetRef reference;
    std::string path;  ///< Empty if it led nowhere.
    std::optional<FileStamp> stamp;
    Value values;  ///< As that file stores them.

    [[nodiscard]] bool is_current(const AssetIndex& index) const;
};

struct ResolvedData {
    Value values;     ///< Under their current names, with no defaults. Absent if the asset cannot be read.
    Value inherited;  ///< Likewise, of its bases alone. Absent unless it is a variant.
    std::vector<DataLink> chain;  ///< The asset, its base, and so on.

    /// Why the chain is incomplete. The values of the files before that point still count.
    std::optional<Diagnostic> problem;
    bool has_unreadable_file = false;
};

/// `wanted` is the data category that the asset and its bases must have.
[[nodiscard]] ResolvedData resolve_data(const AssetIndex& index, const AssetRef& reference,
                                        const AssetCategory& wanted);

}  // namespace tenon
