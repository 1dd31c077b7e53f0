// The meshes that kinds of entity make. Such a mesh takes the place of the one that the entity's MeshRenderer
// names, and that supplies the rest of its looks.
#pragma once

#include "world/entity_record.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {

/// Null unless its kind has set one.
[[nodiscard]] const Model* generated_model(const EntityRecord& record);
[[nodiscard]] bool has_generated_model(const Entity& entity);

/// Adds a MeshRenderer that no document has where geometry needs one, and removes it where that is gone.
void match_renderer_to_geometry(EntityRecord& record);

}  // namespace tenon
