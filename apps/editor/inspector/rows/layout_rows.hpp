// Shows the rows of a layout: that of a type in the Inspector, or that of a plugin's tool or panel.
#pragma once

#include "authoring/plugins/layout_recorder.hpp"
#include "editor/inspector/fields/field.hpp"

#include <QWidget>

class QVBoxLayout;

namespace tenon::editor {

/// Rows are hidden instead of deleted, because the user may be dragging one when the layout changes.
class LayoutRows final : public QWidget {
public:
    struct Settings {
        FieldPath block;                    ///< The path of the attributes. It also names the buttons.
        FieldPath fields;                   ///< The path of the layout's own fields.
        const ValueSchema* type = nullptr;  ///< Needed only for the rows of attributes.
        std::function<void(const LayoutRow&, int index)> press;
    };

    LayoutRows(Form& form, Settings settings);

    void show_rows(std::span<const LayoutRow> rows);

    /// Adds a button below the rows.
    void add_button(const std::string& text, const std::string& tooltip, std::function<void()> run);

private:
    /// Returns the path of the row's value, or an empty path if the row shows no value.
    [[nodiscard]] FieldPath path_of(const LayoutRow& row) const;
    [[nodiscard]] Field make(const LayoutRow& row, const FieldPath& path);
    [[nodiscard]] QWidget* make_button(const std::string& text, const std::string& tooltip,
                                       std::function<void()> run);
    void arrange(const std::vector<QWidget*>& wanted);

    Form* form_;
    Settings settings_;
    QVBoxLayout* column_;
    std::map<std::tuple<LayoutRow::Kind, std::string, const ValueSchema*>, Field> fields_;
    std::vector<QWidget*> shown_;
};

}  // namespace tenon::editor
