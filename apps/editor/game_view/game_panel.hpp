// The Game view, which shows the world through the game's camera. During play, it forwards input to the game.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_game_panel(EditorContext& context);

}  // namespace tenon::editor
