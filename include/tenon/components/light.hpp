// The light component.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <cstdint>

namespace tenon {

enum class LightType : std::uint8_t { directional, point, spot };

/// A light source, in addition to the sky. Directional and spot lights shine along their entity's forward
/// axis, -Z. A world without any Light gets a default sun.
class Light : public ComponentPlugin {
public:
    LightType type = LightType::directional;
    Color color;

    /// The brightness, where 1 is daylight. A point or spot light has this brightness at 1 m, and fades with
    /// the square of the distance.
    float intensity = 1;

    float range = 10;       ///< The distance in metres beyond which a point or spot light has no effect.
    float cone_angle = 60;  ///< Degrees, from one edge of a spot light's cone to the other.

    /// The fraction of the cone, from its edge inwards, over which the light fades.
    float cone_softness = 0.3F;

    /// Whether a directional or spot light may cast shadows. Only the sun, which is the brightest directional
    /// light, and the nearest spot lights do.
    bool cast_shadows = true;

    bool point_shadows = false;  ///< Whether a point light casts shadows.

    TENON_BUILT_IN_ATTRIBUTES(type, color, intensity, range, cone_angle, cone_softness, cast_shadows,
                              point_shadows)
    void on_handles(EditorHandles& handles) const override;
    static void describe(Description<Light>& description);
};

}  // namespace tenon
