#include "assets/model.hpp"

namespace tenon {

Bounds Mesh::bounds(const Mat4& matrix) const {
    Bounds result;
    for (const Vertex& vertex : vertices) {
        result.add(Vec3{matrix * Vec4{vertex.position, 1}});
    }
    return result;
}

void Model::add(ModelPart part) {
    bounds.add(part.mesh->bounds(part.transform));
    parts.push_back(std::move(part));
}

}  // namespace tenon
