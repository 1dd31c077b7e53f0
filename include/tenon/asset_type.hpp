// File asset types: a file format of your own, which the engine loads, reloads, checks, moves and exports.
//
//     struct Dialogue {
//         std::string text;
//         static tenon::AssetResult<Dialogue> load(tenon::AssetSource& source);
//     };
//     TENON_ASSET_TYPE(Dialogue, {.extensions = {".dialogue"}});
//
// Two members are optional:
//
//     struct ImportSettings { ... };  // With attributes. load() then takes them as its second parameter.
//     tenon::AssetThumbnail thumbnail(int size) const;
//
// load() and thumbnail() run on other threads, several at a time, so they must not use a world.
#pragma once

#include <tenon/data_asset.hpp>

#include <expected>

namespace tenon {

/// The reason why a loader could not load a file.
struct AssetError {
    /// Says what is wrong and how to fix it. Write it in lower case, with no full stop.
    std::string message;
    int line = 0;  ///< Counted from 1. 0 if the file has no lines.

    /// The full path of the file that has the problem, if that is a dependency and not the asset's own file.
    std::string file{};
};

/// The result of a loader: a `T` or an AssetError.
template <class T>
using AssetResult = std::expected<T, AssetError>;

/// The file that a loader is asked to load.
class AssetSource {
public:
    /// Returns the file's full path, for a library that opens or streams the file itself.
    [[nodiscard]] virtual std::string file() const = 0;

    /// Returns the whole content of the file.
    [[nodiscard]] virtual AssetResult<std::string> bytes() const = 0;

    /// Declares that the asset uses another file of the project, and returns a reference to that file. `name`
    /// is relative to the asset's folder. The file is exported with the asset, a change to it reloads the
    /// asset, and it is still found after `tenon mv` has moved either of them.
    virtual AssetResult<AssetRef> depend_on(std::string_view name) = 0;

    /// Calls depend_on(), and returns the content of that file.
    [[nodiscard]] virtual AssetResult<std::string> read(std::string_view name) = 0;

    /// Reports a problem that does not stop the load.
    virtual void warn(std::string_view message, int line) = 0;

    /// Returns true during `tenon check` and export, when a loader can run checks that are too slow for a
    /// game.
    [[nodiscard]] virtual bool checking() const = 0;

protected:
    ~AssetSource() = default;
};

/// The preview image of an asset in the editor.
struct AssetThumbnail {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;  ///< Row by row, from the top.
};

/// The options of TENON_ASSET_TYPE.
struct AssetTypeOptions {
    /// The file extensions, each with its dot. They are case-insensitive.
    std::vector<std::string> extensions;

    /// The name in the editor. If it is empty, the type's name is used, split into words.
    std::string display_name;
    std::string icon;  ///< The name of a solid Font Awesome 6 icon.

    /// Set this if the loader never calls depend_on() or read(). Tools then skip loading these files when
    /// they look for dependencies.
    bool self_contained = false;

    /// Set this if a game can run without the file. `tenon check` then reports a failed load as a warning.
    bool optional = false;

    /// Set this if the game finds the files with assets_of_type(). An export then has all of them.
    bool always_exported = false;

    /// Used only by the types that implement the engine's own references, such as SoundRef.
    std::optional<AssetCategory> category;
};

/// The engine's record of a file asset type. TENON_ASSET_TYPE fills it in.
struct FileAssetType {
    std::string_view name;
    TypeId id;
    std::string_view source_file;
    int source_line = 0;
    AssetTypeOptions options;

    AssetResult<std::shared_ptr<const void>> (*load)(AssetSource& source, const void* settings) = nullptr;

    // Each of these is null if the type does not have that feature.
    const ValueType* settings = nullptr;
    std::shared_ptr<void> (*construct_settings)(const void* context) = nullptr;
    AssetThumbnail (*thumbnail)(const void* asset, int size) = nullptr;
};

namespace detail {

[[nodiscard]] std::shared_ptr<const void> load_file_asset(const World& world, const TypeId& type,
                                                          const AssetRef& reference);

[[nodiscard]] std::vector<AssetRef> list_assets(const World& world, const TypeId& type);

template <class T>
concept HasImportSettings = requires { typename T::ImportSettings; };

template <class T>
AssetResult<std::shared_ptr<const void>> run_loader(AssetSource& source, const void* settings) {
    const auto shared = [](AssetResult<T> loaded) -> AssetResult<std::shared_ptr<const void>> {
        if (!loaded) {
            return std::unexpected{std::move(loaded.error())};
        }
        return std::make_shared<const T>(*std::move(loaded));
    };
    if constexpr (requires(const T::ImportSettings& typed) { T::load(source, typed); }) {
        return shared(T::load(source, *static_cast<const T::ImportSettings*>(settings)));
    } else if constexpr (!HasImportSettings<T> && requires { T::load(source); }) {
        return shared(T::load(source));
    } else {
        static_assert(false,
                      "An asset type needs `static tenon::AssetResult<T> load(tenon::AssetSource&)`. If it "
                      "has ImportSettings, they are the second parameter.");
        return {};
    }
}

template <class T>
FileAssetType file_asset_type(std::string_view file, int line, const AssetTypeOptions& options) {
    FileAssetType type{.name = type_name<T>,
                       .id = type_id<T>,
                       .source_file = file,
                       .source_line = line,
                       .options = options,
                       .load = &run_loader<T>};
    if constexpr (HasImportSettings<T>) {
        using Settings = T::ImportSettings;
        static_assert(Access::lists<Settings> || Access::serializes<Settings>,
                      "List the members of ImportSettings with TENON_ATTRIBUTES.");
        type.settings = &value_type<Settings>();
        type.construct_settings = &construct_shared<Settings>;
    }
    if constexpr (requires { &T::thumbnail; }) {
        type.thumbnail = [](const void* asset, int size) -> AssetThumbnail {
            return static_cast<const T*>(asset)->thumbnail(size);
        };
    }
    return type;
}

}  // namespace detail

/// Returns the loaded asset. The call blocks until the loader has finished, unless the file is already
/// loaded. It returns the same object until the file, its import settings, a dependency or the code changes.
///
/// Returns null if the reference is empty. Also returns null if the file cannot be loaded, and logs the cause
/// once.
template <class T>
[[nodiscard]] std::shared_ptr<const T> load_asset(const World& world, const AssetRef& reference) {
    return std::static_pointer_cast<const T>(detail::load_file_asset(world, type_id<T>, reference));
}

template <class T>
[[nodiscard]] std::shared_ptr<const T> load_asset(const World& world, const FileRef<T>& reference) {
    return load_asset<T>(world, static_cast<const AssetRef&>(reference));
}

/// Returns the project's files of that asset type, sorted by path.
template <class T>
[[nodiscard]] std::vector<AssetRef> assets_of_type(const World& world) {
    return detail::list_assets(world, type_id<T>);
}

/// Starts loading an asset on another thread, and returns immediately. For a data asset, it starts loading
/// the assets that the data refers to.
void preload_asset(const World& world, const AssetRef& reference);

}  // namespace tenon

/// Registers a file asset type, with its AssetTypeOptions:
/// `TENON_ASSET_TYPE(Dialogue, {.extensions = {".dialogue"}, .icon = "comments"});`
#define TENON_ASSET_TYPE(Type, ...)                                                                          \
    TENON_DETAIL_REGISTER(                                                                                   \
        add_asset_type(::tenon::detail::file_asset_type<Type>(__FILE__, __LINE__, __VA_ARGS__)))
