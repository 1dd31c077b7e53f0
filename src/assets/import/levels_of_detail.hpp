// Generates simplified versions of a mesh, with meshoptimizer.
#pragma once

#include <tenon/model.hpp>

namespace tenon {

/// Fills in the mesh's levels of detail. Each has at most 70% of the triangles of the one before. A small
/// mesh gets none, and neither does one with morph targets, whose fine detail may matter in any pose.
void generate_levels_of_detail(Mesh& mesh);

}  // namespace tenon
