// The keyframe editor's controls for one key.
#pragma once

#include <tenon/characters/attribute_clip.hpp>
#include <tenon/inspector_layout.hpp>

namespace tenon::characters {

/// Returns true if the user has changed the key. `type` is that of the track's attribute, or null if it is
/// unknown.
[[nodiscard]] bool lay_out_key_rows(InspectorLayout& layout, AttributeKey& key, const ValueType* type);

}  // namespace tenon::characters
