// The table of known asset types: the core's own types, and the data types and file asset types that code
// registers. A table is filled once and then shared. A hot reload creates a new table.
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
    bool is_file_type = false;  ///< Whether TENON_ASSET_TYPE registered this type.
    bool is_self_contained = false;
    bool is_optional = false;
    bool is_always_exported = false;

    TypeId id;
    std::string source_file;
    int source_line = 0;

    // The registry fills in the members below. It guards each function, so a crash or an exception in plugin
    // code becomes an error result.

    std::shared_ptr<Schema> schemas;      ///< Owns `values` and `base_key`.
    const ValueSchema* values = nullptr;  ///< The schema of a data type, or of a file type's import settings.
    const ValueSchema* base_key = nullptr;  ///< For a data type, a struct that has only the attribute `base`.
    const ValueType* value_type = nullptr;  ///< The C++ type that `values` describes.

    /// Creates an object from the given values.
    std::function<Result<Object>(const Value& values)> instantiate;
    /// Runs a data type's own validation. It is empty if the type has none.
    std::function<Result<>(const void* values, AssetCheck& check)> check;
    std::function<Result<Object>(AssetSource& source, const void* settings)> load;
    std::function<Result<AssetThumbnail>(const void* asset, int size)> thumbnail;

    // These fill in the part of a registration that does not need to run plugin code.
    [[nodiscard]] static AssetType of(const DataAssetType& type);
    [[nodiscard]] static AssetType of(const FileAssetType& type);

    [[nodiscard]] bool is_built_in() const { return category.origin() == AssetCategory::Origin::engine; }
};

class AssetTypes {
public:
    /// Creates a table with the types that the core handles: scenes, prefabs, models, textures and scripts.
    AssetTypes();

    /// Returns the core's types, plus the names and extensions of the types that the engine itself registers.
    /// This table is for tools that have no registry, and it cannot load anything.
    [[nodiscard]] static const std::shared_ptr<const AssetTypes>& built_in();

    /// Returns an error if the name or an extension is invalid or already taken.
    [[nodiscard]] Result<> add(AssetType type);

    /// Returns the types in the order in which they were added.
    [[nodiscard]] const std::deque<AssetType>& all() const { return types_; }

    // Each returns null if the type is not found. A category is also found by a former name.
    [[nodiscard]] const AssetType* find(const AssetCategory& category) const;
    [[nodiscard]] const AssetType* find(TypeKey key) const;

    /// Works like find(), but only for types that TENON_ASSET_TYPE registered.
    [[nodiscard]] const AssetType* find_file_type(const AssetCategory& category) const;

    /// Returns the category for the file's extension. Returns `any` for an unknown extension, and for .data,
    /// where the category depends on the content.
    [[nodiscard]] AssetCategory category_of(const std::filesystem::path& file) const;

    /// Works like is_of_category(), but also accepts the former names of data types.
    [[nodiscard]] bool accepts(const AssetCategory& asset, const AssetCategory& wanted) const;

private:
    [[nodiscard]] Result<> check_extension(const std::string& extension) const;

    std::deque<AssetType> types_;
};

/// Returns the built-in category for the file's extension. An AssetIndex also knows data assets and the
/// project's own types.
[[nodiscard]] AssetCategory category_of(const std::filesystem::path& file);

/// Returns whether an asset can be used where the category `wanted` is expected. A model can be used as a
/// prefab.
[[nodiscard]] bool is_of_category(const AssetCategory& asset, const AssetCategory& wanted);

}  // namespace tenon
