#include "particles/emitter_runs.hpp"

#include <tenon/components/collider.hpp>
#include <tenon/content.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::effects {
namespace {

/// A longer jump is worked out from nothing.
constexpr double longest_preview_step = 0.25;

QuadFacing facing_of(const ParticleEmitter& emitter) {
    switch (emitter.draw_as) {
    case ParticleShape::stretched:
        return QuadFacing::stretched;
    case ParticleShape::horizontal:
        return QuadFacing::horizontal;
    case ParticleShape::mesh:
        return QuadFacing::tumbling;
    default:
        return QuadFacing::camera;
    }
}

void draw_particles(const ParticleEmitter& emitter, QuadDraw draw, Looks& looks, SceneCanvas& canvas) {
    if (draw.quads->empty() && emitter.world().playing()) {
        return;
    }
    draw.facing = facing_of(emitter);
    draw.sheet = emitter.sheet;
    draw.frames =
        static_cast<float>(emitter.sheet.x) * static_cast<float>(emitter.sheet.y) * emitter.sheet_cycles;
    draw.stretch = emitter.stretch;
    draw.spin = emitter.spin;
    draw.size_over_phase = emitter.size_over_life;
    draw.color_over_phase = emitter.color_over_life;
    draw.softness = emitter.softness;
    draw.sorted = emitter.sorted;
    draw.style = looks.style_of(emitter);
    draw.style.color = {};  // Each particle has its own.
    draw.style.cast_shadows = emitter.cast_shadows;
    if (emitter.draw_as == ParticleShape::mesh) {
        draw.model = emitter.world().content().model(emitter.mesh);
        if (!draw.model) {
            return;
        }
        if (!emitter.material) {  // The model keeps its own materials.
            draw.style.material = nullptr;
        }
    } else if (!emitter.texture && !emitter.material) {
        draw.style.texture = looks.soft_disc();
    }
    canvas.draw(std::move(draw));
}

/// Adds the emitters that the particles of `emitter` give birth to, directly or not.
void add_descendants(const ParticleEmitter& emitter, std::unordered_set<Entity>& found) {
    for (std::vector pending{&emitter}; !pending.empty();) {
        const ParticleEmitter* next = pending.back();
        pending.pop_back();
        for (const SubEmitter& link : next->used_sub_emitters()) {
            const auto* child = link.emitter.entity().read_enabled<ParticleEmitter>();
            if (child != nullptr && found.insert(child->entity()).second) {
                pending.push_back(child);
            }
        }
    }
}

/// Returns the emitters that emit only for others. Those in a loop that nothing else feeds also emit by
/// themselves, as one that names itself does.
std::unordered_set<Entity> sub_emitters_in(const World& world) {
    std::unordered_set<Entity> named;
    world.each<const ParticleEmitter>(
        [&](Entity /*entity*/, const ParticleEmitter& emitter) { add_descendants(emitter, named); });
    std::unordered_set<Entity> fed;
    world.each<const ParticleEmitter>([&](Entity entity, const ParticleEmitter& emitter) {
        if (!named.contains(entity)) {
            add_descendants(emitter, fed);
        }
    });
    std::erase_if(named, [&](Entity entity) {
        std::unordered_set<Entity> below;
        if (!fed.contains(entity)) {
            add_descendants(*entity.read<ParticleEmitter>(), below);
        }
        return below.contains(entity);
    });
    return named;
}

}  // namespace

template <class Visit>
void EmitterRuns::each_emitter(const World& world, Visit visit) {
    const std::unordered_set<Entity> sub_emitters = sub_emitters_in(world);
    ++visits_;
    world.each<const ParticleEmitter>([&](Entity entity, const ParticleEmitter& emitter) {
        if (!sub_emitters.contains(entity)) {
            Entry& entry = entries_[entity];
            entry.visited_in = visits_;
            visit(emitter, entry);
        }
    });
    std::erase_if(entries_, [this](const auto& each) { return each.second.visited_in != visits_; });
}

void EmitterRuns::simulate(World& world) {
    std::vector<Entity> finished;
    each_emitter(world, [&](const ParticleEmitter& emitter, Entry& entry) {
        std::exchange(entry.is_new, false) ? entry.run.catch_up(emitter, emitter.playback_, world.time())
                                           : entry.run.advance(emitter, emitter.playback_, world.time());
        emitter.live_particles_ = static_cast<int>(entry.run.count());
        if (emitter.destroy_when_finished && emitter.is_finished()) {
            finished.push_back(emitter.entity());
        }
    });
    for (const Entity& entity : finished) {
        entity.destroy();
    }
}

void EmitterRuns::draw(World& world, Looks& looks, SceneCanvas& canvas) {
    const double passed = std::max(canvas.time() - last_drawn_at_.value_or(canvas.time()), 0.0);
    last_drawn_at_ = canvas.time();
    const bool have_colliders_changed = !world.playing() && take_collider_changes(world);
    each_emitter(world, [&](const ParticleEmitter& emitter, Entry& entry) {
        entry.is_new = entry.is_new || (have_colliders_changed && entry.run.has_copied_colliders());
        if (!world.playing() && emitter.playback_.is_in_play) {
            show_past(emitter, entry, canvas.time());
        } else if (!world.playing()) {
            show_preview(emitter, entry, std::min(passed, longest_preview_step));
            if (!emitter.preview_.is_paused) {
                canvas.keep_animating();
            }
        }
        entry.run.visit(emitter, [&](const ParticleEmitter& settings, QuadDraw draw) {
            draw_particles(settings, std::move(draw), looks, canvas);
        });
    });
}

bool EmitterRuns::take_collider_changes(World& world) {
    const auto collides = [](const Entry& entry) { return entry.run.has_copied_colliders(); };
    return std::ranges::any_of(std::views::values(entries_), collides) &&
           !(colliders_ ? *colliders_ : colliders_.emplace(world.watch<Collider>())).take().empty();
}

void EmitterRuns::show_past(const ParticleEmitter& emitter, Entry& entry, double time) {
    if (std::exchange(entry.is_new, false) || time != entry.run.time()) {
        entry.run.catch_up(emitter, emitter.playback_, time);
    }
}

void EmitterRuns::show_preview(const ParticleEmitter& emitter, Entry& entry, double seconds_passed) {
    ParticleEmitter::Preview& preview = emitter.preview_;
    const double step = preview.is_paused ? 0 : seconds_passed;
    double time =
        preview.time ? *preview.time + step : emitter.longest_lifetime() * (emitter.looping ? 1 : 0.25);
    time = !emitter.looping && step > 0 && time > emitter.preview_seconds() ? 0 : time;
    preview.time = time;

    // A still picture follows its emitter, since no new particles would show where that is.
    const bool has_moved =
        step == 0 && entry.run.placement() != emitter.entity().read_transform().world_matrix();
    const bool is_new = std::exchange(entry.is_new, false);
    const bool is_stale = std::exchange(preview.is_stale, false) || has_moved || time < entry.run.time();
    const ParticlePlayback from_zero{.started_at = 0};
    is_new || is_stale ? entry.run.catch_up(emitter, from_zero, time)
                       : entry.run.advance(emitter, from_zero, time);
}

std::size_t EmitterRuns::particle_count() const {
    std::size_t count = 0;
    for (const Entry& entry : std::views::values(entries_)) {
        count += entry.run.count();
    }
    return count;
}

}  // namespace tenon::effects
