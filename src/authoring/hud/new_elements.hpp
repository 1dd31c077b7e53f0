// Creating HUD elements from the shelf and from images.
#pragma once

#include "authoring/workspace.hpp"

#include <tenon/view.hpp>

namespace tenon {

/// Returns the name of the HUD element among an entity's fields, or an empty string.
[[nodiscard]] std::string hud_element_in(const Value& fields, const Schema& schema);

/// Returns a size in HUD units that has the image's proportions, and fits well on the screen.
[[nodiscard]] Value hud_size_for_image(Workspace& workspace, const AssetRef& image);

/// Returns the fields of an element that shows the image.
[[nodiscard]] Result<Value> fields_showing_image(Workspace& workspace, const std::string& path);

/// Creates the entity in the container at that pixel, or else at that pixel in `scene`.
void drop_on_hud(Workspace& workspace, const Value& fields, const View& view, const Vec2& pixel, Scene scene);

/// Returns the selected container, or the place after the selected child of one, or else the top of `scene`.
[[nodiscard]] Location location_for_hud_element(Workspace& workspace, Scene scene);

}  // namespace tenon
