// A camera that follows an entity, turns around it, and keeps out of walls. It belongs to the package
// tenon.gameplay.
//
// A project does not link to a package that ships with Tenon, so the class is defined entirely in this
// header.
#pragma once

#include <tenon/components/character_controller.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/input.hpp>
#include <tenon/physics.hpp>
#include <tenon/smoothing.hpp>

#include <algorithm>

namespace tenon::gameplay {

/// Places its entity at a distance from a pivot, looking at it. Put it on the entity that has the Camera.
class OrbitCamera : public ComponentPlugin {
public:
    EntityRef target;         ///< Without one, the pivot stays where the camera was looking at the start.
    Vec3 offset{0, 1.5F, 0};  ///< From the target to the pivot, in world space.
    float distance = 5;       ///< 0 is first person.
    float yaw = 0;            ///< Degrees about Y. At 0 it looks along -Z.
    float pitch = -20;        ///< Degrees. Below 0 it looks down.
    float smoothing = 0.05F;  ///< The seconds by which the pivot lags behind the target.

    bool mouse_look = true;           ///< Locks the cursor while it is enabled.
    float mouse_sensitivity = 0.15F;  ///< Degrees for each pixel.
    std::string yaw_axis;             ///< The name of an input axis, for a stick or for keys.
    std::string pitch_axis;
    float turn_speed = 160;  ///< Degrees per second, for those axes.
    float min_pitch = -75;
    float max_pitch = 60;

    bool avoids_walls = true;
    float radius = 0.25F;  ///< How far it keeps from walls. It should cover the camera's near plane.
    /// If a wall leaves it less room than this, it rises along the wall instead of coming closer.
    float min_distance = 2.5F;
    LayerMask wall_layers = all_layers;

    TENON_ATTRIBUTES(target, offset, distance, yaw, pitch, smoothing, mouse_look, mouse_sensitivity, yaw_axis,
                     pitch_axis, turn_speed, min_pitch, max_pitch, avoids_walls, radius, min_distance,
                     wall_layers)
    TENON_STATE(pivot_, velocity_, reach_, rise_, has_locked_)
    static void describe(Description<OrbitCamera>& type);

    /// Turns a stick's position into a level direction in the world, so that up is away from the camera.
    [[nodiscard]] Vec3 ground_direction(const Vec2& stick) const {
        return from_euler_angles({0, yaw, 0}) * Vec3{stick.x, 0, -stick.y};
    }

    /// Makes it jump to its target without smoothing, as after a teleport.
    void snap() {
        if (target) {
            pivot_.reset();
        }
    }

    void on_disable() override {
        if (!reloading() && std::exchange(has_locked_, false)) {
            input().set_cursor_locked(false);
        }
    }

    void on_update(float seconds) override {
        if (seconds <= 0) {
            return;
        }
        // It locks only once, and not in a pause, because a menu frees the cursor while it is open.
        if (std::exchange(has_locked_, mouse_look) != mouse_look) {
            input().set_cursor_locked(mouse_look);
        }
        const auto axis = [this](const std::string& name) { return name.empty() ? 0 : input().axis(name); };
        Vec2 turn = Vec2{axis(yaw_axis), axis(pitch_axis)} * turn_speed * seconds;
        if (mouse_look && input().cursor_locked()) {
            turn += input().mouse_delta() * Vec2{1, -1} * mouse_sensitivity;
        }
        yaw = turn.x != 0 ? std::remainder(yaw - turn.x, 360.0F) : yaw;
        pitch = turn.y != 0 ? std::max(min_pitch, std::min(pitch + turn.y, max_pitch)) : pitch;
    }

