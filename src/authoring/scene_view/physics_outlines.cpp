#include "authoring/scene_view/physics_outlines.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/scene_view/screen_space.hpp"
#include "physics/bodies/ownership.hpp"
#include "physics/simulation/coordinator.hpp"

#include <tenon/components/character_controller.hpp>

namespace tenon {
namespace {

constexpr Vec3 x_unit{1, 0, 0};
constexpr Vec3 y_unit{0, 1, 0};
constexpr Vec3 z_unit{0, 0, 1};

/// Adds edges that are given relative to a pose.
class EdgePen {
public:
    EdgePen(const BodyPose& pose, std::vector<Edge>& edges) : pose_(pose), edges_(&edges) {}

    void line(const Vec3& from, const Vec3& to) const {
        edges_->emplace_back(pose_.position + (pose_.rotation * from),
                             pose_.position + (pose_.rotation * to));
    }

    /// Draws an arc from `u` towards `v`, which are perpendicular radii. Angles are in radians.
    void arc(const Vec3& centre, const Vec3& u, const Vec3& v, float from = 0,
             float to = glm::radians(360.0F)) const {
        const int pieces = std::max(static_cast<int>(std::lround((to - from) / glm::radians(11.25F))), 1);
        const auto point = [&](int index) {
            const float angle = from + ((to - from) * static_cast<float>(index) / static_cast<float>(pieces));
            return centre + (u * std::cos(angle)) + (v * std::sin(angle));
        };
        for (int index = 0; index < pieces; ++index) {
            line(point(index), point(index + 1));
        }
    }

    void box(const Vec3& size, const Vec3& centre = Vec3{0}) const {
        for (int axis = 0; axis < 3; ++axis) {
            for (const Vec2 signs : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}}) {
                Vec3 end = size / 2.0F;
                end[(axis + 1) % 3] *= signs.x;
                end[(axis + 2) % 3] *= signs.y;
                Vec3 start = end;
                start[axis] = -start[axis];
                line(centre + start, centre + end);
            }
        }
    }

    /// Draws a sphere, a capsule or a cylinder.
    void round(const BodyShape& shape) const {
        const bool is_flat = shape.kind == ColliderShape::cylinder;
        const float half =
            shape.kind == ColliderShape::sphere ? 0 : (shape.height / 2) - (is_flat ? 0 : shape.radius);
        for (const float side : {1.0F, -1.0F}) {
            const Vec3 end = y_unit * (side * half);
            if (half > 0 || side > 0) {
                arc(end, x_unit * shape.radius, z_unit * shape.radius);
            }
            for (const Vec3& out : {x_unit * shape.radius, z_unit * shape.radius}) {
                line((out * side) - end, (out * side) + end);
                if (!is_flat) {
                    arc(end, out, y_unit * (side * shape.radius), 0, glm::radians(180.0F));
                }
            }
        }
    }

private:
    BodyPose pose_;
    std::vector<Edge>* edges_;
};

bool has_outline(Entity entity) {
    return entity.has<Collider>() || entity.has<CharacterController>() || entity.has<Joint>();
}

/// Returns the direction from a hinge's axis to its body, which is the most useful place to draw the limits.
Vec3 arm_of(Entity entity, const BodyPose& frame) {
    const Vec3 centre =
        relative_to(frame, {.position = body_or_self(entity).read_transform().world_position()}).position;
    const Vec3 arm{0, centre.y, centre.z};
    return glm::length(arm) > 1e-4F ? glm::normalize(arm) : y_unit;
}

/// Draws the limits as rings around the pen's X axis.
void outline_stops(const EdgePen& pen, const JointDefinition& joint, float value, float pixel) {
    if (joint.limited) {
        for (const float limit : {joint.minimum, joint.maximum}) {
            pen.arc(x_unit * (limit - value), y_unit * (8 * pixel), z_unit * (8 * pixel));
        }
    }
}

void outline_hinge(const EdgePen& pen, const Vec3& arm, const JointDefinition& joint, float value,
                   float pixel) {
    pen.line(x_unit * (-50 * pixel), x_unit * (50 * pixel));
    const Vec3 u = arm * (60 * pixel);
    const Vec3 v = glm::cross(x_unit, u);
    const float from = joint.limited ? joint.minimum - value : 0;
    const float to = joint.limited ? joint.maximum - value : glm::radians(360.0F);
    pen.arc(Vec3{0}, u, v, from, to);
    for (const float angle : {from, to}) {
        pen.line(Vec3{0}, (u * std::cos(angle)) + (v * std::sin(angle)));
    }
}

