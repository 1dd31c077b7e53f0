// Reaching a value inside a plugin by a path, such as "color.a" or "waves.0.delay". Tweens and attribute
// clips use this.
#pragma once

#include <tenon/tween.hpp>

#include <functional>

namespace tenon {

/// An object of any attribute type.
struct ValuePlace {
    const ValueType* type = nullptr;
    void* address = nullptr;

    /// Returns how many numbers it holds if it is a number, a vector, a colour or a rotation, and otherwise
    /// 0.
    [[nodiscard]] int count() const;
    [[nodiscard]] bool holds_floats() const;

    // These two are for an object that holds numbers.
    [[nodiscard]] TweenValue read() const;
    /// An integer is rounded, and limited to the range of its type.
    void write(const TweenValue& value) const;
};

/// Calls `use` with the value at that path, from inside the plugin's serialize(). A path is an attribute's
/// name, followed by members, map keys, list indices or the letters of a vector, with dots between them.
/// Returns what is wrong with the path, or an empty string.
[[nodiscard]] std::string visit_attribute(Plugin& plugin, std::string_view path, bool for_writing,
                                          const std::function<void(const ValuePlace&)>& use);

}  // namespace tenon
