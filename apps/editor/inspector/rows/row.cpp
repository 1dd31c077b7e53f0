#include "editor/inspector/rows/row.hpp"

#include "authoring/inspector/container_edits.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QMenu>

namespace tenon::editor {
namespace {

int indent_of(int depth) {
    constexpr int indent_width = 12;
    return std::min(depth, 6) * indent_width;
}

QHBoxLayout* add_cell(QHBoxLayout& line, int stretch) {
    auto* cell = new QWidget;
    make_elastic(*cell);
    line.addWidget(cell, stretch, Qt::AlignTop);
    return make_row_layout(*cell, 2);
}

}  // namespace

Row::Row(Form& form, FieldPath path, const QString& title, int depth)
    : form_(&form), path_(std::move(path)), depth_(depth), label_(new Caption{title}),
      bar_(new OverrideBar{*this, path_}) {
    const FieldType type = form.type_of(path_);
    const std::string about = type.hints.tooltip.empty() ? type_text(*type.declared()) : type.hints.tooltip;
    extra_depth_ = type.is_item ? 2 : 0;
    label_->setObjectName(control_name(path_, "label"));
    label_->setToolTip(plain_tooltip(title + "\n" + to_qt(about)));
    set_context_menu(*this, [this](QMenu& menu) { add_value_items(menu, *form_, path_); });

    auto* line = new QHBoxLayout;
    line->setSpacing(4);
    line->setContentsMargins(gutter_width, 0, 0, 0);
    make_column_layout(*this)->addLayout(line);
    left_ = add_cell(*line, label_stretch);
    left_->setContentsMargins(indent_of(depth), 0, 0, 0);
    left_->addWidget(label_, 1);
    right_ = right_cell_ = add_cell(*line, control_stretch);
    make_elastic(*label_);

    // An empty reference is saved as null too, so its own control can say that there is none.
    const ValueKind kind = type.value->kind;
    if (type.optional != nullptr && kind != ValueKind::entity && kind != ValueKind::asset &&
        kind != ValueKind::mesh) {
        add_optional_switch();
    }
}

void Row::add_optional_switch() {
    has_value_ = check_box([this](bool on) { set_has_value(form_->command(), path_, on); });
    has_value_.widget->setObjectName(control_name(path_, "has_value"));
    has_value_.widget->setToolTip("Has a value");
    no_value_ = new Caption{{}, colors::disabled_text};
    auto* controls = new QWidget;
    right_ = make_row_layout(*controls, 2);
    right_cell_->addWidget(has_value_.widget, 0, Qt::AlignTop);
    right_cell_->addWidget(controls, 1);
    right_cell_->addWidget(no_value_, 1);
}

void Row::refresh(const Value& value) {
    if (const bool overridden = form_->instances().overrides(path_); bar_->mark(overridden)) {
        label_->set_color(overridden ? colors::text : colors::dim_text);
        label_->set_bold(overridden);
        if (QWidget* control = right_->itemAt(0)->widget()) {
            set_value_bold(*control, overridden);
        }
    }
    const bool is_shown = no_value_ == nullptr || (!value.is_null() && !is_partly_null(value));
    if (no_value_ != nullptr) {
        has_value_.show(is_partly_null(value) ? value : Value::boolean(is_shown));
        no_value_->set_text(value.is_null() ? "Not set" : mixed_text);
        no_value_->setVisible(!is_shown);
        right_->parentWidget()->setVisible(is_shown);
    }
    is_shown ? show_value(value) : show_no_value();
}

int Row::inner_margin() const {
    return gutter_width + indent_of(inner_depth());
}

void Row::add_before_label(QWidget& widget) {
    left_->insertWidget(0, &widget);
}

void Row::replace_title(QWidget& widget) {
    extra_depth_ = 1;
    label_->set_text({});
    label_->setFixedWidth(14);
    make_elastic(widget);
    left_->setStretch(0, 0);
    label_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    left_->addWidget(&widget, 1);
}

void Row::add_at_end(QWidget& widget) {
    right_cell_->addWidget(&widget, 0, Qt::AlignTop);
}

FoldingRow::FoldingRow(Form& form, const FieldPath& path, const QString& title, int depth)
    : Row(form, path, title, depth) {
    on_drag(*label_, {.clicked = [this] { form_->toggle_fold(path_); }});
}

void FoldingRow::show_value(const Value& value) {
    const bool folded = form_->folded(path_);
    label_->set_folded(folded);
    if (!folded && body_.widget == nullptr) {
        body_ = make_body();
        layout()->addWidget(body_.widget);
    }
    if (!folded) {
        body_.show(value);
    }
    if (body_.widget != nullptr) {
        body_.widget->setVisible(!folded && has_rows(value));
    }
}

void FoldingRow::show_no_value() {
    label_->set_folded(true);
    drop_body();
}

void FoldingRow::unfold() {
    if (form_->folded(path_)) {
        form_->toggle_fold(path_);
    }
}

void FoldingRow::drop_body() {
    delete std::exchange(body_, {}).widget;
}

}  // namespace tenon::editor