/// Draws the limb's axis, and the cone that it may swing in. `neutral` is the joint's frame in its neutral
/// pose.
void outline_swing(const BodyPose& frame, const BodyPose& neutral, const JointDefinition& joint, float length,
                   std::vector<Edge>& edges) {
    constexpr int sides = 32;
    const auto rim = [&](int index) {
        const float around = glm::two_pi<float>() * static_cast<float>(index) / sides;
        const Vec2 half = glm::sin(joint.max_swing / 2.0F) * Vec2{std::cos(around), std::sin(around)};
        return Quat{std::sqrt(std::max(1 - glm::dot(half, half), 0.0F)), 0, half.x, half.y} *
               (x_unit * length);
    };
    const EdgePen cone{neutral, edges};
    for (int index = 0; index < sides; ++index) {
        cone.line(rim(index), rim(index + 1));
        if (index % (sides / 4) == 0) {
            cone.line(Vec3{0}, rim(index));
        }
    }
    EdgePen{frame, edges}.line(Vec3{0}, x_unit * (1.3F * length));
}

void outline_joint(Entity entity, const JointReading& reading, const View& view, std::vector<Edge>& edges) {
    const Mat4 matrix = entity.read_transform().world_matrix();
    const auto in_world_space = [&](const Vec3& axis) { return glm::mat3{matrix} * axis; };
    const BodyPose frame{.position = matrix * Vec4{reading.component->anchor, 1},
                         .rotation = frame_rotation(in_world_space(reading.axis),
                                                    reading.swing_axis.transform(in_world_space))};
    const JointDefinition& joint = reading.definition;
    const float pixel = metres_per_pixel(view, frame.position);
    auto* coordinator = reading.component->world().service<PhysicsCoordinator>();
    const float value = coordinator != nullptr ? coordinator->joints().value_of(entity, joint.kind) : 0;

    const EdgePen pen{frame, edges};
    const EdgePen in_world{{}, edges};
    pen.box(Vec3{8 * pixel});
    const Entity other = reading.component->connected;
    const Transform* connected = other ? &other.read_transform() : nullptr;
    if (joint.kind == JointKind::distance) {
        const Vec3 far =
            (connected != nullptr ? connected->world_matrix() : Mat4{1}) * Vec4{reading.connected_anchor, 1};
        in_world.line(frame.position, far);
        in_world.box(Vec3{8 * metres_per_pixel(view, far)}, far);
        const BodyPose from_far{.position = far,
                                .rotation = Quat{x_unit, glm::normalize(frame.position - far)}};
        outline_stops({from_far, edges}, joint, 0, pixel);
    } else if (joint.kind == JointKind::hinge) {
        outline_hinge(pen, arm_of(entity, frame), joint, value, pixel);
    } else if (joint.kind == JointKind::slider) {
        pen.line(x_unit * (joint.limited ? joint.minimum - value : -80 * pixel),
                 x_unit * (joint.limited ? joint.maximum - value : 80 * pixel));
        outline_stops(pen, joint, value, pixel);
    } else if (swings(joint.kind)) {
        const auto neutral =
            coordinator != nullptr ? coordinator->joints().other_frame_of(entity, joint.kind) : std::nullopt;
        outline_swing(frame, neutral.value_or(frame), joint, 50 * pixel, edges);
    } else if (connected != nullptr) {
        in_world.line(frame.position, connected->world_position());
    }
}

std::vector<Entity> entities_to_outline(std::span<const Entity> tops, const View& view,
                                        const EntityFilter& ignored) {
    std::vector<Entity> entities;
    const std::unordered_set<Entity> listed{tops.begin(), tops.end()};
    for (const Entity& entity : tops) {
        if (is_at_or_below(entity.parent(), listed)) {
            continue;
        }
        for (Entity below = entity; below; below = below.next_below(entity, below.active_in_hierarchy())) {
            if (below.active_in_hierarchy() && has_outline(below)) {
                entities.push_back(below);
            }
        }
    }
    std::erase_if(entities, [&ignored](Entity entity) { return ignored && ignored(entity); });
    if (entities.size() > PhysicsOutliner::most_entities) {
        const ScreenBox picture{.to = Vec2(view.size.width, view.size.height)};
        const Vec3 eye = view.position();
        std::vector<std::pair<float, std::size_t>> ranks;
        for (std::size_t index = 0; index < entities.size(); ++index) {
            const Vec3 position = entities[index].read_transform().world_position();
            if (const std::optional<Vec2> pixel = project(view, position);
                pixel && picture.contains(*pixel)) {
                ranks.emplace_back(glm::distance(position, eye), index);
            }
        }
        std::vector<std::pair<float, std::size_t>> nearest(
            std::min(ranks.size(), PhysicsOutliner::most_entities));
        std::ranges::partial_sort_copy(ranks, nearest);
        entities = nearest | std::views::transform([&](const auto& rank) { return entities[rank.second]; }) |
                   std::ranges::to<std::vector>();
    }
    return entities;
}

}  // namespace

