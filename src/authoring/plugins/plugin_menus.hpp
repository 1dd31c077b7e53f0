// Owns one instance of each EditorMenuPlugin in a workspace's code, forwards workspace events to them, and
// saves their values. The window builds menus from the items.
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

    /// The entries are valid until `replaced` is emitted.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// Returns null if no item has this full path.
    [[nodiscard]] const Entry* find(std::string_view full_path) const;

    /// Call this before a menu is shown.
    void will_open(MenuRoot root);
    [[nodiscard]] static bool is_enabled(const Entry& entry);

    /// Runs a command, flips a toggle, or sets a choice to `enumerator`. Does nothing if the item is
    /// disabled.
    void activate(const Entry& entry, std::string_view enumerator = {});

    [[nodiscard]] bool wants_frames() const;
    void update(float seconds);

    /// Emitted when the entries have been replaced.
    Signal<> replaced;

private:
    void load();
    void unload();
    void add_entries(MenuInstance& instance);
    void remember();
    void follow_scenes();
    void notify_all(std::string_view callback, const std::function<void(EditorMenuPlugin&)>& code);

    Workspace* workspace_;
    std::vector<std::unique_ptr<MenuInstance>> instances_;
    std::vector<Entry> entries_;
    Value remembered_;  // Keyed by type and path. Includes types that no longer exist.
    std::vector<Scene> scenes_;
    bool playing_ = false;
    std::vector<Connection> connections_;
};

}  // namespace tenon
