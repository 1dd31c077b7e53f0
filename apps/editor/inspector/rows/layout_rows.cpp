#include "editor/inspector/rows/layout_rows.hpp"

#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/inspector/rows/choice_row.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QLabel>
#include <QPushButton>

namespace tenon::editor {

LayoutRows::LayoutRows(Form& form, Settings settings)
    : form_(&form), settings_(std::move(settings)), column_(new QVBoxLayout) {
    QVBoxLayout* whole = make_column_layout(*this);
    column_->setSpacing(whole->spacing());
    whole->addLayout(column_);
}

void LayoutRows::add_button(const std::string& text, const std::string& tooltip, std::function<void()> run) {
    layout()->addWidget(make_button(text, tooltip, std::move(run)));
}

void LayoutRows::show_rows(std::span<const LayoutRow> rows) {
    std::vector<QWidget*> wanted;
    for (const LayoutRow& row : rows) {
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
        if (row.kind == LayoutRow::Kind::choice) {
            static_cast<ChoiceRow*>(field.widget)->show_row(row);
        } else if (field.show) {
            field.show(path.empty() ? Value::string(row.text) : value);
        }
        wanted.push_back(field.widget);
    }
    arrange(wanted);
}

FieldPath LayoutRows::path_of(const LayoutRow& row) const {
    if (row.kind == LayoutRow::Kind::field) {
        return child_path(settings_.fields, row.key);
    }
    return row.kind == LayoutRow::Kind::attribute ? child_path(settings_.block, row.text) : FieldPath{};
}

Field LayoutRows::make(const LayoutRow& row, const FieldPath& path) {
    if (row.kind == LayoutRow::Kind::attribute) {
        const std::string& label = settings_.type->attribute(row.text)->hints.label;
        return value_row(*form_, path, to_qt(label.empty() ? spelled_out(row.text) : label));
    }
    if (row.kind == LayoutRow::Kind::field) {
        return value_row(*form_, path, to_qt(row.text));
    }
    if (row.kind == LayoutRow::Kind::button) {
        return {make_button(row.text, {}, [this, row] { settings_.press(row, 0); })};
    }
    if (row.kind == LayoutRow::Kind::choice) {
        return {new ChoiceRow{form_->context(), control_name(settings_.block, row.key), row.text,
                              settings_.press}};
    }
    QLabel* label = make_note();
    label->setContentsMargins(gutter_width, row.kind == LayoutRow::Kind::heading ? 8 : 2, 0, 2);
    if (row.kind != LayoutRow::Kind::note) {
        set_role(*label, row.kind == LayoutRow::Kind::heading ? "title" : "warning");
    }
    label->setIndent(0);
    return {label, [label](const Value& text) { label->setText(to_qt(text.text())); }};
}

QWidget* LayoutRows::make_button(const std::string& text, const std::string& tooltip,
                                 std::function<void()> run) {
    auto* button = new QPushButton{plain_caption(to_qt(text))};
    button->setObjectName(control_name(settings_.block, text));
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

void LayoutRows::arrange(const std::vector<QWidget*>& wanted) {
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

}  // namespace tenon::editor
