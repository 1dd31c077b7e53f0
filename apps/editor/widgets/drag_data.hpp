// Drag-and-drop data between panels: entities, project files, and blueprints from the shelves. The *_drag()
// functions return an object for QDrag::setMimeData to own. The dragged_*() functions return an empty result
// if the drag holds something else.
#pragma once

#include "authoring/hierarchy/blueprints.hpp"

#include <tenon/entity.hpp>

class QMimeData;

namespace tenon::editor {

// These MIME types only identify what is dragged. They carry no bytes.
inline constexpr const char* entities_mime_type = "application/x-tenon-entities";
inline constexpr const char* assets_mime_type = "application/x-tenon-assets";
inline constexpr const char* blueprint_mime_type = "application/x-tenon-blueprint";

[[nodiscard]] QMimeData* entities_drag(std::span<const Entity> entities);

/// `paths` are files and folders, relative to the project.
[[nodiscard]] QMimeData* assets_drag(std::vector<std::string> paths);
[[nodiscard]] QMimeData* blueprint_drag(Blueprint blueprint);

/// Returns the dragged entities that still exist.
[[nodiscard]] std::vector<Entity> dragged_entities(const QMimeData* data);
[[nodiscard]] std::vector<std::string> dragged_assets(const QMimeData* data);
[[nodiscard]] const Blueprint* dragged_blueprint(const QMimeData* data);

/// Whether dropping the data in a scene would create entities. This is true for blueprints, prefabs and
/// models.
[[nodiscard]] bool creates_entities(const QMimeData* data);

/// Returns the fields of the entities that a drop creates, for Edit::create. See fields_placing() for when to
/// call it.
[[nodiscard]] Result<std::vector<Value>> dropped_fields(const QMimeData* data, AssetLibrary& assets,
                                                        Placing placing = Placing::whole);

}  // namespace tenon::editor
