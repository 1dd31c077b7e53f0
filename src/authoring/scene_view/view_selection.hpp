// What a click or a dragged box in the Scene view selects.
#pragma once

#include "authoring/plugins/representation.hpp"
#include "authoring/scene_view/screen_space.hpp"
#include "render/view/picking.hpp"

#include <cstdint>

namespace tenon {

class Workspace;

enum class SelectMode : std::uint8_t { replace, add, toggle };

/// The marker in sight at a pixel, or else the mesh.
[[nodiscard]] Entity entity_at(Workspace& workspace, const View& view, const Vec2& pixel,
                               const EntityFilter& ignored);

/// A part of a prefab instance selects the instance, and if that alone is selected already, itself. Both
/// `add` and `toggle` drop an entity that is selected.
void select_by_click(Workspace& workspace, const Entity& clicked, SelectMode mode);

/// The entities with a marker or a vertex in the box, and those that it cuts right across; for a part, its
/// instance. Ground on which the whole box is drawn stays out.
[[nodiscard]] std::vector<Entity> entities_in(Workspace& workspace, const View& view, const ScreenBox& box,
                                              const EntityFilter& ignored);

/// What is selected once `found` has been applied to `selected`.
[[nodiscard]] std::vector<Entity> combined(std::vector<Entity> selected, const std::vector<Entity>& found,
                                           SelectMode mode);

inline constexpr float point_handle_radius = 6;  ///< Pixels.

/// The nearest that is within reach of the pixel. Nothing covers one.
[[nodiscard]] std::optional<PointHandle> point_handle_at(Workspace& workspace, const View& view,
                                                         const Vec2& pixel, const EntityFilter& ignored);

}  // namespace tenon
