#include "physics/body_reader.hpp"

#include "base/text.hpp"
#include "physics/limits.hpp"
#include "world/generated_geometry.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <glm/matrix.hpp>

#include <algorithm>
#include <tuple>

namespace tenon {
namespace {

bool within(float value, float minimum, float maximum = max_physical_value) {
    return value >= minimum && value <= maximum;
}

/// Null if there is none.
const char* fault_of(const RigidBody& body) {
    if (!within(body.mass, min_mass)) {
        return "mass must be from a milligram to a billion kilograms";
    }
    if (body.layer < 0 || body.layer >= RigidBody::layer_count) {
        return "layer must be from 0 to 31";
    }
    if (!within(body.linear_damping, 0) || !within(body.angular_damping, 0)) {
        return "damping must be from 0 to a billion";
    }
    return usable(body.gravity_scale) ? nullptr : "gravity_scale must be finite, and within a billion";
}

const char* fault_of(const Collider& collider, const Placement& placement) {
    const Vec3 scale = placement.scale();
    if (!placement.usable() || !usable(collider.offset * scale)) {
        return "offset and transform must be finite, and within a billion";
    }
    if (!usable(collider.size * scale) || !usable(collider.radius * scale) ||
        !usable(collider.height * scale)) {
        return "size, radius and height must be finite, and within a billion";
    }
    if (!within(collider.friction, 0)) {
        return "friction must be from 0 to a billion";
    }
    return within(collider.restitution, 0, 1) ? nullptr : "restitution must be from 0 to 1";
}

/// All the model's parts as one mesh.
CollisionMesh flatten(const Model& model) {
    CollisionMesh flat;
    for (const ModelPart& part : model.parts) {
        const auto first = static_cast<std::uint32_t>(flat.vertices.size());
        for (const Vertex& vertex : part.mesh->vertices) {
            flat.vertices.emplace_back(part.transform * Vec4{vertex.position, 1});
        }
        const bool mirrored = glm::determinant(part.transform) < 0;
        const std::vector<std::uint32_t>& indices = part.mesh->indices;
        for (std::size_t corner = 0; corner + 2 < indices.size(); corner += 3) {
            flat.indices.push_back(first + indices[corner]);
            flat.indices.push_back(first + indices[corner + (mirrored ? 2 : 1)]);
            flat.indices.push_back(first + indices[corner + (mirrored ? 1 : 2)]);
        }
    }
    return flat;
}

bool even(float one, float other) {
    return std::abs(one - other) <= 0.001F * std::max(one, other);
}

bool same_shape(const BodyShape& left, const BodyShape& right) {
    const auto exact = [](const BodyShape& shape) {
        return std::tie(shape.kind, shape.mesh, shape.pose.rotation, shape.friction, shape.restitution);
    };
    return exact(left) == exact(right) && nearly_equal(left.pose.position, right.pose.position) &&
           nearly_equal(left.size, right.size) && nearly_equal(left.mesh_scale, right.mesh_scale) &&
           nearly_equal(Vec3{left.radius, left.height, 0}, Vec3{right.radius, right.height, 0});
}

}  // namespace

std::optional<BodyDefinition> BodyReader::solid(Entity owner, const glm::mat3& stretch,
                                                std::span<const Entity> parts) {
    BodyDefinition definition;
    if (const auto* body = owner.read<RigidBody>()) {
        if (const char* fault = fault_of(*body)) {
            complaints_->error(owner, concat("the RigidBody is refused: its ", fault));
            return std::nullopt;
        }
        definition = {.motion = body->motion,
                      .mass = body->mass,
                      .layer = body->layer,
                      .linear_damping = body->linear_damping,
                      .angular_damping = body->angular_damping,
                      .gravity_scale = body->gravity_scale};
    }
    for (const Entity part : parts) {
        add_shape(definition, part,
                  placement_in_body(*EntityRecord::of(part), *EntityRecord::of(owner), stretch));
    }
    return definition;
}

BodyDefinition BodyReader::trigger(Entity entity, const glm::mat3& stretch) {
    BodyDefinition definition{.trigger = true};
    add_shape(definition, entity, {.stretch = stretch});
    return definition;
}

void BodyReader::add_shape(BodyDefinition& body, Entity part, const Placement& placement) {
    const Collider& collider = *part.read<Collider>();
    if (const char* fault = fault_of(collider, placement)) {
        complaints_->error(part, concat("the Collider is refused: its ", fault));
        return;
    }
    BodyShape shape{.kind = collider.shape,
                    .pose = placement.pose,
                    .friction = collider.friction,
                    .restitution = collider.restitution};
    shape.pose.position += placement.pose.rotation * (placement.stretch * collider.offset);

    if (shape.kind == ColliderShape::mesh && body.motion == Motion::dynamic) {
        complaints_->warning(part, "a dynamic body cannot have a mesh collider, so it gets the mesh's hull; "
                                   "set the shape to convex_hull, or the motion to kinematic or static");
        shape.kind = ColliderShape::convex_hull;
    }
    if (placement.sheared()) {
        complaints_->warning(part, "the collider is turned under an unevenly scaled parent, and cannot be "
                                   "skewed to match; scale the parent evenly");
    }
    if (shape.kind != ColliderShape::convex_hull && shape.kind != ColliderShape::mesh) {
        fit_primitive(shape, part, glm::abs(placement.scale()));
    } else if (!fit_mesh(shape, part, placement.scale())) {
        return;
    }
    body.shapes.push_back(std::move(shape));
}

void BodyReader::fit_primitive(BodyShape& shape, Entity part, const Vec3& scale) {
    const Collider& collider = *part.read<Collider>();
    if (shape.kind == ColliderShape::box) {
        for (int axis = 0; axis < 3; ++axis) {
            shape.size[axis] = thick_enough(collider.size[axis] * scale[axis], part);
        }
        return;
    }
    if (!even(scale.x, scale.z) || (shape.kind != ColliderShape::cylinder && !even(scale.x, scale.y))) {
        complaints_->warning(part, "a round collider cannot be scaled unevenly, so its radius takes the "
                                   "largest scale; scale it evenly, or use a convex_hull");
    }
    const bool is_sphere = shape.kind == ColliderShape::sphere;
    shape.radius =
        thick_enough(collider.radius * std::max({scale.x, scale.z, is_sphere ? scale.y : 0}), part);
    if (shape.kind == ColliderShape::capsule) {
        shape.height = std::max(collider.height * scale.y, 2 * shape.radius);
    } else if (shape.kind == ColliderShape::cylinder) {
        shape.height = thick_enough(collider.height * scale.y, part);
    }
}

bool BodyReader::fit_mesh(BodyShape& shape, Entity part, const Vec3& scale) {
    const auto* renderer = part.read<MeshRenderer>();
    const std::shared_ptr<const Model> model = renderer != nullptr ? model_of(*renderer, *models_) : nullptr;
    if (!model) {
        complaints_->error(part, "the Collider has no mesh to take its shape from; add a MeshRenderer with a "
                                 "mesh, or choose another shape");
        return false;
    }
    std::shared_ptr<const CollisionMesh>& mesh = meshes_[model];
    if (!mesh) {
        mesh = std::make_shared<const CollisionMesh>(flatten(*model));
    }
    shape.mesh = mesh;
    for (int axis = 0; axis < 3; ++axis) {
        shape.mesh_scale[axis] = std::copysign(thick_enough(std::abs(scale[axis]), part), scale[axis]);
    }
    return true;
}

float BodyReader::thick_enough(float length, Entity part) {
    if (length < min_length) {
        complaints_->warning(part, "the collider has next to no size, so it is given a millimetre; give it a "
                                   "size and a scale above zero");
    }
    return std::max(length, min_length);
}

bool nearly_equal(const BodyDefinition& left, const BodyDefinition& right) {
    const auto values = [](const BodyDefinition& body) {
        return std::tie(body.motion, body.trigger, body.mass, body.layer, body.linear_damping,
                        body.angular_damping, body.gravity_scale);
    };
    return values(left) == values(right) && std::ranges::equal(left.shapes, right.shapes, same_shape);
}

}  // namespace tenon
