// Draws colliders, triggers and joints over the Scene view. During play, it also shows contacts and sleeping
// bodies. It covers the selection, or every entity if Show Physics is on.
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
