// Modal dialogs for questions, errors and choosing files. Their text is never interpreted as markup.
#pragma once

#include <tenon/diagnostic.hpp>

#include <QString>
#include <optional>

class QWidget;

namespace tenon {
class Log;
}

namespace tenon::editor {

struct Question {
    QString headline;
    QString details;
    QString accept;            ///< The default button's caption, which should name what it does.
    QString alternative;       ///< Optional, such as "Don't Save".
    bool destructive = false;  ///< Whether accepting loses data. If so, Enter cancels.
};

enum class Answer : std::uint8_t { accept, alternative, cancel };

[[nodiscard]] Answer ask(QWidget& parent, const Question& question);

void show_error(QWidget& parent, const QString& headline, const Diagnostic& error);

/// Logs the error and shows it. Use this for an error that has not been logged yet.
void report_error(Log& log, QWidget& parent, const QString& headline, const Diagnostic& error);

/// Returns the folder in which a file dialog starts: the subfolder `name` of `root` if it exists, or else
/// `root`.
[[nodiscard]] std::filesystem::path folder_or_root(const std::filesystem::path& root, std::string_view name);

struct FileChoice {
    QString title;
    std::filesystem::path start;  ///< The initial folder, or the suggested file when saving.
    QString kind;                 ///< Such as "Scenes".
    QString extension;            ///< Without the leading dot.
};

[[nodiscard]] std::optional<std::filesystem::path> choose_file_to_open(QWidget& parent,
                                                                       const FileChoice& choice);

/// Asks for confirmation if the chosen file already exists.
[[nodiscard]] std::optional<std::filesystem::path> choose_file_to_save(QWidget& parent,
                                                                       const FileChoice& choice);

}  // namespace tenon::editor
