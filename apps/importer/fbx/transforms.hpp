// FBX's transforms, as plain position, rotation and scale.
//
// A node's matrix is T * Roff * Rp * Rpre * R * Rpost^-1 * Rp^-1 * Soff * Sp * S * Sp^-1, where p is a pivot
// and off an offset. Its geometric transform applies to its meshes, and not to its children.
#pragma once

#include "assets/import/imported_model.hpp"
#include "importer/fbx/objects.hpp"

namespace tenon::fbx {

[[nodiscard]] Mat4 geometric_transform(const Record& model);

/// Sets the rest poses of the nodes, and corrects the tracks as Assimp gives them: without pivots or
/// inheritance modes, and with the post-rotation not inverted. `models` has each node's record, or an empty
/// one.
void apply_transforms(const Objects& objects, std::span<const Record* const> models, ImportedModel& model);

}  // namespace tenon::fbx
