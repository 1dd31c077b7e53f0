#include "values/call_lists.hpp"

#include "api/components.hpp"
#include "types/script_instance.hpp"

namespace tenon::lua {
namespace {

struct CallListCopy {
    static constexpr const char* type = "tenon.call_list";

    std::uint64_t rank = 0;
    CallList list;
};

const CallList& call_list_at(const Any& value) {
    const auto* copy = userdata_at<CallListCopy>(value.lua, value.index);
    if (copy == nullptr) {
        refuse("this needs a call list; call it with a colon, as in self.on_open:invoke()");
    }
    return copy->list;
}

bool invoke_copy(World& world, Any self, std::optional<Entity> instigator) {
    const ScriptInstance* caller = Machine::of(self.lua).caller();
    return caller != nullptr ? call_list_at(self).invoke(caller->plugin(), instigator)
                             : call_list_at(self).invoke(world, instigator);
}

bool call_lists_equal(Any one, Any other) {
    const auto* first = userdata_at<CallListCopy>(one.lua, one.index);
    const auto* second = userdata_at<CallListCopy>(other.lua, other.index);
    return first != nullptr && second != nullptr && first->list == second->list;
}

int destroy_copy(lua_State* lua) {
    std::destroy_at(userdata_at<CallListCopy>(lua, 1));
    return 0;
}

void add_call_list_metatable(lua_State* lua) {
    const StackScope scope{lua};
    if (luaL_getmetatable(lua, CallListCopy::type) != LUA_TNIL) {
        return;
    }
    push_metatable_for<CallListCopy>(lua);
    lua_pushcfunction(lua, &destroy_copy);
    lua_setfield(lua, -2, "__gc");
    bind<call_lists_equal>(lua, "__eq");
    bind<+[](Any self) { return call_list_at(self).calls.size(); }>(lua, "__len");
    bind<+[](Any self) { return std::format("a call list of {}", call_list_at(self).calls.size()); }>(
        lua, "__tostring");
    const Section methods{lua, "__index"};
    bind<invoke_copy>(lua, "invoke");
}

CallArguments read_call_arguments(lua_State* lua, int index, int depth);

/// The parameter's type is not known until the call runs, so the Lua value decides the type.
void set_call_argument(CallArguments& arguments, std::string_view name, const Any& value, int depth) {
    lua_State* const lua = value.lua;
    const StackScope scope{lua};
    if (const auto* vector = userdata_at<Vector>(lua, value.index)) {
        arguments.set(name, std::vector<float>(&vector->numbers.x, &vector->numbers.x + vector->size));
    } else if (value.type() == LUA_TBOOLEAN) {
        arguments.set(name, read_as<bool>(lua, value.index));
    } else if (lua_isinteger(lua, value.index) != 0) {
        arguments.set(name, read_as<std::int64_t>(lua, value.index));
    } else if (value.type() == LUA_TNUMBER) {
        arguments.set(name, read_as<double>(lua, value.index));
    } else if (value.type() == LUA_TSTRING) {
        arguments.set(name, read_as<std::string>(lua, value.index));
    } else if (value.type() != LUA_TTABLE || component_at(lua, value.index)) {
        arguments.set(name, read_as<Entity>(lua, value.index));
    } else if (push_table(lua, value.index); push_field(lua, -1, "path") == LUA_TSTRING) {
        arguments.set(name, read_as<AssetRef>(lua, value.index));
    } else {
        arguments.set(name, read_call_arguments(lua, value.index, depth + 1));
    }
}

CallArguments read_call_arguments(lua_State* lua, int index, int depth) {
    if (constexpr int max_depth = 8; depth > max_depth) {
        refuse("the arguments of a call are nested more than {} deep", max_depth);
    }
    const StackScope scope{lua};
    push_table(lua, index, "a table of arguments by name");
    const int table = lua_gettop(lua);
    CallArguments arguments;
    push_sorted_keys(lua, table);
    for (lua_Integer place = 1; lua_rawgeti(lua, table + 1, place) != LUA_TNIL; ++place) {
        const std::string name = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "";
        if (name.empty() || name.starts_with('$')) {
            refuse("each argument of a call needs the name of its parameter, as in {{ degrees = 45 }}");
        }
        lua_rawget(lua, table);
        set_call_argument(arguments, name, read_as<Any>(lua, -1), depth);
        lua_pop(lua, 1);
    }
    return arguments;
}

CallList::Call read_listed_call(lua_State* lua, int index) {
    const StackScope scope{lua};
    push_table(lua, index, R"(a list of tables such as { entity = door, call = "Door.Open" })");
    const int table = lua_gettop(lua);
    const Options fields{read_as<Any>(lua, table), {"entity", "instigator", "call", "arguments"}};
    CallList::Call call{.entity = fields.get<Entity>("entity"),
                        .instigator = fields.get("instigator", false),
                        .call = fields.get<std::string>("call")};
    if (push_field(lua, table, "arguments") != LUA_TNIL) {
        call.arguments = read_call_arguments(lua, table + 1, 0);
    }
    return call;
}

}  // namespace

void push_call_list(lua_State* lua, const CallList& list) {
    add_call_list_metatable(lua);
    push_userdata(lua, CallListCopy{.rank = creation_rank(lua), .list = list});
}

CallList read_call_list(lua_State* lua, int index) {
    if (const auto* copy = userdata_at<CallListCopy>(lua, index)) {
        return copy->list;
    }
    const StackScope scope{lua};
    push_table(lua, index, "a call list");
    CallList list;
    for (lua_Integer place = 1; lua_rawgeti(lua, -1, place) != LUA_TNIL; ++place, lua_pop(lua, 1)) {
        list.calls.push_back(read_listed_call(lua, lua_gettop(lua)));
    }
    return list;
}

}  // namespace tenon::lua
