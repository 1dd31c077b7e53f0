#include "editor/console/prompt_input.hpp"

#include "editor/console/completion_list.hpp"
#include "editor/console/message_view.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/panel_widgets/text_box.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace tenon::editor {
namespace {

constexpr std::string_view prompt_history_key = "console.history";

bool is_enter_key(const QKeyEvent& stroke) {
    return stroke.key() == Qt::Key_Return || stroke.key() == Qt::Key_Enter;
}

}  // namespace

PromptInput::PromptInput(EditorContext& context, ConsolePrompt& prompt)
    : context_(&context), prompt_(&prompt), history_(context.view_state().get(prompt_history_key)),
      types_changed_(context.workspace().code().types_changed.connect([this] { follow_language(); })) {
    setObjectName("console.prompt");
    setFont(code_font());
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(3);
    completions_ = new CompletionList{*this};
    connect(completions_, &QTreeWidget::itemClicked, this, [this] { accept_completion(); });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this] { fit_height(); });
    fit_height();
    follow_language();
}

void PromptInput::follow_language() {
    const QString language = to_qt(prompt_->language());
    setReadOnly(language.isEmpty());
    setPlaceholderText(language.isEmpty()
                           ? "To run Lua here, add the package tenon.lua in Edit > Project Settings"
                           : "Type " + language +
                                 ", such as selected.position. Tab completes, and Enter runs.");
}

void PromptInput::fit_height() {
    constexpr int most_lines = 8;
    const int lines = static_cast<int>(document()->size().height());
    ensurePolished();
    const QMargins frame = contentsMargins();
    setVerticalScrollBarPolicy(lines > most_lines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    setFixedHeight((std::clamp(lines, 1, most_lines) * (fontMetrics().lineSpacing() + 1)) +
                   (2 * static_cast<int>(document()->documentMargin())) + frame.top() + frame.bottom() + 1);
}

/// toPlainText() would turn no-break spaces into plain ones, also within strings.
QString PromptInput::code() const {
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

bool PromptInput::event(QEvent* event) {
    // With nothing typed, Ctrl+Z undoes the line that has just run.
    if (offers_undo_or_redo(*event) && document()->isEmpty()) {
        return false;
    }
    if (completions_ != nullptr && (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)) {
        completions_->hide();
    }
    return QPlainTextEdit::event(event);
}

void PromptInput::mousePressEvent(QMouseEvent* event) {
    completions_->hide();
    QPlainTextEdit::mousePressEvent(event);
}

void PromptInput::keyPressEvent(QKeyEvent* event) {
    if (!isReadOnly() && (give_to_completions(*event) || handle_command(*event))) {
        return;
    }
    const auto state = [this] { return std::pair{document()->revision(), textCursor().position()}; };
    const auto before = state();
    QPlainTextEdit::keyPressEvent(event);
    if (state() == before) {
        return;
    }
    const bool typed = !event->text().isEmpty() && event->text().front().isPrint();
    if (typed || (event->key() == Qt::Key_Backspace && completions_->isVisible())) {
        offer_completions(false);
    } else {
        completions_->hide();
    }
}

bool PromptInput::give_to_completions(const QKeyEvent& stroke) {
    if (!completions_->isVisible()) {
        return false;
    }
    if (stroke.key() == Qt::Key_Up || stroke.key() == Qt::Key_Down) {
        completions_->move_by(stroke.key() == Qt::Key_Up ? -1 : 1);
    } else if (stroke.key() == Qt::Key_Tab || (is_enter_key(stroke) && completions_->was_navigated())) {
        accept_completion();
    } else if (stroke.key() == Qt::Key_Escape) {
        completions_->hide();
    } else {
        return false;
    }
    return true;
}

bool PromptInput::handle_command(const QKeyEvent& stroke) {
    if (stroke.key() == Qt::Key_Up || stroke.key() == Qt::Key_Down) {
        return !stroke.modifiers().testFlag(Qt::ShiftModifier) && recall(stroke.key() == Qt::Key_Up);
    }
    if (is_enter_key(stroke)) {
        press_enter(stroke.modifiers());
    } else if (stroke.key() == Qt::Key_Tab) {
        press_tab();
    } else if (stroke.key() == Qt::Key_Backtab) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): a text edit keeps the focus
        QWidget::focusNextPrevChild(false);
    } else if (stroke.keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offer_completions(true);
    } else if (stroke.key() == Qt::Key_Escape) {
        selectAll();
        textCursor().removeSelectedText();
        history_.rewind();
    } else {
        return false;
    }
    return true;
}

