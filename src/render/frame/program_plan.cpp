#include "render/frame/program_plan.hpp"

#include "render/frame/batch_builder.hpp"
#include "render/frame/frame.hpp"
#include "world/live_world.hpp"

#include <tenon/components/camera.hpp>

#include <ranges>

namespace tenon {
namespace {

constexpr std::array drawn_qualities{Quality::low, Quality::medium, Quality::high};

/// Code can give any object a texture or parameters of its own.
constexpr unsigned features_from_code = feature::textured | feature::parameters;

unsigned flag_if(bool is_set, unsigned flag) {
    return is_set ? flag : 0U;
}

Value encode_programs(const ProgramPlan::Programs& programs) {
    std::vector<Value> shaders;
    for (const auto& [text, variants] : programs) {
        std::vector<Value> encoded;
        for (const auto& [kind, features] : variants) {
            std::array pair{Value::number(std::int64_t{std::to_underlying(kind)}),
                            Value::number(std::int64_t{features})};
            encoded.push_back(Value::array(pair));
        }
        std::vector<Value> samplers{std::from_range, std::views::transform(text.samplers, Value::string)};
        shaders.push_back(make_object({{"macros", Value::string(text.macros)},
                                       {"code", Value::string(text.code)},
                                       {"samplers", Value::array(samplers)},
                                       {"variants", Value::array(encoded)}}));
    }
    return Value::array(shaders);
}

ProgramPlan::Programs decode_programs(const Value& shaders) {
    ProgramPlan::Programs programs;
    for (const Value& shader : shaders.items()) {
        ShaderText text{.macros = std::string{shader["macros"].text()},
                        .code = std::string{shader["code"].text()}};
        for (const Value& sampler : shader["samplers"].items()) {
            text.samplers.emplace_back(sampler.text());
        }
        std::set<ProgramVariant>& variants = programs[text];
        for (const Value& variant : shader["variants"].items()) {
            variants.insert(
                {.kind = static_cast<ProgramKind>(variant.items().front().as_int64().value_or(0)),
                 .features = static_cast<unsigned>(variant.items().back().as_int64().value_or(0))});
        }
    }
    return programs;
}

}  // namespace

unsigned features_of(const Batch& batch) {
    const Material& material = batch.material();
    const BatchKey& key = batch.group->key;
    const bool has_details = std::ranges::any_of(std::span{material_maps}.subspan(1), [&](const auto map) {
        return (material.*map).image != nullptr;
    });
    return flag_if(key.posed, feature::posed) |
           flag_if(!batch.model_part().morphs.empty(), feature::morphed) |
           flag_if(batch.quads != nullptr, feature::quads) |
           flag_if(batch.state().cuts_holes, feature::masked) | flag_if(batch.is_soft(), feature::soft) |
           flag_if(key.texture || material.base_color_map.image, feature::textured) |
           flag_if(has_details, feature::detailed) |
           flag_if(batch.group->has_had_parameters, feature::parameters) |
           flag_if(batch.state().unlit, feature::unlit);
}

const std::shared_ptr<const Shader>& shader_for(ProgramKind kind, const MaterialState& state) {
    static const std::shared_ptr<const Shader> none;
    const bool matters =
        kind == ProgramKind::surface || state.cuts_holes || (state.shader && state.shader->has_vertex);
    return matters ? state.shader : none;
}

void ProgramPlan::add(const LiveWorld& world, ModelCache& models) {
    world.derived<RenderScene>().keep_empty_draws();
    for (const Quality quality : drawn_qualities) {
        const DrawOptions options{.quality = quality};
        const Frame frame{world, models, options};
        add_screen_passes(frame);
        add_lights(frame);
        std::set<const BatchGroup*> seen;
        for (const ObjectTable::Object& object : frame.objects().all()) {
            if (!object.group || (!seen.insert(object.group.get()).second && object.quads == nullptr)) {
                continue;
            }
            for (std::size_t part = 0; part < object.group->states.size(); ++part) {
                add_surface({.group = object.group.get(), .part = part, .quads = object.quads});
            }
        }
    }
}

void ProgramPlan::add_surface(const Batch& batch) {
    const MaterialState& state = batch.state();
    const unsigned features = features_of(batch) | features_from_code;
    const bool may_be_animated = !batch.group->key.model->clips.empty();
    for (const unsigned each : {features, features | flag_if(may_be_animated, feature::posed)}) {
        for (const ProgramKind kind : {ProgramKind::surface, ProgramKind::silhouette}) {
            if (kind == ProgramKind::surface || !state.is_transparent) {
                of_meshes_[text_of(shader_for(kind, state).get())].insert({.kind = kind, .features = each});
            }
        }
    }
}

void ProgramPlan::add_lights(const Frame& frame) {
    lighting_ |= flag_if(!frame.scene->submitted().probes().empty(), feature::probes);
    for (const SceneLight& light : frame.lights.others) {
        lighting_ |= feature::local_lights |
                     flag_if(light.casts_shadows && light.type == LightType::point, feature::point_shadows);
    }
}

void ProgramPlan::add_screen_passes(const Frame& frame) {
    Programs& programs = of_screen_[frame.options->quality];
    const PostSettings& post = frame.atmosphere.post;
    const auto add_if = [&](bool is_used, ProgramKind kind, unsigned features = 0) {
        if (is_used) {
            programs[{}].insert({.kind = kind, .features = features});
        }
    };
    add_if(true, ProgramKind::overlay);
    add_if(true, ProgramKind::sky, flag_if(frame.atmosphere.sky.panorama != nullptr, feature::effects));
    add_if(true, ProgramKind::post_process, flag_if(post.has_effects(), feature::effects));
    add_if(post.anti_aliasing == AntiAliasing::fxaa, ProgramKind::fxaa);
    add_if(post.bloom > 0, ProgramKind::bloom_down);
    add_if(post.bloom > 0, ProgramKind::bloom_up);
    add_if(post.ambient_occlusion > 0, ProgramKind::occlusion);
    add_if(post.ambient_occlusion > 0, ProgramKind::blur);

    // Code usually turns an effect on only for a moment, so the disabled ones count too.
    std::vector<PostEffect> effects{std::from_range, frame.atmosphere.post_effects};
    frame.world->each<const Camera>(
        [&](Entity /*entity*/, const Camera& camera) { effects.append_range(camera.post_effects); });
    for (PostEffect& effect : effects) {
        effect.enabled = true;
    }
    for (const ResolvedEffect& effect : frame.post_effects(effects)) {
        programs[text_of(effect.material->shader.get())].insert({.kind = ProgramKind::post_effect});
        add_if(post.ambient_occlusion > 0, ProgramKind::apply_occlusion);
    }
}

ProgramPlan::Programs ProgramPlan::programs_for(Quality quality) const {
    Programs programs = of_screen_.contains(quality) ? of_screen_.at(quality) : Programs{};
    for (const auto& [text, variants] : of_meshes_) {
        for (const auto& [kind, features] : variants) {
            programs[text].insert(
                ProgramVariant{.kind = kind, .features = features | lighting_}.simplified());
        }
    }
    for (std::set<ProgramVariant>& variants : std::views::values(programs)) {
        std::erase_if(variants, [all = variants](ProgramVariant variant) {
            return std::ranges::any_of(
                all, [&](ProgramVariant other) { return other != variant && other.covers(variant); });
        });
    }
    return programs;
}

Value ProgramPlan::encode() const {
    Value encoded = make_object(
        {{"meshes", encode_programs(of_meshes_)}, {"lighting", Value::number(std::int64_t{lighting_})}});
    for (const auto& [quality, programs] : of_screen_) {
        encoded =
            with_member(encoded, quality_names.at(std::to_underlying(quality)), encode_programs(programs));
    }
    return encoded;
}

ProgramPlan ProgramPlan::decode(const Value& encoded) {
    ProgramPlan plan;
    plan.of_meshes_ = decode_programs(encoded["meshes"]);
    plan.lighting_ = static_cast<unsigned>(encoded["lighting"].as_int64().value_or(0));
    for (const Quality quality : drawn_qualities) {
        plan.of_screen_[quality] = decode_programs(encoded[quality_names.at(std::to_underlying(quality))]);
    }
    return plan;
}

}  // namespace tenon
