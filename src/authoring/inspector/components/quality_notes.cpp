#include "authoring/inspector/components/quality_notes.hpp"

#include <tenon/components/environment.hpp>
#include <tenon/components/light.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

std::string hidden_by_environment_limits(const Value& values, const QualityLimits& limits) {
    std::vector<std::string> hidden;
    if (!limits.bloom && values["bloom"].as_double() > 0.0) {
        hidden.emplace_back("bloom");
    }
    if (!limits.ambient_occlusion && values["ambient_occlusion"].as_double() > 0.0) {
        hidden.emplace_back("ambient occlusion");
    }
    const std::string_view smoothing = values["anti_aliasing"].text();
    if (!limits.smoothing && (smoothing == "fxaa" || smoothing == "msaa")) {
        hidden.emplace_back("anti-aliasing");
    } else if (!limits.multisampling && smoothing == "msaa") {
        hidden.emplace_back("MSAA, which FXAA replaces");
    }
    return hidden.empty() ? "" : concat("hides ", join_text(hidden, ", "));
}

std::string hidden_by_shadow_limits(const Value& values, const World& world, const QualityLimits& limits) {
    const bool is_spot = values["type"].text() == "spot" && values["cast_shadows"].as_bool() == true;
    const bool is_point = values["type"].text() == "point" && values["point_shadows"].as_bool() == true;
    int casting = 0;
    world.each<const Light>([&](Entity /*entity*/, const Light& light) {
        casting += (is_spot && light.type == LightType::spot && light.cast_shadows) ||
                           (is_point && light.type == LightType::point && light.point_shadows)
                       ? 1
                       : 0;
    });
    const int limit = is_spot ? limits.spot_shadows : limits.point_shadows;
    return casting <= limit ? ""
                            : concat("gives shadows only to the nearest ", limit, " of the ", casting,
                                     is_spot ? " spot" : " point", " lights that cast them");
}

}  // namespace

std::string quality_note(std::string_view type, const Value& values, const World& world, Quality quality) {
    const QualityLimits limits = limits_of(quality);
    const std::string effect = type == type_name<Environment> ? hidden_by_environment_limits(values, limits)
                               : type == type_name<Light>     ? hidden_by_shadow_limits(values, world, limits)
                                                              : "";
    return effect.empty()
               ? ""
               : concat(spelled_out(quality_names.at(std::to_underlying(quality))), " quality ", effect, '.',
                        quality == Quality::high ? "" : " To change the quality, choose View > Quality.");
}

}  // namespace tenon
