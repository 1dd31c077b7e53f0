// The types of asset that are known: the core's own, and the data types and file asset types that code
// registers. A table is filled once and then shared. A reload makes a new one.
#pragma once

#include "document/schema/schema.hpp"

#include <tenon/asset_type.hpp>
#include <tenon/diagnostic.hpp>

#include <functional>

namespace tenon {

struct AssetType {
    using Object = std::shared_ptr<const void>;

    AssetCategory category;
    std::string display_name;
    std::string icon;
    std::vector<std::string> extensions;  ///< In lower case. Empty for a type that is stored in .data files.
    std::vector<std::string> former_names;
    bool is_file_type = false;  ///< Whether TENON_ASSET_TYPE registered it.
    bool is_self_contained = false;
    bool is_optional = false;

    TypeId id;
    std::string source_file;
    int source_line = 0;

    // The registry fills in the rest. It guards each function, so a fault in plugin code is an error result.

    std::shared_ptr<Schema> schemas;        ///< Owns the next two.
    const ValueSchema* values = nullptr;    ///< Of a data type, or of a file type's import settings.
    const ValueSchema* base_key = nullptr;  ///< Of a data type: a struct that has only the attribute `base`.
    const ValueType* value_type = nullptr;  ///< The code behind `values`.

    /// Makes the object that `values` describes.
    std::function<Result<Object>(const Value& values)> instantiate;
    std::function<Result<Object>(AssetSource& source, const void* settings)> load;
    std::function<Result<AssetThumbnail>(const void* asset, int size)> thumbnail;

    // The part of a registration that needs no plugin code to run.
    [[nodiscard]] static AssetType of(const DataAssetType& type);
    [[nodiscard]] static AssetType of(const FileAssetType& type);

    [[nodiscard]] bool is_built_in() const { return category.origin() == AssetCategory::Origin::engine; }
};

class AssetTypes {
public:
    /// Has the types that the core handles itself: scenes, prefabs, models, textures and scripts.
    AssetTypes();

    /// Those, and the names and extensions of the types that the engine's own code registers. It serves tools
    /// that have no registry, and cannot load anything.
    [[nodiscard]] static const std::shared_ptr<const AssetTypes>& built_in();

    /// Refuses a name or an extension that is invalid or taken.
    [[nodiscard]] Result<> add(AssetType type);

    /// In the order added.
    [[nodiscard]] const std::deque<AssetType>& all() const { return types_; }

    // Each is null if there is none. A category is also found by a former name.
    [[nodiscard]] const AssetType* find(const AssetCategory& category) const;
    [[nodiscard]] const AssetType* find(TypeKey key) const;

    /// As find(), but only for a type that TENON_ASSET_TYPE registered.
    [[nodiscard]] const AssetType* find_file_type(const AssetCategory& category) const;

    /// By extension. `any` for an unknown one, and for .data, where only the content tells.
    [[nodiscard]] AssetCategory category_of(const std::filesystem::path& file) const;

    /// As is_of_category(), and it knows the former names of data types.
    [[nodiscard]] bool accepts(const AssetCategory& asset, const AssetCategory& wanted) const;

private:
    [[nodiscard]] Result<> check_extension(const std::string& extension) const;

    std::deque<AssetType> types_;
};

/// By extension, among the built-in types. An AssetIndex also knows data assets and the project's own types.
[[nodiscard]] AssetCategory category_of(const std::filesystem::path& file);

/// Whether an asset will do where one of that category is wanted. A model will do for a prefab.
[[nodiscard]] bool is_of_category(const AssetCategory& asset, const AssetCategory& wanted);

}  // namespace tenon
