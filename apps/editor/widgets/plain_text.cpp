#include "editor/widgets/plain_text.hpp"

#include <QLabel>

namespace tenon::editor {

QLabel* plain_label(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString plain_tooltip(const QString& text) {
    constexpr int longest_unwrapped = 80;
    const QString spacing = text.size() > longest_unwrapped ? "pre-wrap" : "pre";
    return text.isEmpty() ? text : "<p style='white-space:" + spacing + "'>" + text.toHtmlEscaped() + "</p>";
}

QString plain_caption(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

QString as_sentence(std::string_view message) {
    const QString text = to_qt(message);
    return text.left(1).toUpper() + text.mid(1) + (text.endsWith('?') ? "" : ".");
}

}  // namespace tenon::editor
