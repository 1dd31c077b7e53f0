#include "render/lighting.hpp"

#include "render/color.hpp"
#include "render/frustum.hpp"
#include "world/live_world.hpp"

#include <tenon/components/light.hpp>

#include <glm/gtc/matrix_transform.hpp>

namespace tenon {
namespace {

LightData default_sun() {
    return {.direction = from_euler_angles({-48, -45, 0}) * Vec3{0, 0, -1}, .color = {1, 0.96F, 0.88F}};
}

LightData data_of(const Light& light) {
    LightData data{
        .position = light.transform().world_position(),
        .range = light.type == LightType::directional ? 0 : std::max(light.range, 1e-3F),
        .direction = light.transform().forward(),
        .color = Vec3{to_linear(light.color)} * light.intensity,
    };
    if (light.type == LightType::spot) {
        const float outer = glm::radians(std::clamp(light.cone_angle, 0.0F, 360.0F)) / 2;
        const float inner = outer * (1 - std::clamp(light.cone_softness, 0.0F, 1.0F));
        data.cone_scale = 1 / std::max(std::cos(inner) - std::cos(outer), 1e-5F);
        data.cone_offset = -std::cos(outer) * data.cone_scale;
    }
    return data;
}

float brightness(const LightData& light) {
    return glm::dot(light.color, Vec3{0.2126F, 0.7152F, 0.0722F});
}

/// One value that is not a number would blacken every pixel.
bool shines(const LightData& light) {
    return brightness(light) > 0 && is_finite(light.color) && is_finite(light.position + light.direction) &&
           std::isfinite(light.range + light.cone_offset);
}

void keep_nearest(std::vector<LightData>& lights, const Vec3& camera) {
    if (lights.size() > max_lights) {
        std::ranges::stable_sort(lights, {}, [&](const LightData& light) {
            return light.range == 0 ? 0 : glm::distance(light.position, camera);
        });
        lights.resize(max_lights);
    }
}

/// Round the part of the view that is within that distance of the camera's plane.
Bounds view_bounds(const View& view, float distance, const Mat4& world_to_light) {
    const Vec2 size(view.size.width, view.size.height);
    const Vec3 forward = view.ray_through(size / 2.0F).direction;
    Bounds bounds;
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Ray ray = view.ray_through(corner * size);
        for (const float length : {0.0F, distance / glm::dot(ray.direction, forward)}) {
            bounds.add(Vec3{world_to_light * Vec4{ray.at(length), 1}});
        }
    }
    return bounds;
}

}  // namespace

Lighting gather_lights(const LiveWorld& world, const View& view, const EntityFilter& hidden) {
    // Inactive lights count here, so that switching off the only one does make it dark.
    if (world.entities_with<Light>().empty()) {
        return {.sun = default_sun(), .sun_casts_shadows = true};
    }
    const Frustum frustum{view.world_to_clip()};
    Lighting lighting;
    world.each<Light>([&](Entity entity, const Light& light) {
        LightData data = data_of(light);
        if (!shines(data) || (hidden && hidden(entity))) {
            return;
        }
        if (data.range == 0 && brightness(data) > brightness(lighting.sun)) {
            std::swap(data, lighting.sun);
            lighting.sun_casts_shadows = light.cast_shadows;
        }
        const Bounds reach{.min = data.position - data.range, .max = data.position + data.range};
        if (shines(data) && (data.range == 0 || frustum.touches(reach))) {
            lighting.others.push_back(data);
        }
    });
    keep_nearest(lighting.others, view.position());
    return lighting;
}

std::optional<ShadowFit> fit_shadow(const Vec3& sun_direction, const View& view, const Bounds& casters,
                                    const Bounds& receivers) {
    if (casters.empty() || receivers.empty()) {
        return std::nullopt;
    }
    // Shadows reach farther for a camera that has backed away from everything.
    const Vec3 camera = view.position();
    const float gap = glm::distance(camera, glm::clamp(camera, receivers.min, receivers.max));
    const float distance = std::max(50.0F, 4 * gap);

    const Vec3 up = std::abs(sun_direction.y) < 0.999F ? Vec3{0, 1, 0} : Vec3{0, 0, -1};
    const Mat4 world_to_light = glm::lookAt(Vec3{0}, sun_direction, up);
    const Bounds casting = casters.transformed(world_to_light);
    Vec2 low{casting.min};
    Vec2 high{casting.max};
    for (const Bounds& limit :
         {receivers.transformed(world_to_light), view_bounds(view, distance, world_to_light)}) {
        low = glm::max(low, Vec2{limit.min});
        high = glm::min(high, Vec2{limit.max});
    }
    if (!glm::all(glm::lessThan(low, high))) {
        return std::nullopt;
    }

    // Edges would crawl as things move, were the size not changed in steps and the place by whole texels.
    // The least width keeps them soft round something small.
    const float needed = std::max(1.02F * std::max(high.x - low.x, high.y - low.y), 16.0F);
    const float width = std::exp2(std::ceil(3 * std::log2(needed)) / 3);
    const float texel = width / shadow_map_size;
    const Vec2 corner = glm::round((low + high) / 2.0F / texel) * texel - width / 2;
    const Mat4 projection = glm::ortho(corner.x, corner.x + width, corner.y, corner.y + width,
                                       -casting.max.z - 1, -casting.min.z + 1);
    return ShadowFit{.world_to_clip = projection * world_to_light, .texel_size = texel, .distance = distance};
}

}  // namespace tenon
