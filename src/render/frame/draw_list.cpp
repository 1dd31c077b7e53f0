#include "render/frame/draw_list.hpp"

#include "render/view/frustum.hpp"

#include <numeric>
#include <ranges>

namespace tenon {
namespace {

bool blends(const Material* material) {
    return material->alpha_mode == AlphaMode::blend;
}

template <class Wanted>
void add_batches(std::vector<Batch>& batches, const BatchKey& key, std::size_t first, std::size_t count,
                 Wanted wanted) {
    int matrix_offset = 0;
    for (std::size_t part = 0; part < key.materials.size(); ++part) {
        if (wanted(key.materials[part])) {
            batches.push_back(
                {.key = &key, .part = part, .first = first, .count = count, .matrix_offset = matrix_offset});
        }
        matrix_offset += pose_size_of(key.model->parts[part]);
    }
}

}  // namespace

template <class Wanted>
std::vector<Batch> DrawList::batch(Wanted wanted, bool all_parts) {
    std::vector<std::size_t> places(drawables_.keys.size());
    chosen_.clear();
    for (const Drawable& drawable : drawables_.all) {
        if (wanted(drawable)) {
            chosen_.push_back(&drawable);
            ++places[drawable.key];
        }
    }
    std::vector<Batch> batches;
    std::size_t first = instances.size();
    for (const auto& [key, place] : std::views::zip(drawables_.keys, places)) {
        const std::size_t count = std::exchange(place, first);
        add_batches(batches, key, first, count,
                    [&](const Material* material) { return count > 0 && (all_parts || !blends(material)); });
        first += count;
    }
    instances.resize(first);
    for (const Drawable* drawable : chosen_) {
        instances[places[drawable->key]++] = drawable->instance;
    }
    return batches;
}

void DrawList::build(const LiveWorld& world, ModelCache& models, const View& view,
                     const DrawOptions& options) {
    limits = limits_of(options.quality);
    atmosphere = atmosphere_of(world, models, limits, options.hidden);
    lighting = gather_lights(world, view, options.hidden, limits.spot_shadows);
    find_drawables(world, models, view, options, drawables_);
    instances.clear();
    add_shadows(view);
    opaque = batch([](const Drawable& each) { return each.in_view && each.instance.tint.a >= 1; });
    add_transparent(view.position());
    outlined = options.outlined.empty()
                   ? std::vector<Batch>{}
                   : batch([](const Drawable& each) { return each.in_view && each.outlined; }, true);
}

void DrawList::add_shadows(const View& view) {
    const Mat4 world_to_sun = world_to_light(Vec3{0}, lighting.sun.direction);
    cascades = fit_cascades({.world_to_sun = world_to_sun,
                             .casters = drawables_.casters,
                             .receivers = drawables_.in_view,
                             .distance = lighting.sun_casts_shadows ? atmosphere.shadow_distance : 0},
                            view, limits);
    const glm::mat3x2 across{world_to_sun};
    const glm::mat3x2 spread{glm::abs(across[0]), glm::abs(across[1]), glm::abs(across[2])};
    sun_passes.clear();
    for (const Cascade& cascade : cascades) {
        const Vec2 middle = (cascade.low + cascade.high) / 2.0F;
        const float half = cascade.high.x - middle.x;
        sun_passes.emplace_back(cascade.world_to_clip, batch([&](const Drawable& each) {
                                    const Vec2 beyond =
                                        glm::abs((across * each.center) - middle) - (spread * each.reach);
                                    return each.casts_shadow && std::max(beyond.x, beyond.y) <= half;
                                }));
    }
    spot_passes.clear();
    for (const SpotShadow& spot : lighting.spot_shadows) {
        spot_passes.emplace_back(spot.world_to_clip,
                                 batch([frustum = Frustum{spot.world_to_clip}](const Drawable& each) {
                                     return each.casts_shadow && frustum.touches(each.center, each.reach);
                                 }));
    }
}

void DrawList::add_transparent(const Vec3& camera) {
    const std::vector<bool> has_blending{std::from_range,
                                         std::views::transform(drawables_.keys, [](const BatchKey& key) {
                                             return std::ranges::any_of(key.materials, blends);
                                         })};
    std::vector<std::pair<float, const Drawable*>> sorted;
    for (const Drawable& drawable : drawables_.all) {
        if (drawable.in_view && (drawable.instance.tint.a < 1 || has_blending[drawable.key])) {
            sorted.emplace_back(-glm::distance(drawable.center, camera), &drawable);
        }
    }
    std::ranges::sort(sorted);
    transparent.clear();
    for (const Drawable* drawable : std::views::values(sorted)) {
        const BatchKey& key = drawables_.keys[drawable->key];
        if (key.materials.size() == 1 && !transparent.empty() && transparent.back().key == &key) {
            ++transparent.back().count;  // This is safe, because a draw call draws its instances in order.
        } else {
            add_batches(transparent, key, instances.size(), 1, [&](const Material* material) {
                return drawable->instance.tint.a < 1 || blends(material);
            });
        }
        instances.push_back(drawable->instance);
    }
}

DrawStatistics DrawList::statistics() const {
    DrawStatistics counts;
    for (const std::vector<Batch>* pass : {&opaque, &transparent}) {
        for (const Batch& each : *pass) {
            counts.draw_calls += 1;
            counts.instances += each.count;
            counts.triangles += each.count * each.model_part().mesh->indices.size() / 3;
        }
    }
    for (const std::vector<ShadowPass>* passes : {&sun_passes, &spot_passes}) {
        for (const ShadowPass& pass : *passes) {
            counts.shadow_draw_calls += pass.casters.size();
        }
    }
    return counts;
}

}  // namespace tenon
