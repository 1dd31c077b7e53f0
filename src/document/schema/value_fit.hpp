// Checks whether a stored value can be loaded as a type, and describes what the type expects.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Returns the bits of the integer, or nullopt if it does not fit an integer type of that size.
[[nodiscard]] std::optional<std::uint64_t> decode_integer(const Value& value, int bytes, bool is_signed);

/// Converts a saved map key to a value of the key's type. Returns an absent value if the key is incorrectly
/// escaped.
[[nodiscard]] Value map_key_value(std::string_view saved, ValueKind key_kind);

/// Returns whether a value can be loaded as that type. Does not check the contents of lists, maps and
/// structs.
[[nodiscard]] bool fits(const Value& value, const ValueSchema& type);
[[nodiscard]] bool fits_key(std::string_view saved, const ValueSchema& map);

/// Returns whether an item of a flag set identifies one of its 64 bits.
[[nodiscard]] bool fits_flag(const Value& item, const ValueSchema& flags);

/// Describes the form that a file must use, such as "three numbers, such as [0, 1, 0]".
[[nodiscard]] std::string expectation(const ValueSchema& type);
[[nodiscard]] std::string key_expectation(const ValueSchema& map);

}  // namespace tenon
