#include "editor/assets/system_trash.hpp"

#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QDir>
#include <QStandardPaths>

namespace tenon::editor {

namespace fs = std::filesystem;

Result<fs::path> SystemTrash::put(const fs::path& file) {
    // Qt makes the trash, but not the folder above it, which a new account lacks.
    QDir{}.mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QFile victim{to_qt(file.native())};
    if (!victim.moveToTrash()) {
        return fail(concat("there is no trash that takes it (", victim.errorString().toStdString(),
                           "), so it stays where it is; to erase it for good, use the file manager"),
                    file);
    }
    return to_path(victim.fileName());
}

Result<> SystemTrash::restore(const fs::path& trashed, const fs::path& file) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (fs::rename(trashed, file, error); error) {
        return fail(concat("cannot take it back out of the trash: ", error.message()), file);
    }
    // A freedesktop.org trash keeps a note on each file, beside the folder of the files themselves.
    fs::remove(trashed.parent_path().parent_path() / "info" / (trashed.filename() += ".trashinfo"), error);
    return {};
}

}  // namespace tenon::editor
