// What can be created in a scene: the rows of the creation shelves and menus, and placed prefabs and models.
// Each comes as the fields that Edit::create takes.
#pragma once

#include "assets/asset_library.hpp"

namespace tenon {

/// Of a model: as one entity, or with one for each of its nodes.
enum class Placing : std::uint8_t { whole, as_prefab };

struct Blueprint {
    std::string shelf;  ///< Such as "Primitives". Empty for those at the top of a menu, and on no shelf.
    std::string name;
    std::string icon;  ///< A Font Awesome name.
    Value fields;      ///< With the entity's name, and no position.
};

/// In the order of the menus, with those of a shelf together and the registered kinds among them. The first
/// is the empty entity.
[[nodiscard]] std::vector<Blueprint> blueprints(const Schema& schema);

/// Whether that file is a prefab or a model, going by its name.
[[nodiscard]] bool is_placeable(const std::filesystem::path& asset);

/// An instance of a prefab, or an entity that draws a model and is named after it. A relative path starts at
/// the project. A model gets its .meta here if it has none, so call this on the drop and not before.
[[nodiscard]] Result<Value> fields_placing(AssetLibrary& assets, const std::filesystem::path& asset,
                                           Placing placing = Placing::whole);

}  // namespace tenon
