#include "editor/inspector/type_rows.hpp"

#include "authoring/assets/asset_values.hpp"
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"
#include "world/generated_geometry.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QPushButton>

namespace tenon::editor {
namespace {

/// Rows are hidden instead of deleted, because the user may be dragging one when the layout changes.
class TypeRows final : public QWidget {
public:
    TypeRows(Form& form, FieldPath block, const TypeSchema& type)
        : form_(&form), block_(std::move(block)), type_(&type), column_(new QVBoxLayout) {
        QVBoxLayout* whole = make_column_layout(*this);
        column_->setSpacing(whole->spacing());
        whole->addLayout(column_);
        for (const ActionSchema& action : type.actions) {
            whole->addWidget(make_button(action.name, action.tooltip, [this, name = action.name] {
                std::ignore = run_action(form_->workspace(), form_->context().selection().entities(),
                                         type_->name, name);
            }));
        }
    }

    void refresh() {
        std::vector<QWidget*> wanted;
        for (const LayoutRow& row : rows()) {
            const FieldPath path = path_of(row);
            const Value& value = field_at(form_->inspection().fields(), path);
            if (row.kind == LayoutRow::Kind::field) {
                if (!value) {
                    continue;  // Some of the selected entities do not have this field.
                }
                form_->learn_type(path, row.type);
            }
            if (row.choices) {
                form_->choices[path] = *row.choices;
            }
            Field& field = fields_[{row.kind, row.key, row.type.value}];
            field = field.widget != nullptr ? field : make(row, path);
            field.show(path.empty() ? Value::string(row.text) : value);
            wanted.push_back(field.widget);
        }
        arrange(wanted);
    }

private:
    [[nodiscard]] std::vector<LayoutRow> rows() const {
        const Entity primary = form_->context().selection().primary();
        if (std::optional<std::vector<LayoutRow>> own =
                is_asset_path(block_) ? std::nullopt : custom_layout(primary, type_->name)) {
            return *std::move(own);
        }
        std::vector<LayoutRow> usual;
        usual.reserve(type_->value->attributes.size());
        for (const AttributeSchema& attribute : type_->value->attributes) {
            if (const std::string& heading = attribute.hints.heading; !heading.empty()) {
                usual.push_back({.kind = LayoutRow::Kind::heading, .text = heading, .key = heading});
            }
            // A material's parameters have a block of their own, with the types that its shader declares.
            const bool is_elsewhere = block_ == AssetBlock{.category = AssetCategory::material}.path() &&
                                      attribute.name == "parameters";
            if (is_elsewhere || !is_shown(attribute.hints, field_at(form_->inspection().fields(), block_))) {
                continue;
            }
            usual.push_back(
                {.kind = LayoutRow::Kind::attribute, .text = attribute.name, .key = attribute.name});
        }
        if (usual.empty() && type_->actions.empty()) {
            usual.push_back({.text = "This type has no attributes."});
        }
        return usual;
    }

    /// Returns the path of the row's value, or an empty path if the row shows no value.
    [[nodiscard]] FieldPath path_of(const LayoutRow& row) const {
        if (row.kind == LayoutRow::Kind::field) {
            return {"layout", type_->name, row.key};
        }
        return row.kind == LayoutRow::Kind::attribute ? child_path(block_, row.text) : FieldPath{};
    }

    Field make(const LayoutRow& row, const FieldPath& path) {
        if (row.kind == LayoutRow::Kind::attribute) {
            const std::string& label = type_->value->attribute(row.text)->hints.label;
            return value_row(*form_, path, to_qt(label.empty() ? spelled_out(row.text) : label));
        }
        if (row.kind == LayoutRow::Kind::field) {
            return value_row(*form_, path, to_qt(row.text));
        }
        if (row.kind == LayoutRow::Kind::button) {
            return {make_button(row.text, {},
                                [this, row] {
                                    std::ignore = press_layout_button(form_->workspace(), type_->name, row);
                                }),
                    [](const Value&) {}};
        }
        QLabel* label = make_note();
        label->setContentsMargins(gutter_width, row.kind == LayoutRow::Kind::heading ? 8 : 2, 0, 2);
        if (row.kind != LayoutRow::Kind::note) {
            set_role(*label, row.kind == LayoutRow::Kind::heading ? "title" : "warning");
        }
        label->setIndent(0);
        return {label, [label](const Value& text) { label->setText(to_qt(text.text())); }};
    }

    QWidget* make_button(const std::string& text, const std::string& tooltip, std::function<void()> run) {
        auto* button = new QPushButton{plain_caption(to_qt(text))};
        button->setObjectName(control_name(block_, text));
        button->setToolTip(tooltip.empty() ? QString{} : plain_tooltip(to_qt(tooltip)));
        make_elastic(*button);
        connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
            run();
            form_->context().request_refresh();
        });
        auto* holder = new QWidget;
        make_row_layout(*holder)->addWidget(button, 1);
        holder->layout()->setContentsMargins(gutter_width, 1, 0, 0);
        return holder;
    }

    void arrange(const std::vector<QWidget*>& wanted) {
        if (wanted == shown_) {
            return;
        }
        for (QWidget* widget : std::exchange(shown_, wanted)) {
            column_->removeWidget(widget);
            widget->setHidden(!std::ranges::contains(wanted, widget));
        }
        for (QWidget* widget : wanted) {
            column_->addWidget(widget);
            widget->show();
        }
    }

    Form* form_;
    FieldPath block_;
    const TypeSchema* type_;
    QVBoxLayout* column_;
    std::map<std::tuple<LayoutRow::Kind, std::string, const ValueSchema*>, Field> fields_;
    std::vector<QWidget*> shown_;
};

}  // namespace

Field type_rows(Form& form, const FieldPath& block, const TypeSchema& type) {
    auto* rows = new TypeRows{form, block, type};
    return {rows, [rows](const Value&) { rows->refresh(); }};
}

}  // namespace tenon::editor
