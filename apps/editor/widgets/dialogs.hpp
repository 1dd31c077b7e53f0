// Questions and notices that wait for an answer. All their text is plain.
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
    QString accept;            ///< The button that Enter presses, named for what it does.
    QString alternative;       ///< Optional, such as "Don't Save".
    bool destructive = false;  ///< Whether accepting loses something. Then Enter cancels.
};

enum class Answer : std::uint8_t { accept, alternative, cancel };

[[nodiscard]] Answer ask(QWidget& parent, const Question& question);

void show_error(QWidget& parent, const QString& headline, const Diagnostic& error);

/// Logs it as well, for an error that nothing has logged yet.
void report_error(Log& log, QWidget& parent, const QString& headline, const Diagnostic& error);

struct FileChoice {
    QString title;
    std::filesystem::path start;  ///< A folder, or for saving a suggested file.
    QString kind;                 ///< Such as "Scenes".
    QString extension;            ///< Without its dot.
};

[[nodiscard]] std::optional<std::filesystem::path> choose_file_to_open(QWidget& parent,
                                                                       const FileChoice& choice);

/// Asks before it returns a file that exists.
[[nodiscard]] std::optional<std::filesystem::path> choose_file_to_save(QWidget& parent,
                                                                       const FileChoice& choice);

}  // namespace tenon::editor
