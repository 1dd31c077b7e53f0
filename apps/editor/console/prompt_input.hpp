// The text box under the Console's messages, into which the user types code. It grows to fit several lines.
#pragma once

#include "authoring/prompt/console_prompt.hpp"
#include "authoring/prompt/prompt_history.hpp"

#include <QPlainTextEdit>

namespace tenon::editor {

class CompletionList;
class EditorContext;

class PromptInput final : public QPlainTextEdit {
public:
    PromptInput(EditorContext& context, ConsolePrompt& prompt);

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    // These return true if they have used the key.
    bool give_to_completions(const QKeyEvent& stroke);
    bool handle_command(const QKeyEvent& stroke);
    bool recall(bool older);

    void press_enter(Qt::KeyboardModifiers modifiers);
    void press_tab();
    void run();

    /// Unless `asked`, the list opens only after the start of a name, a dot, a colon or a quote.
    void offer_completions(bool asked);
    void accept_completion();

    void follow_language();
    void fit_height();
    [[nodiscard]] QString code() const;

    EditorContext* context_;
    ConsolePrompt* prompt_;
    PromptHistory history_;
    CompletionList* completions_ = nullptr;
    int word_start_ = 0;  // The position in the text from which a completion replaces it.
    Connection types_changed_;
};

/// Adds the command that shows the Console and moves the keyboard focus to its prompt.
void add_prompt_action(EditorContext& context, ConsolePrompt& prompt, PromptInput& input);

}  // namespace tenon::editor
