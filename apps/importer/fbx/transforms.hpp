// Converts FBX transforms to plain position, rotation and scale.
//
// A node's matrix is T * Roff * Rp * Rpre * R * Rpost^-1 * Rp^-1 * Soff * Sp * S * Sp^-1, where p is a pivot
// and off an offset. A node's geometric transform applies to its meshes, but not to its children.
#pragma once

#include "assets/import/imported_model.hpp"
#include "importer/fbx/objects.hpp"

namespace tenon::fbx {

[[nodiscard]] Mat4 geometric_transform(const Record& model);

/// Sets the rest poses of the nodes, and corrects Assimp's animation tracks, which ignore pivots and
/// inheritance modes and do not invert the post-rotation. `models` holds each node's record, or an empty
/// record if the node has none.
void apply_transforms(const Objects& objects, std::span<const Record* const> models, ImportedModel& model);

}  // namespace tenon::fbx
