// The Scene panel's viewport, with its mouse and keyboard handling.
#pragma once

#include "authoring/scene_view/prefab_context.hpp"
#include "editor/panel_widgets/world_view.hpp"
#include "editor/scene_view/camera_preview.hpp"
#include "editor/scene_view/drags/drag.hpp"
#include "editor/scene_view/drags/scene_drop.hpp"
#include "editor/scene_view/drags/tool_input.hpp"
#include "editor/scene_view/scene_overlay.hpp"
#include "editor/scene_view/tool_card.hpp"

namespace tenon::editor {

class SceneView final : public WorldView {
public:
    explicit SceneView(EditorContext& context);

    [[nodiscard]] SceneState& state() { return state_; }
    [[nodiscard]] View view() const override { return state_.camera().view(pixel_size()); }

    /// Returns the gizmo. It is placed on the chosen point handle if there is one. Otherwise it is on the
    /// selection or, while V is held, on the selection's vertex nearest to the pointer.
    [[nodiscard]] std::optional<Gizmo> gizmo() const;

private:
    void draw() override;
    [[nodiscard]] PointerInteraction interaction() const;
    void redraw();

    [[nodiscard]] std::unique_ptr<Drag> begin_drag(Qt::MouseButton button);
    [[nodiscard]] std::unique_ptr<Drag> begin_point_drag();
    void end_drag(void (Drag::*ending)());
    void follow_pointer();
    void hover();
    void show_tool();
    [[nodiscard]] bool is_vertex_key(const QKeyEvent& stroke) const;
    [[nodiscard]] bool overrides_shortcut(const QKeyEvent& stroke) const;
    void hold_vertices(bool held);
    void show_cursor();

    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

    SceneState state_;
    SceneOverlay* overlay_;
    QWidget* orientation_;
    CameraPreview* camera_preview_;
    ToolCard* tool_card_;
    ToolInput tool_{state_};
    PrefabContext prefab_context_{state_.workspace()};

    static constexpr Vec2 outside{-1e4F};
    Pointer pointer_{.pixel = outside};
    std::optional<Grip> grip_;
    std::optional<Handle> hovered_;
    std::optional<Vec3> vertex_;
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton drag_button_ = Qt::NoButton;
    std::optional<std::pair<Vec2, Vec3>>
        menu_click_;  // Where the pointer and the camera were at a right click.
    std::optional<SceneDrop> drop_;
    std::vector<Connection> listening_;
};

}  // namespace tenon::editor
