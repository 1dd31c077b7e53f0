#include "render/frame/frame.hpp"

#include "assets/models/model_cache.hpp"
#include "world/live_world.hpp"

#include <tenon/text.hpp>

namespace tenon {

Frame::Frame(const LiveWorld& drawn, ModelCache& cache, const DrawOptions& settings)
    : world(&drawn), models(&cache), options(&settings), time(settings.time.value_or(drawn.time())),
      scene(&RenderScene::extract(drawn, cache, time, settings.extra, settings.is_scene_view)),
      limits(limits_of(settings.quality)), atmosphere(atmosphere_of(drawn, cache, limits, settings.hidden)) {
    if (settings.shading == Shading::shaded) {
        lights = gather_lights(drawn, settings.hidden);
    } else {
        atmosphere.post = {.tone_mapping = ToneMapping::none, .anti_aliasing = atmosphere.post.anti_aliasing};
        atmosphere.fog_density = 0;
    }
}

std::vector<ResolvedEffect> Frame::post_effects(std::span<const PostEffect> of_camera) const {
    std::vector<ResolvedEffect> effects;
    const auto add = [&](const PostEffect& effect) {
        std::shared_ptr<const Material> material =
            effect.enabled ? models->material(effect.material) : nullptr;
        if (material && material->shader && material->shader->has_post_process) {
            effects.push_back(
                {std::move(material), &effect.parameters, textures_among(effect.parameters, *models)});
        } else if (material && !material->is_placeholder) {
            scene->report_once(
                concat("the material ", quote(effect.material.path),
                       " cannot be a post effect; give it a shader that defines post_process"));
        }
    };
    if (options->shading == Shading::shaded) {
        std::ranges::for_each(atmosphere.post_effects, add);
        std::ranges::for_each(of_camera, add);
    }
    return effects;
}

}  // namespace tenon
