#include "editor/game_view/game_panel.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/game_view/physical_keys.hpp"
#include "editor/widgets/world_view.hpp"

#include <QKeyEvent>

namespace tenon::editor {
namespace {

class GameView final : public WorldView {
public:
    using WorldView::WorldView;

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
        case QEvent::FocusOut:
            input.release_all();
            return false;
        default:
            return false;
        }
    }
};

}  // namespace

QWidget* make_game_panel(EditorContext& context) {
    return new GameView{context};
}

}  // namespace tenon::editor
