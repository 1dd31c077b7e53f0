// Where the package tenon.effects draws its particles and ribbons.
#pragma once

#include "world/live_world.hpp"

#include <tenon/scene_canvas.hpp>

namespace tenon::testing {

/// Collects the world positions of the quads that are drawn on it.
struct QuadCollector final : SceneCanvas {
    [[nodiscard]] double time() const override { return now; }
    void draw(const MeshDraw& /*mesh*/) override {}
    void draw(const LineDraw& /*line*/) override {}
    void draw(const TextDraw& /*text*/) override {}
    void add_probe(const ProbeVolume& /*probe*/) override {}
    void keep_animating() override {}
    void redraw_soon() override {}
    [[nodiscard]] bool is_scene_view() const override { return false; }

    void draw(QuadDraw drawn) override {
        for (const Quad& quad : *drawn.quads) {
            positions.emplace_back(drawn.matrix * Vec4{quad.position, 1});
        }
    }

    double now = 0;
    std::vector<Vec3> positions;
};

/// `time` is that of the preview in edit mode.
inline std::vector<Vec3> drawn_quads(LiveWorld& world, double time = 0) {
    QuadCollector canvas;
    canvas.now = world.playing() ? world.time() : time;
    world.systems().find("tenon.effects")->on_render(canvas);
    return canvas.positions;
}

}  // namespace tenon::testing
