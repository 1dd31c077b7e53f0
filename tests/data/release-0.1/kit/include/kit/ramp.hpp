// A kind of entity with its own geometry, a handle and an action.
#pragma once

#include <tenon/tenon.hpp>

namespace kit {

class RampEntity : public tenon::EntityPlugin {
public:
    float width = 2;
    tenon::Vec3 top{0, 1, -3};
    TENON_ATTRIBUTES(width, top)

    static void describe(tenon::Description<RampEntity>& type);

    void on_create() override;
    void on_attach() override { rebuild(); }
    void on_editor_changed(std::string_view) override { rebuild(); }
    void on_represent(tenon::EditorRepresentation& view) const override;
    void on_inspect(tenon::InspectorLayout& layout) override;

    void rebuild();
};

}  // namespace kit
