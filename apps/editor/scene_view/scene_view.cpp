#include "editor/scene_view/scene_view.hpp"

#include "authoring/scene_view/snap_targets.hpp"
#include "authoring/scene_view/view_selection.hpp"
#include "base/os/scan_codes.hpp"
#include "editor/documents/prefab_views.hpp"
#include "editor/scene_view/camera_drags.hpp"
#include "editor/scene_view/editing_drags.hpp"
#include "editor/scene_view/orientation_widget.hpp"

#include <QMouseEvent>
#include <QShortcut>

namespace tenon::editor {
namespace {

constexpr float wheel_units_per_step = 120;
constexpr float vertex_search_radius = 200;  // In pixels.
constexpr int corner_margin = 8;

template <class Event>
Pointer pointer_of(const Event& event, bool on_vertices = false) {
    return {.pixel = Vec2(event.position().x(), event.position().y()),
            .modifiers = event.modifiers(),
            .on_vertices = on_vertices};
}

void pass_key(Drag& drag, const QKeyEvent& event) {
    if (const std::optional<Key> key = os::key_at(event.nativeScanCode())) {
        drag.key(*key, event.type() == QEvent::KeyPress);
    }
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
      orientation_(new OrientationWidget{state_, this}), camera_preview_(new CameraPreview{context, *this}) {
    setMouseTracking(true);
    setAcceptDrops(true);
    listening_ = {
        context.refresh.connect([this] {
            hover();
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

    // V is a shortcut so that it works while another panel has focus. Taking focus makes its release arrive
    // here.
    auto* vertices = new QShortcut{Qt::Key_V, this};
    vertices->setContext(Qt::ApplicationShortcut);
    vertices->setAutoRepeat(false);
    connect(vertices, &QShortcut::activated, this, [this] {
        setFocus();
        hold_vertices(true);
    });
}

std::optional<Gizmo> SceneView::gizmo() const {
    if (state_.workspace().play_mode().state() == PlayState::rewound) {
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
    const std::vector<LooseMesh> preview = drop_ ? drop_->preview() : std::vector<LooseMesh>{};
    draw_world({.grid = state_.shows_grid(),
                // An orthographic sky would be one flat colour, and a prefab has no environment.
                .sky = !state_.camera().orthographic() && !state_.workspace().in_prefab_view(),
                .outlined = outlined,
                .outline_width = static_cast<float>(2 * devicePixelRatio()),
                .hidden = state_.hides_any() ? state_.hidden() : EntityFilter{},
                .extra = preview,
                .shading = state_.shading()});
    overlay_->find_covered_markers();
}

PointerInteraction SceneView::interaction() const {
    return {.drag = drag_.get(),
            .drop = drop_ ? &*drop_ : nullptr,
            .gizmo = drop_ || (drag_ && drag_->has_gizmo()) ? std::nullopt : gizmo(),
            .hovered = drag_ ? std::nullopt : hovered_};
}

void SceneView::redraw() {
    update();
    overlay_->update();
}

std::unique_ptr<Drag> SceneView::begin_drag(Qt::MouseButton button) {
    const bool may_take_point = button != Qt::MiddleButton && !pointer_.modifiers.testFlag(Qt::AltModifier) &&
                                state_.tools().tool != Tool::pan;
    const auto point = may_take_point ? point_handle_at(state_.workspace(), state_.view(), pointer_.pixel,
                                                        state_.unpickable())
                                      : std::nullopt;
    if (point) {
        editor().finish_typing.notify();
        state_.choose_point(point);
        return begin_handle_drag(state_, *gizmo(), Handle{Handle::Kind::free}, pointer_);
    }
    if (std::unique_ptr<Drag> drag = begin_camera_drag(state_, button, pointer_);
        drag || button != Qt::LeftButton) {
        return drag;
    }
    // Commit typed text first. It may move the gizmo, and is a separate undo step.
    editor().finish_typing.notify();
    if (state_.point() && !represent(state_.point()->entity).find(*state_.point())) {
        state_.choose_point({});  // The point's list item was removed.
    }
    hover();
    return hovered_ ? begin_handle_drag(state_, *gizmo(), *hovered_, pointer_)
                    : begin_selecting(state_, pointer_);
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
    overlay_->update();
}

void SceneView::hover() {
    if (drag_) {
        return;
    }
    const std::pair before{hovered_, std::exchange(vertex_, std::nullopt)};
    const View flat = state_.view();
    if (pointer_.on_vertices && state_.tools().tool == Tool::move) {
        vertex_ = vertex_near(state_.workspace(), flat, pointer_.pixel, vertex_search_radius,
                              [this](Entity entity) { return !is_in(editor().selection(), entity); });
    }
    hovered_ = gizmo().and_then([&](const Gizmo& shown) { return handle_at(shown, flat, pointer_.pixel); });
    if (vertex_ && !hovered_) {
        hovered_ = Handle{Handle::Kind::free};
    }
    if (std::pair{hovered_, vertex_} != before) {
        overlay_->update();
    }
}

void SceneView::hold_vertices(bool held) {
    pointer_.on_vertices = held;
    follow_pointer();
}

void SceneView::show_cursor() {
    const Qt::CursorShape idle = state_.tools().tool == Tool::pan ? Qt::OpenHandCursor : Qt::ArrowCursor;
    setCursor(drag_ ? drag_->cursor() : idle);
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && drag_) {
        event->accept();  // Block shortcuts: W is a fly key, and Undo or Delete would invalidate the drag.
        return true;
    }
    if (event->type() == QEvent::ShortcutOverride && state_.point() &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete) {
        event->accept();  // Delete removes the point handle, not its entity.
        return true;
    }
    if (event->type() == QEvent::FocusOut) {  // Key releases do not arrive without focus.
        end_drag(nullptr);
        hold_vertices(false);
    } else if (event->type() == QEvent::Leave && !drag_) {
        pointer_.pixel = Vec2{-1e4F};
        hover();
    }
    return WorldView::event(event);
}

void SceneView::resizeEvent(QResizeEvent* event) {
    state_.resize({.width = width(), .height = height()});
    overlay_->resize(size());
    orientation_->move(width() - orientation_->width() - corner_margin, corner_margin);
    camera_preview_->follow_selection();
    WorldView::resizeEvent(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (!drag_) {
        setFocus();
        pointer_ = pointer_of(*event, pointer_.on_vertices);
        drag_button_ = event->button();
        drag_ = begin_drag(drag_button_);
        show_cursor();
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = pointer_of(*event, pointer_.on_vertices);
    follow_pointer();
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == drag_button_) {
        end_drag(&Drag::finish);
        hover();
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
        hover();
    }
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    if (!drag_ && state_.point() && event->key() == Qt::Key_Delete) {
        state_.delete_point();
    } else if (!drag_) {
        WorldView::keyPressEvent(event);
    } else if (event->key() == Qt::Key_Escape) {
        end_drag(&Drag::cancel);
    } else if (!event->isAutoRepeat()) {
        pointer_.modifiers = event->modifiers();
        pass_key(*drag_, *event);
        hold_vertices(pointer_.on_vertices || event->key() == Qt::Key_V);
    }
}

void SceneView::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    pointer_.modifiers = event->modifiers();
    pointer_.on_vertices = pointer_.on_vertices && event->key() != Qt::Key_V;
    if (drag_) {
        // Do not call follow(), so that releasing Ctrl or V just before the mouse button keeps the snapped
        // result.
        pass_key(*drag_, *event);
    }
    hover();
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
