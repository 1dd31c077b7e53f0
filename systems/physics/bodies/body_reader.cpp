#include "physics/bodies/body_reader.hpp"

#include "physics/bodies/ownership.hpp"
#include "physics/limits.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/content.hpp>
#include <tenon/text.hpp>

#include <glm/matrix.hpp>

#include <algorithm>
#include <tuple>

namespace tenon {
namespace {

/// Describes the first invalid value, or returns null if all are valid.
const char* invalid_value_of(const RigidBody& body) {
    if (!within(body.mass, min_mass)) {
        return "mass must be from 1e-6 to 1e9 kilograms";
    }
    if (!is_layer(body.layer)) {
        return "layer must be from 0 to 31";
    }
    if (!within(body.linear_damping, 0) || !within(body.angular_damping, 0)) {
        return "damping must be from 0 to 1e9";
    }
    return usable(body.gravity_scale) ? nullptr : "gravity_scale must be from -1e9 to 1e9";
}

const char* invalid_value_of(const CharacterController& character, const Vec3& scale) {
    if (!usable(character.radius * scale) || !usable(character.height * scale) ||
        !usable(character.vertical_offset * scale)) {
        return "radius, height and vertical_offset must be from -1e9 to 1e9";
    }
    if (!within(character.max_slope, 0, 90)) {
        return "max_slope must be from 0 to 90";
    }
    if (!within(character.step_height, 0) || !within(character.push_force, 0)) {
        return "step_height and push_force must be from 0 to 1e9";
    }
    if (!within(character.mass, min_mass)) {
        return "mass must be from 1e-6 to 1e9 kilograms";
    }
    if (!is_layer(character.layer)) {
        return "layer must be from 0 to 31";
    }
    return usable(character.gravity_scale) ? nullptr : "gravity_scale must be from -1e9 to 1e9";
}

const char* invalid_value_of(const Collider& collider, const Placement& placement) {
    const Vec3 scale = placement.scale();
    if (!placement.usable() || !usable(collider.offset * scale)) {
        return "offset and transform must be from -1e9 to 1e9";
    }
    if (!usable(collider.size * scale) || !usable(collider.radius * scale) ||
        !usable(collider.height * scale)) {
        return "size, radius and height must be from -1e9 to 1e9";
    }
    if (!within(collider.friction, 0)) {
        return "friction must be from 0 to 1e9";
    }
    return within(collider.restitution, 0, 1) ? nullptr : "restitution must be from 0 to 1";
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

CollisionMesh flatten(const Model& model) {
    CollisionMesh flat;
    for (const ModelPart& part : model.parts) {
        const auto first = static_cast<std::uint32_t>(flat.vertices.size());
        flat.vertices.append_range(model.rest.positions_of(part));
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

std::optional<BodyReading> BodyReader::solid(Entity owner, const glm::mat3& stretch,
                                             std::span<const Entity> parts) {
    if (has_enabled<CharacterController>(owner)) {
        if (has_enabled<RigidBody>(owner) || !parts.empty()) {
            problems_->warning(owner, "a character has its own body and shape, so its RigidBody and solid "
                                      "colliders are not used; remove them");
        }
        return character(owner, stretch);
    }
    BodyReading reading;
    if (const auto* body = owner.read_enabled<RigidBody>()) {
        if (const char* invalid_value = invalid_value_of(*body)) {
            problems_->error(owner, concat("the RigidBody is invalid: its ", invalid_value));
            return std::nullopt;
        }
        constexpr AxisLocks all{.x = true, .y = true, .z = true};
        const bool is_held =
            body->motion == Motion::dynamic && body->lock_position == all && body->lock_rotation == all;
        reading.definition = {.motion = is_held ? Motion::kinematic : body->motion,
                              .mass = body->mass,
                              .layer = body->layer,
                              .collision_mask = body->collision_mask,
                              .linear_damping = body->linear_damping,
                              .angular_damping = body->angular_damping,
                              .gravity_scale = body->gravity_scale,
                              .lock_position = body->lock_position,
                              .lock_rotation = body->lock_rotation};
    }
    BodySpace space{owner.read_transform(), stretch};
    for (const Entity part : parts) {
        add_shape(reading, part, space.placement_of(part.read_transform()));
    }
    return reading;
}

std::optional<BodyReading> BodyReader::character(Entity owner, const glm::mat3& stretch) {
    const CharacterController& character = *owner.read<CharacterController>();
    const Vec3 signed_scale = Placement{.stretch = stretch}.scale();
    const Vec3 scale = glm::abs(signed_scale);
    if (const char* invalid_value = invalid_value_of(character, scale)) {
        problems_->error(owner, concat("the CharacterController is invalid: its ", invalid_value));
        return std::nullopt;
    }
    if (!even(scale.x, scale.z)) {
        problems_->warning(owner, "a character cannot have different X and Z scales, so its radius uses the "
                                  "larger scale; give X and Z the same scale");
    }
    BodyShape capsule{.kind = ColliderShape::capsule,
                      .pose = {.position = {0, character.vertical_offset * signed_scale.y, 0}},
                      .radius = thick_enough(character.radius * std::max(scale.x, scale.z), owner),
                      .friction = 0.5F};
    capsule.height = std::max(character.height * scale.y, 2 * capsule.radius);
    return BodyReading{
        .definition = {.motion = Motion::kinematic,
                       .character = CharacterDefinition{.max_slope = glm::radians(character.max_slope),
                                                        .step_height = character.step_height,
                                                        .push_force = character.push_force},
                       .mass = character.mass,
                       .layer = character.layer,
                       .collision_mask = character.collision_mask,
                       .gravity_scale = character.gravity_scale,
                       .shapes = {capsule}},
        .parts = {owner}};
}

BodyReading BodyReader::trigger(Entity entity, const glm::mat3& stretch) {
    const auto [layer, mask] = layer_and_mask_of(entity);
    BodyReading reading{.definition = {.trigger = true,
                                       .sees_kinematic = entity.read<Collider>()->sees_kinematic,
                                       .layer = layer,
                                       .collision_mask = mask}};
    add_shape(reading, entity, {.stretch = stretch});
    return reading;
}

void BodyReader::add_shape(BodyReading& body, Entity part, const Placement& placement) {
    const Collider& collider = *part.read<Collider>();
    if (const char* invalid_value = invalid_value_of(collider, placement)) {
        problems_->error(part, concat("the Collider is invalid: its ", invalid_value));
        return;
    }
    BodyShape shape{.kind = collider.shape,
                    .pose = placement.pose,
                    .friction = collider.friction,
                    .restitution = collider.restitution};
    shape.pose.position += placement.pose.rotation * (placement.stretch * collider.offset);

    if (shape.kind == ColliderShape::mesh && body.definition.motion == Motion::dynamic) {
        problems_->warning(part,
                           "a dynamic body cannot have a mesh collider, so the mesh's convex hull is used; "
                           "set the shape to convex_hull, or the motion to kinematic or static");
        shape.kind = ColliderShape::convex_hull;
    }
    if (placement.sheared()) {
        problems_->warning(part,
                           "the collider is rotated under a parent with non-uniform scale, and cannot be "
                           "skewed to match; scale the parent uniformly");
    }
    if (shape.kind != ColliderShape::convex_hull && shape.kind != ColliderShape::mesh) {
        fit_primitive(shape, part, glm::abs(placement.scale()));
    } else if (!fit_mesh(shape, part, placement.scale())) {
        return;
    }
    body.definition.shapes.push_back(std::move(shape));
    body.parts.push_back(part);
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
        problems_->warning(part, "a round collider cannot have a non-uniform scale, so its radius uses the "
                                 "largest scale; scale it uniformly, or use a convex_hull");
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
    const std::shared_ptr<const Model> model =
        renderer != nullptr ? renderer->world().content().drawn_model(*renderer) : nullptr;
    if (!model) {
        problems_->error(part, "the Collider has no mesh to take its shape from; add a MeshRenderer with a "
                               "mesh, or choose another shape");
        return false;
    }
    if (!meshes_.contains(model)) {
        std::erase_if(meshes_, [](const auto& entry) { return entry.first.expired(); });
        meshes_[model] = std::make_shared<const CollisionMesh>(flatten(*model));
    }
    shape.mesh = meshes_[model];
    for (int axis = 0; axis < 3; ++axis) {
        shape.mesh_scale[axis] = std::copysign(thick_enough(std::abs(scale[axis]), part), scale[axis]);
    }
    return true;
}

float BodyReader::thick_enough(float length, Entity part) {
    if (length < min_length) {
        problems_->warning(part, "the collider is smaller than 1 mm, so it is enlarged to 1 mm; give it a "
                                 "size and a scale above zero");
    }
    return std::max(length, min_length);
}

bool nearly_equal(const BodyDefinition& left, const BodyDefinition& right) {
    const auto values = [](const BodyDefinition& body) {
        return std::tie(body.motion, body.trigger, body.sees_kinematic, body.character, body.mass, body.layer,
                        body.collision_mask, body.linear_damping, body.angular_damping, body.gravity_scale,
                        body.lock_position, body.lock_rotation);
    };
    return values(left) == values(right) && std::ranges::equal(left.shapes, right.shapes, same_shape);
}

}  // namespace tenon