bool PromptInput::recall(bool older) {
    if (textCursor().movePosition(older ? QTextCursor::Up : QTextCursor::Down)) {
        return false;  // The cursor has another line to move to.
    }
    if (const auto line = older ? history_.older(code().toStdString()) : history_.newer()) {
        setPlainText(to_qt(*line));
        moveCursor(QTextCursor::End);
    }
    return true;
}

void PromptInput::press_enter(Qt::KeyboardModifiers modifiers) {
    completions_->hide();
    if (modifiers.testFlag(Qt::ControlModifier) ||
        (!modifiers.testFlag(Qt::ShiftModifier) && !prompt_->is_unfinished(code().toStdString()))) {
        run();
        return;
    }
    const QString line = textCursor().block().text().first(textCursor().positionInBlock());
    const auto* const text_start =
        std::ranges::find_if_not(line, [](QChar letter) { return letter.isSpace(); });
    insertPlainText('\n' + line.first(text_start - line.begin()));
    ensureCursorVisible();
}

void PromptInput::press_tab() {
    const QTextCursor cursor = textCursor();
    if (cursor.blockNumber() > 0 &&
        cursor.block().text().first(cursor.positionInBlock()).trimmed().isEmpty()) {
        insertPlainText("    ");
        return;
    }
    offer_completions(true);
    if (completions_->isVisible() && completions_->topLevelItemCount() == 1) {
        accept_completion();
    }
}

void PromptInput::run() {
    const std::string line = code().trimmed().toStdString();
    clear();
    if (!line.empty()) {
        history_.add(line);
        context_->view_state().set(prompt_history_key, history_.to_value());
        prompt_->run(line);
        context_->request_refresh();
    }
}

void PromptInput::offer_completions(bool asked) {
    const std::string before = code().first(textCursor().position()).toStdString();
    const PromptCompletions found = prompt_->complete(before);
    const std::string_view typed = std::string_view{before}.substr(std::min(found.start, before.size()));
    const bool is_started =
        !typed.empty() || (!before.empty() && std::string_view{".:\"'"}.contains(before.back()));
    const bool is_complete = found.items.size() == 1 && found.items.front().text == typed;
    if (found.items.empty() || is_complete || (!asked && !is_started)) {
        completions_->hide();
        return;
    }
    word_start_ = textCursor().position() - static_cast<int>(to_qt(typed).size());
    QTextCursor start = textCursor();
    start.setPosition(word_start_);
    completions_->show_items(found.items, cursorRect(start).translated(viewport()->mapToGlobal(QPoint{})));
}

void PromptInput::accept_completion() {
    QTextCursor word = textCursor();
    word.clearSelection();
    word.setPosition(word_start_, QTextCursor::KeepAnchor);
    word.insertText(completions_->highlighted_text());
    setTextCursor(word);
    completions_->hide();
}

void add_prompt_action(EditorContext& context, ConsolePrompt& prompt, PromptInput& input) {
    context.actions().add({.id = "console.focus_prompt",
                           .text = "Script Prompt",
                           .icon = "chevron-right",
                           .shortcuts = {"Ctrl+Shift+L"},
                           .menu = "Window",
                           .group = 5,
                           .run =
                               [&context, &input] {
                                   context.show_panel("console");
                                   input.setFocus();
                               },
                           .current_text =
                               [&prompt] {
                                   const QString language = to_qt(prompt.language());
                                   return QString{(language.isEmpty() ? "Script" : language) + " Prompt"};
                               }});
}

}  // namespace tenon::editor
