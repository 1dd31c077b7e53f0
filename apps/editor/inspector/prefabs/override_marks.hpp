// How the Inspector marks what an instance overrides, and the menu items that revert and apply it.
#pragma once

#include "editor/inspector/form.hpp"

#include <QWidget>

class QMenu;

namespace tenon::editor {

/// The room at the left of each row, in which its bar shows.
inline constexpr int gutter_width = 10;

/// A blue bar, one row high. It starts hidden, and keeps its room in a layout.
class OverrideBar final : public QWidget {
public:
    OverrideBar(QWidget& parent, const FieldPath& path);

    /// Returns whether that changed anything.
    bool mark(bool overridden);

private:
    void paintEvent(QPaintEvent* event) override;
};

/// For a control and the text boxes in it.
void set_value_bold(QWidget& control, bool bold);

/// Adds Apply to each prefab and Revert, and then a separator; or nothing, if none are chosen.
void add_override_items(QMenu& menu, EditorContext& context, const std::vector<ChosenOverrides>& chosen);

/// With a `refusal` it is disabled, and has that for its tooltip. So it is during play.
void add_prefab_item(QMenu& menu, EditorContext& context, std::string_view text, std::string_view refusal,
                     std::function<void()> run);

/// A struck-out heading for each component of the prefab that the instance removes.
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
