#include "editor/inspector/help_button.hpp"

#include "editor/context/source_editor.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {
namespace {

QToolButton* manual_button(EditorContext& context, std::string link) {
    return icon_button("circle-question", "Open the Manual",
                       [&context, link = std::move(link)] { context.show_manual.notify(link); });
}

}  // namespace

QToolButton* make_help_button(Form& form, const FieldPath& block) {
    EditorContext& context = form.context();
    if (block.empty()) {
        return manual_button(context, "gameplay.md#positions-and-directions");
    }
    const RegisteredType* type = form.workspace().code().registry()->find(block.back());
    if (type == nullptr) {
        return manual_button(context, "troubleshooting.md#code");
    }
    if (type->built_in) {
        return manual_button(context, "built-in-components.md#" + lower_case(block.back()));
    }
    const std::filesystem::path file = form.workspace().project().root() / type->schema->source_file;
    if (!stamp_of(file)) {  // A prebuilt package comes without its sources.
        return manual_button(context, "packages.md");
    }
    return icon_button("code",
                       to_qt(concat("Open ", file.filename().native(),
                                    " in the code editor, which you can choose in Edit > Preferences")),
                       [&context, file, line = std::max(type->schema->source_line, 1)] {
                           context.log().succeeded(open_source_line(file, line));
                       });
}

}  // namespace tenon::editor
