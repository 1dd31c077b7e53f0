#include "editor/game_view/game_panel.hpp"

#include "base/os/scan_codes.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/game_view/aspect_frame.hpp"
#include "editor/game_view/hud_editing.hpp"
#include "editor/game_view/wayland_pointer_lock.hpp"
#include "editor/panel_widgets/world_view.hpp"
#include "render/view/cameras.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>

namespace tenon::editor {
namespace {

std::optional<MouseButton> game_button(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton:
        return MouseButton::left;
    case Qt::RightButton:
        return MouseButton::right;
    case Qt::MiddleButton:
        return MouseButton::middle;
    case Qt::BackButton:
        return MouseButton::back;
    case Qt::ForwardButton:
        return MouseButton::forward;
    default:
        return std::nullopt;
    }
}

class GameView final : public WorldView {
public:
    explicit GameView(EditorContext& context) : WorldView(context) {
        setMouseTracking(true);
        setAcceptDrops(true);
    }

    [[nodiscard]] View view() const override {
        return game_view(editor().workspace().world(), editor().workspace().models(), pixel_size());
    }

private:
    [[nodiscard]] ViewList views() const override {
        return game_views(editor().workspace().world(), editor().workspace().models(), pixel_size());
    }

    [[nodiscard]] bool editing() const {
        return editor().workspace().play_mode().state() == PlayState::editing;
    }

    [[nodiscard]] Vec2 pixel_at(const QPointF& position) const {
        return Vec2(position.x() * devicePixelRatio(), position.y() * devicePixelRatio());
    }

    void draw() override {
        Workspace& workspace = editor().workspace();
        workspace.play_mode().set_screen_size(Vec2(pixel_size().width, pixel_size().height));
        follow_cursor_lock();
        follow_text_input();
        workspace.world().service<Hud>()->layout().revealed =
            editing() ? workspace.selection().primary() : Entity{};
        Profiler* const profiler = workspace.game().profiler().get();
        const ProfilerScope profiled{profiler != nullptr ? profiler->for_first_drawing() : nullptr};
        std::span<const OverlayQuad> hud;
        workspace.models().without_waiting([&] { hud = workspace.game().draw_overlay(view()).quads(); });
        draw_world({.overlay = hud});
        if (editing() && !workspace.world().service<Hud>()->layout().order().empty()) {
            QPainter painter{this};
            painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
            hud_editing_.paint(painter, view());
        }
    }

    void follow_text_input() {
        InputState& input = editor().workspace().world().input_state();
        if (testAttribute(Qt::WA_InputMethodEnabled) != input.text_input()) {
            setAttribute(Qt::WA_InputMethodEnabled, input.text_input());
            QGuiApplication::inputMethod()->update(Qt::ImQueryAll);
        }
        if (const std::optional<std::string> copied = input.take_copied_text()) {
            QGuiApplication::clipboard()->setText(QString::fromStdString(*copied));
        }
    }

    [[nodiscard]] QVariant inputMethodQuery(Qt::InputMethodQuery query) const override {
        const Vec2 caret = editor().workspace().world().input_state().caret_position();
        return query == Qt::ImCursorRectangle
                   ? QRectF{QPointF{caret.x, caret.y} / devicePixelRatio(), QSizeF{1, 1}}
                   : WorldView::inputMethodQuery(query);
    }

    /// Applies the game's cursor lock. Escape overrides the game and frees the cursor until the next click.
    void follow_cursor_lock() {
        const bool wanted = editor().workspace().world().input().cursor_locked();
        escaped_ = escaped_ && wanted;
        const bool locks = wanted && !escaped_ && hasFocus() && isVisible() &&
                           editor().workspace().play_mode().takes_input() &&
                           editor().workspace().play_mode().state() == PlayState::playing;
        if (std::exchange(locked_, locks) == locks) {
            return;
        }
        pointer_.reset();
        if (locks) {
            wayland_lock_ =
                WaylandPointerLock::create(*window()->windowHandle(), [this](const QPointF& pixels) {
                    editor().workspace().world().input_state().move_mouse(pixel_at(rect().center()),
                                                                          pixel_at(pixels));
                });
            grabMouse(Qt::BlankCursor);
        } else {
            wayland_lock_.reset();
            releaseMouse();
        }
    }

    bool event(QEvent* event) override {
        const bool taken = editing() ? edit_hud(*event)
                                     : editor().workspace().play_mode().takes_input() && give_to_game(*event);
        if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
            escaped_ = true;
            follow_cursor_lock();
        }
        return taken || WorldView::event(event);
    }

