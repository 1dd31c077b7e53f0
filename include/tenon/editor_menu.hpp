// Items in the editor's menus, and code that runs with the editor.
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

/// The menus that can be added to.
enum class MenuRoot : std::uint8_t { file, view, debug, tools };

/// The editor, as a menu sees it.
class Editor {
public:
    /// The world on show: the scenes, the prefab being edited, or the game during play. Keep nothing of it
    /// past on_scene_reset or on_play_mode_changed.
    [[nodiscard]] virtual World& world() = 0;

    /// In the order in which they were selected.
    [[nodiscard]] virtual std::vector<Entity> selection() const = 0;
    virtual void select(const std::vector<Entity>& entities) = 0;

    /// Makes one undo step of all that `changes` does to the world. A command is run like this already. What
    /// any other callback writes outside of it is never saved, and during play nothing is.
    virtual void edit(std::string_view label, const std::function<void()>& changes) = 0;

    /// A full path.
    [[nodiscard]] virtual std::string project_folder() const = 0;

    virtual void log_info(std::string_view message) = 0;
    virtual void log_warning(std::string_view message) = 0;
    virtual void log_error(std::string_view message) = 0;

protected:
    ~Editor() = default;
};

/// The options of an item that was just added.
class MenuItem {
public:
    /// Such as "Ctrl+Shift+K". One that is taken is left out, with a warning.
    virtual MenuItem& shortcut(std::string_view keys) = 0;
    virtual MenuItem& tooltip(std::string_view text) = 0;

    /// The item is greyed out while this gives false.
    virtual MenuItem& enabled(std::function<bool()> condition) = 0;

    /// The value of a toggle or a choice is kept for each project, unless this turns that off.
    virtual MenuItem& remembered(bool remembered) = 0;

protected:
    ~MenuItem() = default;
};

/// A `path` is an item's title, after those of any sub-menus: "Grid/Show". A `value` must last as long as
/// the plugin does, so make it a member.
class MenuBuilder {
public:
    /// An item with a check mark.
    virtual MenuItem& toggle(MenuRoot root, std::string_view path, bool& value) = 0;

    /// A sub-menu with a radio item for each enumerator. An EnumDescription can give them titles.
    template <class Enum>
    MenuItem& choice(MenuRoot root, std::string_view path, Enum& value) {
        static_assert(std::is_enum_v<Enum>, "A choice needs an enum. For a bool, use toggle().");
        return add_choice(root, path, value_type<Enum>(), &value);
    }

    /// All that `run` does to the world is one undo step. If it throws, none of that is kept.
    virtual MenuItem& command(MenuRoot root, std::string_view path, std::function<void()> run) = 0;

protected:
    ~MenuBuilder() = default;

    virtual MenuItem& add_choice(MenuRoot root, std::string_view path, const ValueType& type,
                                 void* value) = 0;
};

/// The editor makes one of each registered type, and a new one after each reload. One that throws or crashes
/// is disabled until then.
class EditorMenuPlugin {
public:
    EditorMenuPlugin(const EditorMenuPlugin&) = delete;
    EditorMenuPlugin& operator=(const EditorMenuPlugin&) = delete;
    virtual ~EditorMenuPlugin() = default;

    /// Called once, before on_load.
    virtual void add_items(MenuBuilder& /*menu*/) {}

    /// The remembered values are in place.
    virtual void on_load() {}

    /// The project is closing, or a reload is replacing this.
    virtual void on_unload() {}

    /// A scene or a prefab was opened or closed.
    virtual void on_scene_reset() {}
    virtual void on_play_mode_changed(bool /*playing*/) {}

    /// Each frame, during play too. Overriding it keeps the editor from ever idling.
    virtual void on_editor_update(float /*seconds*/) {}

    /// The place to bring values up to date, so that the check marks tell the truth.
    virtual void on_menu_will_open(MenuRoot /*root*/) {}

    /// The user changed the value of one of this plugin's toggles or choices.
    virtual void on_menu_did_change(MenuRoot /*root*/, std::string_view /*path*/) {}

    /// Usable from add_items to on_unload.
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
