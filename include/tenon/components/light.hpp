// A source of light, besides the sky. Directional and spot lights shine along their entity's forward axis,
// -Z. A world with no Light at all gets a default sun.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

enum class LightType : std::uint8_t { directional, point, spot };

class Light : public ComponentPlugin {
public:
    LightType type = LightType::directional;
    Color color;

    /// 1 is daylight. A point or spot light is that bright 1 m away, and fades with the square of distance.
    float intensity = 1;

    float range = 10;            ///< Metres, beyond which a point or spot light has no effect.
    float cone_angle = 60;       ///< Degrees, from one edge of a spot light's cone to the other.
    float cone_softness = 0.3F;  ///< The share of the cone, from its edge inwards, over which it fades.

    /// Shadows come from the sun, which is the brightest directional light, and from the nearest spot lights.
    bool cast_shadows = true;

    TENON_BUILT_IN_ATTRIBUTES(type, color, intensity, range, cone_angle, cone_softness, cast_shadows)
    static void describe(Description<Light>& description);
};

}  // namespace tenon