    bool edit_hud(QEvent& event) {
        if (!event.isInputEvent() && event.type() != QEvent::FocusOut &&
            (event.type() < QEvent::DragEnter || event.type() > QEvent::Drop)) {
            return false;
        }
        const auto* mouse = dynamic_cast<QMouseEvent*>(&event);
        if (mouse == nullptr || mouse->buttons() != Qt::NoButton ||
            event.type() == QEvent::MouseButtonRelease) {
            update();
        }
        return hud_editing_.handle(event, view(), devicePixelRatio());
    }

    /// Forwards an input event to the game. Keys are handled here instead of in keyPressEvent(), so that Tab
    /// reaches the game too.
    bool give_to_game(QEvent& event) {
        InputState& input = editor().workspace().world().input_state();
        switch (event.type()) {
        case QEvent::ShortcutOverride: {  // Only editor shortcuts that use Ctrl stay active, unless they edit
                                          // text.
            const auto& stroke = static_cast<QKeyEvent&>(event);
            const bool edits_text = input.text_input() && (stroke.key() > Qt::Key_Z ||
                                                           QString{"ACVXZY"}.contains(QChar{stroke.key()}));
            event.setAccepted(edits_text || !stroke.modifiers().testFlag(Qt::ControlModifier));
            return true;
        }
        case QEvent::KeyPress:
        case QEvent::KeyRelease:
            give_key(static_cast<QKeyEvent&>(event), input);
            return true;
        case QEvent::InputMethod:
            input.type_text(static_cast<QInputMethodEvent&>(event).commitString().toStdString());
            input.set_composition(static_cast<QInputMethodEvent&>(event).preeditString().toStdString());
            return true;
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseButtonRelease:
        case QEvent::MouseMove:
            give_mouse(static_cast<QMouseEvent&>(event), input);
            return true;
        case QEvent::Wheel: {
            const QPointF notches =
                QPointF{static_cast<QWheelEvent&>(event).angleDelta()} / QWheelEvent::DefaultDeltasPerStep;
            input.turn_wheel(Vec2(-notches.x(), notches.y()));
            return true;
        }
        case QEvent::Leave:
        case QEvent::Hide:
            pointer_.reset();
            return false;
        case QEvent::FocusOut:
            input.release_all();
            return false;
        default:
            return false;
        }
    }

    void give_key(const QKeyEvent& stroke, InputState& input) {
        const bool is_press = stroke.type() == QEvent::KeyPress;
        if (const std::optional<Key> key = os::key_at(stroke.nativeScanCode());
            key && !stroke.isAutoRepeat()) {
            input.set_key(*key, is_press);
            escaped_ = escaped_ || (key == Key::escape && locked_);
        }
        if (is_press && stroke.modifiers().testFlag(Qt::ControlModifier) && stroke.key() >= Qt::Key_A &&
            stroke.key() <= Qt::Key_Z) {
            input.press_shortcut(static_cast<char>('a' + stroke.key() - Qt::Key_A),
                                 [] { return QGuiApplication::clipboard()->text().toStdString(); });
        } else if (is_press && !stroke.text().isEmpty()) {
            input.type_text(stroke.text().toStdString());
        }
    }

    void give_mouse(const QMouseEvent& event, InputState& input) {
        const Vec2 position = pixel_at(event.position());
        // Ignore movement during a pause or outside the view, which would cause a sudden jump in the game.
        const bool counts = editor().workspace().play_mode().state() == PlayState::playing && !wayland_lock_;
        input.move_mouse(position, counts ? position - pointer_.value_or(position) : Vec2{0});
        pointer_ = position;
        escaped_ = escaped_ && event.type() != QEvent::MouseButtonPress;
        const QPoint middle = rect().center();
        const bool can_warp = QGuiApplication::platformName() == "xcb";
        if (locked_ && can_warp &&
            (event.position() - middle).manhattanLength() > std::min(width(), height()) / 4.0) {
            QCursor::setPos(mapToGlobal(middle));
            pointer_.reset();  // Recentring the cursor must not count as movement.
        }
        if (const std::optional<MouseButton> button = game_button(event.button())) {
            input.set_mouse_button(*button, event.type() != QEvent::MouseButtonRelease);
        }
    }

    std::optional<Vec2> pointer_;
    bool locked_ = false;
    std::unique_ptr<WaylandPointerLock> wayland_lock_;
    bool escaped_ = false;
    HudEditing hud_editing_{editor()};
    Connection new_game_ = editor().workspace().world_replaced.connect([this] {
        pointer_.reset();
        hud_editing_.end();
        follow_cursor_lock();
    });
};

}  // namespace

QWidget* make_game_panel(EditorContext& context) {
    auto* view = new GameView{context};
    view->setObjectName("game.view");
    return make_aspect_frame(context, *view);
}

}  // namespace tenon::editor
