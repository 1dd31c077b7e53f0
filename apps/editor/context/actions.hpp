// The registry of user commands. Each is declared once, and menus, toolbars and shortcuts are built from it.
//
//     actions.add({.id = "edit.duplicate", .text = "Duplicate", .icon = "clone", .shortcuts = {"Ctrl+D"},
//                  .menu = "Edit", .group = 30, .run = [this] { duplicate(); }});
#pragma once

#include "base/signal.hpp"
#include "editor/context/key_bindings.hpp"

#include <QString>
#include <deque>
#include <string>

class QAction;
class QWidget;

namespace tenon::editor {

struct ActionSettings {
    std::string id;         ///< A unique id, such as "file.save". Also the QAction's object name.
    QString text;           ///< Plain text.
    std::string icon;       ///< A name for icon(); empty for none.
    QStringList shortcuts;  ///< The defaults, which the user can rebind. The first is the one shown.

    QString menu;   ///< Such as "File" or "Entity/Light". If empty, the action is in no menu.
    int group = 0;  ///< Menus sort by group, then by the order added. A separator divides the groups.

    QString tooltip;        ///< Shown in its menu. Plain text.
    bool is_radio = false;  ///< Whether the action is drawn as a radio button instead of a check box.

    /// If set, the shortcuts work only while this widget has keyboard focus.
    QWidget* scope = nullptr;

    std::function<void()> run;

    // These callbacks are optional, and are called on every refresh.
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

    /// Adds an action. Panels add their actions when they are created, before the menus are built.
    QAction* add(ActionSettings settings);

    /// Replaces all actions whose ids begin with `prefix`. Used for actions that come from the project's
    /// code.
    void replace(std::string_view prefix, std::vector<ActionSettings> actions);

    /// Returns the actions in the order they were added.
    [[nodiscard]] const std::deque<Entry>& all() const { return entries_; }

    /// The id must exist.
    [[nodiscard]] QAction* get(std::string_view id) const { return entry(id).action.get(); }

    /// Runs the action. Does nothing if it is disabled or no longer exists.
    void run(std::string_view id) const;

    /// Updates the enabled state, checked state and text of each action from its callbacks.
    void update() const;

    [[nodiscard]] const KeyBindings& bindings() const { return bindings_; }

    /// Saves the bindings, and gives each action its shortcuts. It emits `replaced`.
    void rebind(KeyBindings bindings);

    Signal<> about_to_run;
    Signal<> ran;
    Signal<> replaced;

    /// Emitted with a menu's title before that menu of the menu bar opens. update() is called afterwards.
    Signal<const QString&> menu_will_open;

private:
    [[nodiscard]] const Entry& entry(std::string_view id) const;

    void show_shortcuts(const Entry& entry) const;

    KeyBindings bindings_ = KeyBindings::read();
    std::deque<Entry> entries_;
};

}  // namespace tenon::editor
