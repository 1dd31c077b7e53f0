#include "physics/saved_physics.hpp"

#include "physics/service.hpp"
#include "physics/simulation/coordinator.hpp"

#include <tenon/components/character_controller.hpp>

namespace tenon {
namespace {

void sort_pairs(std::vector<SavedPhysics::Pair>& pairs) {
    std::ranges::sort(pairs, {}, [](const SavedPhysics::Pair& pair) {
        return std::pair{pair.first->id(), pair.second->id()};
    });
}

/// The order in which bodies were created changes when a game is loaded, and a saved game must not.
template <class Item>
void sort_by_entity(std::vector<Item>& items) {
    std::ranges::stable_sort(items, {}, [](const Item& item) { return item.entity->id(); });
}

void save_body(SavedPhysics& saved, const Body& body, Bodies& bodies) {
    for (const BodyId visitor : body.visitors) {
        if (const Entity entity = bodies[visitor].entity) {
            saved.trigger_visitors.emplace_back(body.entity, entity);
        }
    }
    if (body.definition.character) {
        saved.characters.emplace_back(body.entity, bodies.backend()->velocity(body.id).linear);
    }
}

}  // namespace

SavedPhysics SavedPhysics::of(const PhysicsService& service, const PhysicsSettings& settings) {
    PhysicsCoordinator& coordinator = *service.coordinator();
    SavedPhysics saved{.joints = coordinator.joints().saved()};
    if (service.gravity() != settings.gravity) {
        saved.gravity = service.gravity();
    }
    if (const LayerMatrix& matrix = service.settings().layer_matrix; matrix != settings.layer_matrix) {
        for (int layer = 0; LayerMask& row : saved.layer_matrix.emplace()) {
            row = matrix.row(layer++);
        }
    }
    for (const auto& [one, other] : coordinator.ignored_pairs().all()) {
        saved.ignored_pairs.emplace_back(one.id() < other.id() ? one : other,
                                         one.id() < other.id() ? other : one);
    }
    for (const Body& body : coordinator.bodies().all()) {
        if (body.serial != 0 && body.entity) {
            save_body(saved, body, coordinator.bodies());
        }
    }
    for (auto& [entity, vertices] : coordinator.soft_bodies().shapes()) {
        saved.soft_bodies.emplace_back(entity, std::move(vertices));
    }
    for (const EnvironmentBox& box : coordinator.environment().boxes()) {
        saved.environment_boxes.push_back({box});
    }
    sort_pairs(saved.ignored_pairs);
    sort_pairs(saved.trigger_visitors);
    sort_by_entity(saved.joints);
    sort_by_entity(saved.characters);
    sort_by_entity(saved.soft_bodies);
    return saved;
}

void SavedPhysics::restore_settings(PhysicsService& service, const World& world) {
    if (gravity) {
        service.set_gravity(*gravity);
    }
    for (int one = 0; layer_matrix && one < layer_count; ++one) {
        for (int other = one; other < layer_count; ++other) {
            service.set_layers_collide(one, other,
                                       ((*layer_matrix)[static_cast<unsigned>(one)] & layer_bit(other)) != 0);
        }
    }
    service.coordinator()->joints().restore(joints);
    world.each<const RigidBody>([this](Entity entity, const RigidBody& body) {
        if (body.motion == Motion::kinematic &&
            (body.velocity != Vec3{0} || body.angular_velocity != Vec3{0})) {
            kinematic_velocities.emplace_back(
                entity, BodyVelocity{.linear = body.velocity, .angular = body.angular_velocity});
        }
    });
}

void SavedPhysics::restore_bodies(PhysicsService& service) const {
    PhysicsCoordinator& coordinator = *service.coordinator();
    coordinator.follow_world();
    for (const auto& [one, other] : ignored_pairs) {
        service.ignore_collisions(one, other, true);
    }
    for (const auto& [entity, velocity] : characters) {
        if (entity->has<CharacterController>()) {
            service.set_velocity(entity, velocity);
        }
    }
    for (const auto& [entity, velocity] : kinematic_velocities) {
        if (Body* body = coordinator.bodies().find(entity, BodyRole::solid)) {
            coordinator.simulation().report_last_move(*body, velocity.linear, velocity.angular);
        }
    }
    for (const auto& [trigger, visitor] : trigger_visitors) {
        coordinator.events().assume_inside(trigger, visitor);
    }
    if (!environment_boxes.empty()) {
        service.set_environment_boxes(
            std::vector<EnvironmentBox>{environment_boxes.begin(), environment_boxes.end()});
    }
}

void SavedPhysics::restore_soft_bodies(PhysicsService& service) const {
    for (const auto& [entity, vertices] : soft_bodies) {
        service.coordinator()->soft_bodies().set_shape(entity, vertices);
    }
}

}  // namespace tenon
