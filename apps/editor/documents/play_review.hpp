// The Keep Play Changes dialog, in which the user chooses which edits and final transforms to keep after
// Stop.
#pragma once

class QToolBar;
class QWidget;

namespace tenon::editor {

class EditorContext;

void add_play_review_action(EditorContext& context, QWidget& window);

/// Creates the banner that is shown while there are play mode edits that the user has not reviewed or
/// dismissed.
[[nodiscard]] QToolBar* make_play_review_banner(EditorContext& context);

/// If there are play mode edits that the user has not reviewed or dismissed, stops play and asks about them.
/// Returns false if the user cancels.
[[nodiscard]] bool may_drop_play_changes(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
