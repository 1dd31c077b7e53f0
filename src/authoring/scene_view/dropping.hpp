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

/// `texture` is relative to the project.
void drop_texture(Workspace& workspace, const Entity& mesh, const std::string& texture);

}  // namespace tenon
