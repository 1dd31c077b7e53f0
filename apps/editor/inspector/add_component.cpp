#include "editor/inspector/add_component.hpp"

#include "authoring/inspector/component_menu.hpp"
#include "base/text.hpp"
#include "editor/inspector/form.hpp"
#include "editor/inspector/search_popup.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

namespace tenon::editor {
namespace {

SearchChoice choice_for(Form& form, const ComponentMenuItem& item, bool searching) {
    if (item.type.empty()) {
        return {.title = to_qt(item.title),
                .icon = icon("folder", colors::dim_text),
                .folder = item.folder.empty() ? item.title : concat(item.folder, '/', item.title)};
    }
    const bool present = bool{form.inspection().fields()["components"][item.type]};
    return {.title = to_qt(item.title),
            .detail = present ? "Already added" : to_qt(searching ? item.folder : ""),
            .icon =
                present ? icon("check", colors::disabled_text) : type_icon(*form.schema().find(item.type)),
            .choose = [&form, type = item.type] { form.command().add_component(type); }};
}

}  // namespace

void open_add_component(Form& form, QWidget& button) {
    open_search_popup(form.context(), button, [&form](const std::string& search, const std::string& folder) {
        SearchResults results;
        for (const ComponentMenuItem& item : search.empty() ? component_menu(form.schema(), folder)
                                                            : search_components(form.schema(), search)) {
            results.choices.push_back(choice_for(form, item, !search.empty()));
        }
        return results;
    });
}

}  // namespace tenon::editor
