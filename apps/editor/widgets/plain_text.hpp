// Shows users' text as it is. Left to itself, Qt reads "<b>" in a label or tooltip as markup, and "&" in a
// menu or button as a mnemonic.
#pragma once

#include <QString>
#include <filesystem>
#include <string_view>

class QFontMetrics;
class QLabel;

namespace tenon::editor {

[[nodiscard]] inline QString to_qt(std::string_view utf8) {
    return QString::fromUtf8(utf8);
}

[[nodiscard]] inline std::filesystem::path to_path(const QString& text) {
    return text.toStdString();
}

/// A label that takes whatever it is given, now or later, for plain text.
[[nodiscard]] QLabel* plain_label(const QString& text = {});

[[nodiscard]] QString plain_tooltip(const QString& text);

/// For a menu item, a button or a tab.
[[nodiscard]] QString plain_caption(QString text);

/// A diagnostic's message with a capital and a full stop.
[[nodiscard]] QString as_sentence(std::string_view message);

/// A name in lines of that width: one if it fits, and otherwise two, parted after a space or a dash or before
/// a dot where that can be done. What is still too much goes from the middle of the second.
[[nodiscard]] QString in_two_lines(const QString& name, const QFontMetrics& font, int width);

}  // namespace tenon::editor
