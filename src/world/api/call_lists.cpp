// Runs the calls of a CallList.
#include "document/schema/call_problems.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/findings.hpp"
#include "document/schema/former_names.hpp"
#include "world/calls/value_call.hpp"
#include "world/live_world.hpp"
#include "world/types/built_in_calls.hpp"
#include "world/types/call_arguments.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Counts a call list as running, for as long as this object exists.
class RunningList {
public:
    /// `callback_depth` is PluginCalls::depth(). It identifies the lists that a crash has left behind.
    explicit RunningList(int callback_depth) {
        std::erase_if(depths, [=](int depth) { return depth >= callback_depth; });
        outer_count_ = depths.size();
        depths.push_back(callback_depth);
    }
    RunningList(const RunningList&) = delete;
    RunningList& operator=(const RunningList&) = delete;
    ~RunningList() { depths.resize(outer_count_); }

    /// Returns true if this list is the one that is nested too deeply.
    [[nodiscard]] bool finds_loop() const {
        const bool is_found = outer_count_ >= CallList::max_depth && !is_unwinding;
        is_unwinding = is_unwinding || is_found;
        return is_found;
    }

    /// After a loop is found, only the outermost list continues. Otherwise a loop with two calls in each list
    /// would take billions of steps to end.
    [[nodiscard]] bool may_continue() const {
        is_unwinding = is_unwinding && outer_count_ > 0;
        return !is_unwinding;
    }

    [[nodiscard]] static bool found_loop() { return is_unwinding; }

private:
    static inline thread_local std::vector<int> depths;
    static inline thread_local bool is_unwinding = false;

    std::size_t outer_count_ = 0;
};

Value saved_arguments(CallArguments arguments, Scene home) {
    return ValueSaver::save(value_type<CallArguments>(), &arguments, home);
}

/// One call whose entity and arguments are known to be valid.
struct ReadyCall {
    LiveWorld* world = nullptr;
    const CallSchema* call = nullptr;
    Entity entity;
    Value arguments;
    Scene home;  ///< The scene that the references in `arguments` are relative to.

    [[nodiscard]] Result<> run() const {
        if (call->kind == CallSchema::Kind::built_in) {
            run_built_in_call(*call, *world, entity, arguments);
            return {};
        }
        return find_owner().and_then([this](Plugin* owner) {
            return call->kind == CallSchema::Kind::function ? run_function(*owner) : run_guarded_on(*owner);
        });
    }

private:
    [[nodiscard]] Result<Plugin*> find_owner() const {
        if (call->is_system) {
            Plugin* const system = world->systems().find(call->owner);
            return system != nullptr ? Result<Plugin*>{system}
                                     : fail(cannot_call(*call, "the system is not running"));
        }
        EntityRecord& record = *EntityRecord::of(entity);
        if (const Slot* slot = record.slot(call->owner);
            slot != nullptr && slot->plugin != nullptr && !call->is_of_base_class) {
            return slot->plugin;
        }
        std::vector<std::string_view> types;
        for (const Slot& slot : record.slots) {
            types.push_back(slot.type.text());
        }
        return fail(missing_component_message(*call, entity_label(record.name.text(), record.id), types));
    }

    [[nodiscard]] Result<> run_function(Plugin& owner) const {
        const FunctionType& function =
            *std::ranges::find(world->plugins().type_of(owner).functions, call->member, &FunctionType::name);
        SavedArguments ordered;
        if (call->is_system && call->needs_entity) {
            ordered.emplace_back(save_entity_ref(entity, home));
        }
        for (const CallParameter& parameter : call->parameters) {
            const Value& given = arguments[parameter.attribute.name];
            const bool is_omitted = !given || (given.is_null() && !parameter.is_required);
            ordered.push_back(is_omitted ? std::nullopt : std::optional{given});
        }
        const auto called = call_with_values(owner, function, ordered, home);
        return called ? Result<>{} : fail(called.error());
    }

    /// Runs an action, or sets an attribute.
    [[nodiscard]] Result<> run_guarded_on(Plugin& owner) const {
        const RegisteredType& type = world->plugins().type_of(owner);
        const bool is_action = call->kind == CallSchema::Kind::action;
        if (!is_action && call->member == enabled_key && type.schema->value->has_enabled_flag) {
            owner.set_enabled(arguments[call_value_key].as_bool() == true);
            return {};
        }
        const bool was_disabled = PluginState::has(owner, PluginState::faulted);
        world->components().will_change(owner);
        const bool returned =
            world->calls().call(owner, is_action ? concat("the action ", call->member) : "serialize", [&] {
                is_action
                    ? std::ranges::find(type.actions, call->member, &TypeHints::Action::name)->run(owner)
                    : set_attribute(owner, type);
            });
        const char* const state =
            was_disabled ? " is disabled until its code is reloaded" : " failed, and is disabled";
        return returned ? Result<>{} : fail(cannot_call(*call, call->owner + state));
    }

