// The fields of a `self`, flattened into attributes, so that a reload can carry them to a new machine.
// Functions, coroutines and tables that have a metatable belong to the old code, and stay behind.
#pragma once

#include <tenon/attributes.hpp>

#include <lua.hpp>

namespace tenon::lua {

struct CarriedValue {
    enum class Kind : std::uint8_t {
        none,
        boolean,
        integer,
        number,
        text,
        vector,
        color,
        entity,
        component,
        table
    };

    Kind kind = Kind::none;
    std::int64_t bits = 0;  ///< A boolean, an integer, a double's bits, a vector's size or a table's number.
    std::string text;       ///< Also a component's type.
    Vec4 numbers{0};
    EntityRef entity;

    TENON_ATTRIBUTES(kind, bits, text, numbers, entity)
};

struct CarriedField {
    std::int64_t table = 0;  ///< 0 is `self`.
    CarriedValue key;
    CarriedValue value;

    TENON_ATTRIBUTES(table, key, value)
};

struct CarriedState {
    [[nodiscard]] static CarriedState of_table(lua_State* lua, int self);
    void restore(lua_State* lua, int self) const;

    std::vector<CarriedField> fields;
};

}  // namespace tenon::lua
