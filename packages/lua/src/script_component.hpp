// An instance of a type that a script defines. Its attributes live here, since the engine loads them before
// there is a world, and so a machine; its other fields live in its `self`.
#pragma once

#include "definition.hpp"

#include <tenon/plugin.hpp>

namespace tenon::lua {

class ScriptComponent final : public ComponentPlugin {
public:
    explicit ScriptComponent(std::shared_ptr<const Definition> definition)
        : definition_(std::move(definition)), attributes_(definition_->defaults) {}
    ScriptComponent(const ScriptComponent&) = delete;
    ScriptComponent& operator=(const ScriptComponent&) = delete;
    ~ScriptComponent() override;

    [[nodiscard]] const Definition& definition() const { return *definition_; }
    [[nodiscard]] TypeKey key() const { return definition_->key; }

    void serialize(Archive& archive);
    void serialize_state(Archive& archive);

    /// False, with nothing pushed, if it lives in another machine.
    bool push_self(lua_State* lua);

    /// What its type's table has under that name. False if that is nil.
    bool push_member(lua_State* lua, std::string_view name) const;

    /// Pushes a function's arguments, and returns how many.
    using Arguments = std::function<int(lua_State*)>;

    /// Calls the method of that name, if there is one.
    void call(std::string_view method, const Arguments& arguments = {});
    void run(const Kept& function, const Arguments& arguments);

    void on_attach() override { call("on_attach"); }
    void on_start() override { call("on_start"); }
    void on_enable() override { call("on_enable"); }
    void on_disable() override { call("on_disable"); }
    void on_update(float seconds) override { call_with_time("on_update", seconds); }
    void on_fixed_update(float seconds) override { call_with_time("on_fixed_update", seconds); }
    void on_late_update(float seconds) override { call_with_time("on_late_update", seconds); }
    void on_stop() override { call("on_stop"); }
    void on_detach() override { call("on_detach"); }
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
    void on_editor_changed(std::string_view attribute) override;

private:
    /// Makes `self` when it is first needed, which for another script may be before on_attach.
    Machine& machine();
    void adopt_self(std::unique_ptr<Kept> self);

    void call_with_time(std::string_view method, float seconds);
    void call_with_contact(std::string_view method, const Contact& contact);
    void call_with_trigger(std::string_view method, const TriggerEvent& event);

    std::shared_ptr<const Definition> definition_;
    std::vector<Held> attributes_;
    std::unique_ptr<Kept> class_;
    std::unique_ptr<Kept> self_;
    const void* self_address_ = nullptr;
};

}  // namespace tenon::lua
