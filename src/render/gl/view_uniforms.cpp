#include "render/gl/view_uniforms.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace tenon::gl {

ViewUniforms view_uniforms(const Frame& frame, const DrawList& list, std::span<const Vec3, 9> irradiance,
                           std::span<const ProbeData> probes) {
    const Atmosphere& air = frame.atmosphere;
    const View& view = list.settings.view;
    const glm::mat3 camera_axes = glm::transpose(glm::mat3{view.world_to_camera});
    ViewUniforms uniforms{
        .world_to_clip = view.world_to_clip(),
        .clip_to_ray = glm::inverse(view.projection * Mat4{glm::mat3{view.world_to_camera}}),
        .camera_position = view.position(),
        .directional_count = static_cast<std::int32_t>(list.lighting.directional_count),
        .camera_forward = view.forward(),
        .cascade_count = static_cast<std::int32_t>(list.cascades.size()),
        .camera_right = camera_axes[0],
        .probe_count = static_cast<std::int32_t>(probes.size()),
        .camera_up = camera_axes[1],
        .time = static_cast<float>(frame.time),
        .to_sun = -frame.lights.sun.direction,
        .ambient_intensity = air.ambient_intensity,
        .sun_color = frame.lights.sun.color,
        .fog_start = air.fog_start,
        .fog_color = air.fog_color,
        // An orthographic camera has no meaningful distance to the scene, so it gets no fog.
        .fog_density = view.is_orthographic() ? 0 : air.fog_density,
        .sky_turn = {std::cos(air.sky_rotation), std::sin(air.sky_rotation)},
        .exposure = air.post.exposure,
        .is_orthographic = view.is_orthographic() ? 1.0F : 0.0F,
        .screen_size = Vec2(view.size.width, view.size.height),
        .first_slice_depth = list.clusters.first_depth(),
        .slices_per_octave = list.clusters.slices_per_octave(),
        .point_shadow_zoom = point_shadow_zoom(frame.limits.point_shadow_size),
        .takes_occlusion = list.settings.purpose == ViewSettings::Purpose::overlay ? 0.0F : 1.0F,
        .shading = std::to_underlying(frame.options->shading),
    };
    std::ranges::copy(probes, uniforms.probes.begin());
    std::ranges::transform(irradiance, uniforms.irradiance.begin(),
                           [](const Vec3& term) { return Vec4{term, 0}; });

    const Mat4 clip_to_texture = glm::scale(glm::translate(Mat4{1}, Vec3{0.5F}), Vec3{0.5F});
    for (int index = 0; const Cascade& cascade : list.cascades) {
        uniforms.world_to_cascade.at(static_cast<std::size_t>(index)) =
            clip_to_texture * cascade.world_to_clip;
        uniforms.cascade_ends[index] = cascade.end;
        uniforms.cascade_texels[index++] = cascade.texel_size;
    }
    for (int index = 0; const SpotShadow& spot : list.lighting.spot_shadows) {
        uniforms.world_to_spot.at(static_cast<std::size_t>(index)) = clip_to_texture * spot.world_to_clip;
        uniforms.spot_texels[index++] = 2 * spot.spread / static_cast<float>(frame.limits.shadow_map_size);
    }
    return uniforms;
}

}  // namespace tenon::gl