    /// The members of a struct that the argument leaves out get the defaults that the Inspector shows.
    void set_attribute(Plugin& owner, const RegisteredType& type) const {
        const ValueSchema& schema = *call->parameters.front().attribute.type;
        const Value& given = arguments[call_value_key];
        const Value values = make_object(
            {{call->member, given.is_object() ? effective_value(given, schema, schema.initial) : given}});
        ValueLoader loader{values, home};
        type.code.serialize(owner, loader);
    }
};

/// Returns the call of a subclass, if the entity has that instead of the type that the call names.
const CallSchema* call_for_subclass(const CallSchema* call, Entity entity) {
    if (call->of_subclasses->empty() ||
        (!call->is_of_base_class && EntityRecord::of(entity)->slot(call->owner) != nullptr)) {
        return call;
    }
    for (const Slot& slot : EntityRecord::of(entity)->slots) {
        if (const CallSchema* own = call->on_type(slot.type.text())) {
            return own;
        }
    }
    return call;
}

Result<> run_listed_call(const CallList::Call& item, LiveWorld& world, std::optional<Entity> instigator) {
    const CallCatalog& catalog = world.registry().calls();
    const CallSchema* call = catalog.find(item.call);
    if (call == nullptr) {
        return fail(catalog.unknown_call_message(item.call));
    }
    const Entity entity = item.instigator ? instigator.value_or(Entity{}) : item.entity.entity();
    if (call->needs_entity && item.instigator && !instigator) {
        return fail(cannot_call(*call, "it goes to the instigator, but this list was invoked without one"));
    }
    if (call->needs_entity && !entity) {
        return item.instigator || destroys_its_entity(*call) ? Result<>{}
                                                             : fail(missing_entity_message(*call));
    }
    const Scene home = world.scene_with_serial(0);
    const Value arguments = adopt_former_names(saved_arguments(item.arguments, home), call->arguments());
    if (const std::vector<ArgumentProblem> problems = argument_problems(*call, arguments);
        !problems.empty()) {
        return fail(cannot_call(*call, problems.front().message));
    }
    return ReadyCall{&world, call_for_subclass(call, entity), entity, arguments, home}.run();
}

/// `caller` may be null.
bool run_listed_calls(std::span<const CallList::Call> calls, LiveWorld& world, const Plugin* caller,
                      std::optional<Entity> instigator) {
    const auto report = [&](const std::string& message) {
        caller != nullptr ? caller->log_error(message) : world.calls().report(Severity::error, {}, message);
    };
    const CallbackScope nothing_is_freed{world.calls()};
    const RunningList running{world.calls().depth()};
    if (running.finds_loop()) {
        report(concat("stopped a loop of call lists at ", quote(calls.front().call), ", after ",
                      CallList::max_depth, " lists had invoked each other"));
    }
    bool all_worked = true;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (!running.may_continue()) {
            return false;
        }
        const Result<> ran = run_listed_call(calls[index], world, instigator);
        if (!ran) {
            report(concat("item ", index, " of a call list failed: ", ran.error().message));
        }
        all_worked = all_worked && ran && !RunningList::found_loop();
    }
    return all_worked;
}

bool invoke_call_list(const CallList& list, LiveWorld& world, const Plugin* caller,
                      std::optional<Entity> instigator) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a call may change or destroy the list
    const CallList copy = list;
    const bool all_worked = copy.calls.empty() || run_listed_calls(copy.calls, world, caller, instigator);
    world.lifecycle().start_pending();
    return all_worked;
}

}  // namespace

void CallList::Call::describe(Description<Call>& type) {
    type.attribute(&Call::instigator).tooltip(instigator_tooltip);
}

bool CallList::invoke(const Plugin& caller, std::optional<Entity> instigator) const {
    return invoke_call_list(*this, LiveWorld::of(caller.world()), &caller, instigator);
}

bool CallList::invoke(World& world, std::optional<Entity> instigator) const {
    return invoke_call_list(*this, LiveWorld::of(world), nullptr, instigator);
}

void CallArguments::set_typed(std::string_view name, const detail::TypedValue& value,
                              std::shared_ptr<void> owner) {
    Content content = content_ != nullptr ? *content_ : Content{};
    content.assigned.insert_or_assign(std::string{name}, Content::Assigned{value, std::move(owner)});
    CallArgumentsAccess::replace(*this, std::move(content));
}

bool CallArguments::operator==(const CallArguments& other) const {
    return content_ == other.content_ || saved_arguments(*this, {}) == saved_arguments(other, {});
}

}  // namespace tenon
