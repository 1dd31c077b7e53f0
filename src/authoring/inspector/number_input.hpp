// The numbers that a person gives by typing, scrubbing and sliding. They keep to the attribute's range, which
// a loaded value need not.
#pragma once

#include "authoring/edits/field_type.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

/// Takes a number with a point or a comma, `inf`, `pi`, and arithmetic with + - * / % ^ and brackets. Text
/// that begins with +=, -=, *= or /= works on `current`. A plain number is kept digit for digit.
[[nodiscard]] Result<Value> typed_number(std::string_view text, const Value& current, const FieldType& field);

/// `start` after a drag of that many pixels to the right. One outside the range can move towards it only.
[[nodiscard]] Value scrubbed_number(const Value& start, double pixels, const FieldType& field);

[[nodiscard]] bool has_slider(const FieldType& field);

// A position runs from 0 at the minimum to 1 at the maximum.
[[nodiscard]] Value slider_number(double position, const FieldType& field);
[[nodiscard]] double slider_position(const Value& number, const FieldType& field);

}  // namespace tenon
