// An entity kind that generates its own geometry.
#pragma once

#include <tenon/tenon.hpp>

namespace shapes {

/// A torus that lies flat, around its Y axis.
class Torus : public tenon::EntityPlugin {
public:
    float ring_radius = 0.5F;  // In metres, from the centre to the middle of the tube.
    float tube_radius = 0.15F;
    int ring_segments = 48;
    int tube_segments = 20;
    TENON_ATTRIBUTES(ring_radius, tube_radius, ring_segments, tube_segments)

    static void describe(tenon::Description<Torus>& type);

    void on_attach() override { rebuild(); }
    void on_editor_changed(std::string_view /*attribute*/) override { rebuild(); }
    void on_create() override;
    void on_inspect(tenon::InspectorLayout& layout) override;

    /// Regenerates the geometry. Call this after you change the attributes from code.
    void rebuild();
};

}  // namespace shapes
