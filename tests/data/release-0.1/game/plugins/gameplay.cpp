// Events, timers, input, save data, sound, animation, the HUD, levels and physics.
#include "checks.hpp"

struct SaveGame {
    int level = 1;
    std::vector<std::string> keys;
    TENON_ATTRIBUTES(level, keys)
};

struct ServiceChecks : Checks {
    tenon::SoundRef sound;
    TENON_ATTRIBUTES(sound)

    void on_start() override {
        check_input();
        check_store();
        check_time();

        tenon::Random& random = world().random();
        check(random.value() < 1 && random.range(2, 3) >= 2 && random.integer(4, 4) == 4, "random numbers");
        check(random.chance(1) && glm::abs(glm::length(random.direction()) - 1) < 0.001F, "more of them");
        world().debug().line({0, 0, 0}, {1, 1, 1}, {1, 0, 0}, 0.1F);
        world().debug().box({0, 0, 0}, {1, 1, 1});
        world().debug().sphere({0, 0, 0}, 1);

        const tenon::Camera& camera = *tenon::Camera::current(world());
        const tenon::Vec2 pixel = camera.to_screen(camera.ray_through({100, 200}).at(5)).value();
        check(glm::distance(pixel, {100, 200}) < 0.1F, "the camera");

        world().audio().set_volume("music", 0.5F);
        world().audio().play(sound, {.volume = 0.1F, .position = tenon::Vec3{0, 1, 0}});
        entity().get<tenon::AudioSource>()->play();
        check(world().audio().volume("music") == 0.5F && entity().get<tenon::AudioSource>()->playing(),
              "sound");

        auto& animator = *entity().get<tenon::Animator>();
        check(animator.play("lift", {.fade = 0.1F, .loop = false}), "playing a clip");
        check(animator.clips().back() == "lift" && animator.duration("lift") == 1, "clips");

        world().find("Score").get<tenon::HudText>()->text = "Score: 3";
        world().find("Score").get<tenon::HudBar>()->value = 0.3F;
        listen<tenon::ButtonClicked>([this](const tenon::ButtonClicked&) { log_info("clicked"); });
        listen<tenon::GamepadChanged>([this](const tenon::GamepadChanged&) { log_info("gamepad"); });
        listen<tenon::LevelLoaded>([this](const tenon::LevelLoaded& level) { level_loaded(level); });
    }

    void check_input() {
        tenon::Input& in = input();
        check(!in.held("jump") && !in.pressed("key.e") && !in.released(tenon::Key::space), "keys");
        check(!in.held(tenon::MouseButton::left) && !in.pressed(tenon::GamepadButton::south), "buttons");
        check(in.axis("move_x") == 0 && in.direction("move_x", "move_y") == tenon::Vec2{0}, "axes");
        check(in.axis(tenon::Key::a, tenon::Key::d) == in.axis(tenon::GamepadAxis::left_x), "raw axes");
        check(in.mouse_delta() == in.mouse_wheel() && in.mouse_position().x < in.screen_size().x,
              "the mouse");
        check(in.rebind("jump", {"key.j"}) && in.bindings("jump").at(0) == "key.j", "rebind");
        in.reset_bindings();
        check(in.bindings("jump").size() == 2 && in.pressed_control().empty(), "reset_bindings");
        in.set_cursor_locked(false);
    }

    void check_store() {
        tenon::Store& store = world().store();
        store.set("best", store.get("best", 0) + 1);
        store.set("save", SaveGame{.level = 2, .keys = {"brass"}});
        check(store.has("best") && store.get<SaveGame>("save").keys.at(0) == "brass", "the store");
        store.remove("best");
        check(store.get("best", -1) == -1 && store.get("name", "none") == "none", "fallbacks");
        check(world().display().width == 640 && !world().display().fullscreen, "the display");
    }

    void check_time() {
        world().set_time_scale(1);
        world().set_paused(false);
        cancel(after(0.1F, [this] { log_error("a cancelled timer ran"); }));
        every(0.25F, [this] { ++ticks; });
        after(1.1F, [this] {
            check(ticks == 4 && world().time() > 1 && world().frame() > 60, "timers");
            check(entity().get<tenon::Animator>()->finished() && clip_events == 1, "a clip's event and end");
            const tenon::Entity dummy = world().find("Dummy");
            dummy.send(Damage{2});
            world().emit(Damage{1});
            check(dummy.read<Health>()->points == 5, "events from C++ and Lua");
        });
        after(2.5F, [this] { world().levels().load({.path = "scenes/cellar.scene"}); }, tenon::Timing::real);
    }

