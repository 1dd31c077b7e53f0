// A component whose type a script defines.
#pragma once

#include "types/script_instance.hpp"

namespace tenon::lua {

class ScriptComponent final : public ScriptPlugin<ComponentPlugin> {
public:
    using ScriptPlugin::ScriptPlugin;

    void on_contact_began(const Contact& contact) override { call_with_contact("on_contact_began", contact); }
    void on_contact_persisted(const Contact& contact) override {
        call_with_contact("on_contact_persisted", contact);
    }
    void on_contact_ended(const Contact& contact) override { call_with_contact("on_contact_ended", contact); }
    void on_trigger_entered(const TriggerEvent& event) override {
        call_with_trigger("on_trigger_entered", event);
    }
    void on_trigger_exited(const TriggerEvent& event) override {
        call_with_trigger("on_trigger_exited", event);
    }
    void on_sleep() override { call("on_sleep"); }
    void on_wake() override { call("on_wake"); }
    void on_clip_event(const ClipEvent& event) override;

private:
    void call_with_contact(std::string_view method, const Contact& contact);
    void call_with_trigger(std::string_view method, const TriggerEvent& event);
};

}  // namespace tenon::lua
