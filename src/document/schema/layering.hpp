// A value comes from up to three layers: the code's default, what is inherited from a prefab or a base file,
// and what one file stores. This is how the stored layer is read and edited where the type is known.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// As overlay(base, over). Where `base` leaves a map or a variant to the code's default, `over` is laid on
/// that default.
[[nodiscard]] Value overlay(const Value& base, const Value& over, const ValueSchema& type);

struct LayeredValue {
    TypedDefault known;
    Value inherited;  ///< Absent unless `stored` is an override.
    Value stored;
};

/// `layers.stored`, changed so that the value at `path` is `value`. An absent value resets it. As little as
/// possible is stored: a vector or a list whole, a variant with its `$type`, and in an override only those
/// entries of a map that change, with a removal mark for each that goes.
[[nodiscard]] Value stored_after_edit(const LayeredValue& layers, std::span<const std::string> path,
                                      const Value& value);

}  // namespace tenon
