#include <tenon/noise.hpp>
#include <tenon/random.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace tenon {
namespace {

/// Returns the height at `offset` of the random slope that passes through a corner of the grid.
double corner_slope(std::uint64_t seed, const glm::dvec3& corner, const glm::dvec3& offset) {
    for (int axis = 0; axis < 3; ++axis) {
        seed =
            Random{seed ^ std::bit_cast<std::uint64_t>(corner[axis] + 0.0)}();  // Adding 0 turns -0 into 0.
    }
    // The slope points to one of the twelve edges of a cube.
    const auto axis = static_cast<int>((seed >> 2U) % 3);
    return ((seed & 1U) != 0 ? offset[axis] : -offset[axis]) +
           ((seed & 2U) != 0 ? offset[(axis + 1) % 3] : -offset[(axis + 1) % 3]);
}

double gradient_noise(std::uint64_t seed, const glm::dvec3& point) {
    const glm::dvec3 cell = glm::floor(point);
    const glm::dvec3 inside = point - cell;
    const glm::dvec3 blend = inside * inside * inside * (inside * (inside * 6.0 - 15.0) + 10.0);
    double sum = 0;
    for (unsigned index = 0; index < 8; ++index) {
        const glm::dvec3 corner{index & 1U, (index >> 1U) & 1U, index >> 2U};
        const glm::dvec3 weight = glm::mix(1.0 - blend, blend, corner);
        sum += weight.x * weight.y * weight.z * corner_slope(seed, cell + corner, inside - corner);
    }
    return sum;
}

float layered_noise(const glm::dvec3& point, const NoiseOptions& options) {
    Random random{options.seed};
    double sum = 0;
    double total_strength = 0;
    for (int octave = 0; octave < std::clamp(options.octaves, 1, 16); ++octave) {
        // Gradient noise is 0 at the corners of its grid. The shift keeps them away from whole numbers.
        const glm::dvec3 shift{random.range(0.25F, 0.75F), random.range(0.25F, 0.75F),
                               random.range(0.25F, 0.75F)};
        const double frequency = std::ldexp(1.0, octave);
        sum += gradient_noise(random(), point * frequency + shift) / frequency;
        total_strength += 1 / frequency;
    }
    return std::isfinite(sum) ? static_cast<float>(std::clamp(sum / total_strength, -1.0, 1.0)) : 0;
}

}  // namespace

float noise(const Vec3& point, const NoiseOptions& options) {
    return layered_noise(point, options);
}

float noise(const Vec2& point, const NoiseOptions& options) {
    return layered_noise({point, 0}, options);
}

float noise(double x, const NoiseOptions& options) {
    return layered_noise({x, 0, 0}, options);
}

}  // namespace tenon
