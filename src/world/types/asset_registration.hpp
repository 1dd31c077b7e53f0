// Adds data types and file asset types to a table of asset types. It builds their schemas, and guards each
// call into their code.
#pragma once

#include "assets/types/asset_types.hpp"
#include "world/types/type_origins.hpp"

namespace tenon {

struct AssetRegistrations {
    std::vector<DataAssetType> data_types;
    std::vector<FileAssetType> file_types;

    /// Gives each type its name in the project, and records each changed name in `schemas`.
    void rename(TypeOrigins& origins, const TypeNamer& namer, std::span<Schema* const> schemas);

    /// Returns the errors, such as a name that is taken or code that fails. A type with an error is left out.
    /// The source file paths of the types are relative to `project`.
    [[nodiscard]] std::vector<Diagnostic> add_to(AssetTypes& types,
                                                 const std::shared_ptr<const CallCatalog>& calls,
                                                 const std::filesystem::path& project) const;
};

/// Returns the sorted names of the types of that origin.
[[nodiscard]] std::vector<std::string> asset_type_names(const AssetTypes& types,
                                                        AssetCategory::Origin origin);

}  // namespace tenon
