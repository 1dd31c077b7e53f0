#include "editor/inspector/curves/keyed_row.hpp"

#include "editor/inspector/curves/curve_editor.hpp"
#include "editor/inspector/curves/gradient_editor.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/inspector/rows.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QPainter>
#include <QToolButton>

namespace tenon::editor {
namespace {

class KeyedPreview final : public QAbstractButton {
public:
    explicit KeyedPreview(const KeyEditor& editor) : editor_(&editor) {
        setFixedHeight(22);
        setFocusPolicy(Qt::StrongFocus);
    }

    void show_mixed(bool mixed) {
        mixed_ = mixed;
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter{this};
        paint_field_frame(painter, *this);
        if (mixed_) {
            paint_mixed_text(painter, *this);
        } else {
            editor_->paint_preview(painter, QRectF{rect()}.adjusted(2, 2, -2, -2));
        }
    }

    const KeyEditor* editor_;
    bool mixed_ = false;
};

class KeyedRow final : public FoldingRow {
public:
    KeyedRow(Form& form, const FieldPath& path, const QString& title, int depth)
        : FoldingRow(form, path, title, depth), type_(form.type_of(path).value),
          editor_(type_->role == ValueType::Role::curve ? make_curve_editor(form, path)
                                                        : make_gradient_editor(form, path)),
          preview_(new KeyedPreview{*editor_}) {
        preview_->setObjectName(control_name(path));
        connect(preview_, &QAbstractButton::clicked, this, [this] { form_->toggle_fold(path_); });
        right_->addWidget(preview_, 1);
        add_keys_panel();
    }

private:
    void add_keys_panel() {
        QToolButton* add = icon_button("plus", "Add a key", [this] { editor_->add_key(); });
        add->setObjectName(control_name(path_, "add"));
        remove_ = icon_button("minus", "Remove the selected key", [this] { editor_->remove_selected_key(); });
        remove_->setObjectName(control_name(path_, "remove"));
        selected_key_->setObjectName(control_name(path_, "selected"));
        auto* line = new QWidget;
        QHBoxLayout* buttons = make_row_layout(*line, 2);
        buttons->addWidget(selected_key_, 1);
        buttons->addWidget(add);
        buttons->addWidget(remove_);

        auto* indented = new QWidget;
        QVBoxLayout* column = make_column_layout(*indented);
        column->setContentsMargins(inner_margin(), 0, 0, 0);
        column->addWidget(editor_);
        column->addWidget(line);
        make_column_layout(*keys_panel_)->addWidget(indented);
        layout()->addWidget(keys_panel_);
    }

    void show_value(const Value& value) override {
        const bool mixed = is_mixed(value) || holds_mixed(value["keys"]);
        if (!mixed && (!value.same_as(shown_) || !form_->folded(path_))) {
            shown_ = value;
            editor_->show_value(value);
        }
        preview_->show_mixed(mixed);
        const bool is_open = !mixed && !form_->folded(path_);
        if (is_open) {
            show_selected_key(value["keys"]);
        }
        keys_panel_->setVisible(is_open);
        FoldingRow::show_value(value);
    }

    void show_no_value() override {
        keys_panel_->hide();
        FoldingRow::show_no_value();
    }

    void show_selected_key(const Value& keys) {
        const std::size_t count = editor_->key_count();
        const std::optional<std::size_t> index =
            count > 0 ? std::optional{editor_->selected()} : std::nullopt;
        if (std::exchange(shown_key_, index) != index) {
            delete std::exchange(key_rows_, {}).widget;
        }
        if (index && key_rows_.widget == nullptr) {
            const FieldPath key = child_path(child_path(path_, "keys"), *index);
            key_rows_ = attribute_rows(*form_, key, form_->type_of(key).value->attributes, inner_depth());
            keys_panel_->layout()->addWidget(key_rows_.widget);
        }
        if (index) {
            key_rows_.show(keys.items()[*index]);
        }
        selected_key_->set_text(to_qt(index ? concat("Key ", *index + 1, " of ", count) : "No keys"));
        remove_->setEnabled(index.has_value());
    }

    /// Makes the rows for the attributes that come after `keys`.
    Field make_body() override {
        return attribute_rows(*form_, path_, std::span{type_->attributes}.subspan(1), inner_depth());
    }

    [[nodiscard]] bool has_rows(const Value& /*value*/) const override { return true; }

    const ValueSchema* type_;
    KeyEditor* editor_;
    KeyedPreview* preview_;
    QWidget* keys_panel_ = new QWidget;
    Caption* selected_key_ = new Caption;
    QToolButton* remove_ = nullptr;
    Value shown_;
    std::optional<std::size_t> shown_key_;
    Field key_rows_;
};

}  // namespace

Row* make_keyed_row(Form& form, const FieldPath& path, const QString& title, int depth) {
    return new KeyedRow{form, path, title, depth};
}

}  // namespace tenon::editor
