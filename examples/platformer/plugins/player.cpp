#include "health.hpp"

using tenon::Vec3;

/// The player character. It runs relative to the camera's direction, jumps and shoots.
class Player : public tenon::ComponentPlugin {
public:
    float speed = 6;
    float jump_speed = 9;
    float shot_speed = 18;
    tenon::PrefabRef shot;
    tenon::SoundRef jump_sound;
    tenon::SoundRef shot_sound;
    std::vector<tenon::EntityRef> feet;
    TENON_ATTRIBUTES(speed, jump_speed, shot_speed, shot, jump_sound, shot_sound, feet)

    void on_start() override {
        if (!reloading()) {
            home_ = transform().world_position();
        }
        listen<Died>([this](const Died&) { start_over(); });
    }

    void on_fixed_update(float seconds) override {
        auto& body = *entity().get<tenon::CharacterController>();
        const Vec3 wanted = steering() * speed;
        body.walk_velocity = glm::mix(body.walk_velocity, wanted, 1 - glm::exp(-16 * seconds));
        if (glm::length(wanted) > 0.1F) {
            transform().set_rotation(glm::slerp(transform().rotation(), tenon::look_rotation(wanted),
                                                1 - glm::exp(-18 * seconds)));
        }

        // Accept a jump shortly before landing (jump buffering) and shortly after running off an edge (coyote
        // time).
        constexpr float grace = 0.12F;
        since_ground_ = body.grounded() ? 0 : since_ground_ + seconds;
        since_press_ = input().pressed("jump") ? 0 : since_press_ + seconds;
        if (since_ground_ < grace && since_press_ < grace) {
            since_ground_ = since_press_ = grace;
            body.jump(jump_speed);
            world().audio().play(jump_sound, {.pitch = world().random().range(0.95F, 1.1F)});
        }
        if (input().pressed("fire")) {
            shoot();
        }
        if (transform().world_position().y < home_.y - 15) {
            start_over();
        }
    }

    void on_update(float seconds) override {
        const float pace =
            since_ground_ == 0 ? glm::length(entity().read<tenon::CharacterController>()->walk_velocity) : 0;
        stride_ += pace * seconds * 3;
        for (float phase = stride_; const tenon::Entity foot : feet) {
            const float reach = glm::min(pace / speed, 1.0F);
            foot.transform().set_position({foot.transform().position().x,
                                           0.08F + (0.12F * reach * glm::max(glm::cos(phase), 0.0F)),
                                           -0.25F * reach * glm::sin(phase)});
            phase += glm::pi<float>();
        }
    }

private:
    [[nodiscard]] Vec3 steering() const {
        const tenon::Camera* camera = tenon::Camera::current(world());
        const Vec3 right = camera != nullptr ? camera->transform().right() : Vec3{1, 0, 0};
        const tenon::Vec2 stick = input().direction("move_x", "move_y");
        return right * stick.x + glm::cross({0, 1, 0}, right) * stick.y;
    }

    void shoot() {
        const Vec3 ahead = transform().forward();
        const tenon::Entity spark = world().spawn(shot, [&](tenon::Entity root) {
            root.transform().set_position(transform().to_world_point({0, 0.6F, -0.5F}));
        });
        physics().ignore_collisions(spark, entity());
        physics().set_velocity(spark, ahead * shot_speed);
        world().audio().play(shot_sound);
    }

    void start_over() {
        physics().teleport(entity(), home_);
        entity().get<Health>()->restore();
    }

    Vec3 home_{0};
    float since_ground_ = 1;
    float since_press_ = 1;
    float stride_ = 0;
    TENON_STATE(home_, since_ground_, since_press_, stride_)
};
TENON_COMPONENT(Player, "Game/Player");
