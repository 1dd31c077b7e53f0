#include "physics/simulation/coordinator.hpp"

#include "physics/bodies/ownership.hpp"
#include "physics/limits.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/components/mesh_renderer.hpp>
#include <tenon/swing_joint.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

bool concerns_physics(Entity entity) {
    return is_body(entity) || has_enabled<Collider>(entity);
}

}  // namespace

PhysicsCoordinator::PhysicsCoordinator(World& world, const PhysicsSettings& settings)
    : world_(&world), content_revision_(world.content().revision()),
      feed_(world.watch<RigidBody, Collider, MeshRenderer, CharacterController, FixedJoint, HingeJoint,
                        SliderJoint, DistanceJoint, SwingJoint>()),
      problems_(world), reader_(problems_), bodies_(world, settings, problems_),
      simulation_(bodies_, settings, feed_, problems_),
      events_(world, bodies_, ignored_pairs_, settings, problems_) {
    bodies_.registry().on_switch = [this] { switch_backend(); };
}

void PhysicsCoordinator::begin_frame() {
    follow_world();
    if (std::exchange(shown_share_, std::nullopt)) {
        restore_exact_poses();
    }
}

void PhysicsCoordinator::follow_models() {
    if (const std::uint64_t revision = world_->content().revision();
        std::exchange(content_revision_, revision) == revision) {
        return;
    }
    world_->each<const Collider>([this](Entity entity, const Collider& collider) {
        if (collider.shape == ColliderShape::mesh || collider.shape == ColliderShape::convex_hull) {
            edits_to_recheck_.push_back(entity);
        }
    });
}

void PhysicsCoordinator::follow_world() {
    follow_models();
    for (const Entity entity : std::exchange(edits_to_recheck_, {})) {
        notice({.entity = entity, .edited = true}, mover_);
    }
    catch_up(mover_, false);
}

void PhysicsCoordinator::begin_step() {
    simulation_.begin_step();
    mover_ = Mover::fixed_update;
}

void PhysicsCoordinator::step(float seconds) {
    bodies_.registry().lock();
    follow_world();
    mover_ = Mover::code;

    joints_.before_step();
    ignored_pairs_.before_step();
    if (bodies_.backend() == nullptr) {
        return;
    }
    bodies_.before_step();
    const StepReport& report = simulation_.step(seconds);
    soft_bodies_.after_step();
    catch_up(Mover::simulation, false);  // Moving an entity moves the bodies and triggers below it.
    events_.deliver(report);
    bodies_.after_events();
}

void PhysicsCoordinator::show_between_steps(float share) {
    shown_share_ = share;
    show(share);
}

// show() and restore_exact_poses() must be called with an empty feed. They empty it again, because their
// writes to the transforms are not real moves.

void PhysicsCoordinator::show(float share) {
    interpolation_.show(simulation_.poses_between_steps(share));
    static_cast<void>(feed_.take());
}

void PhysicsCoordinator::restore_exact_poses() {
    interpolation_.restore_exact_poses();
    static_cast<void>(feed_.take());
}

void PhysicsCoordinator::teleport(const std::function<void()>& move) {
    catch_up();
    move();
    catch_up(Mover::teleport, true);
}

/// Loops until no changes are left, because refreshing one entity can move a collider or give it to another
/// entity.
void PhysicsCoordinator::catch_up(Mover mover, bool code_is_running) {
    soft_bodies_.follow_world();
    bool is_restored = false;
    while (true) {
        finder_ = {};
        for (const EntityChange& change : feed_.take()) {
            notice(change, mover);
            if (change.edited && code_is_running && tracked_.contains(change.entity)) {
                edits_to_recheck_.push_back(change.entity);
            }
        }
        if (queue_.empty()) {
            break;
        }
        if (shown_share_ && !std::exchange(is_restored, true)) {
            restore_exact_poses();
        }
        placements_ = {};
        for (const Entity entity : std::exchange(queue_, {})) {
            refresh(entity, mover);
        }
    }
    if (is_restored) {
        show(*shown_share_);
    }
}

void PhysicsCoordinator::notice(const EntityChange& change, Mover mover) {
    // A part that code moved may have moved within its body. The simulation moves only whole bodies.
    const bool may_reshape = change.edited || mover != Mover::simulation;
    if (may_reshape) {
        joints_.notice(change);
    }
    if (!tracked_.contains(change.entity) && !(change.edited && concerns_physics(change.entity))) {
        return;
    }
    enqueue(change.entity, change.edited);
    if (!may_reshape) {
        return;
    }
    const Entity former_owner = tracked_[change.entity].owner;
    const bool is_placed_anew = change.edited && is_active_entity(change.entity);
    for (const Entity owner : {former_owner, is_placed_anew ? finder_.body_over(change.entity) : Entity{}}) {
        if (owner != Entity{} && owner != change.entity) {
            enqueue(owner, true);
        }
    }
}

void PhysicsCoordinator::enqueue(Entity entity, bool edited) {
    Tracked& tracked = tracked_[entity];
    tracked.edited = tracked.edited || edited;
    if (!std::exchange(tracked.queued, true)) {
        queue_.push_back(entity);
    }
}

