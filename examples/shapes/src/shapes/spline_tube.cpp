// An entity kind that generates its own geometry, and has handles for editing its shape.
#include "shapes/tube.hpp"

#include <tenon/tenon.hpp>

#include <algorithm>

namespace shapes {

using tenon::Vec3;

/// A tube that curves through its points.
class SplineTubeEntity : public tenon::EntityPlugin {
public:
    std::vector<Vec3> points{{-2, 0, 0}, {-0.7F, 1.2F, 0}, {0.7F, 0.3F, 0}, {2, 1.5F, 0}};
    float radius = 0.12F;
    TENON_ATTRIBUTES(points, radius)

    static void describe(tenon::Description<SplineTubeEntity>& type) {
        type.icon("bezier-curve").shelf(tenon::Shelf::primitives);
        type.attribute(&SplineTubeEntity::radius).range(0.01, 1);
        type.action("Extend", &SplineTubeEntity::extend, "Adds a point, straight on from the last two");
    }

    void on_attach() override { rebuild(); }
    void on_editor_changed(std::string_view /*attribute*/) override { rebuild(); }

    void on_represent(tenon::EditorRepresentation& view) const override {
        view.polyline(points);
        for (const Vec3& point : points) {
            view.handle(point, {.r = 1, .g = 0.75F, .b = 0.2F});
        }
    }

private:
    void extend() {
        const auto last = std::ssize(points) - 1;
        points.push_back(last < 1 ? Vec3{static_cast<float>(last + 1), 0, 0}
                                  : (2.0F * point(last)) - point(last - 1));
        rebuild();
    }

    [[nodiscard]] Vec3 point(std::ptrdiff_t index) const {
        return points[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(points) - 1))];
    }

    /// Evaluates the Catmull-Rom spline between point `from` (t = 0) and the next point (t = 1).
    [[nodiscard]] Vec3 curve(std::ptrdiff_t from, float t) const {
        const Vec3 span = point(from + 1) - point(from);
        const Vec3 leaving = (point(from + 1) - point(from - 1)) / 2.0F;
        const Vec3 arriving = (point(from + 2) - point(from)) / 2.0F;
        return point(from) + (t * leaving) + (t * t * ((3.0F * span) - (2.0F * leaving) - arriving)) +
               (t * t * t * (leaving + arriving - (2.0F * span)));
    }

    void rebuild() {
        constexpr int steps = 16;
        std::vector<Vec3> path;
        for (std::ptrdiff_t from = 0; from + 1 < std::ssize(points); ++from) {
            for (int step = from == 0 ? 0 : 1; step <= steps; ++step) {
                path.push_back(curve(from, static_cast<float>(step) / steps));
            }
        }
        set_geometry(sweep_tube(path, radius, 16, false));
    }
};
TENON_KIND(SplineTubeEntity);

}  // namespace shapes
