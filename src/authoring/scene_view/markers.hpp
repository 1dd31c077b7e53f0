// Icons for entities that have no mesh to show or click: lights, cameras, and the icons that plugins request.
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
    float distance = 0;  ///< The distance from the camera.
    std::string icon;    ///< A Font Awesome name, for Kind::icon.
};

/// Returns the markers that are on screen, farthest first.
[[nodiscard]] std::vector<Marker> markers_in(LiveWorld& world, const View& view, const EntityFilter& ignored);

/// Returns the entities whose markers are occluded by a mesh. The meshes of the entity and its ancestors do
/// not count, so a lamp does not hide its own bulb.
[[nodiscard]] std::unordered_set<Entity> covered_among(std::span<const Marker> markers,
                                                       const LiveWorld& world, ModelCache& models,
                                                       const View& view, const EntityFilter& ignored);

/// Returns world-space lines that show a light's direction or cone, and a camera's frustum. `aspect`
/// is the camera's width divided by its height. `view` determines the length of the direction lines.
[[nodiscard]] std::vector<std::pair<Vec3, Vec3>> guide_lines(const Entity& entity, const View& view,
                                                             float aspect);

}  // namespace tenon
