// The system tenon.physics: its settings, and what it does in each phase of a frame.
#include "physics/limits.hpp"
#include "physics/physics_functions.hpp"
#include "physics/saved_physics.hpp"
#include "physics/service.hpp"
#include "physics/simulation/coordinator.hpp"
#include "physics/stored_settings.hpp"

#include <tenon/saves.hpp>

namespace tenon {
namespace {

class PhysicsSystem final : public PhysicsFunctions {
public:
    void serialize(Archive& archive) { settings_.tenon_attributes(archive); }

    static void describe(Description<PhysicsSystem>& type) {
        type.system_name("tenon.physics").display_name("Physics");
        type.check_settings([](const PhysicsSystem& system) { return system.settings_.problem(); });
        type.attribute("steps_per_second").range(10, 1000);

        // Backends allocate memory for these in advance, so the upper limits keep a typo from using all
        // memory.
        type.attribute("max_bodies").range(1, 4'000'000);
        type.attribute("max_contacts").range(64, 1'000'000);
        type.attribute("max_events").range(1, 4'000'000);
        type.attribute("worker_threads").range(0, 31);
        for (const char* measure : {"min_contact_speed", "min_bounce_speed", "max_speed", "max_angular_speed",
                                    "max_kinematic_step", "max_kinematic_speed", "max_soft_body_step"}) {
            type.attribute(measure).range(0, max_physical_value);
        }
        describe_functions(type);
    }

    void on_attach() override {
        world().set_fixed_step_seconds(1.0 / settings_.steps_per_second);
        provide<Physics>(service_.emplace(world(), settings_.unpacked()));
        if (PhysicsCoordinator* coordinator = service_->coordinator()) {
            provide<PhysicsCoordinator>(*coordinator);
            provide<PhysicsBackendRegistry>(coordinator->bodies().registry());
            take_part_in_saved_games();
        }
    }

    void on_start() override {
        if (restoring()) {
            saved_.restore_bodies(*service_);
        }
    }

    /// Recreates the service. That is safe, because in edit mode it holds only its settings.
    void on_editor_changed(std::string_view /*setting*/) override { on_attach(); }

    void on_begin_frame(float /*seconds*/) override { coordinator().begin_frame(); }
    void on_begin_step(float /*seconds*/) override { coordinator().begin_step(); }
    void on_simulate(float seconds) override { coordinator().step(seconds); }

    void on_animate(float /*seconds*/) override { show_between_steps(); }

    void on_end_frame(float /*seconds*/) override { coordinator().follow_world(); }

    void on_plugin_detached(Plugin& plugin) override {
        if (PhysicsCoordinator* coordinator = service_->coordinator()) {
            coordinator->events().forget(plugin);
        }
    }

private:
    /// The frame phases run only during play, when there is always a coordinator.
    [[nodiscard]] PhysicsCoordinator& coordinator() const { return *service_->coordinator(); }

    void show_between_steps() const {
        coordinator().follow_world();
        if (const std::optional<float> share = world().step_interpolation()) {
            coordinator().show_between_steps(*share);
        }
    }

    /// A saved game gets the exact poses, and not the interpolated ones.
    void take_part_in_saved_games() {
        listen<SaveBegan>([this](const SaveBegan& /*event*/) {
            coordinator().begin_frame();
            saved_ = SavedPhysics::of(*service_, settings_.unpacked());
        });
        listen<SaveCaptured>([this](const SaveCaptured& /*event*/) {
            saved_ = {};
            show_between_steps();
        });
        listen<SaveLoaded>([this](const SaveLoaded& /*event*/) {
            std::exchange(saved_, {}).restore_soft_bodies(*service_);
        });
        if (restoring()) {
            saved_.restore_settings(*service_, world());
        }
    }

    StoredPhysicsSettings settings_;
    std::optional<PhysicsService> service_;
    SavedPhysics saved_;  // Empty, except while the game is being saved or loaded.
    TENON_STATE(saved_.gravity, saved_.layer_matrix, saved_.ignored_pairs, saved_.trigger_visitors,
                saved_.joints, saved_.characters, saved_.soft_bodies, saved_.environment_boxes)
};

TENON_SYSTEM(PhysicsSystem);

}  // namespace
}  // namespace tenon
