#include <tenon/model.hpp>
#include <tenon/pose.hpp>

#include <algorithm>
#include <bit>
#include <ranges>

namespace tenon {
namespace {

/// Returns a bounding box of the offsets that the morph targets add to the part's positions, in mesh space.
Bounds morph_reach(const ModelPart& part, std::span<const float> weights) {
    Bounds sum{.min = Vec3{0}, .max = Vec3{0}};
    for (const auto& [target, morph] : std::views::zip(part.mesh->morph_targets, part.morphs)) {
        const Vec3 one = target.reach.min * weights[morph];
        const Vec3 other = target.reach.max * weights[morph];
        sum = {.min = sum.min + glm::min(one, other), .max = sum.max + glm::max(one, other)};
    }
    return sum;
}

Bounds widened(const Bounds& bounds, const Bounds& reach) {
    return {.min = bounds.min + reach.min, .max = bounds.max + reach.max};
}

// The code below runs for each bone of each character in each frame, so it works on whole columns at once.
using Column = float __attribute__((vector_size(sizeof(Vec4))));

Column column_of(const Mat4& matrix, int index) {
    return std::bit_cast<Column>(matrix[index]);
}

Column absolute(Column column) {
    return column < 0 ? -column : column;
}

/// Returns `parent * pose.matrix()`.
Mat4 composed(const Mat4& parent, const NodePose& pose) {
    const glm::mat3 axes = glm::mat3_cast(pose.rotation);
    const auto transformed = [&](const Vec3& vector) {
        return (column_of(parent, 0) * vector.x) + (column_of(parent, 1) * vector.y) +
               (column_of(parent, 2) * vector.z);
    };
    return {std::bit_cast<Vec4>(transformed(axes[0]) * pose.scale.x),
            std::bit_cast<Vec4>(transformed(axes[1]) * pose.scale.y),
            std::bit_cast<Vec4>(transformed(axes[2]) * pose.scale.z),
            std::bit_cast<Vec4>(transformed(pose.position) + column_of(parent, 3))};
}

/// The box around transformed boxes.
class BoundsSum {
public:
    void add(const Bounds& box, const Mat4& matrix) {
        if (box.empty()) {
            return;
        }
        const Vec3 center = box.center();
        const Vec3 half = box.size() / 2.0F;
        const Column x = column_of(matrix, 0);
        const Column y = column_of(matrix, 1);
        const Column z = column_of(matrix, 2);
        const Column middle = (x * center.x) + (y * center.y) + (z * center.z) + column_of(matrix, 3);
        const Column reach = (absolute(x) * half.x) + (absolute(y) * half.y) + (absolute(z) * half.z);
        least_ = middle - reach < least_ ? middle - reach : least_;
        greatest_ = middle + reach > greatest_ ? middle + reach : greatest_;
    }

