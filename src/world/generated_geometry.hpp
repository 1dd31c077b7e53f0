// Meshes that components and kinds generate. A generated mesh replaces the mesh that the entity's
// MeshRenderer names. The renderer still supplies the materials and the tint.
#pragma once

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/diagnostic.hpp>
#include <tenon/model.hpp>

namespace tenon {

/// Fails if the geometry is malformed.
[[nodiscard]] Result<std::shared_ptr<const Model>> model_from(const Geometry& geometry,
                                                              const Material& material = {});

/// Returns null unless one of the entity's plugins has set a mesh.
[[nodiscard]] std::shared_ptr<const Model> generated_model(const Entity& entity);

[[nodiscard]] inline bool has_generated_model(const Entity& entity) {
    return generated_model(entity) != nullptr;
}

}  // namespace tenon
