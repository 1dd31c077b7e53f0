#include "editor/inspector/rows.hpp"

#include "base/text.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/fields/number_field.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/prefabs/override_marks.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace tenon::editor {
namespace {

constexpr int indent_width = 12;

/// A long list gets its rows this many at a time.
constexpr std::size_t items_at_once = 50;

/// The line that every value has: a label with the value's menu and tooltip, and room for a control.
class Row : public QWidget {
public:
    Row(Form& form, FieldPath path, const QString& title, int depth)
        : form_(&form), path_(std::move(path)), depth_(depth), label_(new Caption{title}),
          bar_(new OverrideBar{*this, path_}) {
        const FieldType type = form.type_of(path_);
        const std::string about = type.hints.tooltip.empty() ? type_text(*type.value) : type.hints.tooltip;
        label_->setObjectName(control_name(path_, "label"));
        label_->setToolTip(plain_tooltip(title + "\n" + to_qt(about)));
        set_context_menu(*this, [this](QMenu& menu) { add_value_items(menu, *form_, path_); });

        auto* line = new QHBoxLayout;
        line->setSpacing(4);
        line->setContentsMargins(gutter_width, 0, 0, 0);
        make_column_layout(*this)->addLayout(line);
        left_ = add_cell(*line, label_stretch);
        left_->setContentsMargins(std::min(depth, 6) * indent_width, 0, 0, 0);
        left_->addWidget(label_, 1);
        right_ = add_cell(*line, control_stretch);
        make_elastic(*label_);
    }

    void refresh(const Value& value) {
        if (const bool overridden = form_->instances().overrides(path_); bar_->mark(overridden)) {
            label_->set_color(overridden ? colors::text : colors::dim_text);
            label_->set_bold(overridden);
            if (QWidget* control = right_->itemAt(0)->widget()) {
                set_value_bold(*control, overridden);
            }
        }
        show_value(value);
    }

    virtual void show_value(const Value& value) = 0;

    /// Gives an item of a list its handle and its button.
    void add_ends(QWidget& first, QWidget& last) {
        left_->insertWidget(0, &first);
        right_->addWidget(&last, 0, Qt::AlignTop);
    }

protected:
    Form* form_;
    FieldPath path_;
    int depth_;
    Caption* label_;
    QHBoxLayout* right_ = nullptr;

private:
    static QHBoxLayout* add_cell(QHBoxLayout& line, int stretch) {
        auto* cell = new QWidget;
        make_elastic(*cell);
        line.addWidget(cell, stretch, Qt::AlignTop);
        return make_row_layout(*cell, 2);
    }

    OverrideBar* bar_;
    QHBoxLayout* left_ = nullptr;
};

Row* make_row(Form& form, const FieldPath& path, const QString& title, int depth);

class ValueRow final : public Row {
public:
    ValueRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : Row(form, path, title, depth), field_(make_field(form, path)) {
        const ValueKind kind = form.type_of(path).value->kind;
        if (kind == ValueKind::integer || kind == ValueKind::float32 || kind == ValueKind::float64) {
            scrub_by(*label_, form, path);
        }
        right_->addWidget(field_.widget, 1);
    }

    void show_value(const Value& value) override { field_.show(value); }

private:
    Field field_;
};

/// What lies below is made when it is first unfolded.
class FoldingRow : public Row {
public:
    FoldingRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : Row(form, path, title, depth) {
        on_drag(*label_, {.clicked = [this] { form_->toggle_fold(path_); }});
    }

    void show_value(const Value& value) override {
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

private:
    virtual Field make_body() = 0;

    static bool has_rows(const Value& value) {
        return value.is_object() || !shared_items(value).items.empty();
    }

    Field body_;
};

class StructRow final : public FoldingRow {
public:
    StructRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth) {
        right_->addStretch();
    }

private:
    Field make_body() override {
        return attribute_rows(*form_, path_, form_->type_of(path_).value->attributes, depth_ + 1);
    }
};

class ListRow final : public FoldingRow {
public:
    ListRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth) {
        QToolButton* add = icon_button("plus", "Add an item", [this] { add_item(); });
        add->setObjectName(control_name(path, "add"));
        add->setFocusPolicy(Qt::TabFocus);
        count_->setObjectName(control_name(path, "count"));
        right_->addWidget(count_, 1);
        right_->addWidget(add);
    }

