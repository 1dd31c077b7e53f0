// Functions: member functions of components, kinds and systems that Lua and C++ can call by name.
//
//     static void describe(tenon::Description<Door>& type) {
//         type.function("open_to", &Door::open_to).parameters({"degrees"});
//     }
//
// A parameter or a result can have any attribute type, or be an Entity, a std::vector of entities or a
// std::string_view. A caller may omit a parameter that is a std::optional or a struct.
#pragma once

#include <tenon/detail/value_type.hpp>

#include <array>
#include <expected>
#include <optional>
#include <span>
#include <stdexcept>
#include <tuple>

namespace tenon {

/// A function throws this to reject a call. The caller gets the error, and the function's plugin keeps
/// running. Any other exception disables that plugin.
struct CallError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Returns a component of the entity, or throws a CallError if the entity does not have it. This is for a
/// system's function that takes an entity as a parameter.
template <class Component>
[[nodiscard]] Component& component_for_call(Entity entity) {
    auto* component = entity.get<Component>();
    if (component == nullptr) {
        throw CallError{(entity ? entity.name() : "a destroyed entity") + " has no " +
                        std::string{type_name<Component>}};
    }
    return *component;
}

/// The caller's side of one call. A script language implements it.
class FunctionCall {
public:
    /// Loads the argument into `value`. Returns false if the caller omitted it. Throws a CallError if it
    /// cannot be converted to that type.
    virtual bool read_argument(std::size_t index, const ValueType& type, void* value) = 0;

    /// Receives the result. It is not called if the function returns nothing, or an empty std::optional.
    virtual void take_result(const ValueType& type, void* value) = 0;

protected:
    ~FunctionCall() = default;
};

namespace detail {

/// Converts a parameter or a result to and from `Stored`, the attribute type in which it is passed.
template <class T>
struct Passed {
    using Stored = T;
    static Stored store(T value) { return value; }
    static T load(Stored& stored) { return std::move(stored); }
};

template <>
struct Passed<Entity> {
    using Stored = EntityRef;
    static Stored store(Entity entity) { return entity; }
    static Entity load(Stored& stored) { return stored; }
};

template <std::same_as<Entity> Item>
struct Passed<std::vector<Item>> {
    using Stored = std::vector<EntityRef>;
    static Stored store(const std::vector<Item>& entities) { return {entities.begin(), entities.end()}; }
    static std::vector<Item> load(Stored& stored) { return {stored.begin(), stored.end()}; }
};

template <>
struct Passed<std::string_view> {
    using Stored = std::string;
    static Stored store(std::string_view text) { return Stored{text}; }
    static std::string_view load(Stored& stored) { return stored; }
};

template <>
struct Passed<const char*> : Passed<std::string_view> {};

/// A parameter or a result that may be absent.
template <class T>
struct Omittable {
    using Inner = T;
    static constexpr bool is_optional = false;
};

template <class T>
struct Omittable<std::optional<T>> {
    using Inner = T;
    static constexpr bool is_optional = true;
};

/// An argument, or the storage for a result. `value` is null for an omitted argument.
struct TypedValue {
    const ValueType* type = nullptr;
    void* value = nullptr;
};

/// Holds one argument or result of the C++ type T during a call.
template <class T>
struct Parcel {
    using Inner = Omittable<T>::Inner;
    using Stored = Passed<Inner>::Stored;

    template <class Given>
    static Parcel of(Given&& value) {
        if constexpr (Omittable<T>::is_optional) {
            return value ? Parcel{Passed<Inner>::store(*std::forward<Given>(value)), true} : Parcel{};
        } else {
            return {Passed<Inner>::store(std::forward<Given>(value)), true};
        }
    }

    [[nodiscard]] T unpack() {
        if constexpr (Omittable<T>::is_optional) {
            return is_present ? T{Passed<Inner>::load(stored)} : T{};
        } else {
            return Passed<Inner>::load(stored);
        }
    }

    [[nodiscard]] TypedValue typed() {
        return {.type = &value_type<Stored>(), .value = is_present ? &stored : nullptr};
    }

    static FunctionParameter parameter() {
        return {.type = &value_type<Stored>(),
                .is_optional = Omittable<T>::is_optional,
                .needs_entity = std::is_same_v<T, Entity>,
                .make_example = [] { return std::shared_ptr<void>{std::make_shared<Stored>()}; }};
    }

