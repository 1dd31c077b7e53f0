#include <kit/ramp.hpp>

namespace kit {

void RampEntity::describe(tenon::Description<RampEntity>& type) {
    type.icon("road").shelf(tenon::Shelf::primitives).display_name("Kit Ramp");
    type.attribute(&RampEntity::width).at_least(0.1).heading("Shape").tooltip("Metres");
    type.action("Widen", [](RampEntity& ramp) {
        ramp.width += 1;
        ramp.rebuild();
    });
}

void RampEntity::on_create() {
#ifdef KIT_OWN_CMAKE_LIST
    entity().add<tenon::Collider>()->shape = tenon::ColliderShape::mesh;
#endif
}

void RampEntity::on_represent(tenon::EditorRepresentation& view) const {
    view.icon("road", {1, 1, 0});
    view.points({{0, 0, 0}});
    view.polyline({{0, 0, 0}, top}, {.color = {0, 1, 0}, .closed = false});
    view.handle(top, {1, 0.8F, 0.2F});
}

void RampEntity::on_inspect(tenon::InspectorLayout& layout) {
    layout.heading("Size");
    layout.attribute(width);
    if (float rise = top.y; layout.field("Rise", rise, {.minimum = 0, .maximum = 5})) {
        top.y = rise;
        rebuild();
    }
    layout.other_attributes();
    layout.note("Drag the dot to move the top.");
    if (top.y > 3) {
        layout.warning("Too steep to walk up.");
    }
    if (layout.button("Flatten")) {
        top.y = 0;
        rebuild();
    }
}

void RampEntity::rebuild() {
    const tenon::Vec3 side{width / 2, 0, 0};
    tenon::Geometry slope{.positions = {-side, side, top - side, top + side}};
    slope.add_grid(2, 2);
    set_geometry(slope);
}

TENON_KIND(RampEntity);

}  // namespace kit
