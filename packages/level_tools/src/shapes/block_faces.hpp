// The faces of a Block: a box from which a room and openings are cut.
#pragma once

#include "shapes/face_list.hpp"

#include <tenon/level_tools/shapes.hpp>

namespace tenon::level_tools {

/// `half` is half of the block's size. Only the first Block::most_openings openings are cut.
void add_block_faces(FaceList& faces, const Block& block, const Vec3& half);

}  // namespace tenon::level_tools
