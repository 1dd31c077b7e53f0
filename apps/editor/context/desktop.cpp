#include "editor/context/desktop.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDesktopServices>
#include <QUrl>

namespace tenon::editor {

void open_on_desktop(EditorContext& context, QWidget& parent, const std::filesystem::path& file) {
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(to_qt(file.native())))) {
        report_error(context.log(), parent, "The file or folder cannot be opened.",
                     {.message = "no application is available to open it; check that xdg-open is installed",
                      .file = file});
    }
}

}  // namespace tenon::editor
