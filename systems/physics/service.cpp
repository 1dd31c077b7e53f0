#include "physics/service.hpp"

#include "physics/bodies/ownership.hpp"
#include "physics/limits.hpp"
#include "physics/simulation/coordinator.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/text.hpp>

namespace tenon {

Physics& Plugin::physics() const {
    static PhysicsService of_no_world;
    auto* installed = world().service<Physics>();
    return installed != nullptr ? *installed : of_no_world;
}

PhysicsService::PhysicsService() = default;

PhysicsService::PhysicsService(World& world, PhysicsSettings settings)
    : world_(&world), settings_(std::move(settings)), problems_(world),
      coordinator_(world.playing() ? std::make_unique<PhysicsCoordinator>(world, settings_) : nullptr) {}

PhysicsService::~PhysicsService() = default;

void PhysicsService::refuse(Entity entity, std::string_view message) {
    (coordinator_ ? coordinator_->problems() : problems_).error(entity, message);
}

Entity PhysicsService::target(Entity entity, std::string_view what, const Push& numbers) {
    const Entity body = body_over(entity);
    if (body &&
        !(usable(numbers.linear) && usable(numbers.angular) && usable(numbers.point.value_or(Vec3{0})))) {
        refuse(body, concat(what, " was ignored: it", not_usable));
        return {};
    }
    return body;
}

Body* PhysicsService::body_of(Entity entity) {
    if (!coordinator_ || !entity) {
        return nullptr;
    }
    coordinator_->catch_up();
    Body* own = coordinator_->bodies().find(entity);
    return own != nullptr ? own : coordinator_->bodies().find(body_or_self(entity));
}

void PhysicsService::add_force(Entity entity, const Vec3& force) {
    apply_force(entity, {.linear = force});
}

void PhysicsService::add_force_at(Entity entity, const Vec3& force, const Vec3& point) {
    apply_force(entity, {.linear = force, .point = point});
}

void PhysicsService::add_torque(Entity entity, const Vec3& torque) {
    apply_force(entity, {.angular = torque});
}

void PhysicsService::add_impulse(Entity entity, const Vec3& impulse) {
    apply_impulse(entity, {.linear = impulse});
}

void PhysicsService::add_impulse_at(Entity entity, const Vec3& impulse, const Vec3& point) {
    apply_impulse(entity, {.linear = impulse, .point = point});
}

void PhysicsService::add_angular_impulse(Entity entity, const Vec3& impulse) {
    apply_impulse(entity, {.angular = impulse});
}

void PhysicsService::apply_force(Entity entity, const Push& force) {
    if (const Body* body = body_of(target(entity, "a force", force));
        body != nullptr && body->is(Motion::dynamic)) {
        coordinator_->bodies().backend()->add_force(body->id, force);
    }
}

void PhysicsService::apply_impulse(Entity entity, const Push& impulse) {
    if (Body* body = body_of(target(entity, "an impulse", impulse));
        body != nullptr && body->is_simulated()) {
        coordinator_->simulation().add_impulse(*body, impulse);
    }
}

Vec3 PhysicsService::velocity(Entity entity) const {
    const Entity body = body_over(entity);
    if (const auto* character = body.read_enabled<CharacterController>()) {
        return character->velocity();
    }
    return body ? body.read<RigidBody>()->velocity : Vec3{0};
}

void PhysicsService::set_velocity(Entity entity, const Vec3& velocity) {
    const Entity owner = target(entity, "a velocity", {.linear = velocity});
    if (owner && !has_enabled<CharacterController>(owner)) {
        owner.get<RigidBody>()->velocity = velocity;
    } else if (const Body* body = body_of(owner); body != nullptr && body->definition.character) {
        coordinator_->bodies().backend()->set_velocity(body->id, {.linear = velocity});
    }
}

Vec3 PhysicsService::angular_velocity(Entity entity) const {
    const auto* body = body_over(entity).read<RigidBody>();
    return body != nullptr ? body->angular_velocity : Vec3{0};
}

void PhysicsService::set_angular_velocity(Entity entity, const Vec3& velocity) {
    if (auto* body = target(entity, "a velocity", {.angular = velocity}).get<RigidBody>()) {
        body->angular_velocity = velocity;
    }
}

void PhysicsService::teleport(Entity entity, const Vec3& position, const std::optional<Quat>& rotation) {
    if (!usable(position) || (rotation && !usable(*rotation))) {
        refuse(entity, concat("a teleport was ignored: the position or rotation", not_usable));
        return;
    }
    const auto move = [&] {
        entity.transform().set_world_position(position);
        if (rotation) {
            entity.transform().set_world_rotation(glm::normalize(*rotation));
        }
    };
    if (coordinator_) {
        coordinator_->teleport(move);
    } else {
        move();
    }
}

bool PhysicsService::is_asleep(Entity entity) {
    const Body* body = body_of(entity);
    return body != nullptr && (body->is(Motion::dynamic) || body->role == BodyRole::soft) &&
           coordinator_->bodies().backend()->is_asleep(body->id);
}

void PhysicsService::wake(Entity entity) {
    if (const Body* body = body_of(entity);
        body != nullptr && (body->is(Motion::dynamic) || body->role == BodyRole::soft)) {
        coordinator_->bodies().backend()->wake(body->id);
    }
}

void PhysicsService::ignore_collisions(Entity one, Entity other, bool ignore) {
    if (!coordinator_ || !one || !other) {
        return;
    }
    const auto owner = [this](Entity entity) {
        return coordinator_->bodies().find(entity, BodyRole::soft) != nullptr ? entity : body_or_self(entity);
    };
    if (owner(one) != owner(other)) {
        coordinator_->ignored_pairs().set(owner(one), owner(other), ignore);
    }
}

int PhysicsService::layer(std::string_view name) {
    const std::vector<std::string>& names = settings_.layer_names;
    if (const auto found = std::ranges::find(names, name); found != names.end() && !name.empty()) {
        return static_cast<int>(found - names.begin());
    }
    if (coordinator_) {  // In edit mode, the settings may have changed since this service was created.
        refuse({}, concat("no physics layer is named ", quote(name), "; name one in the project's settings",
                          did_you_mean(name, std::vector<std::string_view>{names.begin(), names.end()})));
    }
    return -1;
}

bool PhysicsService::layers_collide(int one, int other) const {
    return settings_.layer_matrix.collide(one, other);
}

void PhysicsService::set_layers_collide(int one, int other, bool collide) {
    if (!is_layer(one) || !is_layer(other)) {
        refuse({}, concat("cannot set whether layers ", one, " and ", other,
                          " collide: each must be from 0 to 31"));
    } else if (coordinator_) {
        settings_.layer_matrix.set(one, other, collide);
        if (PhysicsBackend* backend = coordinator_->bodies().backend()) {
            backend->set_layer_matrix(settings_.layer_matrix);
        }
    }
}

void PhysicsService::set_gravity(const Vec3& gravity) {
    if (!usable(gravity)) {
        refuse({}, concat("cannot set gravity: the value", not_usable));
    } else if (coordinator_) {
        settings_.gravity = gravity;
        if (PhysicsBackend* backend = coordinator_->bodies().backend()) {
            backend->set_gravity(gravity);
        }
    }
}

void PhysicsService::set_environment_boxes(std::span<const EnvironmentBox> boxes) {
    if (coordinator_) {
        coordinator_->environment().set(boxes);
    }
}

PhysicsSubscription PhysicsService::subscribe(Plugin& owner, PhysicsHandlers handlers) {
    return coordinator_ ? coordinator_->events().subscribe(owner, std::move(handlers))
                        : PhysicsSubscription{};
}

void PhysicsService::unsubscribe(PhysicsSubscription subscription) {
    if (coordinator_) {
        coordinator_->events().unsubscribe(subscription);
    }
}

std::uint64_t PhysicsService::dropped_events() const {
    return coordinator_ ? coordinator_->events().dropped() : 0;
}

bool PhysicsService::add_soft_body(Entity entity, SoftBodyDefinition definition) {
    return coordinator_ && entity && coordinator_->soft_bodies().add(entity, std::move(definition));
}

void PhysicsService::remove_soft_body(Entity entity) {
    if (coordinator_) {
        coordinator_->soft_bodies().remove(entity);
    }
}

std::vector<Vec3> PhysicsService::soft_body_vertices(Entity entity) {
    return coordinator_ && entity ? coordinator_->soft_bodies().vertices(entity, coordinator_->shown_share())
                                  : std::vector<Vec3>{};
}

void PhysicsService::move_pinned_vertex(Entity entity, std::uint32_t vertex, const Vec3& position) {
    if (coordinator_) {
        coordinator_->soft_bodies().follow_world();
        coordinator_->soft_bodies().move_pinned_vertex(entity, vertex, position);
    }
}

}  // namespace tenon
