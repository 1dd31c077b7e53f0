#include "particles/particle_run.hpp"

#include <ranges>

namespace tenon::effects {
namespace {

// Each source of particles numbers its own.
enum class Source : std::uint8_t { rate, burst, distance, code, event };

std::uint64_t number_of(Source source, std::uint64_t index) {
    return (index * 8) + std::to_underlying(source);
}

std::size_t capacity_of(const ParticleEmitter& emitter) {
    return static_cast<std::size_t>(std::clamp(emitter.max_particles, 0, ParticleEmitter::most_particles));
}

double usable_rate(float rate) {
    return std::fmin(std::fmax(rate, 0.0F), 1e8F);
}

/// Returns how far a particle can get from the emitter's origin, in metres.
float reach_of(const ParticleEmitter& emitter) {
    float fastest = 1;
    for (const CurveKey& key : emitter.speed_over_life.keys) {
        fastest = std::max(fastest, std::abs(key.value));
    }
    const Mat4 matrix = emitter.entity().read_transform().world_matrix();
    const float scale =
        std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]), 1.0F});
    const float life = emitter.longest_lifetime();
    const float speed = (std::abs(emitter.speed) * (1 + std::abs(emitter.speed_variation)) * scale) +
                        (glm::length(emitter.gravity) * life / 2);
    const float shape = std::max(std::abs(emitter.radius), glm::length(emitter.box_size)) * scale;
    return shape + (((speed * fastest) + (3 * std::abs(emitter.noise))) * life);
}

/// Calls `born(number, share)` for each whole number that `due` passes as it grows by `more`. `share` says
/// how far through the step that is. It stops early if `born` returns false.
template <class Born>
void count_up(double& due, double more, Born born) {
    const double before = std::exchange(due, due + more);
    const auto last = static_cast<std::uint64_t>(due);

    // A step that is longer than many lives would otherwise never end.
    const std::uint64_t first =
        std::max<std::uint64_t>(static_cast<std::uint64_t>(before) + 1,
                                last - std::min<std::uint64_t>(last, ParticleEmitter::most_particles));
    for (std::uint64_t number = first;
         number <= last && born(number, (static_cast<double>(number) - before) / more);) {
        ++number;
    }
}

}  // namespace

void ParticleRun::catch_up(const ParticleEmitter& emitter, const ParticlePlayback& playback, double time) {
    *this = {};
    seed_ = emitter.seed != 0 ? static_cast<std::uint64_t>(emitter.seed) : emitter.entity().id().value;
    placement_ = emitter.entity().read_transform().world_matrix();

    const bool has_emitted = playback.emitted_in_all > 0;
    const double earliest =
        std::min(playback.started_at.value_or(time), has_emitted ? playback.emitted_at : time);
    time_ = std::min(
        std::max({earliest, time - emitter.longest_effect(), playback.cleared_at.value_or(earliest)}), time);
    seen_ = playback;
    seen_.emitted_in_all -= playback.emitted_at >= time_ ? playback.emitted_last : 0;
    has_begun_ = playback.started_at && *playback.started_at < time_;
    by_rate_ = has_begun_ ? (time_ - *playback.started_at) * usable_rate(emitter.rate) : 0;

    constexpr double most_steps = 240;
    const double first = time_;
    const int steps = static_cast<int>(std::clamp(std::ceil((time - first) * 60), 1.0, most_steps));
    for (int step = 1; step <= steps; ++step) {
        advance(emitter, playback, std::lerp(first, time, static_cast<double>(step) / steps));
    }
}

void ParticleRun::advance(const ParticleEmitter& emitter, const ParticlePlayback& playback, double time) {
    if (playback.cleared_at != seen_.cleared_at) {
        particles_->clear();
        children_.clear();
        time_ = std::max(time_, playback.cleared_at.value_or(0));
        placement_ = emitter.entity().read_transform().world_matrix();
    }
    if (playback.started_at != seen_.started_at) {
        has_begun_ = false;
        by_rate_ = 0;
        seed_ = mix_seeds(seed_, 1);
    }
    const Step step = begin_step(emitter, time);
    if (playback.started_at && *playback.started_at <= time) {
        emit_by_rate(step, playback);
        emit_bursts(step, playback);
        if (step.from < emitter.end_of_emission(playback)) {
            emit_by_distance(step);
        }
        has_begun_ = true;
    }

    std::int64_t emitted = seen_.emitted_in_all;
    if (playback.emitted_at <= time) {
        while (emitted < playback.emitted_in_all &&
               give_birth(step, std::max(playback.emitted_at, step.from),
                          number_of(Source::code, static_cast<std::uint64_t>(emitted)))) {
            ++emitted;
        }
        emitted = playback.emitted_in_all;
    }
    seen_ = playback;
    seen_.emitted_in_all = emitted;
    end_step(step);
}

Bounds ParticleRun::region_of(const ParticleEmitter& emitter) const {
    const Vec3 origin = emitter.entity().read_transform().world_position();
    const Bounds births = depth_ > 0 ? parent_region_ : Bounds{origin, origin};
    return {births.min - reach_of(emitter), births.max + reach_of(emitter)};
}

ParticleRun::Step ParticleRun::begin_step(const ParticleEmitter& emitter, double time) {
    const Mat4 placement = emitter.entity().read_transform().world_matrix();
    Obstacles obstacles;
    if (emitter.collision == ParticleCollision::plane) {
        obstacles.floor = emitter.plane_height;
    } else if (emitter.collision == ParticleCollision::colliders && emitter.world().playing()) {
        obstacles.physics = &emitter.physics();
    } else if (emitter.collision == ParticleCollision::colliders) {
        if (!colliders_ || placement != placement_) {
            colliders_ =
                std::make_unique<ColliderCopy>(emitter.world(), region_of(emitter), emitter.collision_mask);
        }
        obstacles.copy = colliders_.get();
    }

    const Step step{
        &emitter, {emitter, to_world(emitter), obstacles, time}, std::min(time_, time), time, placement};
    events_.clear();
    if (step.to > step.from || particles_->empty()) {
        bounds_ = step.motion.advance(*particles_, static_cast<float>(step.to - step.from), events_);
    }
    if (particles_->empty()) {
        fastest_ = largest_ = 0;
    }
    return step;
}

