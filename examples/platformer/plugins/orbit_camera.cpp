#include <tenon/tenon.hpp>

using tenon::Vec3;

/// Orbits its target, controlled by the mouse or the right stick. It moves closer when a wall is in the way.
class OrbitCamera : public tenon::ComponentPlugin {
public:
    tenon::EntityRef target;
    float distance = 7;
    float height = 1.4F;
    float yaw = 0;
    float pitch = -14;
    float degrees_a_pixel = 0.15F;
    TENON_ATTRIBUTES(target, distance, height, yaw, pitch, degrees_a_pixel)

    // The late update sees the target at the position where this frame will draw it.
    void on_late_update(float seconds) override {
        if (!target || world().paused()) {
            return;
        }
        const float mouse = input().cursor_locked() ? degrees_a_pixel : 0;
        yaw -= (input().axis("look_x") * mouse) + (input().axis("turn_x") * 160 * seconds);
        pitch -= (input().axis("look_y") * mouse) - (input().axis("turn_y") * 100 * seconds);
        pitch = glm::clamp(pitch, -70.0F, 25.0F);

        const tenon::Quat rotation = tenon::from_euler_angles({pitch, yaw, 0});
        const Vec3 pivot = target->transform().world_position() + Vec3{0, height, 0};
        const Vec3 back = rotation * Vec3{0, 0, 1};
        const auto wall = physics().cast_shape(tenon::QueryShape::sphere(0.3F), pivot, back, distance,
                                               {.exclude = {target}});
        const float room = wall ? wall->distance : distance;

        // Move closer immediately, but move back out smoothly.
        reach_ = glm::min(room, glm::mix(reach_, room, 1 - glm::exp(-4 * seconds)));
        transform().set_world_rotation(rotation);
        transform().set_world_position(pivot + back * reach_);
    }

private:
    float reach_ = 1000;
    TENON_STATE(reach_)
};
TENON_COMPONENT(OrbitCamera, "Game/Orbit Camera");
