#include "render/frame/draw_list.hpp"

#include "base/hash.hpp"

#include <bit>
#include <ranges>
#include <unordered_set>

namespace tenon {
namespace {

std::vector<Entity> with_descendants(std::span<const Entity> entities) {
    std::unordered_set<Entity> seen;
    std::vector<Entity> all;
    for (const Entity& entity : entities) {
        for (Entity below = entity; below;) {
            const bool is_new = seen.insert(below).second;
            if (is_new) {
                all.push_back(below);
            }
            below = below.next_below(entity, is_new);
        }
    }
    return all;
}

bool is_within_reach(const CullingEntry& entry, const LightData& light) {
    const Vec3 gap = glm::max(glm::abs(entry.center - light.position) - entry.reach, 0.0F);
    return glm::dot(gap, gap) <= light.range * light.range;
}

/// Returns a hash of everything that a point light's shadow maps show. It is never 0.
std::uint64_t shadow_signature(const LightData& light, std::span<const CullingEntry* const> casters,
                               const Frame& frame) {
    std::uint64_t sum = 0;  // A sum, because the order of the casters makes no difference.
    for (const CullingEntry* caster : casters) {
        sum += frame.objects().fingerprint_of(caster->object);
        if (caster->has_quads) {
            sum += frame.scene->updates();
        } else if (frame.objects().groups[caster->group].has_animated_shadow) {
            sum += std::bit_cast<std::uint64_t>(frame.time);
        }
    }
    const auto place = std::bit_cast<std::array<std::uint64_t, 2>>(Vec4{light.position, light.range});
    return hash_pair(sum, hash_pair(place[0], place[1])) | 1U;
}

}  // namespace

template <class Visit>
void DrawList::visit(const Frustum& frustum, RenderLayerMask layers, Visit visit) const {
    const bool is_probe = settings.purpose == ViewSettings::Purpose::probe;
    const bool leaves_some_out = is_probe || frame_->options->hidden;
    frame_->objects().grid.visit(frustum, layers, [&](const CullingEntry& entry) {
        if (!leaves_some_out || !((is_probe && entry.is_submitted) || frame_->hides(entry))) {
            visit(entry);
        }
    });
}

void DrawList::build(const Frame& frame, const ViewSettings& view_settings, PointShadowCache& point_shadows) {
    frame_ = &frame;
    settings = view_settings;
    builder_.begin(frame.objects(), settings.view, frame.limits.detail_error);
    lighting.select(frame.lights, settings.view, frame.limits);
    if (!lighting.lights.empty()) {
        clusters.assign(lighting.lights, settings.view);
    }

    add_sun_shadows(add_surfaces());
    spot_passes.clear();
    for (const SpotShadow& spot : lighting.spot_shadows) {
        spot_passes.push_back(shadow_pass(spot.world_to_clip, spot_passes.size()));
    }
    add_point_shadows(point_shadows);
    add_outlines();
}

Bounds DrawList::add_surfaces() {
    Bounds visible;
    to_sort_.clear();
    visit(Frustum{settings.view.world_to_clip()}, settings.layers, [&](const CullingEntry& entry) {
        visible.add(entry.bounds());
        if (entry.is_faded || entry.has_transparent_parts) {
            to_sort_.push_back(&entry);
        }
        if (!entry.is_faded) {
            builder_.add(entry, builder_.level_of(entry));
        }
    });
    opaque = builder_.finish(BatchBuilder::Parts::opaque);
    transparent = builder_.sort_transparent(to_sort_);
    return visible;
}

ShadowPass DrawList::shadow_pass(const Mat4& world_to_clip, std::size_t layer) {
    // A caster has the level of detail that the camera sees, so that it does not shadow itself.
    visit(Frustum{world_to_clip}, settings.casting_layers, [this](const CullingEntry& entry) {
        if (entry.casts_shadow) {
            builder_.add(entry, builder_.level_of(entry));
        }
    });
    return {.world_to_clip = world_to_clip,
            .layer = layer,
            .casters = builder_.finish(BatchBuilder::Parts::opaque)};
}

void DrawList::add_sun_shadows(const Bounds& receivers) {
    QualityLimits limits = frame_->limits;
    limits.cascades = settings.purpose == ViewSettings::Purpose::probe ? 1 : limits.cascades;
    cascades =
        fit_cascades({.world_to_sun = world_to_light(Vec3{0}, frame_->lights.sun.direction),
                      .casters = frame_->objects().grid.caster_bounds(),
                      .receivers = receivers,
                      .distance = frame_->lights.sun_casts_shadows ? frame_->atmosphere.shadow_distance : 0},
                     settings.view, limits);
    sun_passes.clear();
    for (const Cascade& cascade : cascades) {
        sun_passes.push_back(shadow_pass(cascade.world_to_clip, sun_passes.size()));
    }
}

void DrawList::add_point_shadows(PointShadowCache& cache) {
    std::vector<std::vector<const CullingEntry*>> casters;
    std::vector<PointShadowCache::Request> requests;
    for (const auto& [entity, index] : lighting.point_shadows) {
        const LightData& light = lighting.lights[index];
        std::vector<const CullingEntry*>& near_it = casters.emplace_back();
        visit(Frustum::around(light.position, light.range), settings.casting_layers,
              [&](const CullingEntry& entry) {
                  if (entry.casts_shadow && is_within_reach(entry, light)) {
                      near_it.push_back(&entry);
                  }
              });
        requests.push_back({entity, settings.casting_layers, shadow_signature(light, near_it, *frame_)});
    }

    cache.use_scene(frame_->scene->serial());
    point_passes.clear();
    for (const auto& [grant, shadowed, near_it] :
         std::views::zip(cache.assign(requests, frame_->limits), lighting.point_shadows, casters)) {
        LightData& light = lighting.lights[shadowed.index];
        light.point_shadow = static_cast<float>(grant.slot * cube_faces);
        for (std::size_t face = 0; grant.is_stale && face < cube_faces; ++face) {
            const Mat4 world_to_clip = point_shadow_matrix(light, face, frame_->limits.point_shadow_size);
            const Frustum frustum{world_to_clip};
            for (const CullingEntry* caster : near_it) {
                if (frustum.touches(caster->center, caster->reach)) {
                    builder_.add(*caster, 0);  // The maps are kept, so they must not depend on the camera.
                }
            }
            point_passes.push_back({world_to_clip, (grant.slot * cube_faces) + face,
                                    builder_.finish(BatchBuilder::Parts::opaque)});
        }
    }
}

void DrawList::add_outlines() {
    if (settings.purpose == ViewSettings::Purpose::main) {
        const Frustum frustum{settings.view.world_to_clip()};
        for (const Entity& entity : with_descendants(frame_->options->outlined)) {
            const std::optional<ObjectId> object = frame_->scene->object_of(entity);
            const CullingEntry* entry = object ? frame_->objects().grid.find(*object) : nullptr;
            if (entry != nullptr && frustum.touches(entry->center, entry->reach) && !frame_->hides(*entry)) {
                builder_.add(*entry, builder_.level_of(*entry));
            }
        }
    }
    outlined = builder_.finish(BatchBuilder::Parts::all);
}

void DrawList::count(DrawStatistics& statistics) const {
    for (const std::vector<Batch>* pass : {&opaque, &transparent}) {
        for (const Batch& each : *pass) {
            statistics.draw_calls += 1;
            statistics.instances += each.count;
            statistics.triangles += each.count * indices_at(*each.model_part().mesh, each.level).size() / 3;
            statistics.is_animated |= each.group->is_animated;
        }
    }
    for (const std::vector<ShadowPass>* passes : {&sun_passes, &spot_passes, &point_passes}) {
        for (const ShadowPass& pass : *passes) {
            statistics.shadow_draw_calls += pass.casters.size();
        }
    }
    statistics.lights += lighting.lights.size();
    statistics.point_shadows_redrawn += point_passes.size() / cube_faces;
}

}  // namespace tenon
