// Merges a data asset's values with the values that it inherits from its bases. This works even if the
// asset's type is unknown.
#pragma once

#include "assets/asset_index.hpp"

namespace tenon {

/// One step in a chain of bases: a reference, and the file that it resolved to.
struct DataLink {
    AssetRef reference;
    std::string path;  ///< Empty if the reference could not be resolved.
    std::optional<FileStamp> stamp;
    Value values;  ///< The values as this file stores them.

    [[nodiscard]] bool is_current(const AssetIndex& index) const;
};

struct ResolvedData {
    /// The merged values under their current names, without defaults. Absent if the asset cannot be read.
    Value values;
    Value inherited;  ///< The merged values of the bases only. Absent unless the asset is a variant.
    std::vector<DataLink> chain;  ///< The asset, its base, and so on.

    /// The reason why the chain is incomplete. The values of the files before that point are still used.
    std::optional<Diagnostic> problem;
    bool has_unreadable_file = false;
};

/// `wanted` is the data category that the asset and its bases must have.
[[nodiscard]] ResolvedData resolve_data(const AssetIndex& index, const AssetRef& reference,
                                        const AssetCategory& wanted);

}  // namespace tenon
