// State shared by the parts of the Scene panel: the camera and the tool. Both are stored in the view state.
#pragma once

#include "authoring/scene_view/editor_camera.hpp"
#include "authoring/scene_view/transforming.hpp"
#include "editor/context/editor_context.hpp"
#include "render/view/draw_options.hpp"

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

    /// Switches to a built-in tool. A plugin's tool is active in place of tools().tool.
    void choose_tool(Tool tool);
    [[nodiscard]] bool has_plugin_tool() const;

    /// Returns whether the current tool lets the user drag the handles of plugins.
    [[nodiscard]] bool shows_handles() const;

    /// Returns the chosen point handle, where the move gizmo is placed. It is cleared when the selection or
    /// the tool changes.
    [[nodiscard]] const std::optional<PointHandle>& point() const { return point_; }

    /// Chooses a point handle, selects its entity and switches to the move tool. An empty value returns the
    /// gizmo to the entity.
    void choose_point(const std::optional<PointHandle>& point);

    /// If the chosen handle is a list item or is inside one, removes that item and chooses the previous one.
    void delete_point();

    [[nodiscard]] bool shows_grid() const;
    void show_grid(bool shown);

    [[nodiscard]] bool shows_prefab_context() const;
    void show_prefab_context(bool shown);

    [[nodiscard]] Shading shading() const { return shading_; }
    void set_shading(Shading shading);

    /// Returns the view in logical pixels, which Qt's events and painters use at any display scale.
    [[nodiscard]] View view() const { return camera_.view(size_); }
    void resize(PixelSize size) { size_ = size; }

    [[nodiscard]] EntityFilter hidden() const;
    [[nodiscard]] bool hides_any() const;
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
    Shading shading_ = Shading::shaded;
    PixelSize size_;
    Scene first_scene_;  // The first scene of the edit world being shown.
    // The cameras to restore on returning to the scene or an outer prefab view.
    std::vector<std::pair<Scene, EditorCamera>> saved_cameras_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
