// Every command that a person can give, each declared once. Menus, toolbars and shortcuts all come from here.
//
//     actions.add({.id = "edit.duplicate", .text = "Duplicate", .icon = "clone", .shortcuts = {"Ctrl+D"},
//                  .menu = "Edit", .group = 30, .run = [this] { duplicate(); }});
#pragma once

#include "base/signal.hpp"

#include <QString>
#include <deque>
#include <string>

class QAction;
class QWidget;

namespace tenon::editor {

struct ActionSettings {
    std::string id;                      ///< Such as "file.save". Unique, and the QAction's object name.
    QString text;                        ///< Plain text.
    std::string icon;                    ///< A name for icon(); empty for none.
    std::vector<const char*> shortcuts;  ///< The first is the one shown.

    QString menu;   ///< Such as "File" or "Entity/Light"; empty to be in none.
    int group = 0;  ///< Menus go by group, with a line between groups, and then by the order added.

    QString tooltip;        ///< Shown in its menu. Plain text.
    bool is_radio = false;  ///< Whether its check mark is that of a choice among several.

    /// If set, the shortcuts work only while the keyboard is in this widget.
    QWidget* scope = nullptr;

    std::function<void()> run;

    // Each is optional, and asked on every refresh.
    std::function<bool()> enabled;
    std::function<bool()> checked;
    std::function<QString()> current_text;
};

class Actions {
public:
    struct Entry {
        ActionSettings settings;
        std::unique_ptr<QAction> action;
    };

    Actions();
    ~Actions();

    /// Panels add theirs as they are made, which is before the menus are.
    QAction* add(ActionSettings settings);

    /// For those that the project's code brings: takes the place of all whose ids begin with `prefix`.
    void replace(std::string_view prefix, std::vector<ActionSettings> actions);

    /// In the order added.
    [[nodiscard]] const std::deque<Entry>& all() const { return entries_; }

    /// The id must exist.
    [[nodiscard]] QAction* get(std::string_view id) const { return entry(id).action.get(); }

    /// Does nothing if the action is not enabled, or is gone.
    void run(std::string_view id) const;

    /// Asks each action whether it is enabled and checked, and for its text.
    void update() const;

    Signal<> about_to_run;
    Signal<> ran;
    Signal<> replaced;

    /// With the title of a menu of the menu bar. update() follows.
    Signal<const QString&> menu_will_open;

private:
    [[nodiscard]] const Entry& entry(std::string_view id) const;

    std::deque<Entry> entries_;
};

}  // namespace tenon::editor
