// Adding items to the editor's menus, and running your own code in the editor.
//
//     class Tidy : public tenon::EditorMenuPlugin {
//         void add_items(tenon::MenuBuilder& menu) override {
//             menu.command(tenon::MenuRoot::tools, "Tidy/Reset Scale", [this] {
//                 for (const tenon::Entity& entity : editor().selection()) {
//                     entity.transform().set_scale({1, 1, 1});
//                 }
//             });
//         }
//     };
//     TENON_EDITOR_MENU(Tidy);
//
// Only the editor's build defines TENON_EDITOR. Without it the macro registers nothing, so a game has none of
// this code.
#pragma once

#include <tenon/registration.hpp>

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// The menus to which a plugin can add items.
enum class MenuRoot : std::uint8_t { file, view, debug, tools };

/// The interface through which an EditorMenuPlugin uses the editor.
class Editor {
public:
    /// Returns the world that the editor shows: the open scenes, the prefab being edited, or the game during
    /// play. Do not keep the reference, or any handle from it, after on_scene_reset or on_play_mode_changed.
    [[nodiscard]] virtual World& world() = 0;

    /// Returns the selected entities, in the order in which they were selected.
    [[nodiscard]] virtual std::vector<Entity> selection() const = 0;

    /// Returns the nearest entity that has a `T`, from the last selected one upwards, or an empty handle.
    template <class T>
    [[nodiscard]] Entity selected_with() const {
        const std::vector<Entity> selected = selection();
        return selected.empty() ? Entity{} : selected.back().nearest_with<T>();
    }

    /// Replaces the selection.
    virtual void select(const std::vector<Entity>& entities) = 0;

    /// Runs `changes`, and records all its changes to the world as one undo step. Menu commands already run
    /// this way. Changes that other callbacks make outside edit() are never saved. During play, no changes
    /// are saved.
    virtual void edit(std::string_view label, const std::function<void()>& changes) = 0;

    /// Returns the full path of the project's folder.
    [[nodiscard]] virtual std::string project_folder() const = 0;

    virtual void log_info(std::string_view message) = 0;
    virtual void log_warning(std::string_view message) = 0;
    virtual void log_error(std::string_view message) = 0;

protected:
    ~Editor() = default;
};

/// Sets the options of a menu item that was just added.
class MenuItem {
public:
    /// Sets a keyboard shortcut, such as "Ctrl+Shift+K". A shortcut that is already in use is ignored, with a
    /// warning.
    virtual MenuItem& shortcut(std::string_view keys) = 0;
    virtual MenuItem& tooltip(std::string_view text) = 0;

    /// Greys out the item while `condition` returns false.
    virtual MenuItem& enabled(std::function<bool()> condition) = 0;

    /// Sets whether the value of a toggle or a choice is remembered for each project. By default, it is.
    virtual MenuItem& remembered(bool remembered) = 0;

protected:
    ~MenuItem() = default;
};

/// Adds items to the editor's menus. A `path` is the item's title, after the titles of any sub-menus, such as
/// "Grid/Show". A `value` must live as long as the plugin, so make it a member.
class MenuBuilder {
public:
    /// Adds an item with a check mark.
    virtual MenuItem& toggle(MenuRoot root, std::string_view path, bool& value) = 0;

    /// Adds a sub-menu with a radio item for each enumerator. An EnumDescription can set their titles.
    template <class Enum>
    MenuItem& choice(MenuRoot root, std::string_view path, Enum& value) {
        static_assert(std::is_enum_v<Enum>, "A choice needs an enum. For a bool, use toggle().");
        return add_choice(root, path, value_type<Enum>(), &value);
    }

    /// Adds an item that calls `run`. All its changes to the world are one undo step. If it throws, they are
    /// discarded.
    virtual MenuItem& command(MenuRoot root, std::string_view path, std::function<void()> run) = 0;

protected:
    ~MenuBuilder() = default;

    virtual MenuItem& add_choice(MenuRoot root, std::string_view path, const ValueType& type,
                                 void* value) = 0;
};

/// The base class of plugins that extend the editor. Register yours with TENON_EDITOR_MENU.
///
/// The editor creates one instance of each registered type, and a new one after each hot reload. An instance
/// that throws or crashes is disabled until the next reload.
class EditorMenuPlugin {
public:
    EditorMenuPlugin(const EditorMenuPlugin&) = delete;
    EditorMenuPlugin& operator=(const EditorMenuPlugin&) = delete;
    virtual ~EditorMenuPlugin() = default;

    /// Adds the plugin's menu items. It is called once, before on_load.
    virtual void add_items(MenuBuilder& /*menu*/) {}

    /// Called after the remembered values of the toggles and choices have been restored.
    virtual void on_load() {}

    /// Called when the project is closing, or when a hot reload is replacing this instance.
    virtual void on_unload() {}

    /// Called when a scene or a prefab has been opened or closed.
    virtual void on_scene_reset() {}

    /// Called when the editor enters or leaves play mode.
    virtual void on_play_mode_changed(bool /*playing*/) {}

    /// Called in each frame, also during play. Overriding it prevents the editor from ever going idle.
    virtual void on_editor_update(float /*seconds*/) {}

    /// Called before a menu opens. Update the values of toggles and choices here, so that their check marks
    /// are correct.
    virtual void on_menu_will_open(MenuRoot /*root*/) {}

    /// Called when the user has changed the value of one of this plugin's toggles or choices.
    virtual void on_menu_did_change(MenuRoot /*root*/, std::string_view /*path*/) {}

    /// Returns the editor. You can use it from add_items until on_unload.
    [[nodiscard]] Editor& editor() const;

protected:
    EditorMenuPlugin() = default;

private:
    friend class MenuInstance;

    Editor* editor_ = nullptr;
};

namespace detail {

template <class T>
constexpr bool check_menu_type() {
    static_assert(std::is_convertible_v<T*, EditorMenuPlugin*>,
                  "TENON_EDITOR_MENU needs a class derived publicly from tenon::EditorMenuPlugin.");
    return std::is_convertible_v<T*, EditorMenuPlugin*> && check_constructor<T>();
}

template <class T>
MenuType menu_type(std::string_view file, int line) {
    if constexpr (check_menu_type<T>()) {
        return {.name = type_name<T>,
                .source_file = file,
                .source_line = line,
                .construct = []() -> EditorMenuPlugin* { return new T(); },
                .updates =
                    !requires { requires DeclaredBy<decltype(&T::on_editor_update), EditorMenuPlugin>; }};
    }
    return {};
}

}  // namespace detail
}  // namespace tenon

/// Registers an EditorMenuPlugin, in the editor's build only.
#ifdef TENON_EDITOR
#define TENON_EDITOR_MENU(Type)                                                                              \
    TENON_DETAIL_REGISTER(add_menu(::tenon::detail::menu_type<Type>(__FILE__, __LINE__)))
#else
#define TENON_EDITOR_MENU(Type) static_assert(::tenon::detail::check_menu_type<Type>() || true)
#endif
