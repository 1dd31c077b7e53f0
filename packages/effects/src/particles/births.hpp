// Makes new particles. Each particle's random numbers come from its own number and the emitter's seed, so it
// is the same at any frame rate, and however the emitter got to its moment.
#pragma once

#include <tenon/effects/particle_emitter.hpp>
#include <tenon/scene_canvas.hpp>

namespace tenon::effects {

/// A particle is stored as the Quad that draws it. Its `phase` is the fraction of its life that has passed,
/// its `direction` is its velocity, and `spare` is how much its phase grows in a second.
using Particle = Quad;

/// Returns a well-mixed number for a pair of numbers.
[[nodiscard]] std::uint64_t mix_seeds(std::uint64_t first, std::uint64_t second);

/// Returns a particle at the moment of its birth. `placement` is from the emitter's space to the particles'.
[[nodiscard]] Particle new_particle(const ParticleEmitter& emitter, const Mat4& placement,
                                    std::uint64_t seed);

}  // namespace tenon::effects
