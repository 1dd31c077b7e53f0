#include "physics/coordinator.hpp"

#include "base/text.hpp"
#include "physics/backend_choice.hpp"
#include "physics/limits.hpp"
#include "physics/ownership.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {
namespace {

bool concerns_physics(Entity entity) {
    return entity.has<RigidBody>() || entity.has<Collider>();
}

}  // namespace

PhysicsCoordinator::PhysicsCoordinator(LiveWorld& world, ModelCache& models, const PhysicsSettings& settings)
    : world_(&world), settings_(settings),
      feed_(&world.open_feed({type_key<RigidBody>, type_key<Collider>, type_key<MeshRenderer>})),
      complaints_(world), reader_(models, complaints_) {
    world.install<Physics>(&service_);
}

PhysicsCoordinator::~PhysicsCoordinator() {
    world_->install<Physics>(nullptr);
    world_->close_feed(*feed_);
}

void PhysicsCoordinator::follow_world() {
    for (const Entity entity : std::exchange(still_open_, {})) {
        notice({.entity = entity, .edited = true}, Author::finished_code);
    }
    catch_up(Author::finished_code);
}

void PhysicsCoordinator::step(float seconds) {
    follow_world();
    if (simulation_) {
        simulation_->step(seconds);
        catch_up(Author::simulation);  // Moving an entity moves the bodies and triggers below it.
    }
}

void PhysicsCoordinator::add_force(Entity entity, const Push& force) {
    if (Body* body = dynamic_body(entity)) {
        simulation_->add_force(*body, force);
    }
}

void PhysicsCoordinator::add_impulse(Entity entity, const Push& impulse) {
    if (Body* body = dynamic_body(entity)) {
        simulation_->add_impulse(*body, impulse);
    }
}

Body* PhysicsCoordinator::dynamic_body(Entity entity) {
    catch_up(Author::running_code);
    const auto found = tracked_.find(entity);
    Body* body = found != tracked_.end() ? found->second.solid : nullptr;
    return body != nullptr && body->is(Motion::dynamic) ? body : nullptr;
}

/// Goes round until nothing is left, as refreshing one entity can hand a collider to another, or move it.
void PhysicsCoordinator::catch_up(Author author) {
    while (true) {
        for (const EntityChange& change : feed_->take()) {
            notice(change, author);
        }
        if (queue_.empty()) {
            return;
        }
        for (const Entity entity : std::exchange(queue_, {})) {
            refresh(entity);
        }
    }
}

void PhysicsCoordinator::notice(const EntityChange& change, Author author) {
    if (!tracked_.contains(change.entity) && !(change.edited && concerns_physics(change.entity))) {
        return;
    }
    enqueue(change.entity, change.edited);

    // A part that code moved may have moved within its body. The simulation moves only whole bodies.
    if (change.edited || author != Author::simulation) {
        const Entity former_owner = tracked_[change.entity].owner;
        for (const Entity owner : {former_owner, change.edited ? owner_of(change.entity) : Entity{}}) {
            if (owner != Entity{} && owner != change.entity) {
                enqueue(owner, true);
            }
        }
    }
    if (change.edited && author == Author::running_code) {
        still_open_.push_back(change.entity);
    }
}

void PhysicsCoordinator::enqueue(Entity entity, bool edited) {
    Tracked& tracked = tracked_[entity];
    tracked.edited = tracked.edited || edited;
    if (!std::exchange(tracked.queued, true)) {
        queue_.push_back(entity);
    }
}

void PhysicsCoordinator::refresh(Entity entity) {
    Tracked& tracked = tracked_[entity];
    tracked.queued = false;

    // One that has no body may have been refused for its pose, which a move can mend.
    bool outdated =
        std::exchange(tracked.edited, false) || (tracked.solid == nullptr && tracked.trigger == nullptr);
    for (Body* body : {tracked.solid, tracked.trigger}) {
        if (body != nullptr && takes_part(entity) && simulation_->follow_pose(*body)) {
            outdated = true;
        }
    }
    if (!outdated) {
        return;
    }
    rebuild(entity, tracked);
    if (!concerns_physics(entity) && !tracked.queued) {
        tracked_.erase(entity);
        complaints_.forget(entity);
    }
}

void PhysicsCoordinator::rebuild(Entity entity, Tracked& tracked) {
    bool solid = takes_part(entity) && owner_of(entity) == entity;
    bool trigger = is_trigger(entity);
    assign_parts(entity, tracked, solid ? parts_of(entity) : std::vector<Entity>{});

    const Placement placement = solid || trigger ? world_placement(*EntityRecord::of(entity)) : Placement{};
    if (!placement.usable()) {
        complaints_.error(entity, concat("the body is refused: its position, rotation or scale", not_usable));
        solid = trigger = false;
    }

    if (trigger) {
        define(tracked.trigger, entity, reader_.trigger(entity, placement.stretch), placement);
    } else {
        remove(tracked.trigger);
    }
    if (!solid) {
        remove(tracked.solid);
    } else if (std::optional<BodyDefinition> definition =
                   reader_.solid(entity, placement.stretch, tracked.parts)) {
        define(tracked.solid, entity, *std::move(definition), placement);
    }
    if (tracked.solid != nullptr) {
        simulation_->follow_velocity(*tracked.solid);
    }
}

/// A RigidBody that comes or goes changes the owner of the colliders below it, of which the feed says
/// nothing.
void PhysicsCoordinator::assign_parts(Entity owner, Tracked& tracked, std::vector<Entity> parts) {
    if (parts == tracked.parts) {
        return;
    }
    for (const Entity part : std::exchange(tracked.parts, std::move(parts))) {
        const auto found = tracked_.find(part);
        const Entity heir = owner_of(part);
        if (found != tracked_.end() && found->second.owner == owner && heir != owner) {
            found->second.owner = {};
            if (heir) {
                enqueue(heir, true);
            }
        }
    }
    for (const Entity part : tracked.parts) {
        if (const Entity former = std::exchange(tracked_[part].owner, owner);
            former != Entity{} && former != owner) {
            enqueue(former, true);
        }
    }
}

void PhysicsCoordinator::define(Body*& body, Entity entity, BodyDefinition definition,
                                const Placement& placement) {
    if (!std::exchange(backend_sought_, true)) {
        auto backend = make_backend(world_->registry(), settings_);
        if (world_->log().succeeded(backend)) {
            simulation_ = std::make_unique<Simulation>(*std::move(backend), complaints_);
        }
    }
    if (simulation_) {
        body = simulation_->define(body, entity, std::move(definition), placement);
    }
}

void PhysicsCoordinator::remove(Body*& body) {
    if (body != nullptr) {
        simulation_->remove(*std::exchange(body, nullptr));
    }
}

}  // namespace tenon
