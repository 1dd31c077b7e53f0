#include "render/gl/post_processor.hpp"

namespace tenon::gl {
namespace {

PixelSize halved(PixelSize size) {
    return {.width = (size.width + 1) / 2, .height = (size.height + 1) / 2};
}

}  // namespace

void PostProcessor::fill(const Target& target, GLuint source) const {
    target.begin();
    bind(Unit::source, source);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void PostProcessor::run(const SceneTarget& scene, const PostSettings& post, const View& view) {
    const bool smooths = post.anti_aliasing == AntiAliasing::fxaa;
    if (post.ambient_occlusion > 0) {
        find_occlusion(scene, post, view);
    }
    if (post.bloom > 0) {
        spread_bloom(scene, post, view.size);
    }
    picture_.resize(view.size, scene.depth());
    if (smooths) {
        unsmoothed_.resize(view.size);
    }
    const bool has_effects = post.ambient_occlusion > 0 || post.bloom > 0 || post.vignette > 0 ||
                             post.contrast != 1 || post.saturation != 1;
    const Program& program = programs_->get(Shader::post_process, has_effects ? effects : 0U);
    bind(Unit::occlusion, post.ambient_occlusion > 0 ? occlusion_.texture() : 0);
    bind(Unit::bloom, post.bloom > 0 ? bloom_.front().texture() : 0);
    program.set("filter_color", post.filter * post.exposure);
    program.set("tone_mapping", static_cast<int>(post.tone_mapping));
    program.set("occlusion_strength", post.ambient_occlusion);
    program.set("bloom_strength", post.bloom > 0 ? post.bloom / static_cast<float>(bloom_.size()) : 0);
    program.set("grading", Vec3{post.contrast, post.saturation, post.vignette});
    fill(smooths ? unsmoothed_ : picture_, scene.light());
    if (smooths) {
        programs_->get(Shader::fxaa);
        fill(picture_, unsmoothed_.texture());
    }
}

void PostProcessor::find_occlusion(const SceneTarget& scene, const PostSettings& post, const View& view) {
    rough_occlusion_.resize(halved(view.size));
    occlusion_.resize(halved(view.size));
    const Program& program = programs_->get(Shader::occlusion);
    program.set("camera_to_clip", view.projection);
    program.set("clip_to_camera", glm::inverse(view.projection));
    program.set("radius", post.occlusion_radius);
    fill(rough_occlusion_, scene.depth());
    programs_->get(Shader::blur);
    fill(occlusion_, rough_occlusion_.texture());
}

// The image is halved repeatedly, and then each level is added to the next larger one. The smallest level has
// about the same size at any resolution, so the glow covers the same fraction of the screen.
void PostProcessor::spread_bloom(const SceneTarget& scene, const PostSettings& post, PixelSize size) {
    constexpr int smallest = 16;
    std::size_t levels = 0;
    const Program& down = programs_->get(Shader::bloom_down);
    do {
        size = halved(size);
        Target& level = levels < bloom_.size() ? bloom_[levels] : bloom_.emplace_back(GL_R11F_G11F_B10F);
        level.resize(size);
        down.set("threshold", levels == 0 ? post.bloom_threshold / post.exposure : 0.0F);
        fill(level, levels == 0 ? scene.light() : bloom_[levels - 1].texture());
        ++levels;
    } while (size.height > smallest);
    bloom_.erase(bloom_.begin() + static_cast<std::ptrdiff_t>(levels), bloom_.end());

    programs_->get(Shader::bloom_up);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE);
    for (; levels > 1; --levels) {
        fill(bloom_[levels - 2], bloom_[levels - 1].texture());
    }
    glDisable(GL_BLEND);
}

}  // namespace tenon::gl
