#include "render/gl/finisher.hpp"

namespace tenon::gl {
namespace {

PixelSize halved(PixelSize size) {
    return {.width = (size.width + 1) / 2, .height = (size.height + 1) / 2};
}

}  // namespace

void Finisher::fill(const Target& target, GLuint source) const {
    target.begin();
    bind(Unit::source, source);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Finisher::run(const SceneTarget& scene, const Finish& finish, const View& view) {
    const bool smooths = finish.anti_aliasing == AntiAliasing::fxaa;
    if (finish.ambient_occlusion > 0) {
        find_occlusion(scene, finish, view);
    }
    if (finish.bloom > 0) {
        spread_bloom(scene, finish, view.size);
    }
    picture_.resize(view.size, scene.depth());
    if (smooths) {
        unsmoothed_.resize(view.size);
    }
    const bool has_effects = finish.ambient_occlusion > 0 || finish.bloom > 0 || finish.vignette > 0 ||
                             finish.contrast != 1 || finish.saturation != 1;
    const Program& program = programs_->get(Shader::finish, has_effects ? effects : 0U);
    bind(Unit::occlusion, finish.ambient_occlusion > 0 ? occlusion_.texture() : 0);
    bind(Unit::bloom, finish.bloom > 0 ? bloom_.front().texture() : 0);
    program.set("filter_color", finish.filter * finish.exposure);
    program.set("tone_mapping", static_cast<int>(finish.tone_mapping));
    program.set("occlusion_strength", finish.ambient_occlusion);
    program.set("bloom_strength", finish.bloom > 0 ? finish.bloom / static_cast<float>(bloom_.size()) : 0);
    program.set("grading", Vec3{finish.contrast, finish.saturation, finish.vignette});
    fill(smooths ? unsmoothed_ : picture_, scene.light());
    if (smooths) {
        programs_->get(Shader::fxaa);
        fill(picture_, unsmoothed_.texture());
    }
}

void Finisher::find_occlusion(const SceneTarget& scene, const Finish& finish, const View& view) {
    rough_occlusion_.resize(halved(view.size));
    occlusion_.resize(halved(view.size));
    const Program& program = programs_->get(Shader::occlusion);
    program.set("camera_to_clip", view.projection);
    program.set("clip_to_camera", glm::inverse(view.projection));
    program.set("radius", finish.occlusion_radius);
    fill(rough_occlusion_, scene.depth());
    programs_->get(Shader::blur);
    fill(occlusion_, rough_occlusion_.texture());
}

// The light is halved in size again and again, and then each size is added to the one above. The smallest is
// as large a share of the picture at any resolution, so the glow is too.
void Finisher::spread_bloom(const SceneTarget& scene, const Finish& finish, PixelSize size) {
    constexpr int smallest = 16;
    std::size_t levels = 0;
    const Program& down = programs_->get(Shader::bloom_down);
    do {
        size = halved(size);
        Target& level = levels < bloom_.size() ? bloom_[levels] : bloom_.emplace_back(GL_R11F_G11F_B10F);
        level.resize(size);
        down.set("threshold", levels == 0 ? finish.bloom_threshold / finish.exposure : 0.0F);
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
