#include <tenon/tenon.hpp>

class NewKind : public tenon::EntityPlugin {
public:
    tenon::Vec3 target{0, 0, -2};

    // What is listed here is saved with the scene and shown in the Inspector.
    TENON_ATTRIBUTES(target)

    static void describe(tenon::Description<NewKind>& type) {
        type.icon("flag").shelf(tenon::Shelf::entities);
    }

    // What the scene view draws while you edit. The handle can be dragged.
    void on_represent(tenon::EditorRepresentation& view) const override {
        view.icon("flag");
        view.polyline({{0, 0, 0}, target});
        view.handle(target);
    }
};
TENON_KIND(NewKind);
