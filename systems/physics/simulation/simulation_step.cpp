// The part of Simulation that runs the step and writes the results to the entities.
#include "physics/bodies/entity_sync.hpp"
#include "physics/limits.hpp"
#include "physics/simulation/simulation.hpp"

#include <tenon/components/character_controller.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// The size in bytes of the hierarchy links, which the engine stores right after a transform. A move reads
/// them.
constexpr std::size_t links_behind_transform = 48;

void prefetch(const void* object, std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    const auto* const first = static_cast<const char*>(object);
    for (std::size_t offset = 0; offset < bytes; offset += cache_line) {
        __builtin_prefetch(first + offset, 1);
    }
    __builtin_prefetch(first + bytes - 1, 1);
}

/// Tests all thirteen numbers at once, because a sum that includes NaN or infinity is never finite.
bool is_finite_state(const BodyState& state) {
    const Vec3 sum = state.pose.position + state.velocity.linear + state.velocity.angular;
    return std::isfinite(sum.x + sum.y + sum.z + glm::dot(state.pose.rotation, state.pose.rotation));
}

}  // namespace

const StepReport& Simulation::step(float seconds) {
    drive_kinematic_bodies(seconds);
    drive_characters();
    report_.moved.clear();
    report_.characters.clear();
    report_.events.clear();
    report_.errors.clear();
    report_.dropped_events = 0;
    backend().step(seconds, report_);
    ++steps_;

    publish_bodies();
    publish_characters();
    for (const std::string& error : report_.errors) {
        problems_->error({}, error);
    }
    return report_;
}

void Simulation::drive_kinematic_bodies(float seconds) {
    for (const BodyId id : std::exchange(driven_, {})) {
        if (Body& body = (*bodies_)[id]; body.is(Motion::kinematic) && !body.drive.has_target) {
            backend().set_velocity(id, {});
            publish_velocity(body, {});
        }
    }
    for (const BodyId id : std::exchange(targeted_, {})) {
        Body& body = (*bodies_)[id];
        if (!std::exchange(body.drive.has_target, false)) {
            continue;
        }
        body.previous = std::exchange(body.drive.reached, body.pose);
        body.drive.is_interpolated = body.drive.moved_in_step;

        // The body teleports over the distance that it cannot cover at the maximum speed.
        const float reach = settings_->max_kinematic_speed * seconds;
        if (const float way = glm::distance(body.previous.position, body.pose.position); way > reach) {
            problems_->warning(
                body.entity, "the body's impact speed is limited by the physics setting max_kinematic_speed; "
                             "raise that setting, or use teleport() for a move that should hit nothing");
            backend().teleport(id, between(body.pose, body.previous, reach / way));
        }
        backend().move_kinematic(id, body.pose, seconds);
        publish_velocity(body, backend().velocity(id));
        driven_.push_back(id);
    }
}

void Simulation::drive_characters() {
    std::erase_if(characters_, [this](BodyId id) { return !(*bodies_)[id].definition.character; });
    for (const BodyId id : characters_) {
        const Body& body = (*bodies_)[id];
        CharacterController& character = *body.entity.get_unmarked<CharacterController>();
        if (!usable(character.walk_velocity) || !usable(character.jump_speed_)) {
            problems_->error(body.entity, concat("a walk or jump was ignored: its speed", not_usable));
            character.walk_velocity = Vec3{0};
            character.jump_speed_ = 0;
        }
        backend().walk(id, character.walk_velocity, std::exchange(character.jump_speed_, 0));
    }
}

