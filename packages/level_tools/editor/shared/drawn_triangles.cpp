#include "shared/drawn_triangles.hpp"

#include <tenon/content.hpp>
#include <tenon/pose.hpp>

#include <ranges>

namespace tenon::level_tools {

void DrawnTriangles::add(const World& world, Entity entity, const Mat4& from_world) {
    const auto* renderer = entity.read_enabled<MeshRenderer>();
    const std::shared_ptr<const Model> model =
        renderer != nullptr ? world.content().drawn_model(*renderer) : nullptr;
    if (!model) {
        return;
    }
    const std::shared_ptr<const ModelPose> pose = world.content().drawn_pose(*renderer);
    const Mat4 matrix = from_world * entity.read_transform().world_matrix();
    for (const ModelPart& part : model->parts) {
        const glm::mat3 axes{matrix * pose->matrix_of(part)};
        const glm::mat3 for_normals = glm::transpose(glm::inverse(axes));
        const auto first = static_cast<std::uint32_t>(positions.size());
        const std::vector<Vec3> posed = pose->positions_of(part);
        for (const auto& [position, vertex] : std::views::zip(posed, part.mesh->vertices)) {
            const Vec3 normal = glm::normalize(for_normals * vertex.normal);
            positions.emplace_back(matrix * Vec4{position, 1});
            normals.push_back(is_finite(normal) ? normal : Vec3{0, 1, 0});
            uvs.push_back(vertex.uv);
        }
        const int second = glm::determinant(axes) < 0 ? 2 : 1;
        for (const auto corners : std::views::chunk(part.mesh->indices, 3)) {
            indices.insert(indices.end(),
                           {first + corners[0], first + corners[second], first + corners[3 - second]});
        }
    }
}

std::vector<Entity> active_tree(Entity top) {
    std::vector<Entity> tree;
    for (Entity below = top; below; below = below.next_below(top, below.active())) {
        if (below.active()) {
            tree.push_back(below);
        }
    }
    return tree;
}

}  // namespace tenon::level_tools
