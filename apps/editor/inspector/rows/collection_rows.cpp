#include "editor/inspector/rows/collection_rows.hpp"

#include "authoring/inspector/container_edits.hpp"
#include "document/codec.hpp"
#include "document/schema/value_fit.hpp"
#include "editor/inspector/fields/mouse_drag.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

namespace tenon::editor {
namespace {

/// How many rows a long collection shows before the user clicks Show More.
constexpr std::size_t items_at_once = 50;

/// The base class of list and map rows. It has the item count, the add button and the Show More button.
class CollectionRow : public FoldingRow {
public:
    CollectionRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth), type_(form.type_of(path).value) {
        count_->setObjectName(control_name(path, "count"));
        right_->addWidget(count_, 1);
        if (type_->length == 0) {
            QToolButton* add =
                icon_button("plus", type_->key != nullptr ? "Add an entry" : "Add an item", [this] {
                    limit_ += length_ == limit_ ? 1 : 0;
                    unfold();
                    add_one();
                });
            add->setObjectName(control_name(path, "add"));
            add->setFocusPolicy(Qt::TabFocus);
            right_->addWidget(add);
        }
    }

protected:
    void show_count(std::size_t length, std::string_view text) {
        length_ = length;
        count_->set_text(to_qt(text));
    }

    /// How many of the items have rows.
    [[nodiscard]] std::size_t shown_length() const { return std::min(length_, limit_); }

    const ValueSchema* type_;
    QVBoxLayout* column_ = nullptr;

private:
    virtual void add_one() = 0;
    virtual void forget_rows() = 0;
    virtual void show_rows(const Value& value) = 0;

    [[nodiscard]] bool has_rows(const Value& /*value*/) const override { return length_ > 0; }

    Field make_body() override {
        forget_rows();
        auto* body = new QWidget;
        column_ = make_column_layout(*body);
        auto* more = new QPushButton{"Show More"};
        more->setObjectName(control_name(path_, "more"));
        column_->addWidget(more, 0, Qt::AlignRight);
        connect(more, &QPushButton::clicked, this, [this] {
            limit_ *= 2;
            form_->context().request_refresh();
        });
        return {body, [this, more](const Value& value) {
                    show_rows(value);
                    more->setVisible(length_ > limit_);
                }};
    }

    Caption* count_ = new Caption{{}, colors::disabled_text};
    std::size_t length_ = 0;
    std::size_t limit_ = items_at_once;
};

class ListRow final : public CollectionRow {
public:
    using CollectionRow::CollectionRow;

private:
    void show_value(const Value& value) override {
        const SharedItems shared = shared_items(value);
        show_count(shared.items.size(),
                   shared.lengths_differ ? "Lengths differ" : counted(shared.items.size(), "item", "items"));
        FoldingRow::show_value(value);
    }

    void add_one() override { form_->command().add_item(path_); }
    void forget_rows() override { rows_.clear(); }

    void show_rows(const Value& value) override {
        for (; rows_.size() > shown_length(); rows_.pop_back()) {
            delete rows_.back();
        }
        while (rows_.size() < shown_length()) {
            append_row();
        }
        for (const auto& [row, item] : std::views::zip(rows_, value.items())) {
            row->refresh(item);
            row->show();
        }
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
        row->add_before_label(*grip);
        if (type_->length == 0) {
            QToolButton* remove = icon_button("minus", "Remove this item",
                                              [this, index] { form_->command().remove_item(path_, index); });
            remove->setObjectName(control_name(path, "remove"));
            row->add_at_end(*remove);
        }
        column_->insertWidget(static_cast<int>(index), row);
        rows_.push_back(row);
    }

    std::vector<Row*> rows_;
};

class MapRow final : public CollectionRow {
public:
    using CollectionRow::CollectionRow;

private:
    struct Entry {
        Row* row = nullptr;
        Field key;
    };

    void show_value(const Value& value) override {
        keys_ = shown_keys(value, *type_);
        const bool are_shared = form_->inspection().count() > 1;
        show_count(keys_.size(),
                   concat(counted(keys_.size(), "entry", "entries"), are_shared ? " in common" : ""));
        FoldingRow::show_value(value);
    }

    void add_one() override { add_entry(form_->command(), path_); }
    void forget_rows() override { entries_.clear(); }

    void show_rows(const Value& value) override {
        std::map<std::string, Entry> former = std::exchange(entries_, {});
        for (const auto& [index, key] : std::views::enumerate(std::span{keys_}.first(shown_length()))) {
            auto kept = former.extract(key);
            const Entry& entry = entries_[key] = kept ? std::move(kept.mapped()) : make_entry(key);
            if (column_->indexOf(entry.row) != index) {
                column_->removeWidget(entry.row);
                column_->insertWidget(static_cast<int>(index), entry.row);
            }
            entry.key.show(map_key_value(key, type_->key->kind));
            entry.row->refresh(sorted_member(value, key));
            entry.row->show();
        }
        for (const Entry& gone : std::views::values(former)) {
            delete gone.row;
        }
    }

    Entry make_entry(const std::string& key) {
        const FieldPath path = child_path(path_, key);
        Entry entry{.row = make_row(*form_, path, to_qt(decode_map_key(key).value_or(key)), depth_),
                    .key = make_key_field(key)};
        entry.key.widget->setObjectName(control_name(path, "key"));
        entry.row->replace_title(*entry.key.widget);
        QToolButton* remove = icon_button("minus", "Remove this entry",
                                          [this, key] { remove_entry(form_->command(), path_, key); });
        remove->setObjectName(control_name(path, "remove"));
        entry.row->add_at_end(*remove);
        return entry;
    }

    Field make_key_field(const std::string& key) {
        if (type_->key->kind == ValueKind::enumeration) {
            return enum_box(*type_->key, [this, key](const std::string& name) {
                rename_entry(form_->command(), path_, key, name);
            });
        }
        auto* box = new ValueBox{form_->context(), [this, key](const QString& text) {
                                     rename_entry(form_->edit(), path_, key, text.toStdString());
                                 }};
        return {box, [box](const Value& shown) { box->show_value(shown); }};
    }

    std::vector<std::string> keys_;
    std::map<std::string, Entry> entries_;
};

}  // namespace

Row* make_list_row(Form& form, const FieldPath& path, const QString& title, int depth) {
    return new ListRow{form, path, title, depth};
}

Row* make_map_row(Form& form, const FieldPath& path, const QString& title, int depth) {
    return new MapRow{form, path, title, depth};
}

}  // namespace tenon::editor