PhysicsOutlines PhysicsOutliner::outline(const World& world, std::span<const Entity> tops, const View& view,
                                         const EntityFilter& ignored) {
    PhysicsOutlines outlines;
    std::unordered_set<Entity> asked;
    for (const Entity entity : entities_to_outline(tops, view, ignored)) {
        add_body(world, entity, outlines);
        for (const JointKind kind : joint_kinds) {
            if (const std::optional<JointReading> joint = read_joint(entity, kind);
                joint && joint->fault == nullptr) {
                outline_joint(entity, *joint, view, outlines.joints);
            }
        }
        // Query only bodies that can move. Every contact has one, and a floor may have thousands of contacts.
        const Entity body = body_over(entity);
        const auto* rigid = body.read<RigidBody>();
        if (world.playing() && body && (rigid == nullptr || rigid->motion == Motion::dynamic) &&
            asked.insert(body).second) {
            outlines.contacts.append_range(world.service<Physics>()->touching(body));
        }
    }
    return outlines;
}

void PhysicsOutliner::add_body(const World& world, Entity entity, PhysicsOutlines& outlines) {
    const auto add = [&](Entity owner, const auto& read, std::vector<Edge>& edges) {
        const Placement placement = world_placement(owner.read_transform());
        if (const std::optional<BodyReading> reading =
                placement.usable() ? read(placement.stretch) : std::optional<BodyReading>{}) {
            for (const BodyShape& shape : reading->definition.shapes) {
                add_shape(shape, body_pose(reading->definition, placement), edges);
            }
        }
    };
    if (is_trigger(entity)) {
        add(
            entity, [&](const glm::mat3& stretch) { return std::optional{reader_.trigger(entity, stretch)}; },
            outlines.triggers);
    }
    const Entity owner = owner_of(entity);
    const bool is_part =
        owner && entity.has<Collider>() && !is_trigger(entity) && !owner.has<CharacterController>();
    if (is_part || entity.has<CharacterController>()) {
        auto* physics = world.service<Physics>();
        add(
            owner,
            [&](const glm::mat3& stretch) {
                return reader_.solid(owner, stretch, {&entity, is_part ? 1U : 0U});
            },
            physics != nullptr && physics->is_asleep(owner) ? outlines.asleep : outlines.solid);
    }
}

void PhysicsOutliner::add_shape(const BodyShape& shape, const BodyPose& body, std::vector<Edge>& edges) {
    const EdgePen pen{compose(body, shape.pose), edges};
    if (shape.kind == ColliderShape::box) {
        pen.box(shape.size);
    } else if (!shape.mesh) {
        pen.round(shape);
    } else {
        // If a mesh has too many edges, an even sample of them still shows where it is.
        const std::vector<Edge>& all = edges_of_mesh(shape);
        const std::size_t room = most_edges - std::min(edges.size(), most_edges - 100);
        for (std::size_t index = 0; index < all.size(); index += 1 + (all.size() / room)) {
            pen.line(all[index].first * shape.mesh_scale, all[index].second * shape.mesh_scale);
        }
    }
}

const std::vector<Edge>& PhysicsOutliner::edges_of_mesh(const BodyShape& shape) {
    std::erase_if(mesh_edges_, [](const auto& entry) { return entry.first.expired(); });
    const bool is_hull = shape.kind == ColliderShape::convex_hull;
    std::optional<std::vector<Edge>>& edges = mesh_edges_[shape.mesh][is_hull ? 1 : 0];
    if (!edges) {
        edges = is_hull ? creases_of(convex_hull_of(*shape.mesh)) : creases_of(*shape.mesh);
    }
    return *edges;
}

}  // namespace tenon
