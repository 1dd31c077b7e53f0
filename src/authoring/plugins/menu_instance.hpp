// One instance of an EditorMenuPlugin, with its menu items and the Editor interface that it uses.
#pragma once

#include "authoring/workspace.hpp"

#include <tenon/editor_menu.hpp>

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

class MenuInstance final : public Editor, public MenuBuilder {
public:
    /// Constructs the plugin and calls its add_items().
    MenuInstance(Workspace& workspace, RegisteredMenu type);
    MenuInstance(const MenuInstance&) = delete;
    MenuInstance& operator=(const MenuInstance&) = delete;
    ~MenuInstance();

    [[nodiscard]] const RegisteredMenu& type() const { return type_; }
    [[nodiscard]] std::deque<PluginMenuItem>& items() { return items_; }

    /// Returns false once the plugin's code has thrown or crashed.
    [[nodiscard]] bool works() const { return works_; }

    /// Runs plugin code under a guard, unless the plugin has already failed. Returns true if the code
    /// returned normally.
    bool call(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code);

    World& world() override { return workspace_->world(); }
    [[nodiscard]] std::vector<Entity> selection() const override;
    void select(const std::vector<Entity>& entities) override;
    void edit(std::string_view label, const std::function<void()>& changes) override;
    [[nodiscard]] std::string project_folder() const override { return workspace_->project().root(); }
    void log_info(std::string_view message) override { log(Severity::info, message); }
    void log_warning(std::string_view message) override { log(Severity::warning, message); }
    void log_error(std::string_view message) override { log(Severity::error, message); }

    MenuItem& toggle(MenuRoot root, std::string_view path, bool& value) override;
    MenuItem& command(MenuRoot root, std::string_view path, std::function<void()> run) override;

private:
    MenuItem& add_choice(MenuRoot root, std::string_view path, const ValueType& type, void* value) override;
    PluginMenuItem& add(PluginMenuItem::Kind kind, MenuRoot root, std::string_view path);
    bool guard(std::string_view callback, const std::function<void()>& code);
    void log(Severity severity, std::string_view message);

    Workspace* workspace_;
    RegisteredMenu type_;
    EditorMenuPlugin* plugin_ = nullptr;  // Owned, and deleted under a guard.
    std::deque<PluginMenuItem> items_;
    bool works_ = true;
    bool editing_ = false;
    std::optional<std::vector<Entity>> to_select_;  // The selection to apply when the current edit ends.
};

}  // namespace tenon
