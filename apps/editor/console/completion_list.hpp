// The list of completions that opens above the Console's prompt. It never takes the keyboard focus.
#pragma once

#include <tenon/script_prompt.hpp>

#include <QTreeWidget>

namespace tenon::editor {

class CompletionList final : public QTreeWidget {
public:
    explicit CompletionList(QWidget& input);

    /// Shows the items, with the first one highlighted. `word` is where the word that is being completed is
    /// on the screen.
    void show_items(std::span<const PromptCompletion> items, const QRect& word);

    /// Moves the highlight, and wraps around at the ends.
    void move_by(int rows);

    /// Whether the user has moved the highlight since the items were shown.
    [[nodiscard]] bool was_navigated() const { return navigated_; }

    [[nodiscard]] QString highlighted_text() const { return currentItem()->text(0); }

private:
    bool navigated_ = false;
};

}  // namespace tenon::editor
