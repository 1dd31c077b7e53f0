#include "assets/gltf/lights.hpp"

#include <charconv>
#include <numbers>

namespace tenon::gltf {
namespace {

/// Returns the glTF intensity that maps to an intensity of 1. glTF gives lights in lux and candela, but does
/// not specify an exposure. Viewers show a white surface as white under pi lux. Since version 3.4, Blender
/// also multiplies its lights by 683 lumens per watt.
float lux_of_daylight(const File& file) {
    constexpr std::string_view blender = "Khronos glTF Blender I/O v";
    std::string_view version = file["asset"]["generator"].text("");
    std::array<int, 2> numbers{};
    if (version.starts_with(blender)) {
        version.remove_prefix(blender.size());
        for (const auto& [number, digits] : std::views::zip(numbers, std::views::split(version, '.'))) {
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
        }
    }
    return std::numbers::pi_v<float> * (numbers >= std::array{3, 4} ? 683.0F : 1.0F);
}

ModelLight light_of(const File& file, const Field& light, int node) {
    const std::string_view type = light["type"].text();
    const float outer = light["spot"]["outerConeAngle"].number(std::numbers::pi_v<float> / 4);
    const float inner = light["spot"]["innerConeAngle"].number(0);
    return {.node = node,
            .type = type == "directional" ? LightType::directional
                    : type == "spot"      ? LightType::spot
                                          : LightType::point,
            .color = light["color"].numbers(Vec3{1}),
            .intensity = light["intensity"].number(1) / lux_of_daylight(file),
            .range = light["range"].number(0),
            .cone_angle = glm::degrees(2 * outer),
            .cone_softness = outer > 0 ? 1 - (inner / outer) : 0};
}

}  // namespace

void read_light_and_camera(const File& file, const Field& node, int index, ImportedModel& model) {
    constexpr std::string_view punctual = "KHR_lights_punctual";
    if (const Field light = node.extension(punctual)["light"]) {
        model.lights.push_back(light_of(file, light.in(file["extensions"][punctual]["lights"]), index));
    }
    if (node["camera"]) {
        const Field camera = node["camera"].in(file["cameras"]);
        const Field lens = camera["perspective"] ? camera["perspective"] : camera["orthographic"];
        model.cameras.push_back({.node = index,
                                 .field_of_view = glm::degrees(lens["yfov"].number(0)),
                                 .near_plane = lens["znear"].number(ModelCamera{}.near_plane),
                                 .far_plane = lens["zfar"].number(ModelCamera{}.far_plane),
                                 .orthographic_height = 2 * std::abs(lens["ymag"].number(0))});
    }
}

}  // namespace tenon::gltf
