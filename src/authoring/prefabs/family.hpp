// How prefabs are related: which contain which, and which are variants of one base.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Fails if `prefab` contains `file` at any depth, because an instance of it in `file` would form a cycle.
/// The error lists the chain.
[[nodiscard]] Result<> check_no_cycle(const std::filesystem::path& file, const Value& prefab,
                                      PrefabCatalog& catalog);

[[nodiscard]] bool is_variant(const Document& prefab);

/// Returns the prefab's base and all direct and indirect variants of it, sorted by path. Includes the prefab
/// itself.
[[nodiscard]] std::vector<AssetRef> family_of(const AssetRef& prefab, AssetLibrary& assets);

/// Writes a new prefab file. Never overwrites a file.
[[nodiscard]] Result<AssetRef> write_new_prefab(Document prefab, const std::filesystem::path& file,
                                                AssetLibrary& assets);

/// Writes a new variant that has no overrides.
[[nodiscard]] Result<AssetRef> create_variant(const AssetRef& base, const std::filesystem::path& file,
                                              AssetLibrary& assets);

}  // namespace tenon
