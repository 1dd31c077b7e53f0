// How prefabs are related: which contain which, and which are variants of one base.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Refuses, with the chain named, an instance of `prefab` in a file that this contains at any depth.
[[nodiscard]] Result<> refuse_cycle(const std::filesystem::path& file, const Value& prefab,
                                    PrefabCatalog& catalog);

[[nodiscard]] bool is_variant(const Document& prefab);

/// The base of a prefab and all variants of that, at any remove, by path. It has the prefab itself too.
[[nodiscard]] std::vector<AssetRef> family_of(const AssetRef& prefab, AssetLibrary& assets);

/// Writes a new prefab file, and never replaces one.
[[nodiscard]] Result<AssetRef> write_new_prefab(Document prefab, const std::filesystem::path& file,
                                                AssetLibrary& assets);

/// Writes a variant that overrides nothing yet.
[[nodiscard]] Result<AssetRef> create_variant(const AssetRef& base, const std::filesystem::path& file,
                                              AssetLibrary& assets);

}  // namespace tenon
