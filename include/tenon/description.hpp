// What a type can say about itself beyond its attributes: labels, ranges, former names, actions and its looks
// in the editor.
//
//     static void describe(tenon::Description<Spinner>& type) {
//         type.formerly("Rotator");
//         type.attribute(&Spinner::speed).range(0, 360).formerly("velocity");
//         type.action("Reverse", &Spinner::reverse);
//     }
//
// An enum is described by a free function in its own namespace:
//
//     inline void describe(tenon::EnumDescription<Stance>& type) {
//         type.value<Stance::walk>().formerly("stroll");
//     }
#pragma once

#include <tenon/detail/type_name.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenon {

class FunctionCall;
class Plugin;
class SystemPlugin;
struct ValueType;

/// Where the editor lists a kind of entity.
enum class Shelf : std::uint8_t { primitives, lights, entities };

/// How the editor shows an attribute. Ranges shape the control only: loaded values are never clamped.
struct AttributeHints {
    std::string label;  ///< Empty for the name spelled out.
    std::string tooltip;
    std::optional<double> minimum;
    std::optional<double> maximum;
    double step = 0;  ///< 0 for any.
    bool multiline = false;
    std::vector<std::string> former_names;
    std::string heading;  ///< Stands above it.

    /// It is hidden unless the attribute of that name has one of the values, as a file spells them.
    std::string shown_by;
    std::vector<std::string> shown_for;
};

/// A parameter of a function, or its result.
struct FunctionParameter {
    std::string name;  ///< Empty unless the description gives one.
    const ValueType* type = nullptr;
    bool is_optional = false;
    bool needs_entity = false;  ///< It is an Entity, for which a script may not pass nil.
    std::shared_ptr<void> (*make_example)() = nullptr;  ///< Gives a default object of the type.

    /// Whether a caller may leave it out: it is optional, or a struct whose members have defaults.
    [[nodiscard]] bool is_omittable() const;
};

/// A function that can be called by name. See function.hpp.
struct FunctionType {
    std::string name;
    std::vector<FunctionParameter> parameters;
    std::optional<FunctionParameter> result;
    bool is_const = false;
    std::function<void(Plugin&, FunctionCall&)> run;
};

/// What only a system can say about itself.
struct SystemHints {
    /// Another system, by its class or else by its name.
    struct Neighbor {
        TypeKey key{};
        std::string name;
    };

    std::string name;  ///< Empty for the class's name.
    std::vector<Neighbor> before;
    std::vector<Neighbor> after;
    bool before_components = false;
    bool draws_in_edit_mode = false;
    std::function<std::string(const Plugin&)> check_settings;
};

struct TypeHints {
    /// An attribute, picked by the address of its member or else by its name.
    struct Attribute {
        const void* address = nullptr;
        std::string name;
        AttributeHints hints;
    };

    struct Action {
        std::string name;
        std::string tooltip;
        std::function<void(Plugin&)> run;
    };

    std::vector<std::string> former_names;
    bool runs_in_edit_mode = false;
    std::string display_name;
    std::string icon;
    Shelf shelf = Shelf::entities;
    std::vector<Attribute> attributes;
    std::vector<Action> actions;
    std::vector<FunctionType> functions;
    SystemHints system;
};

namespace detail {

template <class T, class Member>
FunctionType function_type(Member member);

}  // namespace detail

class FunctionDescription {
public:
    FunctionDescription(TypeHints& type, std::string_view name, FunctionType function);

    /// Names the parameters, for the signature that error messages show.
    FunctionDescription& parameters(std::initializer_list<std::string_view> names);

private:
    TypeHints* type_;
    std::size_t index_;
};

class AttributeDescription {
public:
    AttributeDescription(TypeHints& type, const void* address, std::string_view name);

    AttributeDescription& label(std::string_view text);
    AttributeDescription& tooltip(std::string_view text);
    AttributeDescription& range(double minimum, double maximum);
    AttributeDescription& at_least(double minimum);
    AttributeDescription& step(double step);
    AttributeDescription& multiline();

    /// Begins a group of attributes in the Inspector.
    AttributeDescription& heading(std::string_view text);

    /// Hides it in the Inspector unless an enum or a flag has one of those values, as a file spells them:
    /// `shown_if("shape", {"sphere", "capsule"})` or `shown_if("hollow", {"true"})`.
    AttributeDescription& shown_if(std::string_view attribute,
                                   std::initializer_list<std::string_view> values);

    /// Values saved under that name are read as this attribute's.
    AttributeDescription& formerly(std::string_view name);

private:
    AttributeHints& hints();

    TypeHints* type_;
    std::size_t index_;
};

template <class T>
class Description {
public:
    Description(const T& prototype, TypeHints& hints) : prototype_(&prototype), hints_(&hints) {}

    template <class Member, class Owner>
    AttributeDescription attribute(Member Owner::* member) {
        return {*hints_, &(prototype_->*member), {}};
    }

    /// For an attribute that a hand-written serialize() names.
    AttributeDescription attribute(std::string_view name) { return {*hints_, nullptr, name}; }

