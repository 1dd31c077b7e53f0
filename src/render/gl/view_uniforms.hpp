// The uniforms that are constant during one view. The layout matches `Frame` in shaders/frame.glsl.
#pragma once

#include "render/frame/draw_list.hpp"
#include "render/frame/probe_cache.hpp"

namespace tenon::gl {

struct ViewUniforms {
    Mat4 world_to_clip{1};
    Mat4 clip_to_ray{1};
    std::array<Mat4, max_cascades> world_to_cascade{};
    std::array<Mat4, max_spot_shadows> world_to_spot{};
    Vec4 cascade_ends{0};
    Vec4 cascade_texels{0};
    Vec4 spot_texels{0};
    Vec3 camera_position{0};
    std::int32_t directional_count = 0;
    Vec3 camera_forward{0};
    std::int32_t cascade_count = 0;
    Vec3 camera_right{0};
    std::int32_t probe_count = 0;
    Vec3 camera_up{0};
    float time = 0;
    Vec3 to_sun{0};
    float ambient_intensity = 0;
    Vec3 sun_color{0};
    float fog_start = 0;
    Vec3 fog_color{0};
    float fog_density = 0;
    Vec2 sky_turn{1, 0};
    float exposure = 1;
    float is_orthographic = 0;
    Vec2 screen_size{1};
    float first_slice_depth = 0;
    float slices_per_octave = 1;
    float point_shadow_zoom = 1;
    float takes_occlusion = 1;
    std::int32_t shading = 0;
    float padding = 0;
    std::array<Vec4, 9> irradiance{};
    std::array<ProbeData, max_probes> probes{};
};
static_assert(sizeof(ProbeData) == 240 && sizeof(ViewUniforms) == 992 + (max_probes * 240),
              "std140 allows no other layout.");

[[nodiscard]] ViewUniforms view_uniforms(const Frame& frame, const DrawList& list,
                                         std::span<const Vec3, 9> irradiance,
                                         std::span<const ProbeData> probes);

}  // namespace tenon::gl
