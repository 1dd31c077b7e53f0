// The Inspector's markers for an instance's overrides, and the menu items that revert and apply them.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

class QMenu;

namespace tenon::editor {

/// The width of the space for the override bar at the left of each row.
inline constexpr int gutter_width = 10;

/// A blue bar, one row high. It starts hidden, and keeps its space in a layout while hidden.
class OverrideBar final : public QWidget {
public:
    OverrideBar(QWidget& parent, const FieldPath& path);

    /// Shows or hides the bar. Returns whether its state changed.
    bool mark(bool overridden);

private:
    void paintEvent(QPaintEvent* event) override;
};

/// Sets the font weight of a control and of the text boxes inside it.
void set_value_bold(QWidget& control, bool bold);

/// Adds an Apply item for each prefab, then Revert and a separator. Adds nothing if `chosen` is empty.
void add_override_items(QMenu& menu, EditorContext& context, const std::vector<ChosenOverrides>& chosen);

/// Adds a menu item. If `refusal` is not empty, the item is disabled and has it as a tooltip. It is also
/// disabled during play.
void add_prefab_item(QMenu& menu, EditorContext& context, std::string_view text, std::string_view refusal,
                     std::function<void()> run);

/// Shows a struck-through heading for each of the prefab's components that the instance removes.
class RemovedComponents final : public QWidget {
public:
    explicit RemovedComponents(Form& form);

    void refresh();

private:
    [[nodiscard]] QWidget* make_row(const std::string& type) const;

    Form* form_;
    std::set<std::string> shown_;
};

}  // namespace tenon::editor
