// Rendering quality levels. An Environment says how the scene should look, and the quality level limits that
// to what the machine can afford.
#pragma once

#include "render/view/limits.hpp"

#include <tenon/display.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tenon {

using Quality = Display::Quality;

inline constexpr std::array<std::string_view, 4> quality_names{"automatic", "low", "medium", "high"};

[[nodiscard]] inline std::optional<Quality> quality_named(std::string_view name) {
    const auto* const found = std::ranges::find(quality_names, name);
    return found != quality_names.end() ? std::optional{static_cast<Quality>(found - quality_names.begin())}
                                        : std::nullopt;
}

struct QualityLimits {
    int cascades = max_cascades;
    int spot_shadows = max_spot_shadows;
    /// The width and height, in texels. Spot light maps are half as wide and high.
    int shadow_map_size = 2048;

    int point_shadows = 32;       ///< How many point lights in a view can cast shadows.
    int point_shadow_size = 512;  ///< The width of each of a point light's six maps, in texels.
    float detail_error = 1;       ///< By how many pixels a level of detail may differ from the full mesh.

    bool multisampling = true;  ///< If false, FXAA replaces MSAA.
    bool smoothing = true;      ///< If false, there is no anti-aliasing at all.
    bool bloom = true;
    bool ambient_occlusion = true;
};

[[nodiscard]] constexpr QualityLimits limits_of(Quality quality) {
    if (quality == Quality::low) {
        return {.cascades = 2,
                .spot_shadows = 1,
                .shadow_map_size = 1024,
                .point_shadows = 8,
                .point_shadow_size = 256,
                .detail_error = 2,
                .multisampling = false,
                .smoothing = false,
                .bloom = false,
                .ambient_occlusion = false};
    }
    if (quality == Quality::medium) {
        return {.cascades = 3,
                .spot_shadows = 2,
                .point_shadows = 16,
                .point_shadow_size = 256,
                .multisampling = false,
                .ambient_occlusion = false};
    }
    return {};
}

}  // namespace tenon
