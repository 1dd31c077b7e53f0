#include "editor/context/source_editor.hpp"

#include "base/file.hpp"
#include "base/os/names.hpp"
#include "editor/context/preferences.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QProcess>
#include <QStandardPaths>

namespace tenon::editor {

QString default_source_command() {
    for (const char* command :
         {"code --goto {file}:{line}", "codium --goto {file}:{line}", "clion --line {line} {file}",
          "zed {file}:{line}", "subl {file}:{line}", "kate --line {line} {file}"}) {
        if (!QStandardPaths::findExecutable(QString{command}.section(' ', 0, 0)).isEmpty()) {
            return command;
        }
    }
    return QString{os::desktop_opener} + " {file}";
}

Result<> open_source_line(const std::filesystem::path& file, int line) {
    const QString chosen = Preferences::read().source_command;
    QStringList words = QProcess::splitCommand(chosen.isEmpty() ? default_source_command() : chosen);
    const QString program = words.isEmpty() ? QString{} : words.takeFirst();
    if (words.filter("{file}").isEmpty()) {
        words.append("{file}");
    }
    // Substitute the file last, so that no part of its name is mistaken for a placeholder.
    words.replaceInStrings("{line}", QString::number(line));
    words.replaceInStrings("{file}", to_qt(full_path(file).native()));
    if (program.isEmpty() || !QProcess::startDetached(program, words)) {
        return fail(concat("cannot start the code editor ", quote(program.toStdString()),
                           "; set your editor's command in Edit > Preferences"));
    }
    return {};
}

}  // namespace tenon::editor
