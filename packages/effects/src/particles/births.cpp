#include "particles/births.hpp"

#include "looks.hpp"

#include <tenon/random.hpp>

#include <bit>
#include <numbers>

namespace tenon::effects {
namespace {

constexpr float full_turn = 2 * std::numbers::pi_v<float>;

float varied(float value, float variation, Random& random) {
    return value * (1 + (std::clamp(variation, -1.0F, 1.0F) * random.range(-1, 1)));
}

Vec3 birthplace(const ParticleEmitter& emitter, Random& random) {
    switch (emitter.shape) {
    case EmitterShape::sphere: {
        const Vec3 direction = random.direction();
        return direction * emitter.radius * (emitter.from_edge ? 1 : std::cbrt(random.value()));
    }
    case EmitterShape::box:
        return (Vec3{random.value(), random.value(), random.value()} - 0.5F) * emitter.box_size;
    case EmitterShape::circle: {
        const float angle = full_turn * random.value();
        return Vec3{std::cos(angle), 0, std::sin(angle)} * emitter.radius *
               (emitter.from_edge ? 1 : std::sqrt(random.value()));
    }
    default:
        return Vec3{0};
    }
}

/// Returns a unit vector within the emitter's cone. All directions in the cone are equally likely.
Vec3 heading_from(const Vec3& place, const ParticleEmitter& emitter, Random& random) {
    const Vec3 wanted = emitter.direction != Vec3{0} ? emitter.direction : place;
    if (glm::dot(wanted, wanted) < 1e-12F) {
        return random.direction();
    }
    const Vec3 axis = glm::normalize(wanted);
    const Vec3 side =
        glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.9F ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
    const float cosine = random.range(std::cos(glm::radians(std::clamp(emitter.spread, 0.0F, 180.0F))), 1);
    const float angle = full_turn * random.value();
    return (axis * cosine) + (((side * std::cos(angle)) + (glm::cross(axis, side) * std::sin(angle))) *
                              std::sqrt(std::max(1 - (cosine * cosine), 0.0F)));
}

Pixel mixed_color(const Color& first, const Color& second, float share) {
    return to_pixel(
        std::bit_cast<Color>(glm::mix(std::bit_cast<Vec4>(first), std::bit_cast<Vec4>(second), share)));
}

}  // namespace

std::uint64_t mix_seeds(std::uint64_t first, std::uint64_t second) {
    return Random{Random{first}() + second}();
}

Particle new_particle(const ParticleEmitter& emitter, const Mat4& placement, std::uint64_t seed) {
    Random random{seed};
    const Vec3 place = birthplace(emitter, random);
    const Vec3 heading = heading_from(place, emitter, random);
    const float scale = glm::length(Vec3{placement[0]});
    return {
        .position = placement * Vec4{place, 1},
        .direction = glm::mat3{placement} * heading * varied(emitter.speed, emitter.speed_variation, random),
        .spare =
            1 /
            std::fmin(std::fmax(varied(emitter.lifetime, emitter.lifetime_variation, random), 0.001F), 1e5F),
        .size = Vec2{scale * varied(emitter.size, emitter.size_variation, random)},
        .rotation = emitter.random_rotation ? random.range(-180, 180) : 0,
        .color = mixed_color(emitter.color, emitter.second_color.value_or(emitter.color), random.value())};
}

}  // namespace tenon::effects
