// Drag and drop into the Scene view. Each drop is one undo step, and logs its own errors.
#pragma once

#include "authoring/scene_view/placement.hpp"

namespace tenon {

/// Returns preview fields that look like the result of fields_placing(), without writing a .meta file.
[[nodiscard]] Value fields_previewing(const std::string& asset);

/// Places the first entity at the surface's point, and the others in a row beside it.
void rest_in_a_row(std::span<EntityPreview> previews, const Surface& surface, float grid_step);

/// Creates the entities as roots of the scene, and selects them.
void drop_entities(Workspace& workspace, const Scene& scene, std::span<const Value> fields,
                   const Surface& surface, float grid_step);

/// Returns true for a texture or a material, which can be dropped on a mesh.
[[nodiscard]] bool is_material_or_texture(const std::string& asset);

/// On a model with several materials, a dropped material replaces the one under the pointer.
void drop_material_or_texture(Workspace& workspace, const Surface& surface, const std::string& asset);

}  // namespace tenon
