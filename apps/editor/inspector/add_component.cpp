#include "editor/inspector/add_component.hpp"

#include "authoring/inspector/components/component_menu.hpp"
#include "authoring/inspector/components/package_offers.hpp"
#include "editor/inspector/form.hpp"
#include "editor/inspector/search_popup.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/entity_icon.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QTimer>
#include <QWidget>

namespace tenon::editor {
namespace {

void add_with_package(Form& form, QWidget& window, const PackageRef& package, const std::string& type) {
    std::string details = concat(type, " belongs to this package, which will be listed in tenon.json.");
    for (const auto& [from, to] : package.rename) {
        details += concat("\nThe project already has a type named ", from,
                          ", so the package's will be named ", to, '.');
    }
    const Question question{.headline = "Add the package “" + to_qt(package.id) + "” to the project?",
                            .details = to_qt(details),
                            .accept = "Add Package"};
    if (ask(window, question) != Answer::accept) {
        return;
    }
    form.context().finish_typing.notify();
    if (const Result<> added = add_package(form.workspace(), package)) {
        form.command().add_component(type);
    } else {
        report_error(form.context().log(), window, "The package was not added.", added.error());
    }
}

/// Returns a choice that also adds the item's package, or nothing if the item is not from an offered package.
std::optional<SearchChoice> offered_choice(Form& form, QWidget& window, const ComponentMenuItem& item,
                                           std::span<const PackageOffer> offers) {
    for (const PackageOffer& offer : offers) {
        const auto type = std::ranges::find(offer.components, item.type, &TypeSchema::name);
        if (type != offer.components.end()) {
            const auto add = [&form, &window, package = offer.entry, name = item.type] {
                add_with_package(form, window, package, name);
            };
            // Show the dialog from the event loop, so that the popup is not deleted during its own callback.
            return SearchChoice{.title = to_qt(item.title),
                                .detail = "Needs " + to_qt(offer.entry.id),
                                .icon = type_icon(**type),
                                .choose = [&window, add] { QTimer::singleShot(0, &window, add); }};
        }
    }
    return std::nullopt;
}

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
    const std::vector<PackageOffer> offers = offered_packages(form.workspace());
    std::vector<const TypeSchema*> offered;
    for (const PackageOffer& offer : offers) {
        offered.append_range(offer.components);
    }
    open_search_popup(
        form.context(), button,
        [&form, window = button.window(), offers, offered](const std::string& search,
                                                           const std::string& folder) {
            SearchResults results;
            for (const ComponentMenuItem& item : search.empty()
                                                     ? component_menu(form.schema(), folder, offered)
                                                     : search_components(form.schema(), search, offered)) {
                const std::optional<SearchChoice> offer = offered_choice(form, *window, item, offers);
                results.choices.push_back(offer ? *offer : choice_for(form, item, !search.empty()));
            }
            return results;
        });
}

}  // namespace tenon::editor
