#include "types/script_component.hpp"

#include "machine/binding.hpp"
#include "values/events.hpp"

#include <tenon/components/animator.hpp>

namespace tenon::lua {

void ScriptComponent::on_clip_event(const ClipEvent& event) {
    call("on_clip_event", [&](lua_State* lua) {
        push_event(lua, tenon::detail::erased(event));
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