    void on_late_update(float seconds) override {
        const float wanted = std::max(distance, 0.0F);
        const bool jumps = !pivot_;
        follow_target(seconds);
        // It rises quickly, so that it does not pass through its target, and sinks gently.
        const float rise = rise_for(std::min(min_distance, wanted));
        rise_ = jumps ? rise : std::lerp(rise, rise_, std::exp((rise > rise_ ? -25.0F : -4.0F) * seconds));
        reach_ = jumps ? wanted : reach_;

        const Quat rotation = rotation_after(rise_);
        const Vec3 back = rotation * Vec3{0, 0, 1};
        const float room = free_distance(*pivot_, back, wanted);
        // It comes closer at once, so that it never shows a wall's inside, and goes back gently.
        reach_ = std::min(room, std::lerp(room, reach_, std::exp(-5 * seconds)));
        transform().set_world_position(*pivot_ + (back * reach_));
        transform().set_world_rotation(rotation);
    }

private:
    /// `rise` is the fraction of the way from its pitch to looking straight down.
    [[nodiscard]] Quat rotation_after(float rise) const {
        return from_euler_angles({std::lerp(pitch, std::min(pitch, -89.0F), rise), yaw, 0});
    }

    /// Returns the least rise that gives it that much room, or as much as there is under a ceiling. It does
    /// not rise if it is on the floor because the player looks up.
    [[nodiscard]] float rise_for(float wanted) {
        const auto back_after = [&](float rise) { return rotation_after(rise) * Vec3{0, 0, 1}; };
        const std::optional<Hit> wall = first_wall(*pivot_, back_after(0), wanted);
        if (!wall || wall->normal.y > 0.7F) {
            return 0;
        }
        const float room = free_distance(*pivot_, back_after(1), wanted);
        if (room <= wall->distance) {
            return 0;
        }
        float blocked = 0;
        float free = 1;
        for (int halving = 0; halving < 8; ++halving) {
            const float middle = (blocked + free) / 2;
            (first_wall(*pivot_, back_after(middle), room) ? blocked : free) = middle;
        }
        return free;
    }

    void follow_target(float seconds) {
        if (!target) {
            pivot_ = pivot_.value_or(transform().world_position() + (transform().forward() * distance));
            return;
        }
        const Vec3 goal = target.entity().read_transform().world_position() + offset;
        if (!pivot_ || smoothing <= 0) {
            pivot_ = goal;
            velocity_ = Vec3{0};
            return;
        }
        // A pivot that lags must not stay behind a corner that the target has turned.
        const Vec3 lag = smooth_damp(*pivot_, goal, velocity_, smoothing, seconds) - goal;
        const float length = glm::length(lag);
        pivot_ = length > 1e-4F ? goal + (lag / length * free_distance(goal, lag / length, length)) : goal;
    }

    /// Characters and loose objects are not walls, or the camera would jump whenever one passes by.
    [[nodiscard]] static bool is_wall(Entity body) {
        const auto* rigid = body.read<RigidBody>();
        return !body.has<CharacterController>() && (rigid == nullptr || rigid->motion != Motion::dynamic);
    }

    [[nodiscard]] float free_distance(const Vec3& from, const Vec3& direction, float wanted) {
        const std::optional<Hit> wall = first_wall(from, direction, wanted);
        return wall ? wall->distance : wanted;
    }

    [[nodiscard]] std::optional<Hit> first_wall(const Vec3& from, const Vec3& direction, float wanted) {
        constexpr std::size_t most_ignored = 64;
        if (!avoids_walls || wanted <= 0) {
            return std::nullopt;
        }
        QueryFilter filter{.layers = wall_layers, .exclude = {}};
        if (target) {
            filter.exclude.push_back(target.entity());
        }
        const QueryShape sphere = QueryShape::sphere(std::max(radius, 0.01F));
        while (std::optional<Hit> hit = physics().cast_shape(sphere, from, direction, wanted, filter)) {
            if (is_wall(hit->entity) || filter.exclude.size() >= most_ignored) {
                return hit;
            }
            filter.exclude.push_back(hit->entity);
        }
        return std::nullopt;
    }

    std::optional<Vec3> pivot_;
    Vec3 velocity_{0};
    float reach_ = 0;  // The distance that walls have left it.
    float rise_ = 0;
    bool has_locked_ = false;
};

}  // namespace tenon::gameplay
