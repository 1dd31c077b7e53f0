// Collects the lights of a world, and selects those that a view uses. Does not need OpenGL.
#pragma once

#include "render/view/picking.hpp"
#include "render/view/quality.hpp"
#include "render/view/view.hpp"

#include <tenon/components/light.hpp>

#include <vector>

namespace tenon {

/// The layout matches the texels that shaders/lights.glsl reads.
struct LightData {
    Vec3 position{0};
    float range = 0;  ///< 0 for a directional light.
    Vec3 direction{0, 0, -1};

    /// The cone's attenuation is `cosine * cone_scale + cone_offset`, clamped to the range from 0 to 1.
    float cone_scale = 0;
    Vec3 color{0};  ///< The linear colour times the intensity.
    float cone_offset = 1;

    // The light's first layer among the shadow maps of its type, or -1 for none.
    float spot_shadow = -1;
    float point_shadow = -1;
    Vec2 shadow_depths{0};  ///< The near and far planes of its shadow maps.
};

struct SceneLight {
    LightData data;
    Entity entity;
    LightType type = LightType::directional;
    float cone_angle = 0;
    bool casts_shadows = false;
};

struct SceneLights {
    LightData sun;  ///< Black if the world has lights, but no active directional light.
    bool sun_casts_shadows = false;
    std::vector<SceneLight> others;  ///< The directional lights come first.
};

[[nodiscard]] SceneLights gather_lights(const LiveWorld& world, const EntityFilter& hidden);

struct SpotShadow {
    Mat4 world_to_clip{1};
    float spread = 0;  ///< The width of the shadow map at 1 m from the light.
};

/// A point light that gets shadow maps.
struct ShadowedPointLight {
    Entity entity;
    std::size_t index = 0;  ///< In ViewLights::lights.
};

/// The lights besides the sun that can reach something in a view.
struct ViewLights {
    std::vector<LightData> lights;  ///< The directional lights come first.
    std::size_t directional_count = 0;
    std::vector<SpotShadow> spot_shadows;
    std::vector<ShadowedPointLight> point_shadows;

    /// Replaces the content. Of the lights that cast shadows, only the nearest get shadow maps.
    void select(const SceneLights& all, const View& view, const QualityLimits& limits);
};

/// Returns the view matrix of a light at `position` that points along `direction`.
[[nodiscard]] Mat4 world_to_light(const Vec3& position, const Vec3& direction);

}  // namespace tenon
