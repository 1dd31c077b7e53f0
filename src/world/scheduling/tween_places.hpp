// The numbers inside attributes and transforms, found by names such as "color.a" or "position.y".
#pragma once

#include <tenon/tween.hpp>

#include <functional>

namespace tenon {

/// An object that holds a number, a vector, a colour or a rotation.
struct NumberPlace {
    const ValueType* type = nullptr;
    void* address = nullptr;

    /// Returns how many numbers the object holds, or 0 if it is of another type.
    [[nodiscard]] int count() const;
    [[nodiscard]] bool holds_floats() const;

    [[nodiscard]] TweenValue read() const;

    /// An integer is rounded, and limited to the range of its type.
    void write(const TweenValue& value) const;
};

// The functions that take a path throw std::invalid_argument if it does not lead to numbers.

/// Calls `use` with the attribute, from inside the plugin's serialize().
void with_attribute(Plugin& plugin, std::string_view path, bool for_writing,
                    const std::function<void(const NumberPlace&)>& use);

/// Returns the path of the attribute that is at that place, or nothing if there is none.
[[nodiscard]] std::optional<std::string> attribute_at(Plugin& plugin, const NumberPlace& place);

// These two work with the plain member variables that are attributes, or that TENON_STATE lists.

[[nodiscard]] std::optional<std::string> member_at(Plugin& plugin, const NumberPlace& place);
[[nodiscard]] NumberPlace find_member(Plugin& plugin, std::string_view path);

[[nodiscard]] TweenValue read_transform(const Transform& transform, std::string_view path,
                                        bool wants_quaternion);
void write_transform(Transform& transform, std::string_view path, const TweenValue& value);

}  // namespace tenon