void ParticleRun::end_step(const Step& step) {
    const ParticleEmitter& emitter = *step.emitter;
    const float top_speed = fastest_ + (glm::length(emitter.gravity) * emitter.longest_lifetime());
    radius_ =
        largest_ + (emitter.draw_as == ParticleShape::stretched ? std::abs(emitter.stretch) * top_speed : 0);
    time_ = step.to;
    placement_ = step.placement;

    const std::span<const SubEmitter> links = emitter.used_sub_emitters(depth_);
    children_.resize(links.size());
    for (auto&& [child, link] : std::views::zip(children_, links)) {
        if (!child.run || child.emitter != link.emitter.entity()) {
            child = {.emitter = link.emitter.entity(), .run = std::make_unique<ParticleRun>()};
            child.run->depth_ = depth_ + 1;
            child.run->parent_region_ = region_of(emitter);
            child.run->seed_ = mix_seeds(seed_, static_cast<std::uint64_t>(&link - links.data()));
        }
        if (const auto* settings = child.emitter.read_enabled<ParticleEmitter>()) {
            child.run->emit_for_parent(*settings, link, *this);
        }
    }
}

void ParticleRun::emit_for_parent(const ParticleEmitter& emitter, const SubEmitter& link,
                                  const ParticleRun& parent) {
    const Step step = begin_step(emitter, parent.time_);
    for (const ParticleEvent& event : parent.events_) {
        Mat4 placement = step.placement;
        placement[3] = Vec4{event.position, 1};
        for (int left = event.trigger == link.trigger ? link.count : 0;
             left > 0 && give_birth(step, placement, step.to, number_of(Source::event, by_events_++));) {
            --left;
        }
    }
    end_step(step);
}

void ParticleRun::emit_by_rate(const Step& step, const ParticlePlayback& playback) {
    const double from =
        has_begun_ ? step.from : std::max(*playback.started_at, step.from - step.emitter->longest_lifetime());
    const double to = std::min(step.to, step.emitter->end_of_emission(playback));
    if (to > from) {
        count_up(by_rate_, (to - from) * usable_rate(step.emitter->rate),
                 [&](std::uint64_t number, double share) {
                     return give_birth(step, std::lerp(from, to, share), number_of(Source::rate, number));
                 });
    }
}

void ParticleRun::emit_bursts(const Step& step, const ParticlePlayback& playback) {
    const ParticleEmitter& emitter = *step.emitter;
    const double start = *playback.started_at;
    const double cycle_seconds = emitter.cycle_seconds();
    const auto cycle_at = [&](double time) {
        return emitter.looping ? static_cast<std::int64_t>(std::max((time - start) / cycle_seconds, 0.0)) : 0;
    };
    const double from = std::max(has_begun_ ? step.from : start, step.to - emitter.longest_lifetime());
    const double to = std::min(step.to, playback.stopped_at.value_or(step.to));
    for (std::int64_t cycle = cycle_at(from); !emitter.bursts.empty() && cycle <= cycle_at(to); ++cycle) {
        for (const auto& [index, burst] : std::views::enumerate(emitter.bursts)) {
            const double time = start + (static_cast<double>(cycle) * cycle_seconds) +
                                std::clamp<double>(burst.time, 0, cycle_seconds);
            const bool is_due = (time > from || (!has_begun_ && time == from)) && time <= to;
            std::uint64_t number =
                mix_seeds(static_cast<std::uint64_t>(cycle), static_cast<std::uint64_t>(index));
            for (int left = is_due ? burst.count : 0;
                 left > 0 && give_birth(step, time, number_of(Source::burst, number++));) {
                --left;
            }
        }
    }
}

void ParticleRun::emit_by_distance(const Step& step) {
    const double more =
        glm::distance(step.placement[3], placement_[3]) * usable_rate(step.emitter->rate_over_distance);
    if (more > 0 && more < ParticleEmitter::most_particles) {
        count_up(by_distance_, more, [&](std::uint64_t number, double share) {
            return give_birth(step, std::lerp(step.from, step.to, share),
                              number_of(Source::distance, number));
        });
    }
}

bool ParticleRun::give_birth(const Step& step, double time, std::uint64_t number) {
    // The emitter is taken to have moved in a straight line during the step.
    const double share =
        step.to > step.from ? std::clamp((time - step.from) / (step.to - step.from), 0.0, 1.0) : 1;
    Mat4 placement = step.placement;
    placement[3] = glm::mix(placement_[3], placement[3], static_cast<float>(share));
    return give_birth(step, placement, time, number);
}

bool ParticleRun::give_birth(const Step& step, const Mat4& placement, double time, std::uint64_t number) {
    const ParticleEmitter& emitter = *step.emitter;
    if (particles_->size() >= capacity_of(emitter)) {
        return false;
    }
    Particle particle =
        new_particle(emitter, is_local(emitter) ? Mat4{1} : placement, mix_seeds(seed_, number));
    fastest_ = std::max(fastest_, glm::length(particle.direction));
    step.motion.advance(particle, static_cast<float>(step.to - time), events_);
    if (particle.phase < 1) {
        largest_ = std::max(largest_, std::abs(particle.size.x));
        bounds_.add(particle.position);
        particles_->push_back(particle);
    }
    return true;
}

}  // namespace tenon::effects
