#include "editor/inspector/fields/field.hpp"

#include "document/json/json.hpp"
#include "editor/inspector/fields/color_field.hpp"
#include "editor/inspector/fields/flags_field.hpp"
#include "editor/inspector/fields/layer_field.hpp"
#include "editor/inspector/fields/number_field.hpp"
#include "editor/inspector/fields/reference_field.hpp"
#include "editor/inspector/fields/text_field.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QWheelEvent>

namespace tenon::editor {
namespace {

class Toggle final : public QCheckBox {
    /// Accepts clicks anywhere. With no text, QCheckBox would accept them only on its small square.
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }

    /// The mixed state can be displayed, but a click never selects it.
    void nextCheckState() override {
        setCheckState(checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
};

Field named(Field field, const FieldPath& path) {
    field.widget->setObjectName(control_name(path));
    return field;
}

class Choice final : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }  // The wheel scrolls the panel.
};

auto text_setter(Form& form, const FieldPath& path) {
    return [&form, path](const std::string& text) { form.command().set(path, Value::string(text)); };
}

/// Returns the index of the enumerator with that name or number (a file may use either), or -1 if there is
/// none.
int enumerator_index(const ValueSchema& type, const Value& value) {
    const auto found = std::ranges::find_if(type.enumerators, [&](const Enumerator& choice) {
        return choice.name == value.text() || choice.value == value.as_int64();
    });
    return found != type.enumerators.end() ? static_cast<int>(found - type.enumerators.begin()) : -1;
}

/// Makes a drop-down list of the strings in Form::choices. The current value is always listed, even if it is
/// not one of the choices.
Field choice_field(Form& form, const FieldPath& path) {
    QComboBox* box = drop_down(text_setter(form, path));
    box->setObjectName(control_name(path));
    box->setPlaceholderText(mixed_text);
    make_elastic(*box);
    return {box, [&form, path, box, listed = std::vector<std::string>{}](const Value& value) mutable {
                std::vector<std::string> offered{""};
                offered.append_range(form.choices[path]);
                if (!std::ranges::contains(offered, value.text())) {
                    offered.emplace_back(value.text());
                }
                if (std::exchange(listed, offered) != offered) {
                    box->clear();
                    for (const std::string& choice : offered) {
                        box->addItem(choice.empty() ? "None" : to_qt(choice), to_qt(choice));
                    }
                }
                box->setCurrentIndex(is_mixed(value) ? -1 : box->findData(to_qt(value.text())));
            }};
}

}  // namespace

Field check_box(std::function<void(bool on)> clicked) {
    auto* box = new Toggle;
    box->setFixedHeight(22);
    QObject::connect(box, &QCheckBox::clicked, box, std::move(clicked));
    return {box, [box](const Value& value) {
                const Qt::CheckState plain = value.as_bool() == true ? Qt::Checked : Qt::Unchecked;
                box->setCheckState(is_mixed(value) ? Qt::PartiallyChecked : plain);
            }};
}

QComboBox* drop_down(std::function<void(const std::string&)> chosen) {
    auto* box = new Choice;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setMaxVisibleItems(20);
    QObject::connect(box, &QComboBox::activated, box, [box, chosen = std::move(chosen)](int index) {
        chosen(box->itemData(index).toString().toStdString());
    });
    return box;
}

QString title_of(const Enumerator& enumerator) {
    return to_qt(enumerator.title.empty() ? spelled_out(enumerator.name) : enumerator.title);
}

Field enum_box(const ValueSchema& type, std::function<void(const std::string&)> chosen) {
    QComboBox* box = drop_down(std::move(chosen));
    for (const Enumerator& choice : type.enumerators) {
        box->addItem(title_of(choice), to_qt(choice.name));
    }
    return {box, [box, &type](const Value& value) {
                const int index = enumerator_index(type, value);
                if (index < 0) {
                    box->setPlaceholderText(is_mixed(value) ? mixed_text : to_qt(to_json_line(value)));
                }
                if (index != box->currentIndex()) {
                    box->setCurrentIndex(index);
                }
            }};
}

Field make_field(Form& form, const FieldPath& path) {
    const FieldType type = form.type_of(path);
    if (type.value->kind == ValueKind::integer && type.hints.control == AttributeHints::Control::layer) {
        return layer_field(form, path);
    }
    if (type.value->kind == ValueKind::integer && type.hints.control == AttributeHints::Control::layer_mask) {
        return layer_mask_field(form, path);
    }
    switch (type.value->kind) {
    case ValueKind::boolean:
        return named(check_box([&form, path](bool on) { form.command().set(path, Value::boolean(on)); }),
                     path);
    case ValueKind::integer:
    case ValueKind::float32:
    case ValueKind::float64:
        return number_field(form, path);
    case ValueKind::string:
        if (form.choices.contains(path)) {
            return choice_field(form, path);
        }
        return type.hints.multiline ? text_area_field(form, path) : text_line_field(form, path);
    case ValueKind::vec2:
    case ValueKind::vec3:
    case ValueKind::vec4:
    case ValueKind::quat:
    case ValueKind::integer_vector:
        return vector_field(form, path);
    case ValueKind::color:
        return color_field(form, path);
    case ValueKind::enumeration:
        return named(enum_box(*type.value, text_setter(form, path)), path);
    case ValueKind::shader_value:
        return json_field(form, path);
    case ValueKind::flags:
        return flags_field(form, path);
    default:
        return reference_field(form, path);
    }
}

void add_value_items(QMenu& menu, Form& form, const FieldPath& path) {
    const Value pasted = form.command().pasted_value(path, clipboard_text());
    const Value shown = field_at(form.inspection().fields(), path);
    add_override_items(menu, form.context(), form.instances().at(path));
    add_item(menu, "Reset", !form.is_in_layout(path), [&form, path] { form.command().reset(path); });
    menu.addSeparator();
    add_item(menu, "Copy", shown && !holds_mixed(shown),
             [&form, path] { set_clipboard_text(to_json_line(form.edit().shown_value(path))); });
    add_item(menu, "Paste", bool{pasted}, [&form, path, pasted] { form.command().set(path, pasted); });
}

}  // namespace tenon::editor
