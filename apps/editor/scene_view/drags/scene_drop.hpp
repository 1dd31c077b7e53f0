// A drag from another panel over the Scene view. Until the drop it is only a preview, which does not change
// the scene, the selection or the project's files.
#pragma once

#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/scene_view/placement.hpp"
#include "editor/scene_view/drags/drag.hpp"

class QMimeData;

namespace tenon::editor {

class SceneDrop {
public:
    /// Whether the data can be dropped: blueprints, prefabs and models, or a single texture or material.
    [[nodiscard]] static bool takes(const QMimeData* data);

    SceneDrop(SceneState& state, const QMimeData* data);

    /// Updates the preview for the pointer's position, and returns whether a drop is allowed there.
    bool follow(const Pointer& pointer);

    /// Performs the drop as one undo step. A failure is logged.
    void drop(const QMimeData* data) const;

    [[nodiscard]] std::vector<LooseMesh> preview() const;

    /// Returns the entity that would receive the texture or material.
    [[nodiscard]] const Entity& target() const { return target_; }

    /// Marks where new entities without a mesh would be placed.
    void paint(QPainter& painter) const;

private:
    SceneState* state_;
    std::string coat_;
    Placing placing_ = Placing::whole;
    std::vector<EntityPreview> newcomers_;
    Surface surface_;
    float grid_step_ = 0;
    Entity target_;
};

}  // namespace tenon::editor
