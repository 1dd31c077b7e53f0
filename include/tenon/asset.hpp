// Asset references: attributes that refer to a file of the project.
#pragma once

#include <tenon/detail/type_name.hpp>
#include <tenon/id.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace tenon {

/// Identifies a type of asset: a built-in type, a data asset type or a file asset type. Each of the three
/// groups has its own names, so a project's own `Material` is never confused with the engine's materials.
class AssetCategory {
public:
    enum class Origin : std::uint8_t { engine, data_type, file_type };

    static constexpr std::size_t max_name_size = 62;

    static const AssetCategory any, scene, prefab, model, texture, material, sound, script, font, shader;

    /// Constructs the category `any`.
    constexpr AssetCategory() : AssetCategory(Origin::engine, "asset") {}

    /// Constructs a category with that name. A name longer than `max_name_size` is truncated.
    constexpr AssetCategory(Origin origin, std::string_view name)
        : origin_(origin), size_(static_cast<std::uint8_t>(name.copy(letters_.data(), max_name_size))) {}

    [[nodiscard]] constexpr Origin origin() const { return origin_; }
    [[nodiscard]] constexpr std::string_view name() const { return {letters_.data(), size_}; }

    constexpr bool operator==(const AssetCategory& other) const {
        return origin_ == other.origin_ && name() == other.name();
    }

private:
    std::array<char, max_name_size> letters_{};
    Origin origin_;
    std::uint8_t size_;
};

inline constexpr AssetCategory AssetCategory::any{};
inline constexpr AssetCategory AssetCategory::scene{Origin::engine, "scene"};
inline constexpr AssetCategory AssetCategory::prefab{Origin::engine, "prefab"};
inline constexpr AssetCategory AssetCategory::model{Origin::engine, "model"};
inline constexpr AssetCategory AssetCategory::texture{Origin::engine, "texture"};
inline constexpr AssetCategory AssetCategory::material{Origin::engine, "material"};
inline constexpr AssetCategory AssetCategory::sound{Origin::engine, "sound"};
inline constexpr AssetCategory AssetCategory::script{Origin::engine, "script"};
inline constexpr AssetCategory AssetCategory::font{Origin::engine, "font"};
inline constexpr AssetCategory AssetCategory::shader{Origin::engine, "shader"};

/// A reference to an asset of any category. The id identifies the file, so the reference still works after
/// the file is moved. The path is used if there is no id, or if two files have the same id.
struct AssetRef {
    std::string path;  ///< Relative to the project, with forward slashes.
    std::optional<Id> id;

    explicit operator bool() const { return id || !path.empty(); }
    bool operator==(const AssetRef&) const = default;
};

/// A reference to an asset of one category. The editor and `tenon check` enforce the category.
template <const AssetCategory& Category>
struct TypedAssetRef : AssetRef {};

using SceneRef = TypedAssetRef<AssetCategory::scene>;
using PrefabRef = TypedAssetRef<AssetCategory::prefab>;
using ModelRef = TypedAssetRef<AssetCategory::model>;
using TextureRef = TypedAssetRef<AssetCategory::texture>;
using MaterialRef = TypedAssetRef<AssetCategory::material>;
using SoundRef = TypedAssetRef<AssetCategory::sound>;
using FontRef = TypedAssetRef<AssetCategory::font>;
using ShaderRef = TypedAssetRef<AssetCategory::shader>;

namespace detail {

/// Returns the values of the data asset as an object of that type, or null if there are none.
[[nodiscard]] const void* find_data(const TypeId& type, const AssetRef& reference);

}  // namespace detail

/// A reference to a data asset of type `T`, which is registered with TENON_DATA. `weapon->damage` reads the
/// current value from the file. An empty reference returns the defaults of `T`. A broken reference returns
/// them too, and logs the cause once.
///
/// Each access is a lookup. In a hot loop, take `const T& values = *reference` first. That object stays valid
/// after the file changes, but it keeps the old values.
template <class T>
struct DataRef : AssetRef {
    [[nodiscard]] const T& operator*() const {
        static const T defaults{};
        const void* found = detail::find_data(type_id<T>, *this);
        return found != nullptr ? *static_cast<const T*>(found) : defaults;
    }
    [[nodiscard]] const T* operator->() const { return &**this; }
};

/// A reference to a file of the asset type `T`, which is registered with TENON_ASSET_TYPE. Load it with
/// load_asset().
template <class T>
struct FileRef : AssetRef {};

/// The built-in shapes. Each is centred on its origin and 1 m across; the capsule is 2 m high.
enum class Primitive : std::uint8_t { none, cube, sphere, plane, cylinder, cone, capsule };

/// A reference to a built-in shape or a model file. The model is used if `primitive` is `none`.
struct MeshRef {
    Primitive primitive = Primitive::none;
    AssetRef model;

    explicit operator bool() const { return primitive != Primitive::none || model; }
    bool operator==(const MeshRef&) const = default;
};

}  // namespace tenon
