// Paints colliders, triggers and joints over the Scene view, and during play contacts and sleep: those of the
// selection, or with Show Physics all of them.
#pragma once

#include <memory>

class QPainter;

namespace tenon {
class PhysicsOutliner;
}

namespace tenon::editor {

class SceneState;

void add_physics_overlay_action(SceneState& state);

class PhysicsOverlay {
public:
    explicit PhysicsOverlay(SceneState& state);
    ~PhysicsOverlay();

    void paint(QPainter& painter) const;

private:
    SceneState* state_;
    std::unique_ptr<PhysicsOutliner> outliner_;
};

}  // namespace tenon::editor
