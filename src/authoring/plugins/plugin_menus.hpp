// Keeps one instance of each EditorMenuPlugin of a workspace's code, tells them what happens in it, and
// remembers their values. The window makes menus of the items.
#pragma once

#include "authoring/plugins/menu_instance.hpp"

namespace tenon {

class PluginMenus {
public:
    struct Entry {
        MenuInstance* owner = nullptr;
        PluginMenuItem* item = nullptr;
    };

    explicit PluginMenus(Workspace& workspace);
    PluginMenus(const PluginMenus&) = delete;
    PluginMenus& operator=(const PluginMenus&) = delete;
    ~PluginMenus();

    /// They last until `replaced`.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// Null if no item has that full path.
    [[nodiscard]] const Entry* find(std::string_view full_path) const;

    /// Before a menu shows.
    void will_open(MenuRoot root);
    [[nodiscard]] static bool is_enabled(const Entry& entry);

    /// Runs a command, flips a toggle, or gives a choice that enumerator. Not if it is disabled.
    void activate(const Entry& entry, std::string_view enumerator = {});

    [[nodiscard]] bool wants_frames() const;
    void update(float seconds);

    /// The entries are others now.
    Signal<> replaced;

private:
    void load();
    void unload();
    void add_entries(MenuInstance& instance);
    void remember();
    void follow_scenes();
    void tell_all(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code);

    Workspace* workspace_;
    std::vector<std::unique_ptr<MenuInstance>> instances_;
    std::vector<Entry> entries_;
    Value remembered_;  // by type and path, of types that are gone too
    std::vector<Scene> scenes_;
    bool playing_ = false;
    std::vector<Connection> connections_;
};

}  // namespace tenon
