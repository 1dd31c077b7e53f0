#include "prompt/value_transfer.hpp"

#include "api/components.hpp"

namespace tenon::lua {
namespace {

class Transfer {
public:
    /// `copies` is the stack index of a table in `to`, which maps the address of each table to its copy.
    Transfer(lua_State* from, lua_State* to, int copies) : from_(from), to_(to), copies_(copies) {}

    /// May leave anything on `to` if it fails.
    bool push_copy(int index, int depth) {
        make_stack_room(to_);
        if (const auto* vector = userdata_at<Vector>(from_, index)) {
            push(to_, *vector);
        } else if (const auto* handle = userdata_at<EntityHandle>(from_, index)) {
            push(to_, counterpart(handle->entity));
        } else if (const std::optional<ComponentHandle> component = component_at(from_, index)) {
            push(to_, component->is_system
                          ? Reflection::find_system(Machine::of(to_).world(), component->key)
                          : Reflection::find_exactly(counterpart(component->entity), component->key, false));
        } else {
            return lua_istable(from_, index) ? push_table_copy(index, depth) : push_plain(index);
        }
        return !lua_isnil(to_, -1);
    }

private:
    bool push_plain(int index) {
        switch (lua_type(from_, index)) {
        case LUA_TNIL:
            lua_pushnil(to_);
            return true;
        case LUA_TBOOLEAN:
            push(to_, read_as<bool>(from_, index));
            return true;
        case LUA_TNUMBER:
            lua_isinteger(from_, index) != 0 ? lua_pushinteger(to_, lua_tointeger(from_, index))
                                             : lua_pushnumber(to_, lua_tonumber(from_, index));
            return true;
        case LUA_TSTRING:
            push(to_, read_as<std::string_view>(from_, index));
            return true;
        default:
            return false;
        }
    }

    bool push_table_copy(int index, int depth) {
        constexpr int deepest = 32;
        const StackScope scope{from_};
        push_table(from_, index);
        const int table = lua_gettop(from_);
        if (depth > deepest || lua_getmetatable(from_, table) != 0) {
            return false;
        }
        if (lua_rawgetp(to_, copies_, lua_topointer(from_, table)) == LUA_TTABLE) {
            return true;
        }
        lua_pop(to_, 1);
        lua_newtable(to_);
        lua_pushvalue(to_, -1);
        lua_rawsetp(to_, copies_, lua_topointer(from_, table));
        for (lua_pushnil(from_); lua_next(from_, table) != 0; lua_pop(from_, 1)) {
            if (!push_copy(table + 1, depth + 1) || !push_copy(table + 2, depth + 1)) {
                return false;
            }
            lua_rawset(to_, -3);
        }
        return true;
    }

    /// An id is unique only within its file.
    [[nodiscard]] Entity counterpart(const Entity& entity) const {
        for (const Scene& scene : entity ? Machine::of(to_).world().scenes() : std::vector<Scene>{}) {
            if (const Entity found = scene.find(entity.id());
                found && scene.path() == entity.scene().path()) {
                return found;
            }
        }
        return {};
    }

    lua_State* from_;
    lua_State* to_;
    int copies_;
};

}  // namespace

bool push_transferred(lua_State* from, int index, lua_State* to) {
    lua_newtable(to);
    const int copies = lua_gettop(to);
    const bool copied = Transfer{from, to, copies}.push_copy(lua_absindex(from, index), 0);
    lua_copy(to, -1, copies);
    lua_settop(to, copied ? copies : copies - 1);
    return copied;
}

}  // namespace tenon::lua
