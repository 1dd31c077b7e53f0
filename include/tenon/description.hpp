// Optional metadata of a type and its attributes: labels, ranges, former names, actions, and how the editor
// shows it.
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

class AssetCheck;
class FunctionCall;
class Plugin;
class SystemPlugin;
struct ValueType;

/// The shelf on which the editor lists a kind of entity.
enum class Shelf : std::uint8_t { primitives, lights, entities, effects, level, ui };

/// How the editor shows an attribute. A range only limits the control: loaded values are never clamped.
struct AttributeHints {
    /// A control that replaces the usual one for the attribute's type.
    enum class Control : std::uint8_t { usual, layer, layer_mask, one_row };

    std::string label;  ///< If empty, the attribute's name is used, split into words.
    std::string tooltip;
    std::optional<double> minimum;
    std::optional<double> maximum;
    double step = 0;  ///< 0 allows any value.
    bool multiline = false;
    std::vector<std::string> former_names;
    std::string heading;  ///< A heading that is shown above the attribute.

    /// The attribute is hidden unless the attribute named by `shown_by` has one of the values in `shown_for`.
    /// The values are spelled as in a saved file.
    std::string shown_by;
    std::vector<std::string> shown_for;

    Control control = Control::usual;
    bool translated = false;
    std::string plural;  ///< For a translated text, the attribute that has its plural.
    bool defaults_to_actions = false;
};

/// A parameter of a function, or its result.
struct FunctionParameter {
    std::string name;  ///< Empty unless the description names the parameter.
    const ValueType* type = nullptr;
    bool is_optional = false;
    bool needs_entity = false;  ///< True for an Entity, for which a script may not pass nil.
    std::function<std::shared_ptr<void>()> make_example;  ///< Returns a default object of the type.
    AttributeHints hints;  ///< How a call list shows the argument in the Inspector.

    /// Returns true if a caller may omit the parameter, because it is optional or is a struct whose members
    /// have defaults.
    [[nodiscard]] bool is_omittable() const;
};

/// A function that can be called by name. See function.hpp.
struct FunctionType {
    std::string name;
    std::vector<FunctionParameter> parameters;
    std::optional<FunctionParameter> result;
    bool is_const = false;
    std::function<void(Plugin&, FunctionCall&)> run;
    std::vector<std::string> former_names;
    std::string tooltip;
};

/// The parts of a description that only a system has.
struct SystemHints {
    /// Another system, identified by its class or by its name.
    struct Neighbor {
        TypeKey key{};
        std::string name;
    };

    std::string name;  ///< If empty, the name of the class is used.
    std::vector<Neighbor> before;
    std::vector<Neighbor> after;
    bool before_components = false;
    bool draws_in_edit_mode = false;
    bool draws_in_previews = false;
    std::function<std::string(const Plugin&)> check_settings;
};

/// Everything that a type's `describe()` function declares. Description fills it in.
struct TypeHints {
    /// An attribute, identified by the address of its member or by its name.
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

    struct Preset {
        std::string name;
        std::string icon;
        std::string values;
    };

    std::vector<std::string> former_names;
    bool runs_in_edit_mode = false;
    bool not_saved = false;
    bool state_in_timeline = false;
    bool bakes = false;
    std::function<void(const void* values, AssetCheck&)> check;
    std::vector<Preset> presets;
    std::string display_name;
    std::string icon;
    Shelf shelf = Shelf::entities;
    std::vector<Attribute> attributes;
    std::vector<Action> actions;
    std::vector<FunctionType> functions;
    /// The methods of a type that a script defines. A named timer can call them.
    std::vector<Action> methods;
    SystemHints system;
};

namespace detail {

template <class T, class Member>
FunctionType function_type(Member member);

}  // namespace detail

/// Sets the options of a function. Description::function() returns it.
class FunctionDescription {
public:
    FunctionDescription(TypeHints& type, std::string_view name, FunctionType function);

    /// Names the parameters. Error messages show the names, and call lists save arguments under them.
    FunctionDescription& parameters(std::initializer_list<std::string_view> names);

    /// Sets a one-line description, which code editors and the Inspector show.
    FunctionDescription& tooltip(std::string_view text);

    /// Declares a former name. Call lists that were saved with that name call this function.
    FunctionDescription& formerly(std::string_view name);

private:
    TypeHints* type_;
    std::size_t index_;
};

/// Sets how the editor shows an attribute, and its former names. Description::attribute() returns it, and its
/// calls can be chained.
class AttributeDescription {
public:
    AttributeDescription(TypeHints& type, const void* address, std::string_view name);

    /// Sets the label in the Inspector. The default is the attribute's name, split into words.
    AttributeDescription& label(std::string_view text);
    AttributeDescription& tooltip(std::string_view text);

