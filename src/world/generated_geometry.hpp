// The meshes that components and kinds make. Such a mesh takes the place of the one that the entity's
// MeshRenderer names, which still supplies its materials and its tint.
#pragma once

#include <tenon/components/mesh_renderer.hpp>
#include <tenon/model.hpp>

namespace tenon {

/// Null unless one of the entity's plugins has set one.
[[nodiscard]] std::shared_ptr<const Model> generated_model(const Entity& entity);

[[nodiscard]] inline bool has_generated_model(const Entity& entity) {
    return generated_model(entity) != nullptr;
}

}  // namespace tenon
