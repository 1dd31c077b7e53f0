#include <tenon/tenon.hpp>

class NewKind : public tenon::EntityPlugin {
public:
    tenon::Vec3 target{0, 0, -2};

    // The members listed here are saved with the scene and shown in the Inspector.
    TENON_ATTRIBUTES(target)

    static void describe(tenon::Description<NewKind>& type) {
        type.icon("flag").shelf(tenon::Shelf::entities);
    }

    // Draws this entity in the Scene view while you edit. Drag the handle to change `target`.
    void on_represent(tenon::EditorRepresentation& view) const override {
        view.icon("flag");
        view.polyline({{0, 0, 0}, target});
        view.handle(target);
    }
};
TENON_KIND(NewKind);
