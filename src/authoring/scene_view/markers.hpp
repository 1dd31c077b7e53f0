// Stand-ins for what has no mesh to show or to click: lights, cameras, and the icons that plugins ask for.
#pragma once

#include "render/view/picking.hpp"

#include <cstdint>
#include <span>
#include <unordered_set>
#include <vector>

namespace tenon {

inline constexpr float marker_radius = 13;  ///< Pixels.

struct Marker {
    enum class Kind : std::uint8_t { camera, directional_light, point_light, spot_light, icon };

    Entity entity;
    Kind kind = Kind::camera;
    Color color;
    Vec2 pixel{0};
    float distance = 0;  ///< From the camera.
    std::string icon;    ///< A Font Awesome name, for that kind.
};

/// Those in the picture, the farthest first.
[[nodiscard]] std::vector<Marker> markers_in(LiveWorld& world, const View& view, const EntityFilter& ignored);

/// The entities of the markers that have a mesh in front of them, other than one that they are a part of:
/// a lamp does not hide its own bulb.
[[nodiscard]] std::unordered_set<Entity> covered_among(std::span<const Marker> markers,
                                                       const LiveWorld& world, ModelCache& models,
                                                       const View& view, const EntityFilter& ignored);

/// Lines in the world that show a light's direction, range or cone, and a camera's frustum. `aspect` is the
/// width of a camera's picture over its height. A direction has no length, so `view` gives it one.
[[nodiscard]] std::vector<std::pair<Vec3, Vec3>> guide_lines(const Entity& entity, const View& view,
                                                             float aspect);

}  // namespace tenon
