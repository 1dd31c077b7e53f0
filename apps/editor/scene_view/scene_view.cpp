#include "editor/scene_view/scene_view.hpp"

#include "authoring/scene_view/grip_drag.hpp"
#include "authoring/scene_view/snap_targets.hpp"
#include "authoring/scene_view/view_selection.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/scene_view/drags/camera_drags.hpp"
#include "editor/scene_view/drags/editing_drags.hpp"
#include "editor/scene_view/orientation_widget.hpp"
#include "editor/scene_view/scene_menu.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <QShortcut>

namespace tenon::editor {
namespace {

constexpr float wheel_units_per_step = 120;
constexpr float vertex_search_radius = 200;  // In pixels.
constexpr float click_slack = 4;             // In pixels.
constexpr int corner_margin = 8;

template <class Event>
Pointer pointer_of(const Event& event, bool on_vertices = false) {
    return {.pixel = Vec2(event.position().x(), event.position().y()),
            .modifiers = event.modifiers(),
            .on_vertices = on_vertices};
}

bool is_in(const Selection& selection, Entity entity) {
    while (entity && !selection.contains(entity)) {
        entity = entity.parent();
    }
    return bool{entity};
}

}  // namespace

SceneView::SceneView(EditorContext& context)
    : WorldView(context), state_(context),
      overlay_(new SceneOverlay{state_, [this] { return interaction(); }, this}),
      orientation_(new OrientationWidget{state_, this}), camera_preview_(new CameraPreview{context, *this}),
      tool_card_(new ToolCard{context, *this}) {
    setMouseTracking(true);
    setAcceptDrops(true);
    listening_ = {
        context.refresh.connect([this] {
            hover();
            show_tool();
            overlay_->update();
            camera_preview_->follow_selection();
        }),
        context.frame.connect([this] { overlay_->update(); }),
        state_.camera_changed.connect([this] { redraw(); }),
        state_.tools_changed.connect([this] { show_cursor(); }),
        context.workspace().world_replaced.connect([this] {
            end_drag(nullptr);
            drop_.reset();
        }),
    };

    // Vertex snapping has a shortcut so that it works while another panel has focus. Taking focus makes the
    // key's release arrive here.
    auto* vertices = new QShortcut{this};
    const auto bind = [&context, vertices] {
        vertices->setKey(context.actions().bindings().of(navigation_bindable("navigate.vertices")).value(0));
    };
    bind();
    listening_.push_back(context.actions().replaced.connect(bind));
    vertices->setContext(Qt::ApplicationShortcut);
    vertices->setAutoRepeat(false);
    connect(vertices, &QShortcut::activated, this, [this] {
        setFocus();
        hold_vertices(true);
    });
}

std::optional<Gizmo> SceneView::gizmo() const {
    if (state_.workspace().play_mode().state() == PlayState::rewound ||
        (state_.has_plugin_tool() && !state_.point())) {
        return std::nullopt;
    }
    std::optional<Gizmo> found = selection_gizmo(state_.workspace(), state_.tools());
    if (const std::optional<PointHandle>& point = state_.point(); found && point) {
        found->origin = represent(point->entity).find(*point).value_or(found->origin);
    } else if (found && vertex_) {
        found->origin = *vertex_;
    }
    return found;
}

void SceneView::draw() {
    std::vector<Entity> outlined =
        drag_ && drag_->outlined() != nullptr ? *drag_->outlined() : editor().selection().entities();
    if (drop_ && drop_->target()) {
        outlined = {drop_->target()};
    }
    std::vector<LooseMesh> preview = drop_ ? drop_->preview() : tool_.drawing().previews;
    if (state_.shows_prefab_context()) {
        preview.append_range(prefab_context_.meshes());
    }
    draw_world({.grid = state_.shows_grid(),
                // An orthographic sky would be one flat colour, and a prefab has no environment.
                .sky = !state_.camera().orthographic() && !state_.workspace().in_prefab_view(),
                .outlined = outlined,
                .outline_width = static_cast<float>(2 * devicePixelRatio()),
                .hidden = state_.hides_any() ? state_.hidden() : EntityFilter{},
                .extra = preview,
                .shading = state_.shading(),
                .is_scene_view = true});
    overlay_->find_covered_markers();
}

PointerInteraction SceneView::interaction() const {
    return {.drag = drag_.get(),
            .drop = drop_ ? &*drop_ : nullptr,
            .gizmo = drop_ || (drag_ && drag_->has_gizmo()) ? std::nullopt : gizmo(),
            .hovered = drag_ ? std::nullopt : hovered_,
            .grip = drag_ ? std::nullopt : grip_,
            .tool_guides = &tool_.drawing().guides};
}

void SceneView::redraw() {
    update();
    overlay_->update();
}

std::unique_ptr<Drag> SceneView::begin_point_drag() {
    const auto point = state_.shows_handles() ? point_handle_at(state_.workspace(), state_.view(),
                                                                pointer_.pixel, state_.unpickable())
                                              : std::nullopt;
    if (!point) {
        return nullptr;
    }
    editor().finish_typing.notify();
    state_.choose_point(point);
    return begin_handle_drag(state_, *gizmo(), Handle{Handle::Kind::free}, pointer_);
}

std::unique_ptr<Drag> SceneView::begin_drag(Qt::MouseButton button) {
    // The right button drags a point handle too.
    const bool is_plain_right = button == Qt::RightButton && !pointer_.modifiers.testFlag(Qt::AltModifier);
    if (std::unique_ptr<Drag> drag = is_plain_right ? begin_point_drag() : nullptr) {
        menu_click_.reset();
        return drag;
    }
    if (std::unique_ptr<Drag> drag = begin_camera_drag(state_, button, pointer_);
        drag || button != Qt::LeftButton) {
        return drag;
    }
    if (std::unique_ptr<Drag> drag = begin_point_drag()) {
        return drag;
    }
    // Commit typed text first. It may move the gizmo, and is a separate undo step.
    editor().finish_typing.notify();
    if (state_.point() && !represent(state_.point()->entity).find(*state_.point())) {
        state_.choose_point({});  // The point's list item was removed.
    }
    hover();
    if (hovered_) {
        return begin_handle_drag(state_, *gizmo(), *hovered_, pointer_);
    }
    if (grip_) {
        return begin_grip_drag(state_, *grip_, pointer_);
    }
    if (!state_.has_plugin_tool()) {
        return begin_selecting(state_, pointer_);
    }
    state_.choose_point({});
    return tool_.begin_drag(pointer_);
}

void SceneView::end_drag(void (Drag::*ending)()) {
    if (const std::unique_ptr<Drag> ended = std::move(drag_)) {
        if (ending != nullptr) {
            (*ended.*ending)();
        }
        if (ended->outlined() != nullptr) {
            update();
        }
        overlay_->update();
        show_cursor();
    }
}

void SceneView::follow_pointer() {
    if (!drag_) {
        hover();
        if (pointer_.pixel != outside) {
            tool_.hover(pointer_);
        }
        show_tool();
        return;
    }
    const auto outlined = [this] {
        return drag_->outlined() != nullptr ? std::optional{*drag_->outlined()} : std::nullopt;
    };
    const std::optional<std::vector<Entity>> before = outlined();
    drag_->follow(pointer_);
    if (drag_ && outlined() != before) {
        update();
    }
    show_tool();
    overlay_->update();
}

void SceneView::show_tool() {
    const bool is_shown = drag_ ? drag_->is_for_tool() : pointer_.pixel != outside && !grip_;
    if (tool_.update_drawing(is_shown)) {
        update();
    }
    if (state_.has_plugin_tool()) {
        overlay_->update();
    }
}

void SceneView::hover() {
    if (drag_) {
        return;
    }
    const std::tuple before{hovered_, std::exchange(vertex_, std::nullopt),
                            std::exchange(grip_, std::nullopt)};
    const View flat = state_.view();
    if (pointer_.on_vertices && state_.tools().tool == Tool::move) {
        vertex_ = vertex_near(state_.workspace(), flat, pointer_.pixel, vertex_search_radius,
                              [this](Entity entity) { return !is_in(editor().selection(), entity); });
    }
    hovered_ = gizmo().and_then([&](const Gizmo& shown) { return handle_at(shown, flat, pointer_.pixel); });
    if (vertex_ && !hovered_) {
        hovered_ = Handle{Handle::Kind::free};
    }
    if (!hovered_ && state_.shows_handles() && pointer_.pixel != outside) {
        grip_ = grip_at(state_.workspace(), flat, pointer_.pixel, state_.unpickable());
    }
    if (std::tuple{hovered_, vertex_, grip_} != before) {
        overlay_->update();
    }
}

void SceneView::hold_vertices(bool held) {
    pointer_.on_vertices = held;
    follow_pointer();
}

void SceneView::show_cursor() {
    const Qt::CursorShape idle = state_.tools().tool == Tool::pan ? Qt::OpenHandCursor : Qt::ArrowCursor;
    setCursor(drag_ ? drag_->cursor() : state_.has_plugin_tool() ? Qt::CrossCursor : idle);
}

bool SceneView::is_vertex_key(const QKeyEvent& stroke) const {
    const QString keys = editor().actions().bindings().of(navigation_bindable("navigate.vertices")).value(0);
    return !keys.isEmpty() && QKeySequence{keys}[0].key() == stroke.key();
}

bool SceneView::overrides_shortcut(const QKeyEvent& stroke) const {
    // During a drag, W is a fly key, and Undo or Delete would invalidate the drag. With a chosen point
    // handle, Delete removes the point and not its entity.
    return drag_ || tool_.takes(stroke) || (state_.point() && stroke.key() == Qt::Key_Delete);
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && hasFocus() &&
        overrides_shortcut(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {  // Key releases do not arrive without focus.
        end_drag(nullptr);
        hold_vertices(false);
    } else if (event->type() == QEvent::Leave && !drag_) {
        pointer_.pixel = outside;
        follow_pointer();
    }
    return WorldView::event(event);
}

void SceneView::resizeEvent(QResizeEvent* event) {
    state_.resize({.width = width(), .height = height()});
    overlay_->resize(size());
    orientation_->move(width() - orientation_->width() - corner_margin, corner_margin);
    camera_preview_->follow_selection();
    tool_card_->fit();
    WorldView::resizeEvent(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (!drag_) {
        setFocus();
        pointer_ = pointer_of(*event, pointer_.on_vertices);
        drag_button_ = event->button();
        menu_click_ = drag_button_ == Qt::RightButton
                          ? std::optional{std::pair{pointer_.pixel, state_.camera().position()}}
                          : std::nullopt;
        drag_ = begin_drag(drag_button_);
        show_tool();
        show_cursor();
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = pointer_of(*event, pointer_.on_vertices);
    if (menu_click_ && glm::distance(menu_click_->first, pointer_.pixel) > click_slack) {
        menu_click_.reset();
    }
    // A tool's keys work wherever the user last clicked, unless that was in a text box.
    const QWidget* focused = QApplication::focusWidget();
    const bool is_typing = focused != nullptr && focused->inputMethodQuery(Qt::ImCursorPosition).isValid();
    if (state_.has_plugin_tool() && isActiveWindow() && !is_typing) {
        setFocus();
    }
    follow_pointer();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == drag_button_) {
        end_drag(&Drag::finish);
        follow_pointer();
        const auto click = std::exchange(menu_click_, {});
        if (click && glm::distance(click->second, state_.camera().position()) < 1e-3F) {
            show_scene_menu(state_, *this, click->first);
        }
    }
}

void SceneView::wheelEvent(QWheelEvent* event) {
    // With Alt held, Qt reports the wheel as turning sideways.
    const QPoint turn = event->angleDelta();
    const float steps =
        static_cast<float>(event->modifiers().testFlag(Qt::AltModifier) ? turn.x() + turn.y() : turn.y()) /
        wheel_units_per_step;
    if (drag_) {
        drag_->wheel(steps);
    } else {
        state_.change_camera([&](EditorCamera& camera) { camera.zoom(steps); });
        follow_pointer();
    }
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    pointer_.modifiers = event->modifiers();
    if (drag_ && event->key() == Qt::Key_Escape) {
        menu_click_.reset();
        end_drag(&Drag::cancel);
    } else if (hasFocus() && tool_.takes(*event) && (!drag_ || drag_->is_for_tool())) {
        tool_.press_key(*event);
    } else if (!drag_ && state_.point() && event->key() == Qt::Key_Delete) {
        state_.delete_point();
    } else if (!drag_) {
        follow_pointer();
        WorldView::keyPressEvent(event);
    } else if (!event->isAutoRepeat()) {
        drag_->key(*event);
        hold_vertices(pointer_.on_vertices || is_vertex_key(*event));
    }
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    pointer_.modifiers = event->modifiers();
    pointer_.on_vertices = pointer_.on_vertices && !is_vertex_key(*event);
    // A drag does not follow, so that releasing Ctrl or V just before the mouse button keeps the snapped
    // result.
    drag_ ? drag_->key(*event) : follow_pointer();
}

void SceneView::dragEnterEvent(QDragEnterEvent* event) {
    if (SceneDrop::takes(event->mimeData())) {
        drop_.emplace(state_, event->mimeData());
        drop_->follow(pointer_of(*event));
        event->accept();
    }
}

void SceneView::dragMoveEvent(QDragMoveEvent* event) {
    event->setDropAction(Qt::CopyAction);  // The drag source must not treat this as a move.
    event->setAccepted(drop_ && drop_->follow(pointer_of(*event)));
    redraw();
}

void SceneView::dragLeaveEvent(QDragLeaveEvent* /*event*/) {
    drop_.reset();
    redraw();
}

void SceneView::dropEvent(QDropEvent* event) {
    if (std::optional<SceneDrop> drop = std::exchange(drop_, {}); drop && drop->follow(pointer_of(*event))) {
        editor().finish_typing.notify();
        drop->drop(event->mimeData());
        event->setDropAction(Qt::CopyAction);
        event->accept();
        setFocus();
    }
    redraw();
}

}  // namespace tenon::editor
