#include "render/frame/lighting.hpp"

#include "assets/color.hpp"
#include "render/view/frustum.hpp"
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
    return luminance(light.color);
}

/// Rejects black lights, and lights with non-finite values: one NaN would turn every pixel black.
bool emits_light(const LightData& light) {
    return brightness(light) > 0 && is_finite(light.color) && is_finite(light.position + light.direction) &&
           std::isfinite(light.range + light.cone_offset);
}

struct Candidate {
    LightData data;
    const Light* light = nullptr;
};

SpotShadow shadow_of(const Candidate& spot) {
    const float angle = glm::radians(std::clamp(spot.light->cone_angle + 2, 2.0F, 160.0F));
    const float near_plane = std::clamp(spot.data.range / 1000, 0.05F, 1.0F);
    return {.world_to_clip =
                glm::perspective(angle, 1.0F, near_plane, std::max(spot.data.range, 2 * near_plane)) *
                world_to_light(spot.data.position, spot.data.direction),
            .spread = 2 * std::tan(angle / 2)};
}

}  // namespace

Mat4 world_to_light(const Vec3& position, const Vec3& direction) {
    return glm::lookAt(position, position + direction,
                       std::abs(direction.y) < 0.999F ? Vec3{0, 1, 0} : Vec3{0, 0, -1});
}

Lighting gather_lights(const LiveWorld& world, const View& view, const EntityFilter& hidden,
                       int spot_shadows) {
    // Inactive lights count here, so that switching off the only light makes the scene dark.
    if (world.entities_with<Light>().empty()) {
        return {.sun = default_sun(), .sun_casts_shadows = true};
    }
    const Frustum frustum{view.world_to_clip()};
    Lighting lighting;
    std::vector<Candidate> candidates;
    world.each<const Light>([&](Entity entity, const Light& light) {
        LightData data = data_of(light);
        if (!emits_light(data) || (hidden && hidden(entity))) {
            return;
        }
        if (data.range == 0 && brightness(data) > brightness(lighting.sun)) {
            std::swap(data, lighting.sun);
            lighting.sun_casts_shadows = light.cast_shadows;
        }
        const Bounds reach{.min = data.position - data.range, .max = data.position + data.range};
        if (emits_light(data) && (data.range == 0 || frustum.touches(reach))) {
            candidates.push_back({.data = data, .light = &light});
        }
    });
    std::ranges::stable_sort(candidates, {}, [camera = view.position()](const Candidate& each) {
        return each.data.range == 0 ? 0 : glm::distance(each.data.position, camera);
    });
    for (Candidate& each : std::views::take(candidates, max_lights)) {
        if (each.light->type == LightType::spot && each.light->cast_shadows &&
            std::ssize(lighting.spot_shadows) < spot_shadows) {
            each.data.shadow_map = static_cast<float>(lighting.spot_shadows.size());
            lighting.spot_shadows.push_back(shadow_of(each));
        }
        lighting.others.push_back(each.data);
    }
    return lighting;
}

}  // namespace tenon