void PhysicsCoordinator::refresh(Entity entity, Mover mover) {
    Tracked& tracked = tracked_[entity];
    tracked.queued = false;
    Body* const solid = bodies_.find(entity, BodyRole::solid);
    Body* const trigger = bodies_.find(entity, BodyRole::trigger);

    // If an entity should have a body but has none, its pose may have been invalid, and a move can fix that.
    const bool is_part = tracked.owner != Entity{} && tracked.owner != entity;
    bool outdated =
        std::exchange(tracked.edited, false) || (solid == nullptr && trigger == nullptr && !is_part);
    for (Body* body : {solid, trigger}) {
        if (body != nullptr && is_active_entity(entity) &&
            simulation_.follow_pose(*body, mover, placements_)) {
            outdated = true;
        }
    }
    if (!outdated) {
        return;
    }
    rebuild(entity, tracked);
    if (!concerns_physics(entity) && !tracked.queued) {
        tracked_.erase(entity);
        problems_.forget(entity);
    }
}

void PhysicsCoordinator::rebuild(Entity entity, Tracked& tracked) {
    bool solid = is_active_entity(entity) && owner_of(entity, finder_) == entity;
    bool trigger = is_trigger(entity);
    BodyParts parts = solid ? parts_of(entity) : BodyParts{};
    assign_parts(entity, tracked, std::move(parts.solid));
    assign_triggers(entity, tracked, std::move(parts.triggers));

    const Placement placement = solid || trigger ? placements_.of(entity.read_transform()) : Placement{};
    if (!placement.usable()) {
        problems_.error(entity, concat("the body is invalid: its position, rotation or scale", not_usable));
        solid = trigger = false;
    }
    if (trigger && bodies_.require(&PhysicsCapabilities::triggers, entity, "triggers")) {
        define(entity, reader_.trigger(entity, placement.stretch), placement);
    } else {
        remove(entity, BodyRole::trigger);
    }
    if (solid) {
        rebuild_solid(entity, tracked, placement);
    } else {
        remove(entity, BodyRole::solid);
    }
}

/// If a body's new values are invalid, it keeps its old ones, as long as it still has the component for them.
void PhysicsCoordinator::rebuild_solid(Entity entity, const Tracked& tracked, const Placement& placement) {
    const bool is_character = has_enabled<CharacterController>(entity);
    if (const Body* body = bodies_.find(entity, BodyRole::solid);
        body != nullptr && body->definition.character.has_value() != is_character) {
        remove(entity, BodyRole::solid);
    }
    if (is_character && !bodies_.require(&PhysicsCapabilities::characters, entity, "characters")) {
        return;
    }
    if (std::optional<BodyReading> reading = reader_.solid(entity, placement.stretch, tracked.parts)) {
        define(entity, *std::move(reading), placement);
    }
    Body* body = bodies_.find(entity, BodyRole::solid);
    if (body != nullptr && !is_body(entity) && !body->is(Motion::static_)) {
        remove(entity, BodyRole::solid);
    } else if (body != nullptr) {
        body->shares_entity = bodies_.find(entity, BodyRole::trigger) != nullptr;
        simulation_.follow_velocity(*body);
        joints_.notice(*body);
    }
}

/// Adding or removing a RigidBody changes the owner of the colliders below it, and the feed does not report
/// that.
void PhysicsCoordinator::assign_parts(Entity owner, Tracked& tracked, std::vector<Entity> parts) {
    if (parts == tracked.parts) {
        return;
    }
    for (const Entity part : std::exchange(tracked.parts, std::move(parts))) {
        const auto found = tracked_.find(part);
        const Entity heir = owner_of(part, finder_);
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

void PhysicsCoordinator::assign_triggers(Entity owner, Tracked& tracked, std::vector<Entity> triggers) {
    const std::pair<int, LayerMask> layer_and_mask = layer_and_mask_of(finder_.body_over(owner));
    if (std::exchange(tracked.layer_and_mask, layer_and_mask) == layer_and_mask &&
        triggers == tracked.triggers) {
        return;
    }
    std::vector<Entity> affected = std::exchange(tracked.triggers, std::move(triggers));
    affected.append_range(tracked.triggers);
    for (const Entity trigger : affected) {
        if (trigger && trigger != owner) {
            enqueue(trigger, true);
        }
    }
}

void PhysicsCoordinator::define(Entity entity, BodyReading reading, const Placement& placement) {
    std::vector<BodyShape>& shapes = reading.definition.shapes;
    for (std::ptrdiff_t index = std::ssize(shapes) - 1; index >= 0; --index) {
        if (shapes.begin()[index].mesh &&
            !bodies_.require(&PhysicsCapabilities::meshes, reading.parts.begin()[index], "hulls or meshes")) {
            shapes.erase(shapes.begin() + index);
            reading.parts.erase(reading.parts.begin() + index);
        }
    }
    simulation_.define(entity, std::move(reading), placement);
}

void PhysicsCoordinator::remove(Entity entity, BodyRole role) {
    if (Body* body = bodies_.find(entity, role)) {
        joints_.detach_from(*body);
        bodies_.remove(*body);
    }
}

/// No step has run yet, so the bodies can be rebuilt entirely from their components.
void PhysicsCoordinator::switch_backend() {
    for (const auto& [entity, tracked] : tracked_) {
        remove(entity, BodyRole::solid);
        remove(entity, BodyRole::trigger);
    }
    soft_bodies_.pause_all();
    events_.forget_assumptions();
    const std::vector<EnvironmentBox> boxes = environment_.clear();
    bodies_.drop_backend();

    environment_.set(boxes);
    for (const Scene& scene : world_->scenes()) {  // Walk the scenes to get a deterministic order.
        for (const Entity root : scene.roots()) {
            for (Entity entity = root; entity; entity = entity.next_below(root)) {
                if (tracked_.contains(entity)) {
                    enqueue(entity, true);
                }
            }
        }
    }
}

}  // namespace tenon
