#include "shapes/torus.hpp"

#include "shapes/tube.hpp"

#include <algorithm>
#include <numbers>

namespace shapes {

void Torus::describe(tenon::Description<Torus>& type) {
    type.icon("life-ring").shelf(tenon::Shelf::primitives);
    type.attribute(&Torus::ring_radius).range(0.1, 5).tooltip("From the centre to the middle of the tube");
    type.attribute(&Torus::tube_radius).range(0.01, 1);
    type.attribute(&Torus::ring_segments).range(3, 128);
    type.attribute(&Torus::tube_segments).range(3, 64);
}

void Torus::on_create() {
    entity().add<tenon::Collider>()->shape = tenon::ColliderShape::mesh;
}

void Torus::on_inspect(tenon::InspectorLayout& layout) {
    layout.attribute(ring_radius);
    layout.attribute(tube_radius);

    // "Hole" is not an attribute. It is an extra Inspector field that sets ring_radius.
    float hole = 2 * (ring_radius - tube_radius);
    if (layout.field("Hole", hole, {.tooltip = "Metres across"})) {
        ring_radius = (hole / 2) + tube_radius;
    }
    if (hole <= 0) {
        layout.warning("The tube is so thick that it fills the hole.");
    }

    layout.heading("Detail");
    layout.other_attributes();
    layout.note(std::to_string(2 * ring_segments * tube_segments) + " triangles");
    if (layout.button("Make Coarse")) {
        ring_segments = 8;
        tube_segments = 4;
    }
}

void Torus::rebuild() {
    // An attribute's range is only a hint, and a file can contain any value, so clamp it here.
    const int segments = std::clamp(ring_segments, 3, 1024);
    std::vector<tenon::Vec3> circle;
    circle.reserve(static_cast<std::size_t>(segments));
    for (int segment = 0; segment < segments; ++segment) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(segment) / static_cast<float>(segments);
        circle.emplace_back(ring_radius * glm::cos(angle), 0, ring_radius * glm::sin(angle));
    }
    set_geometry(sweep_tube(circle, tube_radius, std::clamp(tube_segments, 3, 256), true));
}

TENON_KIND(Torus);

}  // namespace shapes
