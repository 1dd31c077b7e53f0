// An attribute that lists calls, like a UnityEvent. A designer chooses the calls in the Inspector, and the
// component decides when they run. tenon.hpp does not include this header.
//
//     tenon::CallList on_pulled;
//     TENON_ATTRIBUTES(on_pulled)
//
//     void pull() { on_pulled.invoke(*this); }
#pragma once

#include <tenon/attributes.hpp>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

/// The arguments of one call, by parameter name. They are converted to the parameters' types when the call
/// runs, so they do not depend on any code.
class CallArguments {
public:
    /// Sets an argument to a value of any attribute type, or to an Entity. A parameter that has no name is
    /// known by its position: "1", "2" and so on.
    template <class T>
    CallArguments& set(std::string_view name, const T& value) {
        using Parcel = detail::Parcel<std::decay_t<const T>>;
        const auto parcel = std::make_shared<Parcel>(Parcel::of(value));
        set_typed(name, parcel->typed(), parcel);
        return *this;
    }

    bool operator==(const CallArguments& other) const;

    /// The engine's archives save and load the arguments themselves.
    void serialize(Archive& /*archive*/) {}

private:
    friend struct CallArgumentsAccess;
    struct Content;

    void set_typed(std::string_view name, const detail::TypedValue& value, std::shared_ptr<void> owner);

    std::shared_ptr<const Content> content_;  // Null if there are no arguments.
};

template <>
inline constexpr ValueType::Role detail::role_of<CallArguments> = ValueType::Role::call_arguments;

/// A list of calls, which run in order when the list is invoked.
struct CallList {
    /// One item of the list. It cannot be an attribute by itself.
    struct Call {
        EntityRef entity{};
        bool instigator = false;  ///< Makes the call go to the instigator instead of to `entity`.

        /// An action, a function or an attribute, such as "Door.Open", "Light.intensity", "entity.destroy"
        /// or "system:Score.add".
        std::string call{};
        CallArguments arguments{};

        TENON_BUILT_IN_ATTRIBUTES(entity, instigator, call, arguments)
        static void describe(Description<Call>& type);

        bool operator==(const Call&) const = default;
    };

    /// The most call lists that can be running inside each other. Beyond that, they count as a loop.
    static constexpr std::size_t max_depth = 32;

    std::vector<Call>
        calls{};  // This must be the only member, because archives treat the object as a vector.

    /// Runs the calls, and returns true if all of them worked. A call that fails logs an error in the name of
    /// `caller`, and the others still run. The calls may destroy the caller's entity, or change this list.
    ///
    /// The instigator is the entity that caused the event, such as the one that entered a trigger. If it has
    /// been destroyed, the calls that go to it are skipped.
    bool invoke(const Plugin& caller, std::optional<Entity> instigator = {}) const;

    /// Works like the function above, for code that belongs to no plugin, such as a test.
    bool invoke(World& world, std::optional<Entity> instigator = {}) const;

    bool operator==(const CallList&) const = default;
};

template <>
inline constexpr ValueType::Role detail::role_of<CallList::Call> = ValueType::Role::call;

template <>
inline constexpr ValueType::Role detail::role_of<CallList> = ValueType::Role::call_list;

}  // namespace tenon
