// Click selection and box selection in the Scene view.
#pragma once

#include "authoring/plugins/representation.hpp"
#include "authoring/scene_view/screen_space.hpp"
#include "render/view/picking.hpp"

#include <cstdint>

namespace tenon {

class Workspace;

enum class SelectMode : std::uint8_t { replace, add, toggle };

/// Returns the entity of the visible marker at a pixel, or else the entity of the mesh there.
[[nodiscard]] Entity entity_at(Workspace& workspace, const View& view, const Vec2& pixel,
                               const EntityFilter& ignored);

/// Returns the entities of all markers and meshes at a pixel, nearest first. The instance of each part comes
/// before the part.
[[nodiscard]] std::vector<Entity> entities_at(Workspace& workspace, const View& view, const Vec2& pixel,
                                              const EntityFilter& ignored);

/// Clicking a part of a prefab instance selects the instance. If only that instance is already selected, it
/// selects the part. Both `add` and `toggle` deselect an entity that is selected.
void select_by_click(Workspace& workspace, const Entity& clicked, SelectMode mode);

/// Returns the entities with a marker or a vertex in the box, and those that the box cuts completely across.
/// A part is replaced by its instance. A mesh behind the whole box, such as the ground, is excluded.
[[nodiscard]] std::vector<Entity> entities_in(Workspace& workspace, const View& view, const ScreenBox& box,
                                              const EntityFilter& ignored);

/// Returns the selection that results from applying `found` to `selected`.
[[nodiscard]] std::vector<Entity> combined(std::vector<Entity> selected, const std::vector<Entity>& found,
                                           SelectMode mode);

inline constexpr float point_handle_radius = 6;  ///< Pixels.

/// Returns the nearest point handle within reach of the pixel. Point handles are never occluded.
[[nodiscard]] std::optional<PointHandle> point_handle_at(Workspace& workspace, const View& view,
                                                         const Vec2& pixel, const EntityFilter& ignored);

}  // namespace tenon
