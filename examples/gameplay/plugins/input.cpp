// Code for scenes/input.scene. Walk with WASD or a stick, jump with Space, and click to teleport. Press R to
// rebind the jump key.
#include <tenon/tenon.hpp>

class Stroller : public tenon::ComponentPlugin {
public:
    void on_fixed_update(float /*seconds*/) override {
        auto& body = *entity().get<tenon::CharacterController>();
        const tenon::Vec2 stick = input().direction("move_x", "move_y");
        body.walk_velocity = tenon::Vec3{stick.x, 0, -stick.y} * 4.0F;
        if (input().pressed("jump") && body.grounded() && !choosing_) {
            body.jump(5);
        }
    }

    void on_update(float /*seconds*/) override {
        if (choosing_ && !input().pressed_control().empty()) {
            choosing_ = !input().rebind("jump", {input().pressed_control()});
        } else if (input().pressed("rebind")) {
            choosing_ = true;
        } else if (input().pressed(tenon::MouseButton::left)) {
            const tenon::Ray ray = tenon::Camera::current(world())->ray_through(input().mouse_position());
            if (const auto hit = physics().raycast(ray.origin, ray.direction, 100, {.exclude = {entity()}})) {
                physics().teleport(entity(), hit->point + tenon::Vec3{0, 1, 0});
            }
        }
        entity().get<tenon::HudText>()->text =
            choosing_ ? "Press a key…" : "Jump: " + input().bindings("jump").front();
    }

private:
    bool choosing_ = false;
};
TENON_COMPONENT(Stroller, "Examples/Stroller");
