// Component types for tests of documents, worlds and editing.
#pragma once

#include <tenon/tenon.hpp>

#include <functional>
#include <limits>

namespace tenon::testing {

enum class Stance : std::int16_t { crouch = -1, idle, walk, static_, flying = 1000 };

inline void describe(EnumDescription<Stance>& type) {
    type.value<Stance::walk>().formerly("stroll");
    type.value<Stance::flying>();
}

struct Waypoint {
    Vec3 place{0};
    float wait = 1;
    EntityRef watch;
    std::vector<Waypoint> detours;
    TENON_ATTRIBUTES(place, wait, watch, detours)

    static void describe(Description<Waypoint>& type) { type.attribute(&Waypoint::wait).formerly("pause"); }
};

struct Health : ComponentPlugin {
    int points = 100;
    float regeneration = 0.5F;
    EntityRef healer;
    TENON_ATTRIBUTES(points, regeneration, healer)

    static void describe(Description<Health>& type) {
        type.formerly("Life");
        type.attribute(&Health::points).range(0, 100).formerly("hp");
    }
};

/// Has an attribute of every type.
struct Everything : ComponentPlugin {
    bool flag = false;
    std::int8_t tiny = 1;
    std::int64_t wide = 2;
    std::uint64_t huge = 3;
    float single = 4;
    float lifetime = std::numeric_limits<float>::infinity();
    double precise = 5;
    std::string text = "six";
    Vec2 pair{7};
    Vec3 triple{8};
    Vec4 quadruple{9};
    Color tint;
    Stance stance = Stance::idle;
    EntityRef target;
    ComponentRef<Health> victim;
    TextureRef picture;
    MeshRef mesh;
    Waypoint home{.wait = 10};
    std::vector<Waypoint> route;
    std::vector<bool> switches{true};
    std::vector<std::vector<std::string>> table;
    TENON_ATTRIBUTES(flag, tiny, wide, huge, single, lifetime, precise, text, pair, triple, quadruple, tint,
                     stance, target, victim, picture, mesh, home, route, switches, table)
};

struct Ring : EntityPlugin {
    float radius = 1;
    TENON_ATTRIBUTES(radius)
};

/// Reports each of its callbacks to a test, by name.
class Probe : public ComponentPlugin {
public:
    /// Receives the reports of all probes. Install one in the world as a service.
    struct Listener {
        std::function<void(Probe&, std::string_view)> called;
    };

    EntityRef other;
    int number = 0;
    TENON_ATTRIBUTES(other, number)

    void on_attach() override { tell("attach"); }
    void on_start() override { tell("start"); }
    void on_update(float /*seconds*/) override { tell("update"); }
    void on_fixed_update(float /*seconds*/) override { tell("fixed"); }
    void on_late_update(float /*seconds*/) override { tell("late"); }
    void on_stop() override { tell("stop"); }
    void on_detach() override { tell("detach"); }
    void on_editor_changed(std::string_view attribute) override { tell(attribute); }

private:
    void tell(std::string_view callback) {
        if (const Listener* listener = world().service<Listener>(); listener != nullptr && listener->called) {
            listener->called(*this, callback);
        }
    }
};

/// A second probe type, so that an entity can have two probes. It also runs in edit mode.
struct EagerProbe : Probe {
    static void describe(Description<EagerProbe>& type) { type.runs_in_edit_mode(); }
};

}  // namespace tenon::testing
