// Runs the particles of all of a world's emitters.
//
// During play they are simulated in every frame. Any other world only shows them, so there they are worked
// out when they are drawn: as a preview in edit mode, or as they were in a past frame.
#pragma once

#include "looks.hpp"
#include "particles/particle_run.hpp"

#include <unordered_map>
#include <unordered_set>

namespace tenon::effects {

class EmitterRuns {
public:
    /// Call it at the end of each frame of play.
    void simulate(World& world);

    void draw(World& world, Looks& looks, SceneCanvas& canvas);

    /// Returns how many particles are alive, not counting those of sub-emitters.
    [[nodiscard]] std::size_t particle_count() const;

private:
    struct Entry {
        ParticleRun run;
        bool is_new = true;
        std::uint64_t visited_in = 0;
    };

    /// Calls `visit(const ParticleEmitter&, Entry&)` for each emitter that is not a sub-emitter, and drops
    /// the runs of all others.
    template <class Visit>
    void each_emitter(const World& world, Visit visit);

    [[nodiscard]] bool take_collider_changes(World& world);
    static void show_past(const ParticleEmitter& emitter, Entry& entry, double time);
    static void show_preview(const ParticleEmitter& emitter, Entry& entry, double seconds_passed);

    std::unordered_map<Entity, Entry> entries_;
    std::uint64_t visits_ = 0;
    std::optional<double> last_drawn_at_;
    std::optional<ChangeFeed> colliders_;  // Opened when a preview first collides.
};

}  // namespace tenon::effects
