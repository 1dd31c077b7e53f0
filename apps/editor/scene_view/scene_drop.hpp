// Something that is being dragged over the Scene view from another panel. Until it is dropped it is only
// drawn: the scene, the selection and the project's files stay as they are.
#pragma once

#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/scene_view/placement.hpp"
#include "editor/scene_view/drag.hpp"

class QMimeData;

namespace tenon::editor {

class SceneDrop {
public:
    /// Blueprints, prefabs and models, or one texture or material.
    [[nodiscard]] static bool takes(const QMimeData* data);

    SceneDrop(SceneState& state, const QMimeData* data);

    /// Returns whether it can be dropped there.
    bool follow(const Pointer& pointer);

    /// One undo step. A failure is logged.
    void drop(const QMimeData* data) const;

    [[nodiscard]] std::vector<LooseMesh> preview() const;

    /// The entity that would get the texture or material.
    [[nodiscard]] const Entity& target() const { return target_; }

    /// Shows where those that have no mesh would go.
    void paint(QPainter& painter) const;

private:
    SceneState* state_;
    std::string coat_;
    Placing placing_ = Placing::whole;
    std::vector<Newcomer> newcomers_;
    Surface surface_;
    float grid_step_ = 0;
    Entity target_;
};

}  // namespace tenon::editor
