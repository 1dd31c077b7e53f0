// Moves an entity along a Spline. It belongs to the package tenon.level_tools.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/components/rigid_body.hpp>
#include <tenon/level_tools/spline.hpp>

namespace tenon::level_tools {

/// What a follower does at the end of its spline.
enum class SplineEnd : std::uint8_t { loop, turn_back, stop };

/// With a kinematic RigidBody, it makes a platform that carries what stands on it.
class SplineFollower : public ComponentPlugin {
public:
    ComponentRef<Spline> spline;
    float speed = 2;     ///< Metres per second. A negative speed goes backwards.
    float distance = 0;  ///< Where it is, in metres along the spline.
    bool moving = true;
    SplineEnd at_end = SplineEnd::loop;
    bool face_forward = true;  ///< Turns the entity's -Z the way that it is going.
    CallList on_end;

    TENON_ATTRIBUTES(spline, speed, distance, moving, at_end, face_forward, on_end)
    static void describe(Description<SplineFollower>& type);

    void on_start() override {
        if (spline.entity() && is_above(spline.entity())) {
            log_error("a SplineFollower would move its own spline; put the Spline on an entity that is not "
                      "below it");
        }
        advance(0);
    }

    void on_fixed_update(float seconds) override {
        if (entity().has<RigidBody>()) {
            advance(seconds);
        }
    }

    void on_update(float seconds) override {
        if (!entity().has<RigidBody>()) {
            advance(seconds);
        }
    }

private:
    [[nodiscard]] bool is_above(Entity other) const {
        while (other && other != entity()) {
            other = other.parent();
        }
        return bool{other};
    }

    void advance(float seconds) {
        const Spline* path = spline.read();
        if (path == nullptr || is_above(path->entity())) {
            return;
        }
        const float length = path->length();
        const float step = moving ? speed * seconds : 0;
        distance += step;
        const bool has_arrived =
            length > 0 && ((step > 0 && distance >= length) || (step < 0 && distance <= 0));
        if (has_arrived && at_end == SplineEnd::loop) {
            distance = std::fmod(distance, length) + (step < 0 ? length : 0);
        } else if (has_arrived && at_end == SplineEnd::turn_back) {
            distance = std::clamp((step > 0 ? 2 * length : 0) - distance, 0.0F, length);
            speed = -speed;
        } else if (has_arrived) {
            distance = step > 0 ? length : 0;
            moving = false;
        }
        transform().set_world_position(path->position_at(distance));
        if (face_forward) {
            transform().set_world_rotation(
                look_rotation(path->direction_at(distance) * std::copysign(1.0F, speed)));
        }
        if (has_arrived) {
            on_end.invoke(*this);
        }
    }
};

}  // namespace tenon::level_tools
