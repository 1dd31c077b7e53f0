#include "editor/inspector/rows.hpp"

#include "authoring/inspector/container_edits.hpp"
#include "document/codec.hpp"
#include "editor/inspector/curves/keyed_row.hpp"
#include "editor/inspector/fields/number_field.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/rows/call_row.hpp"
#include "editor/inspector/rows/collection_rows.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QComboBox>

namespace tenon::editor {
namespace {

class ValueRow final : public Row {
public:
    ValueRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : Row(form, path, title, depth), field_(make_field(form, path)) {
        const FieldType type = form.type_of(path);
        const ValueKind kind = type.value->kind;
        if ((kind == ValueKind::integer && type.hints.control == AttributeHints::Control::usual) ||
            kind == ValueKind::float32 || kind == ValueKind::float64) {
            scrub_by(*label_, form, path);
        }
        right_->addWidget(field_.widget, 1);
    }

private:
    void show_value(const Value& value) override { field_.show(value); }

    Field field_;
};

/// The members of a struct, side by side.
class CompactRow final : public Row {
public:
    CompactRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : Row(form, path, title, depth) {
        for (const AttributeSchema& member : form.type_of(path).value->attributes) {
            fields_.emplace_back(member.name, make_field(form, child_path(path, member.name)));
            right_->addWidget(new Caption{
                to_qt(member.hints.label.empty() ? spelled_out(member.name) : member.hints.label)});
            right_->addWidget(fields_.back().second.widget, 1);
        }
    }

    [[nodiscard]] static bool suits(const FieldType& type) {
        const auto needs_rows = [](const AttributeSchema& member) {
            using enum ValueKind;
            return std::ranges::contains(std::array{structure, list, map, variant, optional},
                                         member.type->kind);
        };
        const std::span members = type.value->attributes;
        return type.hints.control == AttributeHints::Control::one_row && !members.empty() &&
               std::ranges::none_of(members, needs_rows);
    }

private:
    void show_value(const Value& value) override {
        for (const auto& [name, field] : fields_) {
            field.show(value[name]);
        }
    }

    std::vector<std::pair<std::string, Field>> fields_;
};

class StructRow final : public FoldingRow {
public:
    StructRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth) {
        right_->addStretch();
    }

private:
    Field make_body() override {
        return attribute_rows(*form_, path_, form_->type_of(path_).value->attributes, inner_depth());
    }

    [[nodiscard]] bool has_rows(const Value& value) const override { return value.is_object(); }
};

/// A drop-down list of a variant's alternatives, above the rows of the current alternative.
class VariantRow final : public FoldingRow {
public:
    VariantRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth), type_(form.type_of(path).value),
          box_(drop_down(
              [this](const std::string& name) { choose_alternative(form_->command(), path_, name); })) {
        box_->setObjectName(control_name(path));
        box_->setPlaceholderText(mixed_text);
        for (const ValueSchema* each : type_->alternatives) {
            box_->addItem(to_qt(each->display_name.empty() ? spelled_out(each->name) : each->display_name),
                          to_qt(each->name));
        }
        right_->addWidget(box_, 1);
    }

private:
    void show_value(const Value& value) override {
        const ValueSchema* held = type_->alternative(value[alternative_key].text());
        if (std::exchange(held_, held) != held) {
            drop_body();
        }
        box_->setCurrentIndex(held != nullptr ? box_->findData(to_qt(held->name)) : -1);
        FoldingRow::show_value(value);
    }

    Field make_body() override {
        return attribute_rows(*form_, path_,
                              held_ != nullptr ? held_->attributes : std::span<const AttributeSchema>{},
                              inner_depth());
    }

    [[nodiscard]] bool has_rows(const Value& /*value*/) const override {
        return held_ != nullptr && !held_->attributes.empty();
    }

    const ValueSchema* type_;
    const ValueSchema* held_ = nullptr;  // Null if the selected entities hold different alternatives.
    QComboBox* box_;
};

}  // namespace

Row* make_row(Form& form, const FieldPath& path, const QString& title, int depth) {
    const ValueSchema& type = *form.type_of(path).value;
    switch (type.kind) {
    case ValueKind::structure:
        if (type.role == ValueType::Role::curve || type.role == ValueType::Role::gradient) {
            return make_keyed_row(form, path, title, depth);
        }
        if (CompactRow::suits(form.type_of(path))) {
            return new CompactRow{form, path, title, depth};
        }
        return type.calls != nullptr ? make_call_row(form, path, title, depth)
                                     : new StructRow{form, path, title, depth};
    case ValueKind::list:
        return make_list_row(form, path, title, depth);
    case ValueKind::map:
        return make_map_row(form, path, title, depth);
    case ValueKind::variant:
        return new VariantRow{form, path, title, depth};
    default:
        return new ValueRow{form, path, title, depth};
    }
}

Field value_row(Form& form, const FieldPath& path, const QString& title) {
    Row* row = make_row(form, path, title, 0);
    return {row, [row](const Value& value) { row->refresh(value); }};
}

Field attribute_rows(Form& form, const FieldPath& owner, std::span<const AttributeSchema> attributes,
                     int depth) {
    auto* widget = new QWidget;
    QVBoxLayout* column = make_column_layout(*widget);
    std::vector<Row*> rows;
    for (const AttributeSchema& attribute : attributes) {
        const std::string title =
            attribute.hints.label.empty() ? spelled_out(attribute.name) : attribute.hints.label;
        column->addWidget(
            rows.emplace_back(make_row(form, child_path(owner, attribute.name), to_qt(title), depth)));
    }
    return {widget, [rows, attributes](const Value& value) {
                for (const auto& [row, attribute] : std::views::zip(rows, attributes)) {
                    row->refresh(value[attribute.name]);
                    row->setVisible(is_shown(attribute.hints, value));
                }
            }};
}

}  // namespace tenon::editor
