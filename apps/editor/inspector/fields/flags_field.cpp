#include "editor/inspector/fields/flags_field.hpp"

#include "authoring/inspector/container_edits.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QComboBox>
#include <QMenu>
#include <QWheelEvent>

namespace tenon::editor {
namespace {

class FlagsBox final : public QComboBox {
public:
    FlagsBox(Form& form, FieldPath path)
        : form_(&form), path_(std::move(path)), flags_(form.type_of(path_).value->element->enumerators) {
        setObjectName(control_name(path_));
        setFocusPolicy(Qt::StrongFocus);
        make_elastic(*this);
        addItem({});
    }

    void show_value(const Value& value) {
        QStringList titles;
        for (const Enumerator& flag : flags_) {
            if (has_flag(value, flag)) {
                titles.append(title_of(flag));
            }
        }
        const QString text = holds_mixed(value) ? mixed_text : titles.isEmpty() ? "None" : titles.join(", ");
        if (text != itemText(0)) {
            setItemText(0, text);
            setToolTip(plain_tooltip(text));
        }
    }

private:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void showPopup() override {
        show_menu(*this, mapToGlobal(rect().bottomLeft()), [this](QMenu& menu) { fill_menu(menu); });
    }

    void fill_menu(QMenu& menu) {
        const std::vector<Value> values = form_->command().values_at(path_);
        const auto add = [&](const QString& text, std::span<const Enumerator> changed, bool on) {
            return menu.addAction(plain_caption(text), this,
                                  [this, changed, on] { set_flags(form_->command(), path_, changed, on); });
        };
        for (const Enumerator& flag : flags_) {
            const bool is_on =
                std::ranges::all_of(values, [&](const Value& value) { return has_flag(value, flag); });
            QAction* item = add(title_of(flag), {&flag, 1}, !is_on);
            item->setCheckable(true);
            item->setChecked(is_on);
        }
        menu.addSeparator();
        add("Select All", flags_, true);
        add("Select None", flags_, false);
    }

    Form* form_;
    FieldPath path_;
    std::span<const Enumerator> flags_;
};

}  // namespace

Field flags_field(Form& form, const FieldPath& path) {
    auto* box = new FlagsBox{form, path};
    return {box, [box](const Value& value) { box->show_value(value); }};
}

}  // namespace tenon::editor
