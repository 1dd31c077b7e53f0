#include "editor/inspector/fields/text_field.hpp"

#include "document/json/json.hpp"
#include "document/schema/value_fit.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QPlainTextEdit>

namespace tenon::editor {
namespace {

/// A multi-line editor that behaves like a TextBox, and grows to fit its text.
class TextArea final : public QPlainTextEdit {
public:
    TextArea(Form& form, FieldPath path)
        : form_(&form), path_(std::move(path)),
          finishing_(form.context().finish_typing.connect([this] { finish(); })) {
        setObjectName(control_name(path_));
        setTabChangesFocus(true);
        setAcceptDrops(false);
        document()->setDocumentMargin(2);
        document()->setModified(false);  // Setting the margin marked the document as modified.
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this] { fit_height(); });
        fit_height();
    }

    void show_value(const Value& value) {
        setPlaceholderText(is_mixed(value) ? mixed_text : "");
        shown_ = to_qt(value.text());
        if (!document()->isModified() && held_ != shown_) {
            discard_typing();
        }
    }

private:
    bool event(QEvent* event) override {
        if (offers_undo_or_redo(*event) && !document()->isModified()) {
            return false;
        }
        return QPlainTextEdit::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (event->key() == Qt::Key_Escape) {
            discard_typing();
        } else if (is_enter && event->modifiers().testFlag(Qt::ControlModifier)) {
            finish();
        } else {
            QPlainTextEdit::keyPressEvent(event);
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        if (event->reason() != Qt::PopupFocusReason) {
            finish();
        }
        QPlainTextEdit::focusOutEvent(event);
    }

    void discard_typing() {
        held_ = shown_;
        setPlainText(shown_);
        document()->setModified(false);
    }

    void finish() {
        if (document()->isModified()) {
            document()->setModified(false);
            // toPlainText() would turn no-break spaces into plain ones.
            held_ = document()
                        ->toRawText()
                        .replace(QChar::ParagraphSeparator, '\n')
                        .replace(QChar::LineSeparator, '\n');
            form_->edit().set(path_, Value::string(held_.toStdString()));
        }
    }

    void fit_height() {
        const int lines = std::clamp(static_cast<int>(document()->size().height()), 3, 12);
        setFixedHeight((lines * fontMetrics().lineSpacing()) + 14);
    }

    Form* form_;
    FieldPath path_;
    QString shown_;  // The field's value.
    QString held_;   // The editor's text, excluding uncommitted typing.
    Connection finishing_;
};

}  // namespace

Field text_line_field(Form& form, const FieldPath& path) {
    auto* box = new ValueBox{form.context(), [&form, path](const QString& text) {
                                 form.edit().set(path, Value::string(text.toStdString()));
                             }};
    box->setObjectName(control_name(path));
    return {box, [box](const Value& value) { box->show_value(value); }};
}

Field json_field(Form& form, const FieldPath& path) {
    auto* box = new TextBox{form.context(), [&form, path](const QString& text) {
                                BulkEdit edit = form.edit();
                                if (const Value value = edit.pasted_value(path, text.toStdString())) {
                                    edit.set(path, value);
                                } else {
                                    form.context().log().warning("the value should be " +
                                                                 expectation(*form.type_of(path).value));
                                }
                            }};
    box->setObjectName(control_name(path));
    return {box, [box](const Value& value) {
                box->show_text(holds_mixed(value) ? mixed_text : to_qt(to_json_line(value)));
            }};
}

Field text_area_field(Form& form, const FieldPath& path) {
    auto* area = new TextArea{form, path};
    return {area, [area](const Value& value) { area->show_value(value); }};
}

}  // namespace tenon::editor
