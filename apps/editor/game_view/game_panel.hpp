// The Game view: the world through its own camera. During play it hands the keyboard to the game.
#pragma once

class QWidget;

namespace tenon::editor {

class EditorContext;

[[nodiscard]] QWidget* make_game_panel(EditorContext& context);

}  // namespace tenon::editor
