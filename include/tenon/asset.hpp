// Attributes that name a file of the project.
#pragma once

#include <tenon/id.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace tenon {

enum class AssetCategory : std::uint8_t { any, scene, prefab, model, texture, material, sound, script, font };

/// A reference to an asset of any category. The id decides which file is meant, so the reference survives a
/// move; the path decides where there is no id, or where two files share one.
struct AssetRef {
    std::string path;  ///< Relative to the project, with forward slashes.
    std::optional<Id> id;

    explicit operator bool() const { return id || !path.empty(); }
    bool operator==(const AssetRef&) const = default;
};

/// A reference that the editor and `tenon check` hold to one category.
template <AssetCategory Category>
struct TypedAssetRef : AssetRef {};

using SceneRef = TypedAssetRef<AssetCategory::scene>;
using PrefabRef = TypedAssetRef<AssetCategory::prefab>;
using ModelRef = TypedAssetRef<AssetCategory::model>;
using TextureRef = TypedAssetRef<AssetCategory::texture>;
using MaterialRef = TypedAssetRef<AssetCategory::material>;
using SoundRef = TypedAssetRef<AssetCategory::sound>;
using FontRef = TypedAssetRef<AssetCategory::font>;

/// The built-in shapes. Each is centred on its origin and 1 m across; the capsule is 2 m high.
enum class Primitive : std::uint8_t { none, cube, sphere, plane, cylinder, cone, capsule };

/// A built-in shape or a model file. The model counts where `primitive` is `none`.
struct MeshRef {
    Primitive primitive = Primitive::none;
    AssetRef model;

    explicit operator bool() const { return primitive != Primitive::none || model; }
    bool operator==(const MeshRef&) const = default;
};

}  // namespace tenon
