// The uniforms that are constant during one frame. The layout matches `Frame` in shaders/frame.glsl.
#pragma once

#include "render/frame/draw_list.hpp"

namespace tenon::gl {

struct FrameData {
    Mat4 world_to_clip{1};
    Mat4 clip_to_ray{1};
    std::array<Mat4, max_cascades> world_to_cascade{};
    std::array<Mat4, max_spot_shadows> world_to_spot{};
    Vec4 cascade_ends{0};
    Vec4 cascade_texels{0};
    Vec4 spot_texels{0};
    Vec3 camera_position{0};
    std::int32_t light_count = 0;
    Vec3 camera_forward{0};
    std::int32_t cascade_count = 0;
    Vec3 to_sun{0};
    float ambient_intensity = 0;
    Vec3 sun_color{0};
    float fog_start = 0;
    Vec3 fog_color{0};
    float fog_density = 0;
    Vec2 sky_turn{1, 0};
    float exposure = 1;
    float is_orthographic = 0;
    std::array<Vec4, 9> irradiance{};
    std::array<LightData, max_lights> lights;
};

static_assert(sizeof(LightData) == 64 && sizeof(FrameData) == 928 + (max_lights * 64),
              "std140 allows no other layout.");

[[nodiscard]] FrameData frame_data(const DrawList& list, const View& view,
                                   std::span<const Vec3, 9> irradiance);

}  // namespace tenon::gl
