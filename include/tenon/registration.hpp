// How a library tells the engine which types it contains. A registration macro only adds an entry to a list
// that is private to its library. When the engine loads the library, it reads that list and copies the
// entries.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <new>
#include <string_view>
#include <type_traits>

namespace tenon {

/// The version of the plugin API. It changes whenever a library that was built against older headers could
/// misbehave. The engine loads only libraries that have the same version.
inline constexpr int api_version = 8;

class EditorMenuPlugin;
struct DataAssetType;
struct FileAssetType;
struct ScriptLanguage;
struct ScriptSaveSupport;
struct SystemType;

/// The engine's record of a component type or a kind of entity. The registration macros fill it in.
struct PluginType {
    std::string_view name;
    TypeKey key{};
    const std::type_info* cpp_type = nullptr;  ///< Null for a type that a script defines.
    bool is_kind = false;
    std::string_view menu_path;
    std::string_view source_file;
    int source_line = 0;

    std::size_t size = 0;
    std::size_t alignment = 0;
    Plugin* (*construct)(void* memory, const void* context) = nullptr;
    void (*serialize)(Plugin& plugin, Archive& archive) = nullptr;
    void (*serialize_state)(Plugin& plugin, Archive& archive) = nullptr;
    void (*describe)(const Plugin& prototype, TypeHints& hints) = nullptr;

    // These are for a type that a script defines.
    std::shared_ptr<const void> context;  ///< Passed to construct().
    std::uint64_t revision = 0;           ///< When this changes, the instances are recreated.
    bool keeps_timers = false;  ///< Whether a timer's function still works for the recreated instance.
    const ScriptSaveSupport* saves = nullptr;  ///< Takes the place of serialize_state in a saved game.

    // Which callbacks the type overrides. A callback that is not overridden costs nothing.
    bool attaches = false;
    bool starts = false;
    bool enables = false;
    bool updates = false;
    bool fixed_updates = false;
    bool late_updates = false;
    bool stops = false;
    bool detaches = false;
    bool hears_physics = false;
    bool represents = false;
    bool inspects = false;
};

/// The editor's record of an EditorMenuPlugin, which may be a tool or a panel. The registration macros fill
/// it in.
struct MenuType {
    enum class Role : std::uint8_t { menu, tool, panel };

    std::string_view name;
    std::string_view source_file;
    int source_line = 0;
    EditorMenuPlugin* (*construct)() = nullptr;  ///< Creates an instance with `new`.
    bool updates = false;
    Role role = Role::menu;
    void (*serialize)(EditorMenuPlugin& plugin, Archive& archive) = nullptr;  ///< Null for a menu.
};

/// Receives a library's registrations. A subclass overrides the functions that it needs.
class Registrar {
public:
    virtual void add_type(const PluginType& /*type*/) {}
    virtual void add_system(const SystemType& /*type*/) {}
    virtual void add_menu(const MenuType& /*type*/) {}
    virtual void add_data_type(const DataAssetType& /*type*/) {}
    virtual void add_asset_type(const FileAssetType& /*type*/) {}

    // The objects passed to these two functions must have static storage.
    virtual void add_extension(TypeKey /*type*/, const void* /*extension*/) {}
    virtual void add_script_language(const ScriptLanguage& /*language*/) {}

protected:
    ~Registrar() = default;
};

/// One entry in a library's list of registrations. It must have static storage.
struct Registration {
    [[gnu::visibility("hidden")]] static inline const Registration* latest = nullptr;

    [[gnu::visibility("hidden")]] explicit Registration(void (*function)(Registrar&)) noexcept
        : run(function) {
        latest = this;
    }

