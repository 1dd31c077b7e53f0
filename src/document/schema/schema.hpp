// Describes the registered types as plain data, with no pointers into plugin code. The Inspector, the checker
// and the translation of former names all use it.
#pragma once

#include "document/json/value.hpp"

#include <tenon/detail/value_type.hpp>

#include <deque>
#include <map>
#include <memory>

namespace tenon {

class CallCatalog;
struct ValueSchema;

inline constexpr std::string_view enabled_key = "enabled";

struct AttributeSchema {
    std::string name;
    const ValueSchema* type = nullptr;
    AttributeHints hints;
};

struct ValueSchema {
    ValueKind kind = ValueKind::boolean;
    std::uint8_t bytes = 0;
    bool is_signed = false;
    AssetCategory category = AssetCategory::any;
    std::string name;  ///< The name of the enum, the struct or the referenced component.
    std::vector<Enumerator> enumerators;
    std::vector<AttributeSchema> attributes;  ///< In the order in which the type lists them.

    /// The element type of a list, map, optional or integer vector, or the enum of a flag set.
    const ValueSchema* element = nullptr;
    const ValueSchema* key = nullptr;  ///< The key type of a map.
    std::size_t length = 0;            ///< The length of a std::array or an integer vector.
    ValueType::Role role = ValueType::Role::plain;
    const CallCatalog* calls = nullptr;  ///< For an item of a call list, the calls that it can name.

    std::vector<const ValueSchema*> alternatives;  ///< The alternatives of a variant. Each is a struct.
    std::string display_name;                      ///< Structs only. If empty, it is derived from `name`.
    std::vector<std::string> former_names;         ///< Structs only.

    /// True for a component or kind that has no attribute named `enabled`. attribute() then returns a
    /// built-in flag with that name. The flag is not listed in `attributes`, and is not added to effective
    /// values.
    bool has_enabled_flag = false;

    /// The value of a new object of this type. For a struct, it has the default of every attribute.
    Value initial;

    [[nodiscard]] const AttributeSchema* attribute(std::string_view attribute_name) const;

    /// Returns the alternative with this current name, or else with this former name. Returns null if there
    /// is none.
    [[nodiscard]] const ValueSchema* alternative(std::string_view alternative_name) const;

    /// Returns the element type of an optional. For any other type, returns the type itself.
    [[nodiscard]] const ValueSchema& without_optional() const {
        return kind == ValueKind::optional ? *element : *this;
    }
};

/// A type, together with the default value that applies at one position.
struct TypedDefault {
    const ValueSchema* type = nullptr;  ///< Null if no registered type covers this position.
    Value initial;

    /// Unwraps an optional. For a variant, returns the alternative that `value` specifies, or else the
    /// default one. For an item of a call list, returns the type that has the arguments of its call.
    [[nodiscard]] TypedDefault held(const Value& value) const;

    /// Returns the type and default of the attribute, item or entry `key` in `value`, which has this type.
    [[nodiscard]] TypedDefault member(const Value& value, std::string_view key) const;

    /// Like member(), for a path of any length.
    [[nodiscard]] TypedDefault at(const Value& value, std::span<const std::string> path) const;
};

struct ActionSchema {
    std::string name;
    std::string tooltip;
};

struct PresetSchema {
    std::string name;
    std::string icon;
    Value values;
};

struct TypeSchema {
    std::string name;
    bool is_kind = false;
    bool runs_in_edit_mode = false;
    bool not_saved = false;
    bool state_in_timeline = false;
    bool bakes = false;
    std::string display_name;
    std::string icon;  ///< Empty for the default icon.
    Shelf shelf = Shelf::entities;
    std::string menu_path;
    std::string source_file;
    int source_line = 0;
    std::vector<std::string> former_names;
    /// The names of its public C++ base classes, whether or not they are registered.
    std::vector<std::string> base_names;
    const ValueSchema* value = nullptr;  ///< Always a struct.
    std::vector<ActionSchema> actions;
    std::vector<PresetSchema> presets;
    Value
        initial_state;  ///< The defaults of the TENON_STATE members. Absent for a type that a script defines.
};

class Schema {
public:
    Schema() = default;
    explicit Schema(std::shared_ptr<const CallCatalog> calls) : calls_(std::move(calls)) {}
    Schema(const Schema&) = delete;
    Schema& operator=(const Schema&) = delete;

    /// The result has a stable address, so that types can refer to each other and to themselves.
    ValueSchema& add_value() { return values_->emplace_back(); }
    const TypeSchema& add_type(TypeSchema type);

    [[nodiscard]] const std::map<std::string, TypeSchema, std::less<>>& types() const { return types_; }
    [[nodiscard]] const TypeSchema* find(std::string_view name) const;

    /// Returns whether `type` is `wanted`, or is a registered type that derives from a class with that name.
    [[nodiscard]] bool is_a(std::string_view type, std::string_view wanted) const;

    /// Returns the calls that the call lists of these types can name. May be null.
    [[nodiscard]] const CallCatalog* calls() const { return calls_.get(); }

    /// Returns an owner that keeps every result of add_value() alive.
    [[nodiscard]] std::shared_ptr<const void> value_storage() const { return values_; }

    /// Returns whether any type, attribute, enumerator or call has a former name.
    [[nodiscard]] bool has_former_names() const;

    /// Returns the type with this current name, or else with this former name.
    [[nodiscard]] const TypeSchema* find_current_or_former(std::string_view name) const;

    // A project can rename the types of its packages. Rename a type before adding any type that refers to it.
    void rename(TypeKey key, std::string_view name) { renamed_.emplace(key, name); }
    [[nodiscard]] std::string_view name_in_project(TypeKey key, std::string_view declared_name) const;

private:
    std::shared_ptr<std::deque<ValueSchema>> values_ = std::make_shared<std::deque<ValueSchema>>();
    std::shared_ptr<const CallCatalog> calls_;
    std::map<std::string, TypeSchema, std::less<>> types_;
    std::map<std::string, const TypeSchema*, std::less<>> by_former_name_;
    std::map<TypeKey, std::string> renamed_;
    bool has_former_names_ = false;
    std::ptrdiff_t values_searched_ = 0;  // For former names.
};

/// Returns the type's name for a programmer, such as "float" or "list of Waypoint".
[[nodiscard]] std::string type_text(const ValueSchema& type);

}  // namespace tenon
