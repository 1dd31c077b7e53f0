// Turns the scene's linear light into the sRGB values of a screen: ambient occlusion, bloom, exposure,
// grading, tone mapping, vignette and FXAA.
#pragma once

#include "render/frame/atmosphere.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/targets.hpp"

namespace tenon::gl {

class Finisher {
public:
    explicit Finisher(Programs& programs) : programs_(&programs) {}

    /// Leaves the picture in target(), which is bound, and has the scene's depth texture for its stencil.
    void run(const SceneTarget& scene, const Finish& finish, const View& view);

    [[nodiscard]] const Target& target() const { return picture_; }

private:
    void find_occlusion(const SceneTarget& scene, const Finish& finish, const View& view);
    void spread_bloom(const SceneTarget& scene, const Finish& finish, PixelSize size);
    void fill(const Target& target, GLuint source) const;

    Programs* programs_;
    VertexArray no_layout_;
    Target rough_occlusion_{GL_RG16F};
    Target occlusion_{GL_RG16F};
    std::vector<Target> bloom_;  // each half the size of the one before
    Target unsmoothed_{GL_RGBA8};
    Target picture_{GL_RGBA8};
};

}  // namespace tenon::gl
