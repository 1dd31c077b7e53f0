#include "editor/inspector/field.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/text_box.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace tenon::editor {
namespace {

QString spell(const Value& value) {
    return to_qt(value.is_string() ? std::string{value.text()} : to_json_line(value));
}

/// Also takes ".5" and "0,5". What is no number is passed on as text, for the edit to refuse by name.
Value read_number(const QString& typed) {
    const QString text = typed.trimmed();
    if (Value exact = Value::parse_number(text.toStdString())) {
        return exact;
    }
    bool is_number = false;
    const Value loose = encode_real(QString{text}.replace(',', '.').toDouble(&is_number));
    return is_number && loose ? loose : Value::string(text.toStdString());
}

Field text_field(EditorContext& context, const FieldPath& path, const Commit& commit,
                 Value (*read)(const QString&)) {
    auto* box = new TextBox{context, [=](const QString& text) { commit(path, read(text)); }};
    return {box, [box](const Value& value) { box->show_text(spell(value)); }};
}

/// It has no text, so Qt's own would take clicks on its little square only.
class Toggle final : public QCheckBox {
    [[nodiscard]] bool hitButton(const QPoint& position) const override { return rect().contains(position); }
};

Field toggle_field(const FieldPath& path, const Commit& commit) {
    auto* box = new Toggle;
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool on) { commit(path, Value::boolean(on)); });
    return {box, [box](const Value& value) { box->setChecked(value.as_bool() == true); }};
}

Field enum_field(const ValueSchema& type, const FieldPath& path, const Commit& commit) {
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::StrongFocus);
    for (const Enumerator& choice : type.enumerators) {
        box->addItem(to_qt(choice.title.empty() ? spelled_out(choice.name) : choice.title),
                     to_qt(choice.name));
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [=] { commit(path, Value::string(box->currentData().toString().toStdString())); });
    return {box, [box](const Value& value) { box->setCurrentIndex(box->findData(to_qt(value.text()))); }};
}

/// One box for each letter.
Field vector_field(EditorContext& context, std::string_view letters, const FieldPath& path,
                   const Commit& commit) {
    static const ValueSchema number{.kind = ValueKind::float32};
    static constexpr std::array roles{"x", "y", "z", "dim"};
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout{widget};
    row->setContentsMargins({});
    row->setSpacing(4);
    std::vector<Field> parts;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        FieldPath part_path = path;
        part_path.push_back(concat(index));
        QLabel* letter = plain_label(to_qt(letters.substr(index, 1)));
        set_role(*letter, roles.at(index));
        row->addWidget(letter);
        row->addWidget(parts.emplace_back(make_field(context, number, part_path, commit)).widget, 1);
    }
    return {widget, [parts](const Value& value) {
                for (const auto& [part, item] : std::views::zip(parts, value.items())) {
                    part.show(item);
                }
            }};
}

Field read_only_field() {
    auto* box = new QLineEdit;
    box->setReadOnly(true);
    return {box, [box](const Value& value) {
                const QString text =
                    value.is_null() ? "None" : spell(value["$asset"] ? value["$asset"] : value);
                if (box->text() != text) {
                    box->setText(text);
                    box->setCursorPosition(0);
                }
            }};
}

Field field_for(EditorContext& context, const ValueSchema& type, const FieldPath& path,
                const Commit& commit) {
    switch (type.kind) {
    case ValueKind::boolean:
        return toggle_field(path, commit);
    case ValueKind::integer:
    case ValueKind::float32:
    case ValueKind::float64:
        return text_field(context, path, commit, &read_number);
    case ValueKind::string:
        return text_field(context, path, commit,
                          [](const QString& text) { return Value::string(text.toStdString()); });
    case ValueKind::vec2:
        return vector_field(context, "XY", path, commit);
    case ValueKind::vec3:
        return vector_field(context, "XYZ", path, commit);
    case ValueKind::vec4:
        return vector_field(context, "XYZW", path, commit);
    case ValueKind::color:
        return vector_field(context, "RGBA", path, commit);
    case ValueKind::enumeration:
        return enum_field(type, path, commit);
    default:
        return read_only_field();
    }
}

}  // namespace

Field make_field(EditorContext& context, const ValueSchema& type, const FieldPath& path,
                 const Commit& commit) {
    Field field = field_for(context, type, path, commit);
    field.widget->setObjectName(join_text(path, "."));
    return field;
}

}  // namespace tenon::editor
