#include "script_component.hpp"

#include "components.hpp"
#include "events.hpp"
#include "hot_reload.hpp"

#include <tenon/components/animator.hpp>

namespace tenon::lua {

ScriptComponent::~ScriptComponent() {
    if (self_) {
        self_->machine().components.erase(self_address_);
    }
}

void ScriptComponent::serialize(Archive& archive) {
    for (auto&& [held, attribute] : std::views::zip(attributes_, definition_->hints.attributes)) {
        archive.visit(attribute.name, *held.type, held.address(held.object));
    }
}

void ScriptComponent::serialize_state(Archive& archive) {
    std::uint64_t ticket = 0;
    if (!archive.loading() && self_) {
        self_->machine().components.erase(self_address_);
        ticket = deposit({.self = std::move(self_), .old_class = std::move(class_)});
    }
    archive.attribute("ticket", ticket);
    if (CarriedSelf carried = archive.loading() ? claim(ticket) : CarriedSelf{}; carried.self) {
        adopt_self(std::move(carried.self));
        upgrade_objects(*self_, *carried.old_class, *class_);
    }
}

Machine& ScriptComponent::machine() {
    if (!self_) {
        const std::shared_ptr<Machine> shared = Machine::shared(definition_->sources, world());
        lua_State* const lua = shared->lua();
        const StackScope scope{lua};
        lua_newtable(lua);
        luaL_setmetatable(lua, self_type);
        adopt_self(std::make_unique<Kept>(lua, -1));
    }
    return self_->machine();
}

void ScriptComponent::adopt_self(std::unique_ptr<Kept> self) {
    const std::shared_ptr<Machine> shared = Machine::shared(definition_->sources, world());
    lua_State* const lua = shared->lua();
    const StackScope scope{lua};
    push_class(lua, *definition_);
    class_ = std::make_unique<Kept>(lua, -1);
    self_ = std::move(self);
    self_->push(lua);
    self_address_ = lua_topointer(lua, -1);
    shared->components[self_address_] = this;
    for (const TypeHints::Attribute& attribute : definition_->hints.attributes) {
        push(lua, attribute.name);  // A field of that name would hide what is now an attribute.
        lua_pushnil(lua);
        lua_rawset(lua, -3);
    }
}

bool ScriptComponent::push_self(lua_State* lua) {
    if (Machine::of(lua).tools() != nullptr || &machine() != &Machine::of(lua)) {
        return false;
    }
    self_->push(lua);
    return true;
}

bool ScriptComponent::push_member(lua_State* lua, std::string_view name) const {
    class_->push(lua);
    return push_field(lua, -1, name) != LUA_TNIL;
}

void ScriptComponent::call(std::string_view method, const Arguments& arguments) {
    lua_State* const lua = machine().lua();
    const StackScope scope{lua};
    if (push_member(lua, method) && lua_isfunction(lua, -1)) {
        self_->push(lua);
        machine().call(lua, 1 + (arguments ? arguments(lua) : 0), 0, this);
    }
}

void ScriptComponent::run(const Kept& function, const Arguments& arguments) {
    lua_State* const lua = machine().lua();
    const StackScope scope{lua};
    function.push(lua);
    machine().call(lua, arguments(lua), 0, this);
}

void ScriptComponent::on_clip_event(const ClipEvent& event) {
    call("on_clip_event", [&](lua_State* lua) {
        push_event(lua, tenon::detail::erased(event));
        return 1;
    });
}

void ScriptComponent::on_editor_changed(std::string_view attribute) {
    call("on_editor_changed", [&](lua_State* lua) {
        push(lua, attribute);
        return 1;
    });
}

void ScriptComponent::call_with_time(std::string_view method, float seconds) {
    call(method, [seconds](lua_State* lua) {
        lua_pushnumber(lua, seconds);
        return 1;
    });
}

void ScriptComponent::call_with_contact(std::string_view method, const Contact& contact) {
    call(method, [&](lua_State* lua) {
        lua_createtable(lua, 0, 6);
        set_field(lua, "other", contact.other(entity()));
        set_field(lua, "other_collider", entity() == contact.a ? contact.collider_b : contact.collider_a);
        set_field(lua, "point", contact.point);
        set_field(lua, "normal", contact.normal_into(entity()));
        set_field(lua, "speed", contact.speed);
        set_field(lua, "impulse", contact.impulse);
        return 1;
    });
}

void ScriptComponent::call_with_trigger(std::string_view method, const TriggerEvent& event) {
    call(method, [&](lua_State* lua) {
        lua_createtable(lua, 0, 3);
        set_field(lua, "other", event.other(entity()));
        set_field(lua, "trigger", event.trigger);
        set_field(lua, "visitor", event.visitor);
        return 1;
    });
}

}  // namespace tenon::lua