    void show_value(const Value& value) override {
        const SharedItems shared = shared_items(value);
        length_ = shared.items.size();
        count_->set_text(to_qt(shared.lengths_differ ? "Lengths differ" : counted(length_, "item", "items")));
        FoldingRow::show_value(value);
    }

private:
    void add_item() {
        limit_ += length_ == limit_ ? 1 : 0;
        if (form_->folded(path_)) {
            form_->toggle_fold(path_);
        }
        form_->command().add_item(path_);
    }

    Field make_body() override {
        auto* body = new QWidget;
        column_ = make_column_layout(*body);
        more_ = new QPushButton{"Show More"};
        more_->setObjectName(control_name(path_, "more"));
        column_->addWidget(more_, 0, Qt::AlignRight);
        connect(more_, &QPushButton::clicked, this, [this] {
            limit_ *= 2;
            form_->context().request_refresh();
        });
        return {body, [this](const Value& value) { show_items(shared_items(value).items); }};
    }

    void show_items(std::span<const Value> items) {
        for (; rows_.size() > std::min(items.size(), limit_); rows_.pop_back()) {
            delete rows_.back();
        }
        while (rows_.size() < std::min(items.size(), limit_)) {
            append_row();
        }
        for (const auto& [row, item] : std::views::zip(rows_, items)) {
            row->refresh(item);
            row->show();
        }
        more_->setVisible(items.size() > limit_);
    }

    void append_row() {
        const std::size_t index = rows_.size();
        const FieldPath path = child_path(path_, index);
        Row* row = make_row(*form_, path, to_qt(concat("Item ", index)), depth_);
        auto* grip = new Caption;
        grip->setObjectName(control_name(path, "grip"));
        grip->set_icon(icon("grip-lines", colors::disabled_text));
        grip->setFixedWidth(16);
        grip->setCursor(Qt::OpenHandCursor);
        grip->setToolTip("Drag to reorder");
        on_reorder(*grip, *row,
                   {.siblings = [this] { return std::vector<QWidget*>{std::from_range, rows_}; },
                    .move = [this](std::size_t from,
                                   std::size_t to) { form_->command().move_item(path_, from, to); }});
        QToolButton* remove = icon_button("minus", "Remove this item",
                                          [this, index] { form_->command().remove_item(path_, index); });
        remove->setObjectName(control_name(path, "remove"));
        row->add_ends(*grip, *remove);
        column_->insertWidget(static_cast<int>(index), row);
        rows_.push_back(row);
    }

    Caption* count_ = new Caption{{}, colors::disabled_text};
    QVBoxLayout* column_ = nullptr;
    QPushButton* more_ = nullptr;
    std::vector<Row*> rows_;
    std::size_t length_ = 0;
    std::size_t limit_ = items_at_once;
};

Row* make_row(Form& form, const FieldPath& path, const QString& title, int depth) {
    switch (form.type_of(path).value->kind) {
    case ValueKind::structure:
        return new StructRow{form, path, title, depth};
    case ValueKind::list:
        return new ListRow{form, path, title, depth};
    default:
        return new ValueRow{form, path, title, depth};
    }
}

}  // namespace

Field value_row(Form& form, const FieldPath& path, const QString& title) {
    Row* row = make_row(form, path, title, 0);
    return {row, [row](const Value& value) { row->refresh(value); }};
}

Field attribute_rows(Form& form, const FieldPath& owner, std::span<const AttributeSchema> attributes,
                     int depth) {
    auto* widget = new QWidget;
    QVBoxLayout* column = make_column_layout(*widget);
    const int indent = depth + (depth > 0 && form.type_of(owner).is_item ? 2 : 0);  // Past the item's handle.
    std::vector<Row*> rows;
    for (const AttributeSchema& attribute : attributes) {
        const std::string title =
            attribute.hints.label.empty() ? spelled_out(attribute.name) : attribute.hints.label;
        column->addWidget(
            rows.emplace_back(make_row(form, child_path(owner, attribute.name), to_qt(title), indent)));
    }
    return {widget, [rows, attributes](const Value& value) {
                for (const auto& [row, attribute] : std::views::zip(rows, attributes)) {
                    row->refresh(value[attribute.name]);
                    row->setVisible(is_shown(attribute.hints, value));
                }
            }};
}

}  // namespace tenon::editor
