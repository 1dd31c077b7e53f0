// One instance of an EditorMenuPlugin, which may be a tool or a panel, with its menu items.
#pragma once

#include "authoring/plugins/editor_access.hpp"

#include <tenon/editor_panel.hpp>
#include <tenon/editor_tool.hpp>

#include <deque>

namespace tenon {

struct PluginMenuItem final : MenuItem {
    enum class Kind : std::uint8_t { toggle, choice, command };

    MenuItem& shortcut(std::string_view keys_text) override;
    MenuItem& tooltip(std::string_view text) override;
    MenuItem& enabled(std::function<bool()> test) override;
    MenuItem& remembered(bool remembered) override;

    /// Returns a path such as "Tools/Tidy/Reset Scale".
    [[nodiscard]] std::string full_path() const;

    /// Returns true or false for a toggle, or the enumerator's name for a choice.
    [[nodiscard]] Value value() const;

    Kind kind = Kind::command;
    MenuRoot root = MenuRoot::tools;
    std::string path;
    std::string keys;
    std::string tip;
    bool is_remembered = true;
    Value known;  ///< The value when it was last loaded or saved.
    std::vector<Enumerator> choices;

    std::function<bool()> condition;
    std::function<void()> run;
    const ValueType* type = nullptr;
    void* object = nullptr;
};

[[nodiscard]] std::string_view title_of(MenuRoot root);

class MenuInstance final : public MenuBuilder {
public:
    /// Constructs the plugin and calls its add_items().
    MenuInstance(Workspace& workspace, ViewServices view, RegisteredMenu type);
    MenuInstance(const MenuInstance&) = delete;
    MenuInstance& operator=(const MenuInstance&) = delete;
    ~MenuInstance();

    [[nodiscard]] const RegisteredMenu& type() const { return type_; }
    [[nodiscard]] std::deque<PluginMenuItem>& items() { return items_; }

    [[nodiscard]] EditorAccess& editor() { return editor_; }

    /// For a panel, only the title, the icon and the shortcut are set. For a menu, only the title is.
    [[nodiscard]] const ToolInfo& info() const { return info_; }
    [[nodiscard]] const PanelInfo& panel() const { return panel_; }

    /// Returns false once the plugin's code has thrown or crashed.
    [[nodiscard]] bool works() const { return works_; }

    /// Runs plugin code under a guard, unless the plugin has already failed. Returns true if the code
    /// returned normally.
    bool call(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code);

    /// Like call(), as one undo step. Returns whether the code's changes were kept.
    bool edit(std::string_view label, std::string_view callback,
              const std::function<void(EditorMenuPlugin&)>& code);

    // The attributes of a tool or a panel. A menu has none.
    [[nodiscard]] Value settings();
    void load_settings(const Value& values);

    MenuItem& toggle(MenuRoot root, std::string_view path, bool& value) override;
    MenuItem& command(MenuRoot root, std::string_view path, std::function<void()> run) override;

private:
    MenuItem& add_choice(MenuRoot root, std::string_view path, const ValueType& type, void* value) override;
    PluginMenuItem& add(PluginMenuItem::Kind kind, MenuRoot root, std::string_view path);
    bool guard(std::string_view callback, const std::function<void()>& code);
    void read_info(EditorMenuPlugin& plugin);

    Workspace* workspace_;
    RegisteredMenu type_;
    EditorMenuPlugin* plugin_ = nullptr;  // Owned, and deleted under a guard.
    std::deque<PluginMenuItem> items_;
    bool works_ = true;
    EditorAccess editor_;
    ToolInfo info_;
    PanelInfo panel_;
};

}  // namespace tenon
