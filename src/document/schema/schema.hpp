// What the registered types look like, as plain data with no pointer into plugin code. The Inspector, the
// checker and the renaming of old values all work from this.
#pragma once

#include "document/json/value.hpp"

#include <tenon/detail/value_type.hpp>

#include <deque>
#include <map>

namespace tenon {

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
    std::string name;  ///< Of an enum, a struct, or the component referred to.
    std::vector<Enumerator> enumerators;
    std::vector<AttributeSchema> attributes;  ///< In the order listed.

    /// What a list, a map, an optional or an integer vector holds; the enum of a flag set.
    const ValueSchema* element = nullptr;
    const ValueSchema* key = nullptr;  ///< Of a map.
    std::size_t length = 0;            ///< Of a std::array or an integer vector.
    ValueType::Role role = ValueType::Role::plain;

    std::vector<const ValueSchema*> alternatives;  ///< Of a variant. Each is a struct.
    std::string display_name;                      ///< Of a struct. Empty for the name spelled out.
    std::vector<std::string> former_names;         ///< Of a struct.

    /// Of a component or a kind that has no attribute named `enabled`: attribute() then finds the flag of
    /// that name, though it is neither listed nor spelled out among the effective values.
    bool has_enabled_flag = false;

    /// What a new object of this type holds. For a struct, every attribute's default.
    Value initial;

    [[nodiscard]] const AttributeSchema* attribute(std::string_view attribute_name) const;

    /// The alternative that has this name, or else the one that had it. Null if there is none.
    [[nodiscard]] const ValueSchema* alternative(std::string_view alternative_name) const;

    /// What an optional holds. Any other type is itself.
    [[nodiscard]] const ValueSchema& without_optional() const {
        return kind == ValueKind::optional ? *element : *this;
    }
};

/// A type, with the default that applies at one place.
struct TypedDefault {
    const ValueSchema* type = nullptr;  ///< Null if no code claims the place.
    Value initial;

    /// Looks through an optional, and through a variant to the alternative that `value` or the default names.
    [[nodiscard]] TypedDefault held(const Value& value) const;

    /// The attribute, item or entry with that key in `value`, which is of this type.
    [[nodiscard]] TypedDefault member(const Value& value, std::string_view key) const;

    /// As member(), at any depth.
    [[nodiscard]] TypedDefault at(const Value& value, std::span<const std::string> path) const;
};

struct ActionSchema {
    std::string name;
    std::string tooltip;
};

struct TypeSchema {
    std::string name;
    bool is_kind = false;
    bool runs_in_edit_mode = false;
    std::string display_name;
    std::string icon;  ///< Empty for the usual one.
    Shelf shelf = Shelf::entities;
    std::string menu_path;
    std::string source_file;
    int source_line = 0;
    std::vector<std::string> former_names;
    std::vector<std::string> base_names;  ///< Of its public C++ base classes, registered or not.
    const ValueSchema* value = nullptr;   ///< A struct.
    std::vector<ActionSchema> actions;
};

class Schema {
public:
    Schema() = default;
    Schema(const Schema&) = delete;
    Schema& operator=(const Schema&) = delete;

    /// The result stays where it is, so that types can refer to each other and to themselves.
    ValueSchema& add_value() { return values_.emplace_back(); }
    const TypeSchema& add_type(TypeSchema type);

    [[nodiscard]] const std::map<std::string, TypeSchema, std::less<>>& types() const { return types_; }
    [[nodiscard]] const TypeSchema* find(std::string_view name) const;

    /// Whether `type` is `wanted`, or is known and derives from a class of that name.
    [[nodiscard]] bool is_a(std::string_view type, std::string_view wanted) const;

    /// Whether any type, attribute or enumerator has one.
    [[nodiscard]] bool has_former_names() const { return has_former_names_; }

    /// The type that has this name, or else the one that had it.
    [[nodiscard]] const TypeSchema* find_current_or_former(std::string_view name) const;

    // A project can rename the types of its packages. Rename a type before adding any that refers to it.
    void rename(TypeKey key, std::string_view name) { renamed_.emplace(key, name); }
    [[nodiscard]] std::string_view name_in_project(TypeKey key, std::string_view declared_name) const;

private:
    std::deque<ValueSchema> values_;
    std::map<std::string, TypeSchema, std::less<>> types_;
    std::map<std::string, const TypeSchema*, std::less<>> by_former_name_;
    std::map<TypeKey, std::string> renamed_;
    bool has_former_names_ = false;
};

/// The bits of an integer that fits a type of that size, or empty.
[[nodiscard]] std::optional<std::uint64_t> decode_integer(const Value& value, int bytes, bool is_signed);

/// The saved key of a map, as a value of the key's type would be written. Absent if it is badly escaped.
[[nodiscard]] Value map_key_value(std::string_view saved, ValueKind key_kind);

/// Whether a value can be loaded as that type, leaving aside what lists, maps and structs hold.
[[nodiscard]] bool fits(const Value& value, const ValueSchema& type);
[[nodiscard]] bool fits_key(std::string_view saved, const ValueSchema& map);

/// Whether an item of a flag set stands for one of its 64 bits.
[[nodiscard]] bool fits_flag(const Value& item, const ValueSchema& flags);

/// The least that a file must hold for a new value of that type. A struct is empty, so that its attributes
/// follow the code's defaults until they are set.
[[nodiscard]] Value minimal_value(const ValueSchema& type);

/// What an attribute holds after loading `value` over its default: complete, and with nothing of a wrong
/// type. Members that no attribute claims are kept, so that the result can be edited and written back. A
/// quaternion is given as its three angles.
[[nodiscard]] Value effective_value(const Value& value, const ValueSchema& type, const Value& default_value);

/// As a programmer would write it: "float", "list of Waypoint".
[[nodiscard]] std::string type_text(const ValueSchema& type);

/// As a file must spell it: "three numbers, such as [0, 1, 0]".
[[nodiscard]] std::string expectation(const ValueSchema& type);
[[nodiscard]] std::string key_expectation(const ValueSchema& map);

}  // namespace tenon
