#include "editor/widgets/plain_text.hpp"

#include <QFontMetrics>
#include <QLabel>
#include <QTextBoundaryFinder>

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

QString in_two_lines(const QString& name, const QFontMetrics& font, int width) {
    const auto fits = [&](const QString& text) { return font.horizontalAdvance(text) <= width; };
    if (fits(name)) {
        return name;
    }
    qsizetype most = 0;
    qsizetype joint = 0;
    QTextBoundaryFinder letters{QTextBoundaryFinder::Grapheme, name};
    for (qsizetype end = letters.toNextBoundary(); end > 0 && fits(name.first(end));
         end = letters.toNextBoundary()) {
        most = end;
        joint = name[end] == '.' || QStringView{u" -_"}.contains(name[end - 1]) ? end : joint;
    }
    const qsizetype cut = joint > 0 && (fits(name.sliced(joint)) || !fits(name.sliced(most))) ? joint : most;
    return name.first(cut).trimmed() + '\n' + font.elidedText(name.sliced(cut), Qt::ElideMiddle, width);
}

}  // namespace tenon::editor
