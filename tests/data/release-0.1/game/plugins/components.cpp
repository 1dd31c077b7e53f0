// Attributes, descriptions, callbacks, entities and transforms.
#include "checks.hpp"

#include <kit/ramp.hpp>

#include <algorithm>

TENON_COMPONENT(Health, "Game/Health");

// A project may give its own types any name that the release did not use.
struct Sprite : tenon::ComponentPlugin {
    int frame = 0;
    TENON_ATTRIBUTES(frame)
};
TENON_COMPONENT(Sprite, "Game/Sprite");

struct NavAgent : Sprite {
    tenon::Vec3 goal{0};
    TENON_DERIVED_ATTRIBUTES(Sprite, goal)
};
TENON_COMPONENT(NavAgent, "Game/Nav Agent");

class Dial : public tenon::ComponentPlugin {
public:
    void serialize(tenon::Archive& archive) {
        float degrees = glm::degrees(radians);
        archive.attribute("angle", degrees);
        radians = glm::radians(degrees);
    }

    static void describe(tenon::Description<Dial>& type) {
        type.runs_in_edit_mode().attribute("angle").range(0, 360);
    }

    float radians = 0;
};
TENON_COMPONENT(Dial, "Game/Dial");

enum class Stance { idle, walk, static_ };

inline void describe(tenon::EnumDescription<Stance>& type) {
    type.value<Stance::walk>().label("Walking").formerly("stroll");
}

struct Waypoint {
    tenon::Vec3 place{0};
    float wait = 1;
    TENON_ATTRIBUTES(place, wait)
};

class AttributeChecks : public Checks {
public:
    static void describe(tenon::Description<AttributeChecks>& type) {
        type.formerly("OldChecks");
        type.attribute(&AttributeChecks::speed_).label("Top Speed").range(0, 10).step(0.5).formerly("pace");
        type.attribute(&AttributeChecks::notes_).multiline().shown_if("stance", {"walk"});
    }

    void on_start() override {
        check(flag_ && count_ == -3 && seed_ == UINT64_MAX, "integers");
        check(speed_ == 2.5F && exact_ == 0.1, "floating-point numbers");
        check(notes_ == "two\nlines é", "text");
        check(size_ == tenon::Vec2{1, 2} && plane_ == tenon::Vec4{1, 2, 3, 4}, "vectors");
        check(tint_ == tenon::Color{1, 0.5F, 0, 1}, "a colour");
        check(stance_ == Stance::static_, "an enum");
        check(route_.size() == 2 && route_[0].place.z == 3 && route_[1].wait == 1, "a list of structs");
        check(target_ && target_->name() == "Lid", "a reference to a part of an instance");
        check(health_ && health_->points == 10, "a reference to a component");
        check(level_.path == "scenes/cellar.scene" && crate_ && model_ && texture_, "asset references");
        check(material_ && sound_ && !font_ && any_.path == "art/levels.data", "more asset references");
        check(mesh_.primitive == tenon::Primitive::cone, "a mesh reference");
        check(glm::abs(entity().read<Dial>()->radians - glm::radians(90.0F)) < 0.001F, "serialize");
        check(entity().read<NavAgent>()->frame == 4 && entity().read<NavAgent>()->goal.x == 1, "a subclass");
        check(entity().read<Sprite>()->frame == 7, "a base class beside its subclass");
        report();
    }

private:
    bool flag_ = false;
    int count_ = 0;
    std::uint64_t seed_ = 0;
    float speed_ = 0;
    double exact_ = 0;
    std::string notes_;
    tenon::Vec2 size_{0};
    tenon::Vec4 plane_{0};
    tenon::Color tint_;
    Stance stance_ = Stance::idle;
    std::vector<Waypoint> route_;
    tenon::EntityRef target_;
    tenon::ComponentRef<Health> health_;
    tenon::SceneRef level_;
    tenon::PrefabRef crate_;
    tenon::ModelRef model_;
    tenon::TextureRef texture_;
    tenon::MaterialRef material_;
    tenon::SoundRef sound_;
    tenon::FontRef font_;
    tenon::AssetRef any_;
    tenon::MeshRef mesh_;
    TENON_ATTRIBUTES(flag_, count_, seed_, speed_, exact_, notes_, size_, plane_, tint_, stance_, route_,
                     target_, health_, level_, crate_, model_, texture_, material_, sound_, font_, any_,
                     mesh_)
};
TENON_COMPONENT(AttributeChecks, "Checks/Attributes");

/// Notes a letter for each callback.
struct Lifecycle : tenon::ComponentPlugin {
    std::string calls;
    tenon::Entity owner;
    TENON_STATE(calls, owner)

