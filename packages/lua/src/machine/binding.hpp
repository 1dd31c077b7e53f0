// Converts values to and from Lua, and binds C++ functions so that Lua can call them.
#pragma once

#include "machine/machine.hpp"

#include <tenon/physics.hpp>

#include <format>
#include <ranges>

namespace tenon::lua {

/// The registry key of the table that the prelude shares with the C++ code.
inline constexpr const char* private_key = "tenon.private";

/// The registry key of the table of each type's functions, by "FILE:NAME".
inline constexpr const char* classes_key = "tenon.classes";

template <class... Arguments>
[[noreturn]] void refuse(std::format_string<Arguments...> message, Arguments&&... arguments) {
    throw std::runtime_error{std::format(message, std::forward<Arguments>(arguments)...)};
}

/// An error such as "should be a number, but is nil". The code that catches it adds what the value is for.
struct Mismatch : std::runtime_error {
    Mismatch(lua_State* lua, int index, std::string_view wanted);
};

/// A parameter that accepts any Lua value.
struct Any {
    lua_State* lua = nullptr;
    int index = 0;

    [[nodiscard]] int type() const { return lua_type(lua, index); }
    [[nodiscard]] bool is_nil() const { return type() <= LUA_TNIL; }
};

/// The return type of a bound function that has pushed its result itself.
struct Pushed {};

// Each userdata type starts with a `rank`, which is its sort order when it is used as a table key. Its `type`
// is the registry key of its metatable.

/// Returns a rank for a new value that has no identity. These ranks follow all others, because only their
/// order is the same in a replay: their size depends on when garbage was collected.
[[nodiscard]] inline std::uint64_t creation_rank(lua_State* lua) {
    constexpr std::uint64_t after_all_others = std::uint64_t{0xffff} << 48U;
    return after_all_others | Machine::of(lua).heap().blocks_created();
}

struct Vector {
    static constexpr const char* type = "tenon.vector";

    std::uint64_t rank = 0;
    Vec4 numbers{0};
    int size = 3;
    bool is_color = false;
};

/// Returns "vec2", "vec3", "vec4" or "color".
[[nodiscard]] std::string kind_of(const Vector& vector);

struct EntityHandle {
    static constexpr const char* type = "tenon.entity";

    std::uint64_t rank = 0;
    Entity entity;
};

/// A handle to a component or system that has no `self` table in this Lua machine.
struct ComponentHandle {
    static constexpr const char* type = "tenon.component";

    std::uint64_t rank = 0;
    Entity entity;
    TypeKey key{};
    bool is_system = false;
};

/// A task or a tween that has been started. It is not a number, so that it cannot be mistaken for seconds.
struct TaskHandle {
    static constexpr const char* type = "tenon.task";
    std::uint64_t rank = 0;  ///< The Subscription.
};

/// The registry key of the metatable of tweens.
inline constexpr const char* tween_type = "tenon.tween";

/// What precedes each of these types in the memory of a userdata: the address of its `type`. Comparing that
/// is much faster than comparing metatables.
using UserdataTag = const char* const*;

inline std::size_t metatable_slots_used = 0;

/// The type's index in Machine::metatables.
template <class Userdata>
inline const std::size_t metatable_slot = metatable_slots_used++;

/// Returns null unless the value is a userdata of that type.
template <class Userdata>
[[nodiscard]] Userdata* userdata_at(lua_State* lua, int index) {
    auto* const tag = static_cast<UserdataTag*>(lua_touserdata(lua, index));
    return tag != nullptr && *tag == &Userdata::type ? std::launder(reinterpret_cast<Userdata*>(tag + 1))
                                                     : nullptr;
}

/// Returns the rank of a userdata of any type.
[[nodiscard]] inline std::uint64_t rank_of_userdata(lua_State* lua, int index) {
    return *reinterpret_cast<const std::uint64_t*>(static_cast<UserdataTag*>(lua_touserdata(lua, index)) + 1);
}

/// Pushes a new userdata, whose metatable must have been made by push_metatable_for().
template <class Userdata, class... Arguments>
[[gnu::always_inline]] inline Userdata& emplace_userdata(lua_State* lua, int user_values,
                                                         const Arguments&... arguments) {
    static_assert(alignof(Userdata) <= alignof(UserdataTag));
    auto* const tag = static_cast<UserdataTag*>(
        lua_newuserdatauv(lua, sizeof(UserdataTag) + sizeof(Userdata), user_values));
    *tag = &Userdata::type;
    Userdata& value = *std::construct_at(reinterpret_cast<Userdata*>(tag + 1), arguments...);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, Machine::of(lua).metatables[metatable_slot<Userdata>]);
    lua_setmetatable(lua, -2);
    return value;
}

