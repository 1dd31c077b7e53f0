// Adds data types and file asset types to a table of asset types, with their schemas, and with a guard around
// each call into their code.
#pragma once

#include "assets/types/asset_types.hpp"
#include "world/types/type_origins.hpp"

namespace tenon {

struct AssetRegistrations {
    std::vector<DataAssetType> data_types;
    std::vector<FileAssetType> file_types;

    /// Gives the types the names that the project has for them, and tells `schemas` of each that differs.
    void rename(TypeOrigins& origins, const TypeNamer& namer, std::span<Schema* const> schemas);

    /// Returns what went wrong: a name that is taken, or code that fails. Such a type is left out. The types
    /// name their source files from `project`.
    [[nodiscard]] std::vector<Diagnostic> add_to(AssetTypes& types,
                                                 const std::filesystem::path& project) const;
};

/// The names of the types of that origin, sorted.
[[nodiscard]] std::vector<std::string> asset_type_names(const AssetTypes& types,
                                                        AssetCategory::Origin origin);

}  // namespace tenon