/// This loop is the engine's entire cost for each moving body.
void Simulation::publish_bodies() {
    const Transform* parent = nullptr;
    ChildSpace space{parent};
    const std::span<const BodyState> moved = report_.moved;
    for (std::size_t index = 0; index < moved.size(); ++index) {
        // The step has evicted this data from the CPU caches. Without prefetching, cache misses would take
        // most of the time.
        if (constexpr std::size_t ahead = 8; index + (2 * ahead) < moved.size()) {
            const Body& far = (*bodies_)[moved[index + (2 * ahead)].body];
            const Body& near = (*bodies_)[moved[index + ahead].body];
            prefetch(&far, offsetof(Body, synced.scale));
            prefetch(near.transform, sizeof(Transform) + links_behind_transform);
            prefetch(&near.component->velocity, 2 * sizeof(Vec3));
        }
        const BodyState& state = moved[index];
        Body& body = (*bodies_)[state.body];
        if (!is_finite_state(state)) [[unlikely]] {
            problems_->error(body.entity,
                             "the body was stopped, because its motion became NaN or infinite; use masses "
                             "and forces that are less extreme");
            jump(body, body.pose);
            backend().set_velocity(body.id, {});
            publish_velocity(body, {});
            continue;
        }
        warn_of_speed_limits(body.entity, state.velocity);
        Transform& transform = *body.transform;
        if (const Transform* own = transform.parent(); own != parent) {
            parent = own;
            space = ChildSpace{parent};
        }
        body.previous = std::exchange(body.pose, state.pose);
        const auto move = [&] { space.set_world_pose(transform, state.pose); };
        body.shares_entity ? move() : feed_->ignore_move(transform, move);

        body.synced.position = transform.position();
        body.synced.rotation = transform.rotation();
        publish_velocity(body, state.velocity);
    }
}

void Simulation::warn_of_speed_limits(const Entity& entity, const BodyVelocity& velocity) {
    const auto reaches = [](const Vec3& vector, float limit) {
        constexpr float nearly = 0.99F;  // Damping is applied after the limit.
        return glm::dot(vector, vector) >= nearly * limit * limit;
    };
    if (reaches(velocity.linear, settings_->max_speed)) [[unlikely]] {
        problems_->warning(entity, "the body's speed is limited by the physics setting max_speed; raise that "
                                   "setting to let it go faster");
    }
    if (reaches(velocity.angular, glm::radians(settings_->max_angular_speed))) [[unlikely]] {
        problems_->warning(entity, "the body's speed is limited by the physics setting max_angular_speed; "
                                   "raise that setting to let it spin faster");
    }
}

void Simulation::publish_characters() {
    for (const CharacterState& state : report_.characters) {
        Body& body = (*bodies_)[state.body];
        body.previous = std::exchange(body.pose, {.position = state.position});
        if (body.pose != body.previous) {
            publish_pose(body);
        }
        CharacterController& character = *body.entity.get_unmarked<CharacterController>();
        warn_of_speed_limits(body.entity, {.linear = state.velocity});
        character.velocity_ = state.velocity;
        character.grounded_ = state.ground.has_value();
        character.ground_ = state.ground ? (*bodies_)[*state.ground].entity : Entity{};
        character.ground_normal_ = state.ground_normal;
    }
}

std::vector<DrawnPose> Simulation::poses_between_steps(float share) {
    std::vector<DrawnPose> poses;
    poses.reserve(report_.moved.size());
    std::set<BodyId> at_rest = held_in_place_;
    const auto add = [&](BodyId id, float part) {
        const Body& body = (*bodies_)[id];
        if (body.is_simulated() || body.drive.is_interpolated) {
            poses.push_back({.entity = body.entity,
                             .transform = body.transform,
                             .exact = body.pose,
                             .drawn = between(body.previous, body.pose, part),
                             .turns = !body.definition.character,
                             .has_angles = body.is(Motion::kinematic)});
        }
    };
    const auto add_moved = [&](BodyId id) {
        at_rest.erase(id);
        add(id, share);
    };
    std::ranges::for_each(report_.moved, add_moved, &BodyState::body);
    std::ranges::for_each(report_.characters, add_moved, &CharacterState::body);
    std::ranges::for_each(driven_, add_moved);
    for (const BodyId id : at_rest) {  // These must not be drawn moving with a parent either.
        add(id, 1);
    }
    return poses;
}

}  // namespace tenon
