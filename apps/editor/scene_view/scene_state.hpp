// What the parts of the Scene panel share: the camera and the tool. Both are kept in the view state.
#pragma once

#include "authoring/scene_view/editor_camera.hpp"
#include "authoring/scene_view/transforming.hpp"
#include "editor/context/editor_context.hpp"
#include "render/view/picking.hpp"

namespace tenon::editor {

class SceneState {
public:
    explicit SceneState(EditorContext& context);
    SceneState(const SceneState&) = delete;
    SceneState& operator=(const SceneState&) = delete;

    [[nodiscard]] EditorContext& context() const { return *context_; }
    [[nodiscard]] Workspace& workspace() const { return context_->workspace(); }

    [[nodiscard]] const EditorCamera& camera() const { return camera_; }
    void change_camera(const std::function<void(EditorCamera&)>& change);

    [[nodiscard]] const ToolSettings& tools() const { return tools_; }
    void change_tools(const std::function<void(ToolSettings&)>& change);

    /// The handle that the move gizmo sits on: one that was chosen, until the selection or the tool changes.
    [[nodiscard]] const std::optional<PointHandle>& point() const { return point_; }

    /// Selects its entity, and takes up the move tool. Empty puts the gizmo back on the entity.
    void choose_point(const std::optional<PointHandle>& point);

    /// If the chosen handle is an item of a list, or in one, removes that item and chooses the one before it.
    void delete_point();

    [[nodiscard]] bool shows_grid() const;
    void show_grid(bool shown);

    /// It counts in the widget's own units, as Qt's events and painters do, whatever the display's scale.
    [[nodiscard]] View view() const { return camera_.view(size_); }
    void resize(PixelSize size) { size_ = size; }

    [[nodiscard]] EntityFilter hidden() const;
    [[nodiscard]] EntityFilter unpickable() const;

    Signal<> camera_changed;
    Signal<> tools_changed;

private:
    void follow_first_scene();
    [[nodiscard]] EditorCamera camera_for(const OpenScene& scene) const;

    EditorContext* context_;
    EditorCamera camera_;
    ToolSettings tools_;
    std::optional<PointHandle> point_;
    PixelSize size_;
    Scene first_scene_;                                        // of an edit world
    std::vector<std::pair<Scene, EditorCamera>> left_behind_;  // in the scene and the outer prefab views
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
