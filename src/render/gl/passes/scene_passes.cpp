#include "render/gl/passes/scene_passes.hpp"

#include "render/gl/draw_state.hpp"
#include "render/gl/view_uniforms.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace tenon::gl {
namespace {

/// Returns the buffers of the scene that a batch reads while it is drawn.
GLbitfield buffers_read_by(const Batch& batch) {
    const Shader* shader = batch.state().shader.get();
    return (shader != nullptr && shader->reads_scene_color ? GL_COLOR_BUFFER_BIT : 0U) |
           (batch.is_soft() || (shader != nullptr && shader->reads_scene_depth) ? GL_DEPTH_BUFFER_BIT : 0U);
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

void ScenePasses::use(const Frame& frame, const DrawList& list, std::span<const ProbeData> probes) {
    const TimedPass pass{*timer_, "Upload objects"};
    const ViewUniforms uniforms =
        view_uniforms(frame, list, assets_->sky(frame.atmosphere.sky).irradiance, probes);
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_block_binding, uniforms_);
    glBufferData(GL_UNIFORM_BUFFER, sizeof uniforms, &uniforms, GL_STREAM_DRAW);
    objects_.follow(frame.objects().texels, frame.scene->serial());
    meshes_.upload(list.indices());
}

void ScenePasses::draw(const Frame& frame, const DrawList& list, std::span<const ProbeData> probes,
                       std::size_t point_shadow_slots, const SceneTarget& target) {
    use(frame, list, probes);
    set_depth(true, true);
    draw_shadows(frame, list, point_shadow_slots);

    std::optional<TimedPass> pass{std::in_place, *timer_, "Opaque surfaces"};
    const SkyTextures& sky = assets_->sky(frame.atmosphere.sky);
    const Shading shading = frame.options->shading;
    const ViewSettings::Purpose purpose = list.settings.purpose;
    const bool is_main = purpose == ViewSettings::Purpose::main;
    const bool shows_sky = purpose != ViewSettings::Purpose::overlay && (!is_main || frame.options->sky) &&
                           (shading == Shading::shaded || shading == Shading::unlit);
    target.begin();
    if (!shows_sky && purpose != ViewSettings::Purpose::overlay) {
        const Vec4 background{
            shading == Shading::overdraw ? Vec3{0} : plain_background / frame.atmosphere.post.exposure, 0};
        glClearBufferfv(GL_COLOR, 0, &background.x);
    }
    const unsigned features = bind_lighting(list, sky) | (probes.empty() ? 0U : feature::probes) |
                              (shading == Shading::shaded ? 0U : feature::debug_view);

    draw_surfaces(list.opaque, list.settings.view, features, shading, target);
    if (shows_sky) {
        pass.emplace(*timer_, "Sky");
        draw_sky(frame.atmosphere, sky);
    }
    pass.emplace(*timer_, "Transparent surfaces");
    if (is_main && frame.options->grid) {
        set_blending(BlendMode::alpha);
        set_depth(true, false);
        draw_grid(list.settings.view);
    }
    draw_surfaces(list.transparent, list.settings.view, features, shading, target);
    restore_defaults();
}

void ScenePasses::draw_overlay_depth(const DrawList& overlay, const View& below, const SceneCopy& depth) {
    View view = overlay.settings.view;
    view.projection[2].z = below.projection[2].z;
    view.projection[3].z = below.projection[3].z;
    depth.begin();
    set_depth(true, true);
    glEnable(GL_DEPTH_CLAMP);

    // The first pass replaces the depth of the scenery, and the second finds the nearest surface.
    for (const GLenum test : std::array<GLenum, 2>{GL_ALWAYS, GL_LESS}) {
        glDepthFunc(test);
        meshes_.draw_silhouettes(overlay.opaque, view.world_to_clip());
    }
    glDisable(GL_DEPTH_CLAMP);
    restore_defaults();
}

void ScenePasses::draw_shadows(const Frame& frame, const DrawList& list, std::size_t point_shadow_slots) {
    const TimedPass pass{*timer_, "Shadows"};
    const QualityLimits& limits = frame.limits;
    draw_shadow_maps(sun_shadows_, limits.shadow_map_size, list.sun_passes.size(), list.sun_passes);
    draw_shadow_maps(spot_shadows_, limits.shadow_map_size / 2, list.spot_passes.size(), list.spot_passes);
    draw_shadow_maps(point_shadows_, limits.point_shadow_size, point_shadow_slots * cube_faces,
                     list.point_passes);
}

void ScenePasses::draw_shadow_maps(ShadowTarget& maps, int size, std::size_t layers,
                                   std::span<const ShadowPass> passes) {
    maps.resize(size, layers);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 4);
    for (const ShadowPass& pass : passes) {
        maps.begin(pass.layer);
        meshes_.draw_silhouettes(pass.casters, pass.world_to_clip);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

unsigned ScenePasses::bind_lighting(const DrawList& list, const SkyTextures& sky) {
    bind(Unit::sun_shadows, sun_shadows_.texture(), GL_TEXTURE_2D_ARRAY);
    bind(Unit::spot_shadows, spot_shadows_.texture(), GL_TEXTURE_2D_ARRAY);
    bind(Unit::point_shadows, point_shadows_.texture(), GL_TEXTURE_2D_ARRAY);
    bind(Unit::reflections, sky.reflections);
    if (list.lighting.lights.empty()) {
        if (programs_->has_prepared()) {  // Such a program may look for lights even so.
            static constexpr std::array<std::int32_t, LightClusters::count + 1> no_lights{};
            lights_.upload(std::as_bytes(std::span{no_lights}.first(4)));
            clusters_.upload(std::as_bytes(std::span{no_lights}));
        }
        return 0;
    }
    lights_.upload(std::as_bytes(std::span{list.lighting.lights}));
    clusters_.upload(std::as_bytes(list.clusters.table()));
    return feature::local_lights | (list.lighting.point_shadows.empty() ? 0U : feature::point_shadows);
}

void ScenePasses::draw_surfaces(std::span<const Batch> batches, const View& view, unsigned features,
                                Shading shading, const SceneTarget& target) {
    const bool is_wireframe = shading == Shading::wireframe;
    const bool is_overdraw = shading == Shading::overdraw;
    glPolygonMode(GL_FRONT_AND_BACK, is_wireframe ? GL_LINE : GL_FILL);
    const Mat4 world_to_clip = view.world_to_clip();
    GLbitfield copied = 0;
    for (const Batch& batch : batches) {
        const MaterialState& state = batch.state();

        // Each buffer is copied just before the first batch that reads it.
        if (const GLbitfield missing = buffers_read_by(batch) & ~copied; missing != 0) {
            set_depth(true, true);
            copy_.take(target, missing);
            bind(Unit::scene_color_copy, copy_.color());
            bind(Unit::scene_depth_copy, copy_.depth());
            copied |= missing;
        }
        const BlendMode own =
            batch.is_faded && state.blend == BlendMode::opaque ? BlendMode::alpha : state.blend;
        const BlendMode blend = is_overdraw ? BlendMode::add : is_wireframe ? BlendMode::opaque : own;
        set_blending(blend);
        set_depth(state.depth_test && !is_overdraw, state.depth_write && !batch.is_faded);
        set_culling(batch.quads != nullptr ? CullMode::none : state.cull);
        meshes_.draw_surface(batch, world_to_clip, features, blend);
    }
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    set_blending(BlendMode::opaque);
    set_depth(true, true);
    set_culling(CullMode::none);
}

void ScenePasses::draw_sky(const Atmosphere& atmosphere, const SkyTextures& sky) {
    const Program& program =
        programs_->get(ProgramKind::sky, atmosphere.sky.panorama ? feature::effects : 0U);
    bind(Unit::source, sky.panorama);
    program.set("zenith", atmosphere.sky.zenith);
    program.set("horizon", atmosphere.sky.horizon);
    program.set("ground", atmosphere.sky.ground);
    program.set("intensity", atmosphere.sky_intensity);
    program.set("shows_sun", atmosphere.shows_sun ? 1.0F : 0.0F);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void ScenePasses::draw_grid(const View& view) {
    const Program& program = programs_->get(ProgramKind::grid);
    const GridPlacement placement = place_grid(view);
    program.set("axes", placement.axes);
    program.set("eye", placement.eye);
    program.set("depth_shift", placement.depth_shift);
    glBindVertexArray(no_layout_);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

// Draws the shapes offset in eight directions, with a stencil that masks out the shapes themselves. The cost
// depends only on the pixels that they cover.
void ScenePasses::draw_outlines(std::span<const Batch> batches, const View& view, float width) {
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
