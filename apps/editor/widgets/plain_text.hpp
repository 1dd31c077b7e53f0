// Helpers that show user text literally. By default, Qt treats "<b>" in a label or tooltip as markup, and "&"
// in a menu or button as a mnemonic.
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

/// Makes a label that treats all of its text as plain text, including text that is set later.
[[nodiscard]] QLabel* plain_label(const QString& text = {});

[[nodiscard]] QString plain_tooltip(const QString& text);

/// Escapes text for a menu item, a button or a tab.
[[nodiscard]] QString plain_caption(QString text);

/// Capitalizes a diagnostic's message and adds a full stop.
[[nodiscard]] QString as_sentence(std::string_view message);

/// Fits a name into at most two lines of that width. If possible, it breaks after a space, dash or
/// underscore, or before a dot. If the second line is still too long, its middle is elided.
[[nodiscard]] QString in_two_lines(const QString& name, const QFontMetrics& font, int width);

}  // namespace tenon::editor
