#include "particles/motion.hpp"

#include <bit>
#include <cstring>
#include <limits>

namespace tenon::effects {
namespace {

/// Has the shape of a sine wave with a period of 1, and is much cheaper.
Vec3 wave(const Vec3& turns) {
    const Vec3 within = (2.0F * glm::fract(turns)) - 1.0F;
    return 4.0F * within * (1.0F - glm::abs(within));
}

/// A flow in which each axis depends only on the other two, so that particles neither bunch up nor thin out.
Vec3 swirl(const Vec3& point) {
    return wave({point.z, point.x, point.y}) + wave(Vec3{point.y, point.z, point.x} + 0.25F);
}

Lanes lanes_of(const Vec3& vector, float last) {
    return Lanes{vector.x, vector.y, vector.z, last};
}

/// `move(const Particle& from, Particle& to)` returns the new position and phase.
template <class Move>
Bounds move_all(std::vector<Particle>& particles, Move move) {
    Lanes low = Lanes{} + std::numeric_limits<float>::infinity();
    Lanes high = -low;
    Particle* kept = particles.data();
    constexpr std::ptrdiff_t read_ahead = 64;
    const Particle* const end = kept + particles.size();
    for (const Particle& old : particles) {
        // Many particles do not fit in the cache, and the processor does not read ahead across pages.
        __builtin_prefetch(&old + std::min(read_ahead, end - &old));
        if (const Lanes place = move(old, *kept); place[3] < 1) {
            low = place < low ? place : low;
            high = place > high ? place : high;
            ++kept;
        }
    }
    particles.resize(static_cast<std::size_t>(kept - particles.data()));
    return {.min = {low[0], low[1], low[2]}, .max = {high[0], high[1], high[2]}};
}

}  // namespace

FreeFlight::FreeFlight(const Vec3& gravity, float drag, float seconds) {
    const double time = seconds;
    const bool has_drag = drag * seconds > 1e-6F;
    const double travel = has_drag ? -std::expm1(-drag * time) / drag : time;
    const double fall = has_drag ? (time - travel) / drag : time * time / 2;
    travel_ = lanes_of(Vec3{static_cast<float>(travel)}, seconds);
    fall_ = lanes_of(gravity * static_cast<float>(fall), 0);
    damping_ = lanes_of(Vec3{has_drag ? std::exp(-drag * seconds) : 1}, 1);
    acceleration_ = lanes_of(gravity * static_cast<float>(travel), 0);
}

inline Lanes FreeFlight::apply(const Particle& from, Particle& to) const {
    struct Packed {
        Lanes place;
        Lanes motion;
        Lanes look;
    };
    const auto [place, motion, look] = std::bit_cast<Packed>(from);
    const Packed moved{place + (motion * travel_) + fall_, (motion * damping_) + acceleration_, look};
    std::memcpy(static_cast<void*>(&to), &moved, sizeof to);
    return moved.place;
}

ParticleMotion::ParticleMotion(const ParticleEmitter& emitter, const Mat4& to_world,
                               const Obstacles& obstacles, double time)
    : emitter_(&emitter), to_world_(to_world), from_world_(glm::inverse(to_world)),
      gravity_(emitter.gravity != Vec3{0} ? glm::mat3{from_world_} * emitter.gravity : Vec3{0}),
      obstacles_(obstacles), noise_phase_(static_cast<float>(std::fmod(0.25 * time, 1.0))) {
    for (std::size_t index = 0; index < speeds_.size() && !emitter.speed_over_life.keys.empty(); ++index) {
        speeds_.at(index) = emitter.speed_over_life.evaluate(static_cast<float>(index) /
                                                             static_cast<float>(speeds_.size() - 1));
    }
}

Bounds ParticleMotion::advance(std::vector<Particle>& particles, float seconds,
                               std::vector<ParticleEvent>& events) const {
    const ParticleEmitter& emitter = *emitter_;
    const FreeFlight flight{gravity_, emitter.drag, seconds};
    if (emitter.speed_over_life.keys.empty() && emitter.noise == 0 &&
        emitter.collision == ParticleCollision::none && emitter.sub_emitters.empty()) {
        return move_all(particles,
                        [flight](const Particle& from, Particle& to) { return flight.apply(from, to); });
    }
    return move_all(particles, [&](const Particle& from, Particle& to) {
        const Vec3 start = from.position;
        flight.apply(from, to);
        finish_step(to, start, seconds, events);
        return lanes_of(to.position, to.phase);
    });
}

void ParticleMotion::advance(Particle& particle, float seconds, std::vector<ParticleEvent>& events) const {
    const Vec3 start = particle.position;
    FreeFlight{gravity_, emitter_->drag, seconds}.apply(particle, particle);
    finish_step(particle, start, seconds, events);
}

void ParticleMotion::finish_step(Particle& particle, const Vec3& start, float seconds,
                                 std::vector<ParticleEvent>& events) const {
    if (!emitter_->speed_over_life.keys.empty()) {
        const float middle =
            std::fmin(std::fmax(particle.phase - (particle.spare * seconds / 2), 0.0F), 0.9999F);
        const float entry = middle * static_cast<float>(speeds_.size() - 1);
        const auto before = static_cast<std::size_t>(entry);
        const float factor =
            std::lerp(speeds_[before], speeds_[before + 1], entry - static_cast<float>(before));
        particle.position = start + ((particle.position - start) * factor);
    }
    if (emitter_->noise != 0) {
        particle.position += turbulence_at(start) * seconds;
    }
    if (emitter_->collision != ParticleCollision::none) {
        collide(particle, start, events);
    }
    if (!(particle.phase < 1) && !emitter_->sub_emitters.empty()) {
        events.push_back({SubEmitter::Trigger::death, to_world_ * Vec4{particle.position, 1}});
    }
}

Vec3 ParticleMotion::turbulence_at(const Vec3& position) const {
    const Vec3 point = position / (2 * std::max(emitter_->noise_size, 0.001F));
    return (swirl(point + noise_phase_) + (0.5F * swirl((point * 2.3F) - (2 * noise_phase_)))) *
           (emitter_->noise / 2);
}

std::optional<Hit> ParticleMotion::first_hit(const Vec3& from, const Vec3& to) const {
    if (obstacles_.physics != nullptr) {
        const float length = glm::distance(from, to);
        return length > 1e-6F && length < 1e6F && glm::length(from) < 1e7F
                   ? obstacles_.physics->raycast(from, to - from, length,
                                                 {.layers = emitter_->collision_mask})
                   : std::nullopt;
    }
    if (obstacles_.copy != nullptr) {
        return obstacles_.copy->first_hit(from, to);
    }
    const bool crosses_floor = obstacles_.floor && from.y >= *obstacles_.floor && to.y < *obstacles_.floor;
    if (!crosses_floor) {
        return std::nullopt;
    }
    return Hit{.point = glm::mix(from, to, (from.y - *obstacles_.floor) / (from.y - to.y))};
}

void ParticleMotion::collide(Particle& particle, const Vec3& start,
                             std::vector<ParticleEvent>& events) const {
    const std::optional<Hit> hit =
        first_hit(to_world_ * Vec4{start, 1}, to_world_ * Vec4{particle.position, 1});
    if (!hit) {
        return;
    }
    constexpr float clearance = 0.005F;
    const Vec3 place = hit->point + (hit->normal * clearance);
    const Vec3 velocity = glm::mat3{to_world_} * particle.direction;
    const float impact = std::max(-glm::dot(velocity, hit->normal), 0.0F);
    const Vec3 along = velocity + (hit->normal * impact);
    particle.position = from_world_ * Vec4{place, 1};
    particle.direction = glm::mat3{from_world_} *
                         ((along * (1 - emitter_->friction)) + (hit->normal * impact * emitter_->bounce));
    particle.phase = emitter_->die_on_collision ? 1 : particle.phase;

    // A particle that rests on a surface touches it in every frame, and that does not count.
    constexpr float softest_impact = 0.5F;
    if (!emitter_->sub_emitters.empty() && (impact > softest_impact || emitter_->die_on_collision)) {
        events.push_back({SubEmitter::Trigger::collision, place});
    }
}

}  // namespace tenon::effects
