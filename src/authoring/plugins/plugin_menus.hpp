// Owns one instance of each EditorMenuPlugin in a workspace's code, forwards workspace events to them, and
// saves their values. The window builds menus from the items, and shows the tools and the panels.
#pragma once

#include "authoring/plugins/menu_instance.hpp"

namespace tenon {

class PluginMenus {
public:
    struct Entry {
        MenuInstance* owner = nullptr;
        PluginMenuItem* item = nullptr;
    };

    explicit PluginMenus(Workspace& workspace, ViewServices view = {});
    PluginMenus(const PluginMenus&) = delete;
    PluginMenus& operator=(const PluginMenus&) = delete;
    ~PluginMenus();

    /// The entries are valid until `replaced` is emitted.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// Returns null if no item has this full path.
    [[nodiscard]] const Entry* find(std::string_view full_path) const;

    /// Returns the tools or the panels, in order of registration. They are valid until `about_to_unload`.
    [[nodiscard]] std::vector<MenuInstance*> instances(MenuType::Role role) const;

    /// Returns null if there is no plugin of that type.
    [[nodiscard]] MenuInstance* instance(std::string_view type) const;

    /// Saves the values of the toggles and choices, and the settings of the tools and panels.
    void remember();

    /// Call this before a menu is shown.
    void will_open(MenuRoot root);
    [[nodiscard]] static bool is_enabled(const Entry& entry);

    /// Runs a command, flips a toggle, or sets a choice to `enumerator`. Does nothing if the item is
    /// disabled.
    void activate(const Entry& entry, std::string_view enumerator = {});

    [[nodiscard]] bool wants_frames() const;
    void update(float seconds);

    Signal<> about_to_unload;

    /// Emitted when the entries have been replaced.
    Signal<> replaced;

private:
    void load();
    void unload();
    void add_entries(MenuInstance& instance);
    void follow_scenes();
    void notify_all(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code);

    Workspace* workspace_;
    ViewServices view_;
    std::vector<std::unique_ptr<MenuInstance>> instances_;
    std::vector<Entry> entries_;
    Value remembered_;  // Keyed by type and path. Includes types that no longer exist.
    std::map<std::string, Value> known_settings_;  // By type, as they were last loaded or saved.
    std::vector<Scene> scenes_;
    bool playing_ = false;
    std::vector<Connection> connections_;
};

}  // namespace tenon
