#include "render/gl/frame_data.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::gl {

FrameData frame_data(const DrawList& list, const View& view, std::span<const Vec3, 9> irradiance) {
    const Atmosphere& air = list.atmosphere;
    FrameData frame{
        .world_to_clip = view.world_to_clip(),
        .clip_to_ray = glm::inverse(view.projection * Mat4{glm::mat3{view.world_to_camera}}),
        .camera_position = view.position(),
        .light_count = static_cast<std::int32_t>(list.lighting.others.size()),
        .camera_forward = view.forward(),
        .cascade_count = static_cast<std::int32_t>(list.cascades.size()),
        .to_sun = -list.lighting.sun.direction,
        .ambient_intensity = air.ambient_intensity,
        .sun_color = list.lighting.sun.color,
        .fog_start = air.fog_start,
        .fog_color = air.fog_color,
        // An orthographic camera has no meaningful distance to the scene, so it gets no fog.
        .fog_density = view.is_orthographic() ? 0 : air.fog_density,
        .sky_turn = {std::cos(air.sky_rotation), std::sin(air.sky_rotation)},
        .exposure = air.post.exposure,
        .is_orthographic = view.is_orthographic() ? 1.0F : 0.0F,
    };
    std::ranges::copy(list.lighting.others, frame.lights.begin());
    std::ranges::transform(irradiance, frame.irradiance.begin(),
                           [](const Vec3& term) { return Vec4{term, 0}; });
    const Mat4 clip_to_texture = glm::scale(glm::translate(Mat4{1}, Vec3{0.5F}), Vec3{0.5F});
    for (int index = 0; const Cascade& cascade : list.cascades) {
        frame.world_to_cascade.at(static_cast<std::size_t>(index)) = clip_to_texture * cascade.world_to_clip;
        frame.cascade_ends[index] = cascade.end;
        frame.cascade_texels[index++] = cascade.texel_size;
    }
    for (int index = 0; const SpotShadow& spot : list.lighting.spot_shadows) {
        frame.world_to_spot.at(static_cast<std::size_t>(index)) = clip_to_texture * spot.world_to_clip;
        frame.spot_texels[index++] = 2 * spot.spread / static_cast<float>(list.limits.shadow_map_size);
    }
    return frame;
}

}  // namespace tenon::gl
