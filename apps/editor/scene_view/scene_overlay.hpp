// A transparent widget over the Scene view, on which gizmos, markers and guides are painted. This way they
// are antialiased on any driver, and can be highlighted on hover without redrawing the world.
#pragma once

#include "editor/scene_view/physics_overlay.hpp"
#include "editor/scene_view/shared/scene_state.hpp"

#include <QWidget>
#include <functional>
#include <optional>
#include <unordered_set>

namespace tenon::editor {

class Drag;
class SceneDrop;

/// What the pointer is doing in the view. Any member may be empty.
struct PointerInteraction {
    const Drag* drag = nullptr;
    const SceneDrop* drop = nullptr;
    std::optional<Gizmo> gizmo;
    std::optional<Handle> hovered;
    std::optional<Grip> grip;  ///< The one under the pointer.
    const Representation* tool_guides = nullptr;
};

class SceneOverlay final : public QWidget {
public:
    /// `interaction` is called on each repaint.
    SceneOverlay(SceneState& state, std::function<PointerInteraction()> interaction, QWidget* parent);

    /// Call this whenever the world is drawn. It tests every mesh, which is too slow for each repaint of the
    /// overlay.
    void find_covered_markers();

private:
    void paintEvent(QPaintEvent* event) override;
    void paint_selection_guides(QPainter& painter) const;
    void paint_markers(QPainter& painter, const Drag* drag) const;

    SceneState* state_;
    std::function<PointerInteraction()> interaction_;
    PhysicsOverlay physics_;
    std::unordered_set<Entity> covered_markers_;
    Connection world_ending_;
};

}  // namespace tenon::editor
