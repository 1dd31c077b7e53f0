#include "authoring/inspector/components/fitted_collider.hpp"

#include "render/view/picking.hpp"
#include "world/generated_geometry.hpp"

#include <tenon/components/collider.hpp>

namespace tenon {
namespace {

ColliderShape shape_that_fits(const Entity& entity) {
    if (has_generated_model(entity)) {
        return ColliderShape::mesh;
    }
    const auto* renderer = entity.read<MeshRenderer>();
    switch (renderer != nullptr ? renderer->mesh.primitive : Primitive::none) {
    case Primitive::sphere:
        return ColliderShape::sphere;
    case Primitive::capsule:
        return ColliderShape::capsule;
    case Primitive::cylinder:
        return ColliderShape::cylinder;
    case Primitive::cone:
        return ColliderShape::convex_hull;
    default:
        return ColliderShape::box;
    }
}

}  // namespace

Result<> add_fitted_collider(Workspace& workspace, Edit& edit, const Entity& entity) {
    const auto fit = [&] {
        if (auto* collider = entity.get<Collider>()) {
            collider->shape = shape_that_fits(entity);
            collider->fit_to_mesh();
        }
        return Result<>{};
    };
    return edit.add_component(entity, type_name<Collider>, Value::object()).and_then([&] {
        return world_bounds(entity, workspace.models()).empty() ? Result<>{} : edit.run_code(fit, {});
    });
}

}  // namespace tenon
