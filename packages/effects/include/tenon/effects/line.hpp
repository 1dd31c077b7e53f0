// A line of any width through a list of points. It belongs to the package tenon.effects.
#pragma once

#include <tenon/curve.hpp>
#include <tenon/effects/effect.hpp>

#include <vector>

namespace tenon::effects {

/// Draws a line that faces the camera, as for a laser or a path.
class Line : public Effect {
public:
    std::vector<Vec3> points{{0, 0, 0}, {0, 0, -2}};
    bool world_space = false;  ///< If false, the points are in the entity's space.
    bool closed = false;       ///< Joins the last point to the first.
    float width = 0.1F;        ///< Metres.

    // These run from 0 at the first point to 1 at the last. A curve with no keys has no effect.
    Curve width_along;
    Gradient color_along;

    TENON_ATTRIBUTES(points, world_space, closed, width, width_along, color_along, texture, color, blend, lit,
                     brightness, material, shader_parameters, render_layer)

    static void describe(Description<Line>& type);

    void on_represent(EditorRepresentation& view) const override {
        view.icon("slash");
        for (const Vec3& point : world_space ? std::span<const Vec3>{} : points) {
            view.handle(point);
        }
    }
};

}  // namespace tenon::effects
