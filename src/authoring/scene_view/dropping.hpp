// What dropping things into the Scene view does. Each drop is one undo step, and logs its own failure.
#pragma once

#include "authoring/scene_view/placement.hpp"

namespace tenon {

/// Fields that look like those of fields_placing(), and write no .meta.
[[nodiscard]] Value fields_previewing(const std::string& asset);

/// The first goes to the surface's point, and the others beside it.
void rest_in_a_row(std::span<Newcomer> newcomers, const Surface& surface, float grid_step);

/// Creates them at the top of the scene, and selects them.
void drop_entities(Workspace& workspace, const Scene& scene, std::span<const Value> fields,
                   const Surface& surface, float grid_step);

/// Whether it is a texture or a material, which can be dropped on a mesh.
[[nodiscard]] bool is_coat(const std::string& asset);

/// On a model of several materials, a material takes the place of the one that is pointed at.
void drop_coat(Workspace& workspace, const Surface& surface, const std::string& asset);

}  // namespace tenon
