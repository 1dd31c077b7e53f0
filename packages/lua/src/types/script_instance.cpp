#include "types/script_instance.hpp"

#include "api/components.hpp"
#include "machine/hot_reload.hpp"

#include <bit>

namespace tenon::lua {

namespace {

using InstanceParts = std::array<const void*, 5>;

/// With many instances, none is in the CPU cache when its turn comes. They usually update in the order in
/// which they were created, so the distance from the previous one predicts where each part of a later one is.
void prefetch_for_later_instance(const InstanceParts& parts) {
    constexpr std::uintptr_t ahead = 2;
    constexpr std::uintptr_t cache_line = 64;
    constinit thread_local InstanceParts previous{};
    for (const auto& [part, before] : std::views::zip(parts, previous)) {
        const auto address = std::bit_cast<std::uintptr_t>(part);
        const std::uintptr_t later = address + (ahead * (address - std::bit_cast<std::uintptr_t>(before)));
        for (const std::uintptr_t line : {later, later + cache_line, later + (2 * cache_line)}) {
            __builtin_prefetch(std::bit_cast<const void*>(line));
        }
    }
    previous = parts;
}

}  // namespace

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

AttributeValue* ScriptInstance::find_attribute(std::string_view name) {
    const std::vector<TypeHints::Attribute>& declared = definition_->hints.attributes;
    for (std::size_t index = 0; index < declared.size(); ++index) {
        // Names are short, so this loop is faster than a call to memcmp.
        if (const std::string& each = declared[index].name;
            each.size() == name.size() && std::ranges::mismatch(each, name).in2 == name.end()) {
            return &attributes_[index];
        }
    }
    return nullptr;
}

void ScriptInstance::push_entity(lua_State* lua) {
    if (const Entity entity = plugin_->entity(); entity && entity_) {
        entity_->push(lua);
    } else if (push(lua, entity); entity) {
        entity_.emplace(lua, -1);
        entity_address_ = lua_topointer(lua, -1);
    }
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

void ScriptInstance::call_with_time(const char* method, float seconds) {
    prefetch_for_later_instance({this, class_.get(), self_address_, entity_address_, attributes_.data()});
    Machine& running = machine();
    running.call_update(*class_, method, *self_, seconds, this);
}

}  // namespace tenon::lua
