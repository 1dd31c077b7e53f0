// A see-through widget above the Scene view's picture, on which gizmos, markers and guides are painted. So
// they are smooth on any driver, and the pointer can light them up without the world being drawn again.
#pragma once

#include "editor/scene_view/physics_overlay.hpp"
#include "editor/scene_view/scene_state.hpp"

#include <QWidget>
#include <functional>
#include <optional>
#include <unordered_set>

namespace tenon::editor {

class Drag;
class SceneDrop;

/// What the pointer is doing in the view. Any part may be missing.
struct InHand {
    const Drag* drag = nullptr;
    const SceneDrop* drop = nullptr;
    std::optional<Gizmo> gizmo;
    std::optional<Handle> hovered;
};

class SceneOverlay final : public QWidget {
public:
    /// `in_hand` is asked for each painting.
    SceneOverlay(SceneState& state, std::function<InHand()> in_hand, QWidget* parent);

    /// Call it with each picture. It looks at every mesh, which is too slow for each painting.
    void find_covered_markers();

private:
    void paintEvent(QPaintEvent* event) override;
    void paint_selection_guides(QPainter& painter) const;
    void paint_markers(QPainter& painter, const Drag* drag) const;

    SceneState* state_;
    std::function<InHand()> in_hand_;
    PhysicsOverlay physics_;
    std::unordered_set<Entity> covered_markers_;
    Connection world_ending_;
};

}  // namespace tenon::editor