    /// Components saved under that type name are read as this type.
    Description& formerly(std::string_view name) {
        hints_->former_names.emplace_back(name);
        return *this;
    }

    /// The type gets on_start, the updates and on_stop in edit mode too. What it writes there is never saved.
    Description& runs_in_edit_mode() {
        hints_->runs_in_edit_mode = true;
        return *this;
    }

    /// A named function: a button in the Inspector, and what Entity::call runs for "Type.Name". `run` is a
    /// member function, or takes a T&. What it writes in edit mode is one undo step.
    template <class Function>
    Description& action(std::string_view name, Function run, std::string_view tooltip = {}) {
        if constexpr (std::is_base_of_v<Plugin, T> && std::is_invocable_v<const Function&, T&>) {
            hints_->actions.push_back(
                {.name = std::string{name}, .tooltip = std::string{tooltip}, .run = [run](Plugin& plugin) {
                     static_cast<void>(std::invoke(run, static_cast<T&>(plugin)));
                 }});
        } else {
            static_assert(false,
                          "An action is a member function of a component or a kind, with no parameters.");
        }
        return *this;
    }

    /// A member function that Lua and call_function() can call by that name. See function.hpp.
    template <class Member>
    FunctionDescription function(std::string_view name, Member member) {
        return {*hints_, name, detail::function_type<T>(member)};
    }

    /// What the editor calls the type. By default it is the type's name spelled out, for a kind without a
    /// trailing EntityPlugin, Plugin or Entity.
    Description& display_name(std::string_view name) {
        hints_->display_name = name;
        return *this;
    }

    /// The name of a solid Font Awesome 6 icon, such as "flag".
    Description& icon(std::string_view name) {
        hints_->icon = name;
        return *this;
    }

    /// For a kind. The default is Shelf::entities.
    Description& shelf(Shelf shelf) {
        hints_->shelf = shelf;
        return *this;
    }

    // The rest is for systems. In each phase they run after the components, the built-in ones first and the
    // others by name, unless these say otherwise.

    /// In each phase it runs before that system, or after it, if the project has one of that class.
    template <class Other>
    Description& before() {
        system().before.push_back({.key = type_key<Other>, .name = {}});
        return *this;
    }

    template <class Other>
    Description& after() {
        system().after.push_back({.key = type_key<Other>, .name = {}});
        return *this;
    }

    /// Likewise by name, such as "tenon.physics". It is an error if there is no such system.
    Description& before(std::string_view name) {
        system().before.push_back({.name = std::string{name}});
        return *this;
    }

    Description& after(std::string_view name) {
        system().after.push_back({.name = std::string{name}});
        return *this;
    }

    /// Its on_fixed_update, on_update and on_late_update come before those of the components.
    Description& before_components() {
        system().before_components = true;
        return *this;
    }

    /// It gets on_draw in the editor's Game view outside play too.
    Description& draws_in_edit_mode() {
        system().draws_in_edit_mode = true;
        return *this;
    }

    /// The name under which scripts, settings and other systems know it, in place of its class's.
    Description& system_name(std::string_view name) {
        system().name = name;
        return *this;
    }

    /// `check(const T&)` gets an instance that has one setting from the project, and the defaults of the
    /// others. It returns what that setting must be, such as "an even number", or nothing if it is fine.
    template <class Check>
    Description& check_settings(Check check) {
        system().check_settings = [check](const Plugin& plugin) -> std::string {
            return std::invoke(check, static_cast<const T&>(plugin));
        };
        return *this;
    }

private:
    SystemHints& system() {
        static_assert(std::is_base_of_v<SystemPlugin, T>, "Only a tenon::SystemPlugin can say this.");
        return hints_->system;
    }

    const T* prototype_;
    TypeHints* hints_;
};

struct Enumerator {
    std::string name;  ///< As saved: the C++ name, less a trailing underscore.
    std::int64_t value = 0;
    std::string title;  ///< Empty for the name spelled out.
    std::vector<std::string> former_names;

    Enumerator& label(std::string_view text);
    Enumerator& formerly(std::string_view former_name);
};

namespace detail {

template <auto... Values>
constexpr const char* signature_listing() {
    return __PRETTY_FUNCTION__;
}

/// Adds the named values in a signature_listing() of consecutive values from `first`.
void add_enumerators(std::vector<Enumerator>& list, std::string_view signature, std::int64_t first);
Enumerator& find_enumerator(std::vector<Enumerator>& list, std::string_view signature, std::int64_t value);

}  // namespace detail

/// Enumerators from -128 to 255 are found unaided. Naming any other through value() adds it.
template <class E>
class EnumDescription {
public:
    explicit EnumDescription(std::vector<Enumerator>& list) : list_(&list) {}

    template <E Value>
    Enumerator& value() {
        return detail::find_enumerator(*list_, detail::signature_listing<Value>(),
                                       static_cast<std::int64_t>(Value));
    }

private:
    std::vector<Enumerator>* list_;
};

}  // namespace tenon
