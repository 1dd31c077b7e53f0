// The live particles of one emitter, and those of its sub-emitters.
#pragma once

#include "particles/motion.hpp"

#include <memory>

namespace tenon::effects {

class ParticleRun {
public:
    /// Runs on to that time, as one step.
    void advance(const ParticleEmitter& emitter, const ParticlePlayback& playback, double time);

    /// Works the particles at that time out from nothing, as if the emitter had always been where it is.
    void catch_up(const ParticleEmitter& emitter, const ParticlePlayback& playback, double time);

    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] const Mat4& placement() const { return placement_; }
    [[nodiscard]] std::size_t count() const { return particles_->size(); }

    /// Returns whether it, or a sub-emitter, collides with a copy of the colliders.
    [[nodiscard]] bool has_copied_colliders() const {
        return colliders_ || std::ranges::any_of(children_, [](const Child& child) {
                   return child.run->has_copied_colliders();
               });
    }

    /// Calls `visit(const ParticleEmitter&, QuadDraw)` for this run and each of its sub-emitters. The draw
    /// has only its quads, their extent and their matrix.
    template <class Visit>
    void visit(const ParticleEmitter& emitter, const Visit& visit) const {
        visit(
            emitter,
            QuadDraw{.quads = particles_, .bounds = bounds_, .radius = radius_, .matrix = to_world(emitter)});
        for (const Child& child : children_) {
            if (const auto* settings = child.emitter.read_enabled<ParticleEmitter>()) {
                child.run->visit(*settings, visit);
            }
        }
    }

private:
    struct Child {
        Entity emitter;
        std::unique_ptr<ParticleRun> run;
    };

    /// What the functions below need during one step.
    struct Step {
        const ParticleEmitter* emitter = nullptr;
        ParticleMotion motion;
        double from = 0;
        double to = 0;
        Mat4 placement{1};  ///< The emitter's matrix at the end of the step.
    };

    [[nodiscard]] bool is_local(const ParticleEmitter& emitter) const {
        return depth_ == 0 && emitter.space == ParticleSpace::local;
    }

    [[nodiscard]] Mat4 to_world(const ParticleEmitter& emitter) const {
        return is_local(emitter) ? emitter.entity().read_transform().world_matrix() : Mat4{1};
    }

    /// Returns a box in world space that no particle leaves.
    [[nodiscard]] Bounds region_of(const ParticleEmitter& emitter) const;

    [[nodiscard]] Step begin_step(const ParticleEmitter& emitter, double time);
    void end_step(const Step& step);
    void emit_by_rate(const Step& step, const ParticlePlayback& playback);
    void emit_bursts(const Step& step, const ParticlePlayback& playback);
    void emit_by_distance(const Step& step);

    /// Returns false if the emitter is full. `placement` is in world space.
    bool give_birth(const Step& step, const Mat4& placement, double time, std::uint64_t number);
    bool give_birth(const Step& step, double time, std::uint64_t number);
    void emit_for_parent(const ParticleEmitter& emitter, const SubEmitter& link, const ParticleRun& parent);

    std::shared_ptr<std::vector<Particle>> particles_ = std::make_shared<std::vector<Particle>>();
    Bounds bounds_;
    float radius_ = 0;
    float fastest_ = 0;  // The highest speed at which a particle has been born.
    float largest_ = 0;
    std::vector<ParticleEvent> events_;  // Those of the last step.

    std::uint64_t seed_ = 0;
    int depth_ = 0;  // How many emitters this is a sub-emitter of.
    double time_ = 0;
    Mat4 placement_{1};
    std::unique_ptr<ColliderCopy> colliders_;  // Only in a world that is not playing.
    Bounds parent_region_;

    ParticlePlayback seen_;
    double by_rate_ = 0;  // How many particles are due so far, with a fraction.
    double by_distance_ = 0;
    std::uint64_t by_events_ = 0;
    bool has_begun_ = false;  // Whether the moment at which it started has been simulated.

    std::vector<Child> children_;
};

}  // namespace tenon::effects
