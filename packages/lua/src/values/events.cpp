#include "values/events.hpp"

#include "values/attribute_values.hpp"

namespace tenon::lua {

void push_event(lua_State* lua, const AnyEvent& event) {
    const auto* table = event.key == type_key<LuaRef> ? static_cast<const LuaRef*>(event.object) : nullptr;
    if (table != nullptr && &table->machine() == &Machine::of(lua)) {
        table->push(lua);
        return;
    }
    lua_newtable(lua);
    if (event.save != nullptr) {
        TableSaver saver{lua};
        event.save(event.object, saver);
    }
}

void with_event(std::string_view name, const Any& table,
                const std::function<void(const AnyEvent&)>& deliver) {
    lua_State* const lua = table.lua;
    const StackScope scope{lua};
    if (table.is_nil()) {
        lua_newtable(lua);
    } else if (table.type() == LUA_TTABLE) {
        push_table(lua, table.index);
    } else {
        refuse("an event's values {}", Mismatch{lua, table.index, "a table"}.what());
    }
    const LuaRef values{lua, -1};
    std::string problem;
    const auto load = [&](const std::function<void(Archive&)>& fill) {
        const StackScope inner{lua};
        values.push(lua);
        TableLoader loader{lua, -1};
        fill(loader);
        try {
            loader.check_values();
            loader.check_names(name);
        } catch (const std::runtime_error& error) {
            problem = error.what();
        }
        return problem.empty();
    };
    deliver({.name = name, .key = type_key<LuaRef>, .object = &values, .load = load});
    if (!problem.empty()) {
        throw std::runtime_error{problem};
    }
}

}  // namespace tenon::lua
