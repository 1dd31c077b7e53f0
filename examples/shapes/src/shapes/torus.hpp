// A kind of entity that is its geometry.
#pragma once

#include <tenon/tenon.hpp>

namespace shapes {

/// Lies flat, around its Y axis.
class Torus : public tenon::EntityPlugin {
public:
    float ring_radius = 0.5F;  // metres, to the middle of the tube
    float tube_radius = 0.15F;
    int ring_segments = 48;
    int tube_segments = 20;
    TENON_ATTRIBUTES(ring_radius, tube_radius, ring_segments, tube_segments)

    static void describe(tenon::Description<Torus>& type);

    void on_attach() override { rebuild(); }
    void on_editor_changed(std::string_view /*attribute*/) override { rebuild(); }
    void on_create() override;
    void on_inspect(tenon::InspectorLayout& layout) override;

    /// Call it after changing the attributes from code.
    void rebuild();
};

}  // namespace shapes
