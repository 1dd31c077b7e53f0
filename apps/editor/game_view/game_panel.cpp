#include "editor/game_view/game_panel.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/game_view/physical_keys.hpp"
#include "editor/widgets/world_view.hpp"

#include <QKeyEvent>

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
    explicit GameView(EditorContext& context) : WorldView(context) { setMouseTracking(true); }

    [[nodiscard]] View view() const override {
        return game_view(editor().workspace().world(), editor().workspace().models(), pixel_size());
    }

private:
    bool event(QEvent* event) override {
        const bool taken = editor().workspace().play_state() != PlayState::editing && give_to_game(*event);
        return taken || WorldView::event(event);
    }

    /// Keys are taken here, and not in keyPressEvent(), so that Tab reaches the game too.
    bool give_to_game(QEvent& event) {
        InputState& input = editor().workspace().world().input_state();
        switch (event.type()) {
        case QEvent::ShortcutOverride:  // The editor keeps only its shortcuts with Ctrl.
            event.setAccepted(!static_cast<QKeyEvent&>(event).modifiers().testFlag(Qt::ControlModifier));
            return true;
        case QEvent::KeyPress:
        case QEvent::KeyRelease: {
            const auto& stroke = static_cast<QKeyEvent&>(event);
            if (const std::optional<Key> key = key_at(stroke.nativeScanCode());
                key && !stroke.isAutoRepeat()) {
                input.set_key(*key, event.type() == QEvent::KeyPress);
            }
            return true;
        }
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

    void give_mouse(const QMouseEvent& event, InputState& input) {
        const QPointF pixel = event.position() * devicePixelRatio();
        const Vec2 position(pixel.x(), pixel.y());
        // Movement during a pause, or outside the view, would make the game lurch.
        const bool counts = editor().workspace().play_state() == PlayState::playing;
        input.move_mouse(position, counts ? position - pointer_.value_or(position) : Vec2{0});
        pointer_ = position;
        if (const std::optional<MouseButton> button = game_button(event.button())) {
            input.set_mouse_button(*button, event.type() != QEvent::MouseButtonRelease);
        }
    }

    std::optional<Vec2> pointer_;
    Connection new_game_ = editor().workspace().world_replaced.connect([this] { pointer_.reset(); });
};

}  // namespace

QWidget* make_game_panel(EditorContext& context) {
    return new GameView{context};
}

}  // namespace tenon::editor
