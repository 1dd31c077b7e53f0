#include "render/frame/lighting.hpp"

#include "assets/color.hpp"
#include "render/view/frustum.hpp"
#include "world/live_world.hpp"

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
    const float near_plane = std::clamp(data.range / 1000, 0.05F, 1.0F);
    data.shadow_depths = {near_plane, std::max(data.range, 2 * near_plane)};
    if (light.type == LightType::spot) {
        const float outer = glm::radians(std::clamp(light.cone_angle, 0.0F, 360.0F)) / 2;
        const float inner = outer * (1 - std::clamp(light.cone_softness, 0.0F, 1.0F));
        data.cone_scale = 1 / std::max(std::cos(inner) - std::cos(outer), 1e-5F);
        data.cone_offset = -std::cos(outer) * data.cone_scale;
    }
    return data;
}

float brightness(const LightData& light) {
    return luminance(light.color);
}

/// Rejects black lights, and lights with non-finite values: one NaN would turn every pixel black.
bool emits_light(const LightData& light) {
    return brightness(light) > 0 && is_finite(light.color) && is_finite(light.position + light.direction) &&
           std::isfinite(light.range + light.cone_offset);
}

SpotShadow shadow_of(const SceneLight& spot) {
    const float angle = glm::radians(std::clamp(spot.cone_angle + 2, 2.0F, 160.0F));
    const Vec2& depths = spot.data.shadow_depths;
    return {.world_to_clip = glm::perspective(angle, 1.0F, depths.x, depths.y) *
                             world_to_light(spot.data.position, spot.data.direction),
            .spread = 2 * std::tan(angle / 2)};
}

}  // namespace

Mat4 world_to_light(const Vec3& position, const Vec3& direction) {
    return glm::lookAt(position, position + direction,
                       std::abs(direction.y) < 0.999F ? Vec3{0, 1, 0} : Vec3{0, 0, -1});
}

SceneLights gather_lights(const LiveWorld& world, const EntityFilter& hidden) {
    // Inactive lights count here, so that switching off the only light makes the scene dark.
    if (world.entities_with<Light>().empty()) {
        return {.sun = default_sun(), .sun_casts_shadows = true};
    }
    SceneLights all;
    world.each<const Light>([&](Entity entity, const Light& light) {
        LightData data = data_of(light);
        if (!emits_light(data) || (hidden && hidden(entity))) {
            return;
        }
        if (data.range == 0 && brightness(data) > brightness(all.sun)) {
            std::swap(data, all.sun);
            all.sun_casts_shadows = light.cast_shadows;
        }
        if (emits_light(data)) {
            all.others.push_back(
                {.data = data,
                 .entity = entity,
                 .type = light.type,
                 .cone_angle = light.cone_angle,
                 .casts_shadows = light.type == LightType::spot
                                      ? light.cast_shadows
                                      : light.type == LightType::point && light.point_shadows});
        }
    });
    std::ranges::stable_partition(all.others, [](const SceneLight& each) { return each.data.range == 0; });
    return all;
}

void ViewLights::select(const SceneLights& all, const View& view, const QualityLimits& limits) {
    struct Caster {
        float distance = 0;
        std::size_t index = 0;
        const SceneLight* light = nullptr;
    };
    const Frustum frustum{view.world_to_clip()};
    const Vec3 camera = view.position();
    std::vector<Caster> casters;
    lights.clear();
    directional_count = 0;
    for (const SceneLight& light : all.others) {
        const LightData& data = light.data;
        if (data.range > 0 && !frustum.touches(data.position, Vec3{data.range})) {
            continue;
        }
        if (light.casts_shadows) {
            casters.push_back({glm::distance(data.position, camera), lights.size(), &light});
        }
        directional_count += data.range == 0 ? 1 : 0;
        lights.push_back(data);
    }

    std::ranges::stable_sort(casters, {}, &Caster::distance);
    spot_shadows.clear();
    point_shadows.clear();
    for (const auto& [distance, index, light] : casters) {
        if (light->type == LightType::spot && std::ssize(spot_shadows) < limits.spot_shadows) {
            lights[index].spot_shadow = static_cast<float>(spot_shadows.size());
            spot_shadows.push_back(shadow_of(*light));
        } else if (light->type == LightType::point && std::ssize(point_shadows) < limits.point_shadows) {
            point_shadows.push_back({.entity = light->entity, .index = index});
        }
    }
}

}  // namespace tenon