    void on_clip_event(const tenon::ClipEvent& event) override {
        clip_events += event.name == "half" ? 1 : 0;
    }

    void level_loaded(const tenon::LevelLoaded& level) {
        check(level.path == world().levels().current().path && !world().levels().loading(), "a level");
        check(world().find("Door") && !world().find("Floor") && entity().has<tenon::Persistent>(),
              "its entities");
        report();
        world().quit();
    }

    int ticks = 0;
    int clip_events = 0;
};
TENON_COMPONENT(ServiceChecks, "Checks/Services");

/// On a ball that falls through a trigger onto the floor.
struct PhysicsChecks : Checks {
    void on_start() override {
        tenon::Physics& all = physics();
        all.subscribe(*this, {.slept = [this](tenon::Entity) { ++sleepers; }});
        check(near(all.gravity(), {0, -10, 0}) && all.layer("Ghosts") == 1, "settings");
        check(!all.layers_collide(1, 1), "layers");
        all.set_layers_collide(1, 1, true);

        const tenon::Entity shot = world().create("Shot");
        shot.transform().set_position({30, 5, 0});
        shot.add<tenon::Collider>()->shape = tenon::ColliderShape::sphere;
        shot.add<tenon::RigidBody>()->collision_mask = ~tenon::layer_bit(1);
        all.ignore_collisions(shot, entity());
        all.add_impulse(shot, {2, 0, 0});
        all.add_force(shot, {1, 0, 0});
        all.add_torque(shot, {0, 1, 0});
        check(near(all.velocity(shot), {2, 0, 0}), "an impulse");
        all.set_angular_velocity(shot, {0, 90, 0});
        all.teleport(shot, {40, 5, 0});
        check(near(all.angular_velocity(shot), {0, 90, 0}, 0.1F), "spin");

        const auto hit = all.raycast({40, 9, 0}, {0, -1, 0}, 50, {.exclude = {entity()}});
        check(hit && hit->entity == shot && glm::abs(hit->distance - 3.5F) < 0.01F, "raycast");
        check(all.raycast_all({40, 9, 0}, {0, -1, 0}).size() == 1, "raycast_all");
        check(all.cast_shape(tenon::QueryShape::sphere(0.5F), {40, 9, 0}, {0, -1, 0}).has_value(),
              "cast_shape");
        check(all.overlap(tenon::QueryShape::box({2, 2, 2}), {40, 5, 0}).size() == 1, "overlap");
        shot.destroy();

        world().find("Walker").get<tenon::CharacterController>()->walk_velocity = {1, 0, 0};
        after(2, [this] { check_outcome(); });
    }

    void on_trigger_entered(const tenon::TriggerEvent& event) override {
        events += event.trigger.name() + " in, ";
    }
    void on_trigger_exited(const tenon::TriggerEvent& event) override {
        events += event.other(entity()).name() + " out, ";
    }
    void on_contact_began(const tenon::Contact& contact) override {
        events += contact.other(entity()).name() + (contact.impulse > 1 ? " hit, " : " touched, ");
    }
    void on_sleep() override { events += "asleep"; }

    void check_outcome() {
        check(events == "Gate in, Gate out, Floor hit, asleep", "events: " + events);
        check(near(transform().position(), {0, 0.5F, 0}, 0.05F) && physics().is_asleep(entity()), "resting");
        check(sleepers > 0 && !physics().touching(entity()).empty(), "a subscription, and touching");
        check(physics().visitors(world().find("Gate")).empty(), "visitors");
        const tenon::Entity walker = world().find("Walker");
        check(walker.read<tenon::CharacterController>()->grounded(), "a character stands");
        check(near(walker.transform().position(), {2, 1, 5}, 0.1F), "a character walks");
        check(near(world().find("Wheel").transform().position(), {-5, 3, 0}, 0.05F), "a hinge holds");
        check(physics().angular_velocity(world().find("Wheel")).y > 80, "a motor turns");
        check(physics().soft_body_vertices(world().find("Rope")).size() == 5, "a rope");
        report();
    }

    std::string events;
    int sleepers = 0;
};
TENON_COMPONENT(PhysicsChecks, "Checks/Physics");