    Stored stored{};
    bool is_present = false;
};

template <class T, class Result, class... Parameters>
FunctionType make_function(auto member, bool is_const) {
    static_assert(
        ((!std::is_lvalue_reference_v<Parameters> || std::is_const_v<std::remove_reference_t<Parameters>>) &&
         ...),
        "A function takes its parameters by value or by const reference. Use the return value for output.");
    using Outcome = Parcel<std::remove_cvref_t<std::conditional_t<std::is_void_v<Result>, bool, Result>>>;
    FunctionType function{.parameters = {Parcel<std::remove_cvref_t<Parameters>>::parameter()...},
                          .is_const = is_const};
    if constexpr (!std::is_void_v<Result>) {
        function.result = Outcome::parameter();
    }
    function.run = [member](Plugin& plugin, [[maybe_unused]] FunctionCall& call) {
        [[maybe_unused]] std::size_t index = 0;
        [[maybe_unused]] const auto read = [&]<class Argument>(Argument& argument) {
            argument.is_present =
                call.read_argument(index++, value_type<typename Argument::Stored>(), &argument.stored);
        };
        const auto invoke = [&](auto&... arguments) -> decltype(auto) {
            (read(arguments), ...);
            return (static_cast<T&>(plugin).*member)(arguments.unpack()...);
        };
        std::tuple<Parcel<std::remove_cvref_t<Parameters>>...> arguments;
        if constexpr (std::is_void_v<Result>) {
            std::apply(invoke, arguments);
        } else if (Outcome outcome = Outcome::of(std::apply(invoke, arguments)); outcome.is_present) {
            call.take_result(value_type<typename Outcome::Stored>(), &outcome.stored);
        }
    };
    return function;
}

template <class T, class Result, class Owner, class... Parameters>
FunctionType function_for(Result (Owner::*member)(Parameters...)) {
    return make_function<T, Result, Parameters...>(member, false);
}

template <class T, class Result, class Owner, class... Parameters>
FunctionType function_for(Result (Owner::*member)(Parameters...) const) {
    return make_function<T, Result, Parameters...>(member, true);
}

template <class T, class Member>
FunctionType function_type(Member member) {
    static_assert(std::is_base_of_v<Plugin, T> && std::is_member_function_pointer_v<Member>,
                  "A function is a member function of a component, a kind or a system.");
    return function_for<T>(member);
}

/// Calls `use(std::span<const TypedValue>)` with copies of the arguments, and returns its result.
template <class Use, class... Arguments>
auto with_arguments(Use use, const Arguments&... arguments) {
    return [&use](auto... parcels) {
        return use(std::array<TypedValue, sizeof...(parcels)>{parcels.typed()...});
    }(Parcel<std::decay_t<const Arguments>>::of(arguments)...);
}

/// Holds true if the function returned a result, or an error message.
using CallOutcome = std::expected<bool, std::string>;
CallOutcome call_by_name(Entity entity, std::string_view name, std::span<const TypedValue> arguments,
                         TypedValue result);
CallOutcome call_by_name(World& world, std::string_view name, std::span<const TypedValue> arguments,
                         TypedValue result);

}  // namespace detail

/// Calls a function by name, without needing its class. `target` is an entity for a function of one of its
/// components, or the world for a function of a system:
///
///     tenon::call_function(door, "Door.open_to", 45);
///     const auto ticks = tenon::call_function<int>(world(), "Poison.ticks_since", 3);
///
/// Arguments and results are converted like saved values, so you can pass an integer for a float. If the call
/// fails, the error is a message that shows the function's signature.
template <class Result = void, class Target, class... Arguments>
std::expected<Result, std::string> call_function(Target&& target, std::string_view name,
                                                 const Arguments&... arguments) {
    const auto call = [&](detail::TypedValue result) {
        return detail::with_arguments(
            [&](std::span<const detail::TypedValue> typed) {
                return detail::call_by_name(std::forward<Target>(target), name, typed, result);
            },
            arguments...);
    };
    if constexpr (std::is_void_v<Result>) {
        return call({}).transform([](bool) {});
    } else {
        detail::Parcel<Result> result{.is_present = true};
        return call(result.typed()).transform([&](bool has_result) {
            result.is_present = has_result;
            return result.unpack();
        });
    }
}

}  // namespace tenon
