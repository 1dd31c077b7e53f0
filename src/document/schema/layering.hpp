// A value comes from up to three layers: the default in the code, the value inherited from a prefab or a base
// file, and the value stored in one file. These functions read and edit the stored layer when the type is
// known.
#pragma once

#include "document/schema/schema.hpp"

namespace tenon {

/// Like overlay(base, over), but where `base` does not set a map or a variant, `over` is applied to the
/// code's default for it.
[[nodiscard]] Value overlay(const Value& base, const Value& over, const ValueSchema& type);

struct LayeredValue {
    TypedDefault known;
    Value inherited;  ///< Absent unless `stored` is an override.
    Value stored;
};

/// Returns `layers.stored`, changed so that the value at `path` is `value`. An absent value resets it. As
/// little as possible is stored. A vector or a list is stored whole, and a variant with its `$type`. An
/// override of a map only stores the changed entries, with a removal mark for each removed entry.
[[nodiscard]] Value stored_after_edit(const LayeredValue& layers, std::span<const std::string> path,
                                      const Value& value);

}  // namespace tenon
