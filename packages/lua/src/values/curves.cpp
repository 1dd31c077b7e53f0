#include "values/curves.hpp"

#include "machine/libraries.hpp"
#include "values/attribute_values.hpp"

#include <tenon/curve.hpp>

namespace tenon::lua {
namespace {

/// Returns the registry key of the metatable for curves or for gradients.
const char* curve_metatable(ValueType::Role role) {
    return role == ValueType::Role::curve ? "tenon.curve" : "tenon.gradient";
}

template <class Keyed>
auto evaluate_keyed(lua_State* lua, Any table, float time) {
    Keyed keyed;
    read_value(lua, table.index, value_type<Keyed>(), &keyed);
    return keyed.evaluate(time);
}

/// Creates a curve or gradient from a list of keys, or from a table of all its attributes. Each key is {
/// time, value } or a table with named fields.
template <class Keyed, auto Payload>
Pushed make_keyed(lua_State* lua, Any given) {
    Keyed keyed;
    try {
        const StackScope scope{lua};
        push_table(lua, given.index, "a list of keys");
        const int list = lua_gettop(lua);
        keyed.keys.resize(lua_rawlen(lua, list));
        if (keyed.keys.empty()) {
            read_value(lua, list, value_type<Keyed>(), &keyed);
        }
        for (std::size_t index = 0; index < lua_rawlen(lua, list); ++index) {
            auto& key = keyed.keys[index];
            lua_rawgeti(lua, list, static_cast<lua_Integer>(index) + 1);
            if (lua_istable(lua, list + 1) && lua_rawlen(lua, list + 1) == 2) {
                lua_rawgeti(lua, list + 1, 1);
                lua_rawgeti(lua, list + 1, 2);
                read(lua, list + 2, key.time);
                read(lua, list + 3, key.*Payload);
            } else {
                read_value(lua, list + 1, value_type<std::remove_cvref_t<decltype(key)>>(), &key);
            }
            lua_settop(lua, list);
        }
    } catch (const Mismatch& mismatch) {
        refuse("in the keys of the {}, a value {}", type_name<Keyed>, mismatch.what());
    }
    push_value(lua, value_type<Keyed>(), &keyed);
    return {};
}

template <class Keyed, auto Payload>
void open_keyed(lua_State* lua, const char* name) {
    bind<make_keyed<Keyed, Payload>>(lua, name);
    const StackScope scope{lua};
    push_sealed_metatable(lua, curve_metatable(value_type<Keyed>().role));
    set_field(lua, "curve_kind", std::string_view{name});
    const Section methods{lua, "__index"};
    bind<evaluate_keyed<Keyed>>(lua, "evaluate");
}

}  // namespace

void add_curve_methods(lua_State* lua, ValueType::Role role) {
    if (role == ValueType::Role::curve || role == ValueType::Role::gradient) {
        luaL_setmetatable(lua, curve_metatable(role));
    }
}

std::string curve_kind_at(lua_State* lua, int index) {
    const StackScope scope{lua};
    return luaL_getmetafield(lua, index, "curve_kind") == LUA_TSTRING ? lua_tostring(lua, -1) : "";
}

void open_curves(lua_State* lua) {
    open_keyed<Curve, &CurveKey::value>(lua, "curve");
    open_keyed<Gradient, &GradientKey::color>(lua, "gradient");
}

}  // namespace tenon::lua
