#include "assets/models/model.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {

Bounds Mesh::bounds(const Mat4& matrix) const {
    Bounds result;
    for (const Vertex& vertex : vertices) {
        result.add(Vec3{matrix * Vec4{vertex.position, 1}});
    }
    return result;
}

std::vector<Vec3> ModelPose::positions_of(const ModelPart& part) const {
    const Mesh& mesh = *part.mesh;
    std::vector<Mat4> matrices;
    std::ranges::transform(part.joints, std::back_inserter(matrices),
                           [this](const SkinJoint& joint) { return matrix_of(joint); });
    std::vector<Vec3> positions;
    positions.reserve(mesh.vertices.size());
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        Mat4 matrix = matrices.empty() ? matrix_of(part) : Mat4{0};
        for (int slot = 0; slot < 4 && !matrices.empty(); ++slot) {
            matrix += matrices[mesh.skin[index].joints[slot]] * mesh.skin[index].weights[slot];
        }
        positions.emplace_back(matrix * Vec4{mesh.vertices[index].position, 1});
    }
    return positions;
}

void Model::add(ModelPart part) {
    part.mesh_bounds = part.mesh->bounds();
    for (const Vec3& position : rest.positions_of(part)) {
        bounds.add(position);
    }
    rest.bounds = bounds;
    parts.push_back(std::move(part));
}

bool Model::has_skin() const {
    return std::ranges::any_of(parts, [](const ModelPart& part) { return !part.joints.empty(); });
}

std::optional<std::size_t> Model::find_node(std::string_view name) const {
    const auto found = std::ranges::find(nodes, name, &ModelNode::name);
    return found != nodes.end() ? std::optional<std::size_t>{found - nodes.begin()} : std::nullopt;
}

ModelPose Model::pose(std::span<const NodePose> local) const {
    std::vector<Mat4> matrices;
    matrices.reserve(nodes.size());
    for (const auto& [node, placed] : std::views::zip(nodes, local)) {
        matrices.push_back(node.parent < 0
                               ? placed.matrix()
                               : matrices[static_cast<std::size_t>(node.parent)] * placed.matrix());
    }
    return pose(std::move(matrices));
}

ModelPose Model::pose(std::vector<Mat4> matrices) const {
    ModelPose posed{.nodes = std::move(matrices)};
    for (const ModelPart& part : parts) {
        if (part.joints.empty()) {
            posed.bounds.add(part.mesh_bounds.transformed(posed.matrix_of(part)));
        }
        for (const SkinJoint& joint : part.joints) {
            posed.bounds.add(joint.bounds.transformed(posed.nodes[static_cast<std::size_t>(joint.node)]));
        }
    }
    return posed;
}

Model Model::of_node(std::size_t node) const {
    Model own{.nodes = nodes, .only_node = static_cast<int>(node)};
    const Mat4 into_node = glm::inverse(rest.nodes[node]);
    std::ranges::transform(rest.nodes, std::back_inserter(own.rest.nodes),
                           [&](const Mat4& matrix) { return into_node * matrix; });
    for (ModelPart part : parts) {
        if (std::cmp_equal(part.node, node)) {
            part.node = -1;
            part.transform = part.joints.empty() ? Mat4{1} : own.rest.matrix_of(part.joints.front());
            own.add(std::move(part));
        }
    }
    return own;
}

}  // namespace tenon
