// After Stop: choosing which of the edits made during play, and of the poses that it left, to keep.
#pragma once

class QToolBar;
class QWidget;

namespace tenon::editor {

class EditorContext;

void add_play_review_action(EditorContext& context, QWidget& window);

/// Shows while there are edits by hand that have been neither reviewed nor dismissed.
[[nodiscard]] QToolBar* make_play_review_banner(EditorContext& context);

/// Asks, if there are edits by hand from a play that have been neither reviewed nor dismissed. Ends play.
[[nodiscard]] bool may_drop_play_changes(EditorContext& context, QWidget& window);

}  // namespace tenon::editor
