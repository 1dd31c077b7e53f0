// Code for scenes/components.scene. It shows component lookup, timers, events, random numbers and debug
// lines.
#include <tenon/tenon.hpp>

struct Shot {
    tenon::Vec3 from{0};
    TENON_ATTRIBUTES(from)
};

/// Aims at its target, and shoots it every second.
class Turret : public tenon::ComponentPlugin {
public:
    tenon::EntityRef target;
    TENON_ATTRIBUTES(target)

    void on_start() override {
        every(1, [this] {
            if (target) {
                world().debug().line(transform().world_position(), target->transform().world_position(),
                                     {.g = 0, .b = 0}, 0.2F);
                target->send(Shot{transform().world_position()});
            }
        });
    }

    void on_late_update(float /*seconds*/) override {
        set_enabled(bool{target});
        transform().look_at(target->transform().world_position());
    }

    void on_disable() override { entity().get_in_children<tenon::Light>()->set_enabled(false); }
};
TENON_COMPONENT(Turret, "Examples/Turret");

/// Dodges the first two shots. After the third, it is destroyed in slow motion.
class Dodger : public tenon::ComponentPlugin {
public:
    void on_start() override {
        listen<Shot>([this](const Shot&) {
            transform().translate({world().random().range(-2, 2), 0, 0});
            if (++hits_ == 3) {
                entity().destroy_after(0.25F);
                world().set_time_scale(0.25F);
            }
        });
    }

    void on_stop() override { world().set_time_scale(1); }

private:
    int hits_ = 0;
};
TENON_COMPONENT(Dodger, "Examples/Dodger");