    /// Sets the minimum and maximum of the Inspector's control. Loaded values are never clamped.
    AttributeDescription& range(double minimum, double maximum);

    /// Sets only the minimum of the Inspector's control.
    AttributeDescription& at_least(double minimum);

    /// Sets the step size of the Inspector's control.
    AttributeDescription& step(double step);

    /// Shows a string in a text box with several lines.
    AttributeDescription& multiline();

    /// Marks a string, or a list of them, as text for players, which `tenon strings` collects. `plural` names
    /// another attribute, which has the text's plural.
    AttributeDescription& translated(std::string_view plural = {});

    /// Marks a list for which players see the names of the project's input actions and axes while it is
    /// empty. `tenon strings` then collects those names, split into words.
    AttributeDescription& defaults_to_actions();

    /// Shows an integer as a collision layer, which is picked by its name in the project's settings.
    AttributeDescription& layer();

    /// Shows a LayerMask as a list of the project's collision layers, each with a check mark.
    AttributeDescription& layer_mask();

    /// Shows the members of a small struct side by side, in one row.
    AttributeDescription& one_row();

    /// Shows a heading above the attribute, which begins a group in the Inspector.
    AttributeDescription& heading(std::string_view text);

    /// Hides the attribute in the Inspector unless another attribute, an enum or a bool, has one of these
    /// values. Spell them as in a saved file: `shown_if("shape", {"sphere", "capsule"})` or
    /// `shown_if("hollow", {"true"})`.
    AttributeDescription& shown_if(std::string_view attribute,
                                   std::initializer_list<std::string_view> values);

    /// Declares a former name. Values that were saved under that name are loaded into this attribute.
    AttributeDescription& formerly(std::string_view name);

private:
    AttributeHints& hints();

    TypeHints* type_;
    std::size_t index_;
};

/// Declares the metadata of the type `T`. The engine passes it to the type's static `describe()` function.
template <class T>
class Description {
public:
    Description(const T& prototype, TypeHints& hints) : prototype_(&prototype), hints_(&hints) {}

    /// Returns the description of an attribute, such as `attribute(&Spinner::speed)`.
    template <class Member, class Owner>
    AttributeDescription attribute(Member Owner::* member) {
        return {*hints_, &(prototype_->*member), {}};
    }

    /// Returns the description of an attribute that a hand-written `serialize()` names.
    AttributeDescription attribute(std::string_view name) { return {*hints_, nullptr, name}; }

    /// Declares a former name. Components that were saved under that type name are loaded as this type.
    Description& formerly(std::string_view name) {
        hints_->former_names.emplace_back(name);
        return *this;
    }

    /// Makes the type get on_start, the update callbacks and on_stop in edit mode too. The changes that it
    /// makes there are never saved.
    Description& runs_in_edit_mode() {
        hints_->runs_in_edit_mode = true;
        return *this;
    }

    /// Leaves a system out of saved games, so that it keeps running when one is loaded. For a component or a
    /// kind, it leaves out the whole entity and its descendants.
    Description& not_saved() {
        hints_->not_saved = true;
        return *this;
    }

    /// Adds an action: a function that is a button in the Inspector, and that Entity::call() runs as
    /// "Type.Name". `run` is a member function, or a callable that takes a `T&`. In edit mode, its changes
    /// are one undo step.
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

    /// Exposes a member function, so that Lua and call_function() can call it by that name. See function.hpp.
    template <class Member>
    FunctionDescription function(std::string_view name, Member member) {
        return {*hints_, name, detail::function_type<T>(member)};
    }

    /// Sets the type's name in the editor. The default is the name of the class, split into words. For a
    /// kind, the default omits a trailing `EntityPlugin`, `Plugin` or `Entity`.
    Description& display_name(std::string_view name) {
        hints_->display_name = name;
        return *this;
    }

    /// Sets the type's icon. `name` is the name of a solid Font Awesome 6 icon, such as "flag".
    Description& icon(std::string_view name) {
        hints_->icon = name;
        return *this;
    }

    /// Adds a row to the type's shelf, which creates an entity that has this component. `values` is a JSON
    /// object of attributes, as in a scene file.
    Description& preset(std::string_view name, std::string_view icon, std::string_view values = "{}") {
        hints_->presets.push_back({std::string{name}, std::string{icon}, std::string{values}});
        return *this;
    }

    /// Makes the timeline keep the TENON_STATE members too, so that a past frame can be drawn from them.
    Description& state_in_timeline() {
        hints_->state_in_timeline = true;
        return *this;
    }

    /// Says that a system bakes data for this component or kind, so that an export bakes the scenes that have
    /// it. See bake_cache.hpp.
    Description& bakes() {
        hints_->bakes = true;
        return *this;
    }

