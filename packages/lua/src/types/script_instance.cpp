#include "types/script_instance.hpp"

#include "api/components.hpp"
#include "machine/hot_reload.hpp"

namespace tenon::lua {

ScriptInstance::~ScriptInstance() {
    if (self_) {
        self_->machine().components.erase(self_address_);
    }
}

void ScriptInstance::serialize(Archive& archive) {
    for (auto&& [held, attribute] : std::views::zip(attributes_, definition_->hints.attributes)) {
        archive.visit(attribute.name, *held.type, held.address(held.object));
    }
}

void ScriptInstance::serialize_state(Archive& archive) {
    std::uint64_t ticket = 0;
    if (!archive.loading() && self_) {
        self_->machine().components.erase(self_address_);
        ticket = stash_self({.self = std::move(self_), .old_class = std::move(class_)});
    }
    archive.attribute("ticket", ticket);
    if (CarriedSelf carried = archive.loading() ? claim_self(ticket) : CarriedSelf{}; carried.self) {
        adopt_self(std::move(carried.self));
        upgrade_objects(*self_, *carried.old_class, *class_);
    }
}

Machine& ScriptInstance::machine() {
    if (!self_) {
        const std::shared_ptr<Machine> shared = Machine::shared(definition_->sources, plugin_->world());
        lua_State* const lua = shared->lua();
        const StackScope scope{lua};
        lua_newtable(lua);
        luaL_setmetatable(lua, self_type);
        adopt_self(std::make_unique<LuaRef>(lua, -1));
    }
    return self_->machine();
}

void ScriptInstance::adopt_self(std::unique_ptr<LuaRef> self) {
    const std::shared_ptr<Machine> shared = Machine::shared(definition_->sources, plugin_->world());
    lua_State* const lua = shared->lua();
    const StackScope scope{lua};
    push_class(lua, *definition_);
    class_ = std::make_unique<LuaRef>(lua, -1);
    self_ = std::move(self);
    self_->push(lua);
    self_address_ = lua_topointer(lua, -1);
    shared->components[self_address_] = this;
    clear_fields_that_hide_attributes();
}

void ScriptInstance::clear_fields_that_hide_attributes() const {
    lua_State* const lua = self_->machine().lua();
    const StackScope scope{lua};
    self_->push(lua);
    for (const TypeHints::Attribute& attribute : definition_->hints.attributes) {
        push(lua, attribute.name);
        lua_pushnil(lua);
        lua_rawset(lua, -3);
    }
}

bool ScriptInstance::push_self(lua_State* lua) {
    if (Machine::of(lua).tools() != nullptr || &machine() != &Machine::of(lua)) {
        return false;
    }
    self_->push(lua);
    return true;
}

bool ScriptInstance::push_member(lua_State* lua, std::string_view name) const {
    class_->push(lua);
    return push_field(lua, -1, name) != LUA_TNIL;
}

void ScriptInstance::call(std::string_view method, const Arguments& arguments,
                          const ResultReader& read_result) {
    lua_State* const lua = machine().lua();
    const StackScope scope{lua};
    if (push_member(lua, method) && lua_isfunction(lua, -1)) {
        self_->push(lua);
        machine().call(lua, 1 + (arguments ? arguments(lua) : 0), read_result ? 1 : 0, this);
        if (read_result) {
            read_result(lua);
        }
    }
}

void ScriptInstance::run(const LuaRef& function, const Arguments& arguments) {
    lua_State* const lua = machine().lua();
    const StackScope scope{lua};
    function.push(lua);
    machine().call(lua, arguments(lua), 0, this);
}

void ScriptInstance::call_with_time(std::string_view method, float seconds) {
    call(method, [seconds](lua_State* lua) {
        lua_pushnumber(lua, seconds);
        return 1;
    });
}

}  // namespace tenon::lua
