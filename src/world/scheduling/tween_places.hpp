// The numbers inside attributes and transforms, found by names such as "color.a" or "position.y".
#pragma once

#include <tenon/attribute_path.hpp>

#include <functional>

namespace tenon {

// The functions that take a path throw std::invalid_argument if it does not lead to numbers.

/// Calls `use` with the attribute, from inside the plugin's serialize().
void with_attribute(Plugin& plugin, std::string_view path, bool for_writing,
                    const std::function<void(const ValuePlace&)>& use);

/// Returns the path of the attribute that is at that place, or nothing if there is none.
[[nodiscard]] std::optional<std::string> attribute_at(Plugin& plugin, const ValuePlace& place);

// These two work with the plain member variables that are attributes, or that TENON_STATE lists.

[[nodiscard]] std::optional<std::string> member_at(Plugin& plugin, const ValuePlace& place);
[[nodiscard]] ValuePlace find_member(Plugin& plugin, std::string_view path);

[[nodiscard]] TweenValue read_transform(const Transform& transform, std::string_view path,
                                        bool wants_quaternion);
void write_transform(Transform& transform, std::string_view path, const TweenValue& value);

}  // namespace tenon
