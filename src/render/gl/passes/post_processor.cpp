#include "render/gl/passes/post_processor.hpp"

#include "render/gl/material_binder.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::gl {
namespace {

PixelSize halved(PixelSize size) {
    return {.width = (size.width + 1) / 2, .height = (size.height + 1) / 2};
}

bool is_for_display(const ResolvedEffect& effect) {
    return effect.material->shader->modes.after_tone_mapping;
}

}  // namespace

void PostProcessor::fill(const Target& target, GLuint source) const {
    target.begin();
    bind(Unit::source, source);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

const SceneCopy* PostProcessor::read_depth(const SceneTarget& scene, const PostSettings& post,
                                           std::span<const ResolvedEffect> effects, const View& view) {
    if (post.ambient_occlusion > 0) {
        find_occlusion(scene, post, view);
    }
    if (std::ranges::none_of(effects,
                             [](const auto& effect) { return effect.material->shader->reads_scene_depth; })) {
        return nullptr;
    }
    depth_.take(scene, GL_DEPTH_BUFFER_BIT);
    return &depth_;
}

void PostProcessor::find_occlusion(const SceneTarget& scene, const PostSettings& post, const View& view) {
    scene.resolve(GL_DEPTH_BUFFER_BIT);
    rough_occlusion_.resize(halved(view.size));
    occlusion_.resize(halved(view.size));

    const Program& program = programs_->get(ProgramKind::occlusion);
    program.set("camera_to_clip", view.projection);
    program.set("clip_to_camera", glm::inverse(view.projection));
    program.set("radius", post.occlusion_radius);
    fill(rough_occlusion_, scene.depth());

    programs_->get(ProgramKind::blur);
    fill(occlusion_, rough_occlusion_.texture());
}

void PostProcessor::run(const SceneTarget& scene, const PostSettings& post,
                        std::span<const ResolvedEffect> effects) {
    scene.resolve(GL_COLOR_BUFFER_BIT);
    const GLuint light = apply_to_light(scene.light(), scene.size(), post, effects);
    if (post.bloom > 0) {
        spread_bloom(light, post, scene.size());
    }

    const bool smooths = post.anti_aliasing == AntiAliasing::fxaa;
    auto steps_left =
        static_cast<std::size_t>(std::ranges::count_if(effects, is_for_display)) + (smooths ? 2 : 1);
    const Target* last = nullptr;
    const auto next_target = [&]() -> const Target& {
        Target& target = --steps_left == 0 ? picture_ : display_steps_.at(steps_left % 2);
        target.resize(scene.size(), steps_left == 0 ? scene.depth() : 0);
        return *(last = &target);
    };
    map_tones(light, next_target(), post, light == scene.light());
    if (smooths) {
        const GLuint source = last->texture();
        programs_->get(ProgramKind::fxaa);
        fill(next_target(), source);
    }
    for (const ResolvedEffect& effect : std::views::filter(effects, is_for_display)) {
        const GLuint source = last->texture();
        apply(effect, source, next_target());
    }
}

GLuint PostProcessor::apply_to_light(GLuint source, PixelSize size, const PostSettings& post,
                                     std::span<const ResolvedEffect> effects) {
    std::size_t step = 0;
    const auto next_target = [&]() -> const Target& {
        Target& target = light_steps_.at(step++ % 2);
        target.resize(size);
        return target;
    };
    for (const ResolvedEffect& effect : std::views::filter(effects, std::not_fn(is_for_display))) {
        // An effect may move pixels, after which the occlusion would no longer match them.
        if (step == 0 && post.ambient_occlusion > 0) {
            const Target& occluded = next_target();
            programs_->get(ProgramKind::apply_occlusion).set("occlusion_strength", post.ambient_occlusion);
            bind(Unit::occlusion, occlusion_.texture());
            fill(occluded, std::exchange(source, occluded.texture()));
        }
        const Target& target = next_target();
        apply(effect, std::exchange(source, target.texture()), target);
    }
    return source;
}

void PostProcessor::map_tones(GLuint source, const Target& target, const PostSettings& post,
                              bool applies_occlusion) {
    const float occlusion = applies_occlusion ? post.ambient_occlusion : 0;
    const Program& program =
        programs_->get(ProgramKind::post_process, post.has_effects() ? feature::effects : 0U);
    bind(Unit::occlusion, occlusion > 0 ? occlusion_.texture() : 0);
    bind(Unit::bloom, post.bloom > 0 ? bloom_.front().texture() : 0);
    program.set("filter_color", post.filter * post.exposure);
    program.set("tone_mapping", static_cast<int>(post.tone_mapping));
    program.set("occlusion_strength", occlusion);
    program.set("bloom_strength", post.bloom > 0 ? post.bloom / static_cast<float>(bloom_.size()) : 0);
    program.set("grading", Vec3{post.contrast, post.saturation, post.vignette});
    fill(target, source);
}

void PostProcessor::apply(const ResolvedEffect& effect, GLuint source, const Target& target) {
    const Material& material = *effect.material;
    if (const Program* program = programs_->get({.kind = ProgramKind::post_effect}, material.shader)) {
        bind_shader_values(*program, material, *effect.parameters, effect.textures, *textures_);
    } else {  // The driver has rejected the shader, so the picture is only copied.
        programs_->get(ProgramKind::apply_occlusion).set("occlusion_strength", 0.0F);
    }
    bind(Unit::scene_color_copy, source);
    bind(Unit::scene_depth_copy, material.shader->reads_scene_depth ? depth_.depth() : 0);
    fill(target, source);
}

// The image is halved repeatedly, and then each level is added to the next larger one. The smallest level has
// about the same size at any resolution, so the glow covers the same fraction of the screen.
void PostProcessor::spread_bloom(GLuint source, const PostSettings& post, PixelSize size) {
    constexpr int smallest = 16;
    std::size_t levels = 0;
    const Program& down = programs_->get(ProgramKind::bloom_down);
    do {
        size = halved(size);
        Target& level = levels < bloom_.size() ? bloom_[levels] : bloom_.emplace_back(GL_R11F_G11F_B10F);
        level.resize(size);
        down.set("threshold", levels == 0 ? post.bloom_threshold / post.exposure : 0.0F);
        fill(level, levels == 0 ? source : bloom_[levels - 1].texture());
        ++levels;
    } while (size.height > smallest);
    bloom_.erase(bloom_.begin() + static_cast<std::ptrdiff_t>(levels), bloom_.end());

    programs_->get(ProgramKind::bloom_up);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (; levels > 1; --levels) {
        fill(bloom_[levels - 2], bloom_[levels - 1].texture());
    }
    glDisable(GL_BLEND);
}

}  // namespace tenon::gl
