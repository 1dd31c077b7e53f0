// Number input by typing, scrubbing and sliders. These inputs are clamped to the attribute's range, although
// a loaded value may be outside it.
#pragma once

#include "authoring/edits/field_type.hpp"

#include <tenon/diagnostic.hpp>

namespace tenon {

/// Accepts a number with a decimal point or comma, `inf`, `pi`, and arithmetic with + - * / % ^ and
/// parentheses. Text that begins with +=, -=, *= or /= is applied to `current`. A plain number keeps its
/// exact digits.
[[nodiscard]] Result<Value> typed_number(std::string_view text, const Value& current, const FieldType& field);

/// Returns `start` after a drag of `pixels` to the right. A value outside the range can only move towards it.
[[nodiscard]] Value scrubbed_number(const Value& start, double pixels, const FieldType& field);

[[nodiscard]] bool has_slider(const FieldType& field);

// A slider position runs from 0 at the minimum to 1 at the maximum.
[[nodiscard]] Value slider_number(double position, const FieldType& field);
[[nodiscard]] double slider_position(const Value& number, const FieldType& field);

}  // namespace tenon