    void on_attach() override { calls += reloading() ? 'R' : 'a'; }
    void on_start() override { calls += 's'; }
    void on_enable() override { calls += 'e'; }
    void on_fixed_update(float) override { calls += 'f'; }
    void on_update(float) override { calls += 'u'; }
    void on_late_update(float) override {
        calls += 'l';
        entity().remove<Lifecycle>();
    }
    void on_disable() override { calls += 'd'; }
    void on_stop() override { calls += 'p'; }
    void on_detach() override {
        if (world().playing()) {
            log_info("callbacks " + calls);
        }
    }
};
TENON_COMPONENT(Lifecycle, "Checks/Lifecycle");

struct EntityChecks : Checks {
    tenon::PrefabRef crate;
    TENON_ATTRIBUTES(crate)

    void on_start() override {
#ifdef GAME_OWN_CMAKE_LIST
        check(world().playing(), "the project's own CMakeLists.txt");
#endif
        check_hierarchy();
        check_transforms();
        check_prefabs_and_kinds();
        report();
    }

    void check_hierarchy() {
        const tenon::Entity arm = world().create("Arm");
        const tenon::Entity hand = world().create("Hand", arm);
        arm.add<Health>();
        hand.add<Sprite>()->frame = 2;
        check(hand.parent() == arm && arm.children().size() == 1 && arm.find("Hand") == hand, "children");
        check(world().find(hand.id()) == hand && entity().scene().find("Arm") == arm, "finding");
        check(hand.get_in_parents<Health>() == arm.get<Health>(), "get_in_parents");
        check(arm.get_in_children<Sprite>()->frame == 2, "get_in_children");
        check(arm.entities_with<Sprite>() == std::vector{hand}, "entities_with");
        check(arm.call("Health.Heal") && arm.read<Health>()->points == 11, "an action by name");
        arm.set_active(false);
        check(hand.active() && !hand.active_in_hierarchy(), "the active flag");
        check(!arm.set_parent(hand) && hand.set_parent({}), "set_parent");
        hand.set_name("Loose");
        hand.remove<Sprite>();
        check(hand.name() == "Loose" && !hand.has<Sprite>(), "renaming and removing");
        arm.destroy();
        hand.destroy_after(0.1F);
        check(!arm && hand, "destroying");
    }

    void check_transforms() {
        const tenon::Entity pivot = world().create("Pivot");
        tenon::Transform& outer = pivot.transform();
        tenon::Transform& inner = world().create("Tip", pivot).transform();
        outer.set_position({1, 0, 0});
        outer.set_euler_angles({0, 90, 0});
        outer.set_scale({2, 2, 2});
        inner.translate({0, 0, -1});
        check(near(inner.world_position(), {-1, 0, 0}), "world_position");
        check(near(outer.forward(), {-1, 0, 0}) && near(outer.right(), {0, 0, -1}), "axes");
        check(near(outer.to_local_point(outer.to_world_point({1, 2, 3})), {1, 2, 3}), "points");
        check(near(outer.to_local_direction(outer.to_world_direction(outer.up())), {0, 1, 0}), "directions");
        outer.look_at({1, 0, 5});
        check(near(outer.forward(), {0, 0, 1}), "look_at");
        outer.set_rotation(tenon::look_rotation({0, 0, -1}));
        outer.rotate({0, 30, 0});
        check(near(outer.euler_angles(), {0, 30, 0}, 0.01F), "rotate");
        pivot.destroy();
    }

    void check_prefabs_and_kinds() {
        const tenon::Entity spawned =
            world().spawn(crate, [](tenon::Entity root) { root.get<tenon::RigidBody>()->velocity.x = 2; });
        check(spawned.read<tenon::RigidBody>()->mass == 70 && spawned.find("Lid"), "spawning a variant");
        spawned.destroy();
        const auto* ramp = world().instantiate<kit::RampEntity>("Spawned Ramp");
        check(ramp->width == 2 && ramp->entity().has<tenon::Collider>(), "a package's kind");
        check(ramp->entity().kind() == "RampEntity" && ramp->entity().has<tenon::MeshRenderer>(), "geometry");
        check(std::ranges::count(world().kinds(), "Kit Ramp", &tenon::KindInfo::display_name) == 1, "kinds");
        ramp->entity().destroy();
        const tenon::Scene cellar = world().load_scene({.path = "scenes/cellar.scene"});
        check(cellar.path() == "scenes/cellar.scene" && cellar.find("Door"), "load_scene");
        cellar.unload();
        check(!cellar, "unload");
    }
};
TENON_COMPONENT(EntityChecks, "Checks/Entities");
