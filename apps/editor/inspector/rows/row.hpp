// The base classes of the Inspector's rows.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QHBoxLayout;

namespace tenon::editor {

class Caption;
class OverrideBar;

/// The line that every value has: a label with the value's menu and tooltip, and room for a control. An
/// optional also has a check box, and shows its control only while it has a value.
class Row : public QWidget {
public:
    Row(Form& form, FieldPath path, const QString& title, int depth);

    void refresh(const Value& value);

    /// Gives an item of a list its handle.
    void add_before_label(QWidget& widget);

    /// Gives an entry of a map the control for its key. What is left of the label has room for a fold's
    /// caret.
    void replace_title(QWidget& widget);

    void add_at_end(QWidget& widget);

protected:
    virtual void show_value(const Value& value) = 0;

    /// Called in place of show_value() for an optional that is empty.
    virtual void show_no_value() {}

    /// The depth of the rows below this one.
    [[nodiscard]] int inner_depth() const { return depth_ + 1 + extra_depth_; }

    /// Where the labels of those rows begin, in pixels.
    [[nodiscard]] int inner_margin() const;

    Form* form_;
    FieldPath path_;
    int depth_;
    Caption* label_;
    QHBoxLayout* right_ = nullptr;  ///< For the controls.

private:
    void add_optional_switch();

    int extra_depth_ = 0;  // Takes the rows below past an item's handle.
    OverrideBar* bar_;
    QHBoxLayout* left_ = nullptr;
    QHBoxLayout* right_cell_ = nullptr;
    Field has_value_;
    Caption* no_value_ = nullptr;
};

/// What lies below is made when it is first unfolded.
class FoldingRow : public Row {
public:
    FoldingRow(Form& form, const FieldPath& path, const QString& title, int depth);

protected:
    void show_value(const Value& value) override;
    void show_no_value() override;

    void unfold();

    /// The body is made again when it is next needed.
    void drop_body();

private:
    virtual Field make_body() = 0;
    [[nodiscard]] virtual bool has_rows(const Value& value) const = 0;

    Field body_;
};

/// The row that suits the type of the value at `path`.
[[nodiscard]] Row* make_row(Form& form, const FieldPath& path, const QString& title, int depth);

}  // namespace tenon::editor