template <class Userdata>
void push_userdata(lua_State* lua, const Userdata& value) {
    emplace_userdata<Userdata>(lua, 0, value);
}

/// Pushes a new metatable that scripts cannot access.
void push_sealed_metatable(lua_State* lua, const char* type);

/// Like push_sealed_metatable(), for the values of a userdata type.
template <class Userdata>
void push_metatable_for(lua_State* lua) {
    push_sealed_metatable(lua, Userdata::type);
    lua_pushvalue(lua, -1);
    Machine::of(lua).metatables.at(metatable_slot<Userdata>) = luaL_ref(lua, LUA_REGISTRYINDEX);
}

/// Puts an empty table into the registry, in place of any earlier one. `mode` is "k" for weak keys, or "v"
/// for weak values.
void make_weak_table(lua_State* lua, const char* registry_key, const char* mode);

/// Pushes the table at `index`. If that is a view, pushes the underlying table. Throws for any other value.
void push_table(lua_State* lua, int index, std::string_view wanted = "a table");

/// Pushes a table's field without calling metamethods, and returns its type.
int push_field(lua_State* lua, int table, std::string_view name);

/// Pushes a sorted list of a table's keys: numbers, strings, booleans, and then all others, oldest first.
void push_sorted_keys(lua_State* lua, int table);

// These functions push a value onto the Lua stack. An empty value becomes nil. A whole number becomes an
// integer, so that it prints as one.

inline void push(lua_State* /*lua*/, Pushed /*already*/) {}
inline void push(lua_State* lua, std::nullopt_t /*nothing*/) {
    lua_pushnil(lua);
}
inline void push(lua_State* lua, const Any& value) {
    lua_pushvalue(lua, value.index);
}
inline void push(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}
void push(lua_State* lua, double number);
void push(lua_State* lua, const Vec2& vector);
void push(lua_State* lua, const Vec3& vector);
void push(lua_State* lua, const Vec4& vector);
void push(lua_State* lua, const Color& color);
void push(lua_State* lua, const Vector& vector);
void push(lua_State* lua, const Entity& entity);
void push(lua_State* lua, const AssetRef& asset);
void push(lua_State* lua, Plugin* plugin);

/// Pushes the same handle that scripts have for the entity, also after it has been destroyed.
void push_even_if_gone(lua_State* lua, const Entity& entity);

template <std::integral Integer>
void push(lua_State* lua, Integer value) {
    if constexpr (std::is_same_v<Integer, bool>) {
        lua_pushboolean(lua, value ? 1 : 0);
    } else {
        lua_pushinteger(lua, static_cast<lua_Integer>(value));
    }
}

template <class T>
void push(lua_State* lua, const std::optional<T>& value) {
    value ? push(lua, *value) : lua_pushnil(lua);
}

template <class T>
void push(lua_State* lua, const std::vector<T>& list) {
    lua_createtable(lua, static_cast<int>(list.size()), 0);
    for (const auto& [index, item] : std::views::enumerate(list)) {
        push(lua, item);
        lua_rawseti(lua, -2, index + 1);
    }
}

/// Sets a field of the table on top of the stack, which must have no metatable.
template <class T>
void set_field(lua_State* lua, const char* name, const T& value) {
    push(lua, value);
    lua_setfield(lua, -2, name);
}

// These functions read a value from the Lua stack. Each throws a Mismatch if the value does not fit.

inline void read(lua_State* lua, int index, Any& value) {
    value = {.lua = lua, .index = lua_absindex(lua, index)};
}
void read(lua_State* lua, int index, bool& flag);
void read(lua_State* lua, int index, double& number);
void read(lua_State* lua, int index, float& number);
void read(lua_State* lua, int index, std::int64_t& number);
void read(lua_State* lua, int index, int& number);
void read(lua_State* lua, int index, std::string_view& text);
void read(lua_State* lua, int index, std::string& text);
void read(lua_State* lua, int index, Vec2& vector);
void read(lua_State* lua, int index, Vec3& vector);
void read(lua_State* lua, int index, Vec4& vector);
void read(lua_State* lua, int index, Color& color);
void read(lua_State* lua, int index, Vector& vector);
void read(lua_State* lua, int index, Entity& entity);  ///< A component is read as its entity.
void read(lua_State* lua, int index, AssetRef& asset);
void read(lua_State* lua, int index, Subscription& subscription);  ///< A task, a timer's id, or nil.

template <class T>
void read(lua_State* lua, int index, std::vector<T>& list);

template <class T>
void read(lua_State* lua, int index, std::optional<T>& value) {
    if (lua_isnoneornil(lua, index)) {
        value.reset();
    } else {
        read(lua, index, value.emplace());
    }
}

