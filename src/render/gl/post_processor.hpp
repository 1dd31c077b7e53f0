// Post-processing, which converts the scene's linear HDR colour to sRGB for the screen: ambient occlusion,
// bloom, exposure, colour grading, tone mapping, vignette and FXAA.
#pragma once

#include "render/frame/atmosphere.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/targets.hpp"

namespace tenon::gl {

class PostProcessor {
public:
    explicit PostProcessor(Programs& programs) : programs_(&programs) {}

    /// Draws the result into target(), and leaves it bound. Its stencil buffer is in the scene's depth
    /// texture.
    void run(const SceneTarget& scene, const PostSettings& post, const View& view);

    [[nodiscard]] const Target& target() const { return picture_; }

private:
    void find_occlusion(const SceneTarget& scene, const PostSettings& post, const View& view);
    void spread_bloom(const SceneTarget& scene, const PostSettings& post, PixelSize size);
    void fill(const Target& target, GLuint source) const;

    Programs* programs_;
    VertexArray no_layout_;
    Target rough_occlusion_{GL_RG16F};
    Target occlusion_{GL_RG16F};
    std::vector<Target> bloom_;  // Each level is half the size of the one before.
    Target unsmoothed_{GL_RGBA8};
    Target picture_{GL_RGBA8};
};

}  // namespace tenon::gl
