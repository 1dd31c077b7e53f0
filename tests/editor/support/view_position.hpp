// Finds where a point of the world appears in a view, so that a test can click it or read its colour.
#pragma once

#include "editor/panel_widgets/world_view.hpp"

namespace tenon::testing {

/// Returns logical pixels, which Qt's events use, or nothing if the point is behind the camera.
[[nodiscard]] inline std::optional<QPointF> position_in(const editor::WorldView& view, const Vec3& point) {
    return view.view().to_screen(point).transform(
        [&view](const Vec2& pixel) { return QPointF{pixel.x, pixel.y} / view.devicePixelRatio(); });
}

}  // namespace tenon::testing
