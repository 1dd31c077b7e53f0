// How a library tells the engine what it holds. A registration macro only adds to a list that is private to
// its library; the engine walks that list when it loads the library, and copies what it finds.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

#include <new>
#include <string_view>
#include <type_traits>

namespace tenon {

/// Changes whenever a library built against older headers could misbehave. The engine loads only its own.
inline constexpr int api_version = 1;

struct PhysicsBackendPlugin;

/// A component type or a kind of entity, as the engine needs it.
struct PluginType {
    std::string_view name;
    TypeKey key{};
    bool is_kind = false;
    std::string_view menu_path;
    std::string_view source_file;
    int source_line = 0;

    std::size_t size = 0;
    std::size_t alignment = 0;
    Plugin* (*construct)(void* memory) = nullptr;
    void (*serialize)(Plugin& plugin, Archive& archive) = nullptr;
    void (*describe)(const Plugin& prototype, TypeHints& hints) = nullptr;

    // A type that leaves a callback alone costs nothing each frame.
    bool updates = false;
    bool fixed_updates = false;
    bool late_updates = false;
};

class Registrar {
public:
    virtual void add_type(const PluginType& type) = 0;

    /// `backend` must have static storage.
    virtual void add_physics_backend(const PhysicsBackendPlugin& backend) = 0;

protected:
    ~Registrar() = default;
};

/// One entry of a library's list. Make it static.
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
    int api_version = tenon::api_version;  // First, so that any later layout can still be told apart.
    const Registration* registrations = nullptr;
};

namespace detail {

// An override that is private makes the expression invalid, and so counts too.
template <class Callback>
concept Inherited = std::is_same_v<Callback, void (Plugin::*)(float)>;

template <class T, class Base>
PluginType plugin_type(std::string_view menu_path, std::string_view file, int line) {
    static_assert(
        std::is_convertible_v<T*, Base*>,
        "TENON_COMPONENT needs a class derived publicly from tenon::ComponentPlugin, and TENON_KIND "
        "one derived publicly from tenon::EntityPlugin.");
    static_assert(std::is_default_constructible_v<T>,
                  "A plugin needs a public constructor without parameters: give its members default values.");
    return {
        .name = type_name<T>,
        .key = type_key<T>,
        .is_kind = std::is_same_v<Base, EntityPlugin>,
        .menu_path = menu_path,
        .source_file = file,
        .source_line = line,
        .size = sizeof(T),
        .alignment = alignof(T),
        .construct = [](void* memory) -> Plugin* { return ::new (memory) T(); },
        .serialize = [](Plugin& plugin,
                        Archive& archive) { Access::serialize(static_cast<T&>(plugin), archive); },
        .describe = [](const Plugin& prototype,
                       TypeHints& hints) { Access::describe(static_cast<const T&>(prototype), hints); },
        .updates = !requires { requires Inherited<decltype(&T::on_update)>; },
        .fixed_updates = !requires { requires Inherited<decltype(&T::on_fixed_update)>; },
        .late_updates = !requires { requires Inherited<decltype(&T::on_late_update)>; },
    };
}

}  // namespace detail
}  // namespace tenon

#define TENON_DETAIL_PASTE(a, b) a##b
#define TENON_DETAIL_NAME(line) TENON_DETAIL_PASTE(tenon_registration_, line)

/// Runs `registrar.CALL` when the engine loads this library.
#define TENON_DETAIL_REGISTER(...)                                                                           \
    static const ::tenon::Registration TENON_DETAIL_NAME(__LINE__)(                                          \
        [](::tenon::Registrar& registrar) { registrar.__VA_ARGS__; })

/// Registers a component type, and gives its place in the Add Component menu, such as "Game/Motion/Spinner".
#define TENON_COMPONENT(Type, menu_path)                                                                     \
    TENON_DETAIL_REGISTER(add_type(                                                                          \
        ::tenon::detail::plugin_type<Type, ::tenon::ComponentPlugin>(menu_path, __FILE__, __LINE__)))

/// Registers a kind of entity.
#define TENON_KIND(Type)                                                                                     \
    TENON_DETAIL_REGISTER(                                                                                   \
        add_type(::tenon::detail::plugin_type<Type, ::tenon::EntityPlugin>("", __FILE__, __LINE__)))