template <class T>
void read(lua_State* lua, int index, std::vector<T>& list) {
    const StackScope scope{lua};
    push_table(lua, index, "a list");
    list.resize(lua_rawlen(lua, -1));
    for (auto&& [place, item] : std::views::enumerate(list)) {
        lua_rawgeti(lua, -1, place + 1);
        read(lua, -1, item);
        lua_pop(lua, 1);
    }
}

template <class T>
[[nodiscard]] T read_as(lua_State* lua, int index) {
    T value{};
    read(lua, index, value);
    return value;
}

/// A table of named options, or nil.
class Options {
public:
    /// Throws if the table has a key that is not in `known`.
    Options(const Any& table, std::initializer_list<const char*> known);

    /// Reads an option into `value`, or leaves `value` unchanged if the table does not have the option.
    template <class T>
    void take(const char* name, T& value) const {
        const StackScope scope{table_.lua};
        try {
            if (!table_.is_nil() && push_field(table_.lua, table_.index, name) != LUA_TNIL) {
                read(table_.lua, -1, value);
            }
        } catch (const Mismatch& mismatch) {
            refuse("'{}' {}", name, mismatch.what());
        }
    }

    template <class T>
    [[nodiscard]] T get(const char* name, T fallback = {}) const {
        take(name, fallback);
        return fallback;
    }

private:
    Any table_;
};

namespace detail {

[[noreturn]] void refuse_argument(lua_State* lua, int index, const Mismatch& mismatch);

/// Gets one parameter of a bound function. The Lua state, the world and its services are supplied
/// automatically, and consume no Lua argument.
template <class Parameter>
decltype(auto) take_argument(lua_State* lua, int& index) {
    using T = std::remove_cvref_t<Parameter>;
    if constexpr (std::is_same_v<T, lua_State*>) {
        return lua;
    } else if constexpr (std::is_same_v<T, World>) {
        return Machine::of(lua).world();
    } else if constexpr (std::is_same_v<T, Input>) {
        return Machine::of(lua).world().input();
    } else if constexpr (std::is_same_v<T, Authoring>) {
        return *Machine::of(lua).tools();
    } else if constexpr (std::is_abstract_v<T>) {
        T* const service = Machine::of(lua).world().template service<T>();
        if (service == nullptr) {
            refuse("this world has no {}", type_name<T>);
        }
        return *service;
    } else {
        return read_as<T>(lua, ++index);
    }
}

template <class Function, class... Parameters>
int call_with(lua_State* lua, Function function) {
    int index = 0;
    auto arguments = [&] {
        try {
            return std::tuple<decltype(take_argument<Parameters>(lua, index))...>{
                take_argument<Parameters>(lua, index)...};
        } catch (const Mismatch& mismatch) {
            refuse_argument(lua, index, mismatch);
        }
    }();
    if constexpr ((std::is_same_v<std::remove_cvref_t<Parameters>, Any> || ...)) {
        lua_settop(lua, std::max(index, lua_gettop(lua)));  // A missing argument becomes nil.
    }
    if constexpr (std::is_void_v<std::invoke_result_t<Function, Parameters...>>) {
        std::apply(function, std::move(arguments));
        return 0;
    } else {
        push(lua, std::apply(function, std::move(arguments)));
        return 1;
    }
}

template <class Result, class... Parameters>
int call_bound(lua_State* lua, Result (*function)(Parameters...)) {
    return call_with<decltype(function), Parameters...>(lua, function);
}

template <class Result, class Class, class... Parameters>
int call_bound(lua_State* lua, Result (Class::*member)(Parameters...)) {
    return call_with<decltype(member), Class&, Parameters...>(lua, member);
}

template <class Result, class Class, class... Parameters>
int call_bound(lua_State* lua, Result (Class::*member)(Parameters...) const) {
    return call_with<decltype(member), const Class&, Parameters...>(lua, member);
}

template <auto Function>
int bound(lua_State* lua) {
    return call_bound(lua, Function);
}

}  // namespace detail

/// Puts a function that reads its own arguments and pushes its own results into the table on top of the
/// stack.
template <int (*Function)(lua_State*)>
void bind_raw(lua_State* lua, const char* name) {
    lua_pushcfunction(lua, &host_function<Function>);
    lua_setfield(lua, -2, name);
}

/// Puts a function, or a member function of a service, into the table on top of the stack.
template <auto Function>
void bind(lua_State* lua, const char* name) {
    bind_raw<&detail::bound<Function>>(lua, name);
}

/// Adds a named table to the table on top of the stack. The new table stays on top while this object exists.
class Section {
public:
    Section(lua_State* lua, const char* name) : scope_(lua) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, name);
    }

private:
    StackScope scope_;
};

}  // namespace tenon::lua
