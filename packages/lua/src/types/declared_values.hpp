// Holds the values of the attributes that scripts declare. Enums, structs and the containers of those have no
// C++ type, so their ValueTypes are made at run time.
#pragma once

#include <tenon/attributes.hpp>

#include <any>

namespace tenon::lua {

/// Holds one value, as an object of one of the C++ types that a script's attribute can have.
struct AttributeValue {
    std::any object;
    const ValueType* type = nullptr;
    void* (*address)(std::any& object) = nullptr;

    [[nodiscard]] void* get() { return address(object); }
};

template <class T>
[[nodiscard]] AttributeValue hold(T object = {}, const ValueType* type = &value_type<T>()) {
    return {.object = std::move(object), .type = type, .address = [](std::any& held) -> void* {
                return std::any_cast<T>(&held);
            }};
}

/// Returns a value of a new enum, whose enumerators must be numbered from 0. It holds the first one.
[[nodiscard]] AttributeValue hold_enum(const std::string& name, std::vector<Enumerator> enumerators);

/// Returns a value of a new struct. `hints` has an attribute for each of `members`. `place` must differ from
/// that of every other struct in the same declaration, because two may have the same name.
[[nodiscard]] AttributeValue hold_struct(const std::string& name, const std::string& place, TypeHints hints,
                                         std::vector<AttributeValue> members);

// Each of these returns an empty container, whose new elements are copies of `element`.
[[nodiscard]] AttributeValue hold_list_of(AttributeValue element);
[[nodiscard]] AttributeValue hold_map_of(AttributeValue element);
[[nodiscard]] AttributeValue hold_optional_of(AttributeValue element);

}  // namespace tenon::lua