    /// Sets the function with which `tenon check` validates a data asset, a component or a kind of this type.
    /// See asset_check.hpp.
    Description& check(void (*function)(const T&, AssetCheck&)) {
        static_assert(!std::is_base_of_v<SystemPlugin, T>, "A system uses check_settings() instead.");
        using Stored = std::conditional_t<std::is_base_of_v<Plugin, T>, Plugin, T>;
        hints_->check = [function](const void* values, AssetCheck& check) {
            function(static_cast<const T&>(*static_cast<const Stored*>(values)), check);
        };
        return *this;
    }

    /// Sets the shelf on which the editor lists a kind or the presets. The default is Shelf::entities.
    Description& shelf(Shelf shelf) {
        hints_->shelf = shelf;
        return *this;
    }

    // The remaining functions are for systems. By default, systems run after the components in each phase:
    // first the built-in systems, and then the others in order of name.

    /// Makes this system run before the system `Other` in each phase, if the project has that system.
    template <class Other>
    Description& before() {
        system().before.push_back({.key = type_key<Other>, .name = {}});
        return *this;
    }

    /// Makes this system run after the system `Other` in each phase, if the project has that system.
    template <class Other>
    Description& after() {
        system().after.push_back({.key = type_key<Other>, .name = {}});
        return *this;
    }

    /// Makes this system run before the system with that name, such as "tenon.physics". It is an error if
    /// there is no such system.
    Description& before(std::string_view name) {
        system().before.push_back({.name = std::string{name}});
        return *this;
    }

    /// Makes this system run after the system with that name. It is an error if there is no such system.
    Description& after(std::string_view name) {
        system().after.push_back({.name = std::string{name}});
        return *this;
    }

    /// Makes the system's on_fixed_update, on_update and on_late_update run before those of the components.
    Description& before_components() {
        system().before_components = true;
        return *this;
    }

    /// Makes the system get on_draw and on_render in edit mode too.
    Description& draws_in_edit_mode() {
        system().draws_in_edit_mode = true;
        return *this;
    }

    /// Like draws_in_edit_mode(), and the system also exists in the worlds that only show something: the
    /// previews of assets, and the past frames of the timeline.
    Description& draws_in_previews() {
        system().draws_in_previews = true;
        return draws_in_edit_mode();
    }

    /// Sets the name by which scripts, settings and other systems refer to this system. The default is the
    /// name of its class.
    Description& system_name(std::string_view name) {
        system().name = name;
        return *this;
    }

    /// Sets a function that validates the system's project settings, one at a time. `check(const T&)` gets an
    /// instance that has one setting from the project, and the defaults for the others. It returns what that
    /// setting must be, such as "an even number", or an empty string if the setting is valid.
    template <class Check>
    Description& check_settings(Check check) {
        system().check_settings = [check](const Plugin& plugin) -> std::string {
            return std::invoke(check, static_cast<const T&>(plugin));
        };
        return *this;
    }

private:
    SystemHints& system() {
        static_assert(std::is_base_of_v<SystemPlugin, T>, "Only a tenon::SystemPlugin can use this.");
        return hints_->system;
    }

    const T* prototype_;
    TypeHints* hints_;
};

/// One named value of an enum.
struct Enumerator {
    std::string name;  ///< The saved name: the C++ name, without a trailing underscore.
    std::int64_t value = 0;
    std::string title;  ///< The label in the editor. If empty, the name is used, split into words.
    std::vector<std::string> former_names;

    /// Sets the label in the editor.
    Enumerator& label(std::string_view text);

    /// Declares a former name. Values that were saved under that name are loaded as this enumerator.
    Enumerator& formerly(std::string_view former_name);
};

namespace detail {

template <auto... Values>
constexpr const char* signature_listing() {
    return __PRETTY_FUNCTION__;
}

/// Adds the enumerators that are named in `signature`, which is the signature_listing() of consecutive values
/// that start at `first`.
void add_enumerators(std::vector<Enumerator>& list, std::string_view signature, std::int64_t first);
Enumerator& find_enumerator(std::vector<Enumerator>& list, std::string_view signature, std::int64_t value);

}  // namespace detail

/// Declares the labels and former names of an enum's values. Enumerators from -128 to 255 are found
/// automatically. To add an enumerator outside that range, call value() for it.
template <class E>
class EnumDescription {
public:
    explicit EnumDescription(std::vector<Enumerator>& list) : list_(&list) {}

    /// Returns the description of one enumerator, such as `value<Stance::walk>()`.
    template <E Value>
    Enumerator& value() {
        return detail::find_enumerator(*list_, detail::signature_listing<Value>(),
                                       static_cast<std::int64_t>(Value));
    }

private:
    std::vector<Enumerator>* list_;
};

}  // namespace tenon
