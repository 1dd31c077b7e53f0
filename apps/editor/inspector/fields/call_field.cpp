#include "editor/inspector/fields/call_field.hpp"

#include "authoring/inspector/call_edits.hpp"
#include "authoring/inspector/search_words.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/search_popup.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QComboBox>
#include <QWheelEvent>

namespace tenon::editor {
namespace {

std::string call_folder(const CallSchema& call) {
    return concat(call.owner_title, call.is_system ? " (system)" : "");
}

/// Looks like a drop-down list, but opens a popup that has folders and a search box.
class CallBox final : public QComboBox {
public:
    CallBox(Form& form, const FieldPath& path) : form_(&form), item_(path.begin(), path.end() - 1) {
        setObjectName(control_name(path));
        setFocusPolicy(Qt::StrongFocus);
        addItem({});
        make_elastic(*this);
    }

    void show_value(const Value& name) {
        name_ = name;
        const CallSchema* call = form_->schema().calls()->find(name.text());
        const std::string known = call != nullptr ? concat(call->owner_title, ": ", call_title(*call)) : "";
        const QString text = is_mixed(name)        ? mixed_text
                             : call != nullptr     ? to_qt(known)
                             : name.text().empty() ? "None"
                                                   : "Missing: " + to_qt(name.text());
        if (text != itemText(0)) {
            setItemText(0, text);
            setToolTip(call != nullptr
                           ? plain_tooltip(to_qt(concat(call->signature(), '\n', call->tooltip)).trimmed())
                           : QString{});
        }
    }

    void showPopup() override {
        open_search_popup(form_->context(), *this,
                          [this](const std::string& search, const std::string& folder) {
                              return choices(SearchWords{search}, folder);
                          });
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }  // The wheel scrolls the panel.

    /// The top level has the actions and functions of the entity's components, and then a folder for each
    /// component and system.
    SearchResults choices(const SearchWords& words, const std::string& open_folder) {
        SearchResults results;
        std::vector<std::string> folders;
        const bool is_top = words.empty() && open_folder.empty();
        for (const CallSchema* call : call_candidates(form_->workspace(), item_)) {
            const std::string folder = call_folder(*call);
            const bool is_listed =
                is_top          ? !call->component().empty() && call->kind != CallSchema::Kind::attribute
                : words.empty() ? folder == open_folder
                                : words.all_in(concat(folder, ' ', call_title(*call), ' ', call->name()));
            if (is_listed) {
                results.choices.push_back(choice_of(*call));
            }
            if (is_top && !std::ranges::contains(folders, folder)) {
                folders.push_back(folder);
            }
        }
        for (const std::string& folder : folders) {
            results.choices.push_back(
                {.title = to_qt(folder), .icon = icon("folder", colors::dim_text), .folder = folder});
        }
        return results;
    }

    SearchChoice choice_of(const CallSchema& call) {
        return {.title = to_qt(call_title(call)),
                .detail = to_qt(call_folder(call)),
                .icon = icon(call.kind == CallSchema::Kind::attribute ? "pen" : "bolt", colors::dim_text),
                .is_current = name_.text() == call.name(),
                .choose = [this, name = call.name()] { choose(name); }};
    }

    /// Looks the call up again, because the code may have been reloaded while the popup was open.
    void choose(const std::string& name) {
        if (const CallSchema* call = form_->workspace().schema().calls()->find(name)) {
            choose_call(form_->command(), item_, *call);
        }
    }

    Form* form_;
    FieldPath item_;
    Value name_;
};

}  // namespace

Field call_field(Form& form, const FieldPath& path) {
    auto* box = new CallBox{form, path};
    return {box, [box](const Value& value) { box->show_value(value); }};
}

}  // namespace tenon::editor
