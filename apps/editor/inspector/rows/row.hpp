// The base classes of the Inspector's rows.
#pragma once

#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QHBoxLayout;

namespace tenon::editor {

class Caption;
class OverrideBar;

/// The row of one value: a label with the value's context menu and tooltip, and space for a control. An
/// optional also has a check box, and shows its control only while it has a value.
class Row : public QWidget {
public:
    Row(Form& form, FieldPath path, const QString& title, int depth);

    void refresh(const Value& value);

    /// Adds a widget before the label, such as a list item's drag handle.
    void add_before_label(QWidget& widget);

    /// Replaces the title with the control for a map entry's key. The label keeps enough space for an expand
    /// arrow.
    void replace_title(QWidget& widget);

    void add_at_end(QWidget& widget);

protected:
    virtual void show_value(const Value& value) = 0;

    /// Called in place of show_value() for an optional that is empty.
    virtual void show_no_value() {}

    /// Returns the depth of this row's nested rows.
    [[nodiscard]] int inner_depth() const { return depth_ + 1 + extra_depth_; }

    /// Returns where the nested rows' labels begin, in pixels.
    [[nodiscard]] int inner_margin() const;

    Form* form_;
    FieldPath path_;
    int depth_;
    Caption* label_;
    QHBoxLayout* right_ = nullptr;  ///< The layout that holds the controls.

private:
    void add_optional_switch();

    int extra_depth_ = 0;  // Indents the nested rows past a list item's drag handle.
    OverrideBar* bar_;
    QHBoxLayout* left_ = nullptr;
    QHBoxLayout* right_cell_ = nullptr;
    Field has_value_;
    Caption* no_value_ = nullptr;
};

/// A collapsible row. Its nested rows, called the body, are created when it is first expanded.
class FoldingRow : public Row {
public:
    FoldingRow(Form& form, const FieldPath& path, const QString& title, int depth);

protected:
    void show_value(const Value& value) override;
    void show_no_value() override;

    void unfold();

    /// Deletes the body, which is recreated when it is next needed.
    void drop_body();

private:
    virtual Field make_body() = 0;
    [[nodiscard]] virtual bool has_rows(const Value& value) const = 0;

    Field body_;
};

/// Makes the right kind of row for the type of the value at `path`.
[[nodiscard]] Row* make_row(Form& form, const FieldPath& path, const QString& title, int depth);

}  // namespace tenon::editor
