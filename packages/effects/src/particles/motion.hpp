// Moves particles: gravity, drag, turbulence and collisions.
#pragma once

#include "particles/births.hpp"
#include "particles/collider_copy.hpp"

#include <tenon/physics.hpp>

#include <array>

namespace tenon::effects {

/// A place in world space where a particle has died or collided.
struct ParticleEvent {
    SubEmitter::Trigger trigger = SubEmitter::Trigger::death;
    Vec3 position{0};
};

/// What particles collide with. It is only read. At most one member is set.
struct Obstacles {
    Physics* physics = nullptr;
    const ColliderCopy* copy = nullptr;
    std::optional<float> floor;  ///< The height of a plane.
};

/// Four numbers that the processor works on at once.
using Lanes [[gnu::vector_size(16)]] = float;

/// The exact motion under constant gravity and drag for some time, so that a particle's path does not depend
/// on the frame rate.
class FreeFlight {
public:
    FreeFlight(const Vec3& gravity, float drag, float seconds);

    /// Writes the moved particle to `to`, which may be `from`. Returns its position and phase.
    Lanes apply(const Particle& from, Particle& to) const;

private:
    // A particle's position and phase are one set of lanes, and its velocity and rate of ageing are another.
    Lanes travel_{};
    Lanes fall_{};
    Lanes damping_{};
    Lanes acceleration_{};
};

class ParticleMotion {
public:
    /// `to_world` is from the particles' space to world space. `time` moves the turbulence.
    ParticleMotion(const ParticleEmitter& emitter, const Mat4& to_world, const Obstacles& obstacles,
                   double time);

    /// Moves the particles and removes those that die. The others keep their order. Returns a box around
    /// their positions. Events are reported only if the emitter has sub-emitters.
    Bounds advance(std::vector<Particle>& particles, float seconds, std::vector<ParticleEvent>& events) const;

    /// Moves one particle. It has died if its phase is then not below 1.
    void advance(Particle& particle, float seconds, std::vector<ParticleEvent>& events) const;

private:
    /// Does all that comes after the free flight from `start`.
    void finish_step(Particle& particle, const Vec3& start, float seconds,
                     std::vector<ParticleEvent>& events) const;

    [[nodiscard]] Vec3 turbulence_at(const Vec3& position) const;
    [[nodiscard]] std::optional<Hit> first_hit(const Vec3& from, const Vec3& to) const;
    void collide(Particle& particle, const Vec3& start, std::vector<ParticleEvent>& events) const;

    const ParticleEmitter* emitter_;
    Mat4 to_world_;
    Mat4 from_world_;
    Vec3 gravity_;
    Obstacles obstacles_;
    float noise_phase_;
    std::array<float, 33> speeds_{};  // The speed curve, sampled evenly.
};

}  // namespace tenon::effects
