#include "render/gl/passes.hpp"

#include "render/gl/frame_data.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace tenon::gl {
namespace {

void set_color_writes(bool enabled) {
    const GLboolean flag = enabled ? GL_TRUE : GL_FALSE;
    glColorMask(flag, flag, flag, flag);
}

/// The target's alpha holds the fraction of the light that comes from the sky. A transparent surface in front
/// reduces it by the same factor as the colour.
void set_transparent(bool enabled) {
    enabled ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(enabled ? GL_FALSE : GL_TRUE);
}

void restore_defaults() {
    for (const GLenum capability : std::array<GLenum, 6>{
             GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_FRAMEBUFFER_SRGB}) {
        glDisable(capability);
    }
    set_color_writes(true);
    glBlendEquation(GL_FUNC_ADD);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glStencilMask(~0U);
    glFrontFace(GL_CCW);
    glActiveTexture(GL_TEXTURE0);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glUseProgram(0);
    for (GLuint unit = 0; unit < material_maps.size(); ++unit) {
        glBindSampler(unit, 0);
    }
}

constexpr Vec3 plain_background{0.033F, 0.036F, 0.047F};

/// The uniforms of shaders/grid.glsl.
struct GridPlacement {
    glm::mat3 axes{1};
    Vec3 eye{0};
    float depth_shift = 0;
};

GridPlacement place_grid(const View& view) {
    if (!view.is_orthographic()) {
        return {.eye = view.position()};
    }
    // Use the view's height as the camera's height. An orthographic camera's position does not affect scale.
    const float height = 2 / view.projection[1][1];
    const Ray middle = view.ray_through(Vec2(view.size.width, view.size.height) / 2.0F);
    for (const int axis : {0, 2}) {
        if (std::abs(middle.direction[axis]) > 0.9999F) {
            glm::mat3 axes{1};
            std::swap(axes[1], axes[axis]);
            const Vec3 centre = middle.origin * axes;
            return {.axes = axes, .eye = {centre.x, height, centre.z}, .depth_shift = 2};
        }
    }
    const bool is_level = std::abs(middle.direction.y) < 1e-4F;
    const Vec3 centre = middle.at(is_level ? 0 : -middle.origin.y / middle.direction.y);
    return {.eye = {centre.x, height, centre.z}, .depth_shift = -2e-5F};
}

}  // namespace

Result<> Passes::draw(const DrawList& list, const View& view, const DrawOptions& options) {
    const PostSettings& post = list.atmosphere.post;
    restore_defaults();
    if (Result<> resized = scene_.resize(view.size, post.anti_aliasing == AntiAliasing::msaa); !resized) {
        return resized;
    }
    assets_->collect();
    const SkyTextures& sky = assets_->sky(list.atmosphere.sky);
    const FrameData frame = frame_data(list, view, sky.irradiance);
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_block_binding, frame_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
    meshes_.upload(list);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    draw_shadow_maps(sun_shadows_, list.limits.shadow_map_size, list.sun_passes);
    draw_shadow_maps(spot_shadows_, list.limits.shadow_map_size / 2, list.spot_passes);
    draw_scene(list, sky, view, options);

    restore_defaults();
    scene_.resolve(post.ambient_occlusion > 0);
    post_processor_.run(scene_, post, view);
    if (!list.outlined.empty()) {
        draw_outlines(list.outlined, view, options.outline_width);
        restore_defaults();
    }
    overlay_.draw(options.overlay, view.size, *programs_, *assets_);
    restore_defaults();
    return programs_->take_failure();
}

void Passes::draw_shadow_maps(ShadowTarget& maps, int size, std::span<const ShadowPass> passes) {
    maps.resize(size, passes.size());
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 4);
    for (std::size_t layer = 0; layer < passes.size(); ++layer) {
        maps.begin(layer);
        meshes_.draw_silhouettes(passes[layer].casters, passes[layer].world_to_clip);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void Passes::draw_scene(const DrawList& list, const SkyTextures& sky, const View& view,
                        const DrawOptions& options) {
    scene_.begin();
    if (!options.sky) {
        const Vec4 background{plain_background / list.atmosphere.post.exposure, 0};
        glClearBufferfv(GL_COLOR, 0, &background.x);
    }
    bind(Unit::sun_shadows, sun_shadows_.texture(), GL_TEXTURE_2D_ARRAY);
    bind(Unit::spot_shadows, spot_shadows_.texture(), GL_TEXTURE_2D_ARRAY);
    bind(Unit::reflections, sky.reflections);
    const unsigned features = list.lighting.others.empty() ? 0U : local_lights;
    meshes_.draw_surfaces(list.opaque, features, false);
    if (options.sky) {
        draw_sky(list.atmosphere, sky);
    }
    set_transparent(true);
    if (options.grid) {
        draw_grid(view);
    }
    meshes_.draw_surfaces(list.transparent, features, true);
}

void Passes::draw_sky(const Atmosphere& atmosphere, const SkyTextures& sky) {
    const Program& program = programs_->get(Shader::sky, atmosphere.sky.panorama ? effects : 0U);
    bind(Unit::source, sky.panorama);
    program.set("zenith", atmosphere.sky.zenith);
    program.set("horizon", atmosphere.sky.horizon);
    program.set("ground", atmosphere.sky.ground);
    program.set("intensity", atmosphere.sky_intensity);
    program.set("shows_sun", atmosphere.shows_sun ? 1.0F : 0.0F);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Passes::draw_grid(const View& view) {
    const Program& program = programs_->get(Shader::grid);
    const GridPlacement placement = place_grid(view);
    program.set("axes", placement.axes);
    program.set("eye", placement.eye);
    program.set("depth_shift", placement.depth_shift);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

// Draws the shapes offset in eight directions, with a stencil that masks out the shapes themselves. The cost
// depends only on the pixels that they cover.
void Passes::draw_outlines(std::span<const Batch> batches, const View& view, float width) {
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 1, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    set_color_writes(false);
    meshes_.draw_silhouettes(batches, view.world_to_clip());
    set_color_writes(true);

    const Vec2 reach = 2 * width / Vec2(view.size.width, view.size.height);
    for (int step = 0; step < 8; ++step) {
        const float angle = glm::radians(45.0F * static_cast<float>(step));
        const Vec3 nudge{reach * Vec2{std::cos(angle), std::sin(angle)}, 0};
        meshes_.draw_silhouettes(batches, glm::translate(Mat4{1}, nudge) * view.world_to_clip());
    }
}

}  // namespace tenon::gl
