// The entities that can be created in a scene: the items of the shelves and creation menus, and placed
// prefabs and models. Each is described by the fields that Edit::create takes.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// How a model is placed: as one entity, or with one entity for each node.
enum class Placing : std::uint8_t { whole, as_prefab };

struct Blueprint {
    std::string shelf;  ///< Such as "Primitives". Empty for top-level menu items, which are on no shelf.
    std::string name;
    std::string icon;  ///< A Font Awesome icon name.
    Value fields;      ///< Includes the entity's name, but no position.

    /// The name of the kind, or the component's and the preset's joined by a dot. Empty for a built-in one.
    std::string source{};
};

/// Returns all blueprints, including the registered kinds, in menu order and grouped by shelf. The first is
/// the empty entity.
[[nodiscard]] std::vector<Blueprint> blueprints(const Schema& schema);

/// Returns true if the file's name is that of a prefab or a model.
[[nodiscard]] bool is_placeable(const std::filesystem::path& asset);

/// Returns the fields for an instance of a prefab, or for an entity that draws a model and is named after it.
/// A relative path is relative to the project. This creates a model's .meta file if it is missing, so call it
/// only when the asset is dropped.
[[nodiscard]] Result<Value> fields_placing(AssetLibrary& assets, const std::filesystem::path& asset,
                                           Placing placing = Placing::whole);

}  // namespace tenon
