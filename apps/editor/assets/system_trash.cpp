#include "editor/assets/system_trash.hpp"

#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QDir>
#include <QStandardPaths>

namespace tenon::editor {

namespace fs = std::filesystem;

Result<fs::path> SystemTrash::put(const fs::path& file) {
    // Qt creates the trash folder but not its parent, which does not exist on a new user account.
    QDir{}.mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QFile qt_file{to_qt(file.native())};
    if (!qt_file.moveToTrash()) {
        return fail(concat("cannot move it to the trash (", qt_file.errorString().toStdString(),
                           "), so it was not deleted; to delete it permanently, use the file manager"),
                    file);
    }
    return to_path(qt_file.fileName());
}

Result<> SystemTrash::restore(const fs::path& trashed, const fs::path& file) {
    std::error_code error;
    fs::create_directories(file.parent_path(), error);
    if (fs::rename(trashed, file, error); error) {
        return fail(concat("cannot restore it from the trash: ", error.message()), file);
    }
    // A freedesktop.org trash keeps a .trashinfo file for each item, in a folder beside the trashed files.
    fs::remove(trashed.parent_path().parent_path() / "info" / (trashed.filename() += ".trashinfo"), error);
    return {};
}

}  // namespace tenon::editor
