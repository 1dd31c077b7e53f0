#include "editor/inspector/fields/flags_field.hpp"

#include "authoring/inspector/container_edits.hpp"
#include "editor/inspector/fields/menu_box.hpp"

#include <QMenu>

namespace tenon::editor {
namespace {

void add_flag_items(QMenu& menu, Form& form, const FieldPath& path, std::span<const Enumerator> flags) {
    const std::vector<Value> values = form.command().values_at(path);
    const auto add = [&](const QString& text, std::span<const Enumerator> changed, bool on) {
        return menu.addAction(plain_caption(text),
                              [&form, path, changed, on] { set_flags(form.command(), path, changed, on); });
    };
    for (const Enumerator& flag : flags) {
        const bool is_on =
            std::ranges::all_of(values, [&](const Value& value) { return has_flag(value, flag); });
        QAction* item = add(title_of(flag), {&flag, 1}, !is_on);
        item->setCheckable(true);
        item->setChecked(is_on);
    }
    menu.addSeparator();
    add("Select All", flags, true);
    add("Select None", flags, false);
}

}  // namespace

Field flags_field(Form& form, const FieldPath& path) {
    const std::span<const Enumerator> flags = form.type_of(path).value->element->enumerators;
    auto* box = new MenuBox{control_name(path),
                            [&form, path, flags](QMenu& menu) { add_flag_items(menu, form, path, flags); }};
    return {
        box, [box, flags](const Value& value) {
            QStringList titles;
            for (const Enumerator& flag : flags) {
                if (has_flag(value, flag)) {
                    titles.append(title_of(flag));
                }
            }
            box->show_text(holds_mixed(value) ? mixed_text : titles.isEmpty() ? "None" : titles.join(", "));
        }};
}

}  // namespace tenon::editor
