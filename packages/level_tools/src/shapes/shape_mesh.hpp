// The mesh of a greybox shape.
#pragma once

#include <tenon/geometry.hpp>
#include <tenon/level_tools/shapes.hpp>

namespace tenon::level_tools {

struct ShapeMesh {
    Geometry geometry;
    std::string problem;  ///< Why the geometry is not what the attributes ask for. Usually empty.
};

/// It reads only the attributes, so the shape need not be attached to an entity.
[[nodiscard]] ShapeMesh mesh_of(const Shape& shape);

}  // namespace tenon::level_tools
