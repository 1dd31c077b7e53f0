// Lists everything that an item of a call list can name, as plain data. A saved item looks like this:
//
//     {"entity": {"$entity": ID}, "call": "Door.open_to", "arguments": {"degrees": 45}}
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

inline constexpr std::string_view call_key = "call";
inline constexpr std::string_view call_entity_key = "entity";
inline constexpr std::string_view call_instigator_key = "instigator";
inline constexpr std::string_view call_arguments_key = "arguments";

inline constexpr std::string_view instigator_tooltip =
    "Sends the call to the entity that caused the event, such as the body that entered a trigger.";

/// The argument of a call that sets an attribute.
inline constexpr std::string_view call_value_key = "value";

/// Begins the calls of a system, because a system and a component may have the same name.
inline constexpr std::string_view system_call_prefix = "system:";

struct CallParameter {
    AttributeSchema attribute;
    bool is_required = true;
    bool needs_reference = false;  ///< True for an entity or an asset that may not be empty.
};

struct CallSchema {
    enum class Kind : std::uint8_t { action, function, attribute, built_in };

    Kind kind = Kind::action;
    std::string owner;   ///< A component, a kind or a system. For a built-in call, "entity" or "world".
    std::string member;  ///< The name of the action, the function or the attribute.
    bool is_system = false;

    /// A system's function needs an entity if its first parameter is one. `parameters` then leaves that out.
    bool needs_entity = true;
    bool is_query = false;  ///< True for a const function with a result. The Inspector does not offer it.
    std::string owner_title;
    std::string tooltip;
    std::vector<CallParameter> parameters;

    /// The type of an item that names this call. CallCatalog::add() sets it.
    const ValueSchema* item = nullptr;

    /// The calls of that name that the subclasses of `owner` have. CallCatalog::add() sets it.
    const std::vector<const CallSchema*>* of_subclasses = nullptr;
    bool is_of_base_class = false;  ///< True if only those subclasses declare it.

    /// Returns the call to make on a component of that type: this one, or a subclass's that has the same
    /// parameters. Returns null if there is none.
    [[nodiscard]] const CallSchema* on_type(std::string_view type) const;

    /// Returns whether it can be made on an entity that has those types.
    [[nodiscard]] bool suits(std::span<const std::string_view> types) const;

    /// Returns the saved name, such as "Door.open_to".
    [[nodiscard]] std::string name() const;

    /// Returns the name with the parameters, such as "Door.open_to(degrees: float)".
    [[nodiscard]] std::string signature() const;

    /// Returns the type that the call's entity must have, or an empty string if any entity will do.
    [[nodiscard]] std::string_view component() const;

    [[nodiscard]] const ValueSchema& arguments() const { return *item->attribute(call_arguments_key)->type; }
};

class CallCatalog {
public:
    CallCatalog() = default;
    CallCatalog(const CallCatalog&) = delete;
    CallCatalog& operator=(const CallCatalog&) = delete;

    /// Keeps the schema's values alive, so that the parameters of calls can refer to them.
    void keep_values_of(const Schema& schema) { borrowed_.push_back(schema.value_storage()); }

    /// Does nothing if there is already a call with that name.
    void add(CallSchema call, std::span<const std::string> former_owners = {},
             std::span<const std::string> former_members = {});

    /// Lets a list make a call that has been added by the name of a base class of its owner, as in
    /// "Enemy.hurt". It then reaches any subclass that declares it.
    void add_for_base_class(std::string_view name, const std::string& base);

    /// Returns the calls in the order in which they were added.
    [[nodiscard]] const std::deque<CallSchema>& all() const { return calls_; }

    /// Returns the call with this current name, or else with this former name. Returns null if there is none.
    [[nodiscard]] const CallSchema* find(std::string_view name) const;

    /// Says why find() does not know the name, and suggests a similar one.
    [[nodiscard]] std::string unknown_call_message(std::string_view name) const;

    [[nodiscard]] bool has_former_names() const { return has_former_names_; }

private:
    std::deque<CallSchema> calls_;
    std::deque<ValueSchema> values_;
    std::vector<std::shared_ptr<const void>> borrowed_;
    std::map<std::string, const CallSchema*, std::less<>> by_name_;
    std::map<std::string, const CallSchema*, std::less<>> by_former_name_;
    std::map<std::string, const CallSchema*, std::less<>> by_base_class_name_;
    std::map<std::string, std::vector<const CallSchema*>, std::less<>> of_subclasses_;
    bool has_former_names_ = false;
};

/// Returns the call that `item` names, or null. `type` is the type of a call list's items.
[[nodiscard]] const CallSchema* call_named_by(const Value& item, const ValueSchema& type);

}  // namespace tenon
