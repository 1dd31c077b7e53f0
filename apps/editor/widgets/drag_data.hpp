// What panels drag to one another: entities, files of the project, and blueprints from the shelves.
// The makers return what QDrag::setMimeData takes over. The readers are empty for a drag of something else.
#pragma once

#include "authoring/hierarchy/blueprints.hpp"

#include <tenon/entity.hpp>

class QMimeData;

namespace tenon::editor {

// The formats only say what is dragged, and hold no bytes.
inline constexpr const char* entities_mime_type = "application/x-tenon-entities";
inline constexpr const char* assets_mime_type = "application/x-tenon-assets";
inline constexpr const char* blueprint_mime_type = "application/x-tenon-blueprint";

[[nodiscard]] QMimeData* entities_drag(std::span<const Entity> entities);

/// Files and folders, relative to the project.
[[nodiscard]] QMimeData* assets_drag(std::vector<std::string> paths);
[[nodiscard]] QMimeData* blueprint_drag(Blueprint blueprint);

/// Those that still exist.
[[nodiscard]] std::vector<Entity> dragged_entities(const QMimeData* data);
[[nodiscard]] std::vector<std::string> dragged_assets(const QMimeData* data);
[[nodiscard]] const Blueprint* dragged_blueprint(const QMimeData* data);

/// Whether dropping it in a scene would make entities: it is a blueprint, or has prefabs or models.
[[nodiscard]] bool creates_entities(const QMimeData* data);

/// The fields of those entities, for Edit::create. See fields_placing() for when to call it.
[[nodiscard]] Result<std::vector<Value>> dropped_fields(const QMimeData* data, AssetLibrary& assets,
                                                        Placing placing = Placing::whole);

}  // namespace tenon::editor