    void (*run)(Registrar&);
    const Registration* previous = latest;
};

/// What a library's `tenon_module` function returns.
struct Module {
    // This comes first, so that it can be read even if the layout changes.
    int api_version = tenon::api_version;
    const Registration* registrations = nullptr;
};

namespace detail {

template <class Member, class Owner>
Owner* owner_of(Member Owner::*);

// A private override makes the enclosing expression invalid, so it is also detected as an override.
template <class Callback, class Base>
concept DeclaredBy = std::is_same_v<decltype(owner_of(Callback{})), Base*>;

// Each check reports its own error and returns false, which prevents follow-up errors.

template <class T>
constexpr bool check_constructor() {
    static_assert(std::is_default_constructible_v<T>,
                  "A plugin needs a public constructor without parameters, and no pure virtual functions. "
                  "Give its members default values.");
    return std::is_default_constructible_v<T>;
}

template <class T, class Base, class... Arguments>
constexpr bool check_plugin_type() {
    constexpr bool is_component = std::is_convertible_v<T*, ComponentPlugin*>;
    constexpr bool is_kind = std::is_convertible_v<T*, EntityPlugin*>;
    constexpr bool as_kind = std::is_same_v<Base, EntityPlugin>;
    if constexpr (as_kind ? is_component : is_kind) {
        static_assert(false, "Register a tenon::ComponentPlugin with TENON_COMPONENT, and a "
                             "tenon::EntityPlugin with TENON_KIND.");
    } else if constexpr (!is_component && !is_kind) {
        static_assert(false, "Derive the class publicly from tenon::ComponentPlugin, or for TENON_KIND from "
                             "tenon::EntityPlugin, and put the macro after the class.");
    } else if constexpr (as_kind && sizeof...(Arguments) != 0) {
        static_assert(false, "TENON_KIND takes the class alone. Set its shelf and its name in describe().");
    } else if constexpr (!as_kind && !(sizeof...(Arguments) == 1 &&
                                       (std::is_convertible_v<Arguments, std::string_view> && ...))) {
        static_assert(false, "TENON_COMPONENT takes the class and its place in the Add Component menu, as in "
                             "TENON_COMPONENT(Spinner, \"Game/Spinner\").");
    } else {
        return check_constructor<T>();
    }
    return false;
}

#define TENON_DETAIL_OVERRIDES(callback) (!requires { requires DeclaredBy<decltype(&T::callback), Plugin>; })

template <class T>
PluginType describe_plugin_class(std::string_view file, int line) {
    return {
        .name = type_name<T>,
        .key = type_key<T>,
        .cpp_type = &typeid(T),
        .source_file = file,
        .source_line = line,
        .size = sizeof(T),
        .alignment = alignof(T),
        .construct = [](void* memory, const void* /*context*/) -> Plugin* { return ::new (memory) T(); },
        .serialize = [](Plugin& plugin,
                        Archive& archive) { Access::serialize(static_cast<T&>(plugin), archive); },
        .serialize_state = [](Plugin& plugin,
                              Archive& archive) { StateAccess::visit(static_cast<T&>(plugin), archive); },
        .describe = [](const Plugin& prototype,
                       TypeHints& hints) { Access::describe(static_cast<const T&>(prototype), hints); },
        .attaches = TENON_DETAIL_OVERRIDES(on_attach),
        .starts = TENON_DETAIL_OVERRIDES(on_start),
        .enables = TENON_DETAIL_OVERRIDES(on_enable) || TENON_DETAIL_OVERRIDES(on_disable),
        .updates = TENON_DETAIL_OVERRIDES(on_update),
        .fixed_updates = TENON_DETAIL_OVERRIDES(on_fixed_update),
        .late_updates = TENON_DETAIL_OVERRIDES(on_late_update),
        .stops = TENON_DETAIL_OVERRIDES(on_stop),
        .detaches = TENON_DETAIL_OVERRIDES(on_detach),
        .hears_physics =
            TENON_DETAIL_OVERRIDES(on_contact_began) || TENON_DETAIL_OVERRIDES(on_contact_persisted) ||
            TENON_DETAIL_OVERRIDES(on_contact_ended) || TENON_DETAIL_OVERRIDES(on_trigger_entered) ||
            TENON_DETAIL_OVERRIDES(on_trigger_exited) || TENON_DETAIL_OVERRIDES(on_sleep) ||
            TENON_DETAIL_OVERRIDES(on_wake),
        .represents = TENON_DETAIL_OVERRIDES(on_represent),
        .inspects = TENON_DETAIL_OVERRIDES(on_inspect),
    };
}

#undef TENON_DETAIL_OVERRIDES

template <class T, class Base, class... MenuPath>
PluginType plugin_type(std::string_view file, int line, MenuPath... menu_path) {
    PluginType type;
    if constexpr (check_plugin_type<T, Base, MenuPath...>()) {
        type = describe_plugin_class<T>(file, line);
        type.is_kind = std::is_same_v<Base, EntityPlugin>;
        type.menu_path = std::string_view{menu_path...};
    }
    return type;
}

}  // namespace detail
}  // namespace tenon

// The compiler shows this name when it finds a registration inside a class.
#define TENON_DETAIL_PASTE(a, b) a##b
#define TENON_DETAIL_NAME(number) TENON_DETAIL_PASTE(put_this_macro_after_the_class_, number)

/// Runs `registrar.CALL` when the engine loads this library.
#define TENON_DETAIL_REGISTER(...)                                                                           \
    static const ::tenon::Registration TENON_DETAIL_NAME(__COUNTER__) {                                      \
        [](::tenon::Registrar& registrar) { registrar.__VA_ARGS__; }                                         \
    }

/// Registers a component type, and sets its place in the Add Component menu:
/// `TENON_COMPONENT(Spinner, "Game/Motion/Spinner");`
#define TENON_COMPONENT(Type, ...)                                                                           \
    TENON_DETAIL_REGISTER(add_type(::tenon::detail::plugin_type<Type, ::tenon::ComponentPlugin>(             \
        __FILE__, __LINE__ __VA_OPT__(, ) __VA_ARGS__)))

/// Registers a kind of entity: `TENON_KIND(Torus);`
#define TENON_KIND(Type, ...)                                                                                \
    TENON_DETAIL_REGISTER(add_type(::tenon::detail::plugin_type<Type, ::tenon::EntityPlugin>(                \
        __FILE__, __LINE__ __VA_OPT__(, ) __VA_ARGS__)))

/// Registers an object that has static storage, so that a system can find it with
/// `World::extensions<Type>()`. A package uses this to let other packages extend it, as physics does with its
/// backends.
#define TENON_EXTENSION(Type, object)                                                                        \
    TENON_DETAIL_REGISTER(add_extension(::tenon::type_key<Type>, static_cast<const Type*>(&(object))))
