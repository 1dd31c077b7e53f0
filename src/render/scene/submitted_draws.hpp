// The canvas that systems draw on in the 3D scene. Each draw becomes an object that lasts for one picture.
#pragma once

#include "render/scene/object_table.hpp"
#include "render/text/text_cache.hpp"
#include "render/view/loose_mesh.hpp"

#include <deque>

namespace tenon {

class SubmittedDraws final : public SceneCanvas {
public:
    SubmittedDraws(const World& world, ObjectTable& objects) : objects_(&objects), texts_(world) {}

    /// Removes the draws of the previous picture.
    void begin(ModelCache& models, double time, bool is_scene_view);

    [[nodiscard]] double time() const override { return time_; }
    void draw(const MeshDraw& mesh) override { add_mesh(mesh, Vec2{1}); }
    void draw(QuadDraw quads) override;
    void draw(const LineDraw& line) override;
    void draw(const TextDraw& text) override;
    void draw(const LooseMesh& mesh);
    void add_probe(const ProbeVolume& probe) override;
    void keep_animating() override { is_animated_ = true; }
    void redraw_soon() override { is_unfinished_ = true; }
    [[nodiscard]] bool is_scene_view() const override { return is_scene_view_; }

    [[nodiscard]] std::span<const ProbeVolume> probes() const { return probes_; }
    [[nodiscard]] bool is_animated() const { return is_animated_; }
    [[nodiscard]] bool is_unfinished() const { return is_unfinished_; }

    bool keeps_empty_draws = false;

private:
    void add_mesh(const MeshDraw& mesh, const Vec2& tiling);
    void add_object(BatchKey key, const DrawStyle& style, ObjectSettings settings);

    ObjectTable* objects_;
    ModelCache* models_ = nullptr;
    double time_ = 0;
    bool is_scene_view_ = false;
    bool is_animated_ = false;
    bool is_unfinished_ = false;
    std::vector<ObjectId> drawn_;
    std::deque<QuadDraw> quads_;  // Objects point to these.
    std::vector<ProbeVolume> probes_;
    TextCache texts_;
    bool has_drawn_text_ = false;
};

}  // namespace tenon
