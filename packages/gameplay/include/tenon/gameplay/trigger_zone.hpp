// Runs call lists when a body enters or leaves an area. It belongs to the package tenon.gameplay.
//
// A project does not link to a package that ships with Tenon, so the class is defined entirely in this
// header.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/components/character_controller.hpp>
#include <tenon/components/collider.hpp>
#include <tenon/inspector_layout.hpp>
#include <tenon/physics.hpp>
#include <tenon/scripting.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::gameplay {

/// Invokes a call list when a body enters the trigger Collider of its entity, and another when the body
/// leaves. The body's entity is the instigator.
class TriggerZone : public ComponentPlugin {
public:
    /// Which bodies count.
    enum class Filter : std::uint8_t { any_body, characters, entity, component, prefab };

    Filter filter = Filter::any_body;
    EntityRef required_entity;       ///< For Filter::entity. Its descendants count too.
    std::string required_component;  ///< For Filter::component: the name of a component or a kind.
    PrefabRef required_prefab;       ///< For Filter::prefab.

    bool once = false;            ///< Each of the two lists runs only once.
    bool first_and_last = false;  ///< The lists run only for the first body to enter and the last to leave.
    float delay = 0;              ///< Seconds of game time between the event and the calls.

    CallList on_enter;
    CallList on_exit;

    TENON_ATTRIBUTES(filter, required_entity, required_component, required_prefab, once, first_and_last,
                     delay, on_enter, on_exit)
    TENON_STATE(inside_, has_entered_, has_exited_, delays_started_)
    static void describe(Description<TriggerZone>& type);

    /// Returns true if the body passes the filter.
    [[nodiscard]] bool counts(Entity body) const {
        switch (filter) {
        case Filter::characters:
            return body.has<CharacterController>();
        case Filter::entity:
            return body && (required_entity == body || counts(body.parent()));
        case Filter::component: {
            const std::optional<TypeKey> key = Reflection::key_of(world(), required_component);
            return key && Reflection::find(body, *key, false) != nullptr;
        }
        case Filter::prefab: {
            const PrefabRef own = body.prefab();
            return own && (own.id && required_prefab.id ? own.id == required_prefab.id
                                                        : own.path == required_prefab.path);
        }
        default:
            return true;
        }
    }

    /// Runs `on_enter` or `on_exit` now.
    void invoke(bool entering, const EntityRef& instigator) {
        (entering ? on_enter : on_exit).invoke(*this, instigator);
    }

    /// Lets the lists run again, after `once` has used them up.
    void rearm() { has_entered_ = has_exited_ = false; }

    void on_start() override {
        if (const std::string problem = setup_problem(); !problem.empty()) {
            log_warning(problem);
        }
    }

    /// A disabled component gets no events, so bodies may have left in the meantime.
    void on_enable() override {
        const std::vector<Entity> present = physics().visitors(entity());
        std::erase_if(inside_, [&](Entity body) { return !std::ranges::contains(present, body); });
    }

    void on_trigger_entered(const TriggerEvent& event) override {
        if (event.trigger != entity() || !counts(event.visitor) ||
            std::ranges::contains(inside_, event.visitor)) {
            return;
        }
        inside_.push_back(event.visitor);
        if (!first_and_last || inside_.size() == 1) {
            run(true, event.visitor);
        }
    }

    void on_trigger_exited(const TriggerEvent& event) override {
        // The event does not say which body it was, if that body has been destroyed.
        const auto leaving = std::ranges::find_if(
            inside_, [&](Entity body) { return event.visitor ? body == event.visitor : !body; });
        if (event.trigger != entity() || leaving == inside_.end()) {
            return;
        }
        inside_.erase(leaving);
        if (!first_and_last || inside_.empty()) {
            run(false, event.visitor);
        }
    }

    void on_inspect(InspectorLayout& layout) override {
        if (const std::string problem = setup_problem(); !problem.empty()) {
            layout.warning(concat("This zone does nothing: ", problem, '.'));
        }
        layout.attribute(filter);
        if (filter == Filter::entity) {
            layout.attribute(required_entity);
        } else if (filter == Filter::component) {
            layout.attribute(required_component, Reflection::type_names(world()));
        } else if (filter == Filter::prefab) {
            layout.attribute(required_prefab);
        }
        layout.attribute(once);
        layout.attribute(first_and_last);
        layout.attribute(delay);
        layout.attribute(on_enter);
        layout.attribute(on_exit);
    }

private:
    /// Says why no body can count, or returns an empty string.
    [[nodiscard]] std::string setup_problem() const {
        if (const auto* collider = entity().read<Collider>(); collider == nullptr || !collider->trigger) {
            return "its entity needs a Collider with Trigger turned on";
        }
        if (filter == Filter::component && !Reflection::key_of(world(), required_component)) {
            return concat("its filter needs a component, but there is no type ", quote(required_component),
                          Reflection::suggestion(required_component, Reflection::type_names(world())));
        }
        if ((filter == Filter::entity && !required_entity) ||
            (filter == Filter::prefab && !required_prefab)) {
            return concat("its filter needs ", filter == Filter::entity ? "an entity" : "a prefab");
        }
        return {};
    }

    void run(bool entering, Entity body) {
        if (std::exchange(entering ? has_entered_ : has_exited_, true) && once) {
            return;
        }
        if (delay > 0) {
            start_timer(concat("delay ", ++delays_started_), delay, {.call = "invoke"}, entering,
                        EntityRef{body});
        } else {
            invoke(entering, body);
        }
    }

    std::vector<Entity> inside_;
    bool has_entered_ = false;
    bool has_exited_ = false;
    std::uint64_t delays_started_ = 0;
};

}  // namespace tenon::gameplay
