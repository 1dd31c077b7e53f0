// Post-processing, which converts the scene's linear HDR colour to sRGB for the screen: the project's
// effects, ambient occlusion, bloom, exposure, colour grading, tone mapping, vignette and FXAA.
#pragma once

#include "render/frame/frame.hpp"
#include "render/gl/programs.hpp"
#include "render/gl/render_textures.hpp"

namespace tenon::gl {

class PostProcessor {
public:
    PostProcessor(Programs& programs, RenderTextures& textures)
        : programs_(&programs), textures_(&textures) {}

    /// Does the work that needs the scene's depth. Call it before an overlay view clears that. Returns the
    /// copy of the depth that the effects read, or null if none does.
    const SceneCopy* read_depth(const SceneTarget& scene, const PostSettings& post,
                                std::span<const ResolvedEffect> effects, const View& view);

    /// Draws the result into target(), and leaves it bound. Its stencil buffer is in the scene's depth
    /// texture.
    void run(const SceneTarget& scene, const PostSettings& post, std::span<const ResolvedEffect> effects);

    [[nodiscard]] const Target& target() const { return picture_; }

private:
    void find_occlusion(const SceneTarget& scene, const PostSettings& post, const View& view);

    /// Returns the texture with the result, which is `source` if there is nothing to do.
    GLuint apply_to_light(GLuint source, PixelSize size, const PostSettings& post,
                          std::span<const ResolvedEffect> effects);

    void map_tones(GLuint source, const Target& target, const PostSettings& post, bool applies_occlusion);
    void apply(const ResolvedEffect& effect, GLuint source, const Target& target);
    void spread_bloom(GLuint source, const PostSettings& post, PixelSize size);
    void fill(const Target& target, GLuint source) const;

    Programs* programs_;
    RenderTextures* textures_;
    VertexArray no_layout_;
    SceneCopy depth_;
    Target rough_occlusion_{GL_RG16F};
    Target occlusion_{GL_RG16F};
    std::vector<Target> bloom_;  // Each level is half the size of the one before.

    // A chain of passes alternates between the two targets of a pair.
    std::array<Target, 2> light_steps_{Target{GL_RGBA16F}, Target{GL_RGBA16F}};
    std::array<Target, 2> display_steps_{Target{GL_RGBA8}, Target{GL_RGBA8}};
    Target picture_{GL_RGBA8};
};

}  // namespace tenon::gl
