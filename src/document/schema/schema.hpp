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
    const ValueSchema* element = nullptr;

    /// Of a component or a kind that has no attribute named `enabled`: attribute() then finds the flag of
    /// that name, though it is neither listed nor spelled out among the effective values.
    bool has_enabled_flag = false;

    /// What a new object of this type holds. For a struct, every attribute's default.
    Value initial;

    [[nodiscard]] const AttributeSchema* attribute(std::string_view attribute_name) const;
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

private:
    std::deque<ValueSchema> values_;
    std::map<std::string, TypeSchema, std::less<>> types_;
    std::map<std::string, const TypeSchema*, std::less<>> by_former_name_;
    bool has_former_names_ = false;
};

/// The bits of an integer that fits a type of that size, or empty.
[[nodiscard]] std::optional<std::uint64_t> decode_integer(const Value& value, int bytes, bool is_signed);

/// Whether a value can be loaded as that type, leaving aside what lists and structs hold.
[[nodiscard]] bool fits(const Value& value, const ValueSchema& type);

/// What an attribute holds after loading `value` over its default: complete, and with nothing of a wrong
/// type. Members that no attribute claims are kept, so that the result can be edited and written back.
[[nodiscard]] Value effective_value(const Value& value, const ValueSchema& type, const Value& default_value);

/// As a programmer would write it: "float", "list of Waypoint".
[[nodiscard]] std::string type_text(const ValueSchema& type);

/// As a file must spell it: "three numbers, such as [0, 1, 0]".
[[nodiscard]] std::string expectation(const ValueSchema& type);

}  // namespace tenon