    [[nodiscard]] Bounds bounds() const {
        return {.min = {least_[0], least_[1], least_[2]}, .max = {greatest_[0], greatest_[1], greatest_[2]}};
    }

private:
    Column least_ = Column{} + HUGE_VALF;
    Column greatest_ = Column{} - HUGE_VALF;
};

}  // namespace

Mat4 LocalMatrices::add(const ModelNode& node, const NodePose& pose) {
    if (!node.avoids_shear || node.parent < 0) {
        stretches_.push_back(glm::abs(pose.scale));
        return pose.matrix();
    }
    constexpr float least = 1e-6F;
    const Vec3 parent = glm::max(stretches_[static_cast<std::size_t>(node.parent)], least);
    stretches_.push_back(parent * glm::abs(pose.scale));
    Mat4 matrix = glm::scale(Mat4{1}, 1.0F / parent) * glm::mat4_cast(pose.rotation) *
                  glm::scale(Mat4{1}, parent * pose.scale);
    matrix[3] = Vec4{pose.position, 1};
    return matrix;
}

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
    std::vector<Vec3> positions{std::from_range, std::views::transform(mesh.vertices, &Vertex::position)};
    for (const auto& [target, morph] : std::views::zip(mesh.morph_targets, part.morphs)) {
        for (const MorphDelta& delta : target.deltas) {
            positions[delta.vertex] += delta.position * weights[morph];
        }
    }
    for (std::size_t index = 0; index < positions.size(); ++index) {
        Mat4 matrix = matrices.empty() ? matrix_of(part) : Mat4{0};
        for (int slot = 0; slot < 4 && !matrices.empty(); ++slot) {
            matrix += matrices[mesh.skin[index].joints[slot]] * mesh.skin[index].weights[slot];
        }
        positions[index] = matrix * Vec4{positions[index], 1};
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

ModelPose Model::pose(std::span<const NodePose> local, std::vector<float> weights) const {
    std::vector<Mat4> matrices;
    matrices.reserve(nodes.size());
    const bool any_avoids_shear = std::ranges::any_of(nodes, &ModelNode::avoids_shear);
    LocalMatrices to_parents;
    static constexpr Mat4 identity{1};
    for (const auto& [node, placed] : std::views::zip(nodes, local)) {
        const Mat4& parent = node.parent < 0 ? identity : matrices[static_cast<std::size_t>(node.parent)];
        matrices.push_back(any_avoids_shear ? parent * to_parents.add(node, placed)
                                            : composed(parent, placed));
    }
    return pose(std::move(matrices), std::move(weights));
}

ModelPose Model::pose(std::vector<Mat4> matrices, std::vector<float> weights) const {
    ModelPose posed{.nodes = std::move(matrices), .weights = std::move(weights)};
    if (posed.weights.empty()) {
        posed.weights = rest.weights;
    }
    BoundsSum sum;
    for (const ModelPart& part : parts) {
        const Bounds reach = morph_reach(part, posed.weights);
        if (part.joints.empty()) {
            sum.add(widened(part.mesh_bounds, reach), posed.matrix_of(part));
        }
        for (const SkinJoint& joint : part.joints) {
            if (!joint.bounds.empty()) {
                sum.add(part.morphs.empty()
                            ? joint.bounds
                            : widened(joint.bounds, reach.transformed(glm::mat3{joint.inverse_bind})),
                        posed.nodes[static_cast<std::size_t>(joint.node)]);
            }
        }
    }
    posed.bounds = sum.bounds();
    return posed;
}

Model Model::of_node(std::size_t node) const {
    // The matrix of the node's entity. It differs from the node's own matrix if a node avoids shear.
    Mat4 of_entity{1};
    bool differs = false;
    for (int each = static_cast<int>(node); each >= 0; each = nodes[static_cast<std::size_t>(each)].parent) {
        of_entity = nodes[static_cast<std::size_t>(each)].rest.matrix() * of_entity;
        differs = differs || nodes[static_cast<std::size_t>(each)].avoids_shear;
    }
    const std::optional<Mat4> into_entity = invert(of_entity);
    Model own{.nodes = nodes, .only_node = static_cast<int>(node)};
    std::ranges::transform(rest.nodes, std::back_inserter(own.rest.nodes),
                           [&](const Mat4& matrix) { return into_entity.value_or(Mat4{1}) * matrix; });
    own.follows_ancestors = differs && into_entity;
    const Mat4 rigid = own.follows_ancestors ? own.rest.nodes[node] : Mat4{1};

    // The morphs of one node are contiguous.
    const auto of_this_node = std::ranges::equal_range(morphs, own.only_node, {}, &ModelMorph::node);
    const auto first_morph = static_cast<std::size_t>(of_this_node.begin() - morphs.begin());
    own.morphs.assign_range(of_this_node);
    own.rest.weights.assign_range(std::span{rest.weights}.subspan(first_morph, own.morphs.size()));
    for (const ModelPart& original : parts) {
        if (std::cmp_equal(original.node, node)) {
            ModelPart part = original;
            part.node = own.follows_ancestors ? part.node : -1;
            part.transform = part.joints.empty() ? rigid : own.rest.matrix_of(part.joints.front());
            std::ranges::for_each(part.morphs, [&](std::size_t& morph) { morph -= first_morph; });
            own.add(std::move(part));
        }
    }
    return own;
}

}  // namespace tenon
