// The Collider's Fit to Mesh action.
#include <tenon/components/collider.hpp>
#include <tenon/content.hpp>
#include <tenon/pose.hpp>
#include <tenon/world.hpp>

#include <algorithm>
#include <cmath>

namespace tenon {
namespace {

void append_vertices(Entity entity, const Mat4& matrix, WorldContent& content, std::vector<Vec3>& vertices) {
    const auto* renderer = entity.read<MeshRenderer>();
    const std::shared_ptr<const Model> model = renderer != nullptr ? content.drawn_model(*renderer) : nullptr;
    if (!model) {
        return;
    }
    for (const ModelPart& part : model->parts) {
        for (const Vec3& position : model->rest.positions_of(part)) {
            vertices.emplace_back(matrix * Vec4{position, 1});
        }
    }
}

/// Returns the vertices of the entity's mesh, in its local space. If it has no mesh, uses the meshes of its
/// descendants.
std::vector<Vec3> drawn_vertices(Entity entity, WorldContent& content) {
    std::vector<Vec3> vertices;
    append_vertices(entity, Mat4{1}, content, vertices);
    const std::optional<Mat4> inverse =
        vertices.empty() ? invert(entity.read_transform().world_matrix()) : std::nullopt;
    for (Entity below = inverse ? entity.next_below(entity) : Entity{}; below;
         below = below.next_below(entity, below.active())) {
        if (below.active()) {
            append_vertices(below, *inverse * below.read_transform().world_matrix(), content, vertices);
        }
    }
    return vertices;
}

/// Rounds to a tenth of a millimetre, so that files contain 0.5 instead of 0.50000006.
float rounded_length(float length) {
    return (std::round(length * 10'000) / 10'000) + 0.0F;
}

}  // namespace

void Collider::fit_to_mesh() {
    auto* content = world().service<WorldContent>();
    const std::vector<Vec3> vertices =
        content != nullptr ? drawn_vertices(entity(), *content) : std::vector<Vec3>{};
    if (vertices.empty()) {
        log_warning("the Collider has no mesh to fit; add a MeshRenderer to the entity or below it");
        return;
    }
    Bounds bounds;
    for (const Vec3& vertex : vertices) {
        bounds.add(vertex);
    }
    float reach = 0;
    for (const Vec3& vertex : vertices) {
        const Vec3 arm = vertex - bounds.center();
        reach = std::max(reach, glm::length(shape == ColliderShape::sphere ? arm : Vec3{arm.x, 0, arm.z}));
    }
    const bool follows_mesh = shape == ColliderShape::convex_hull || shape == ColliderShape::mesh;
    constexpr float thinnest = 0.01F;  // The minimum size, for a flat mesh.
    // Marks the collider as changed, however this function was called.
    static_cast<void>(entity().get<Collider>());
    for (const int axis : {0, 1, 2}) {
        offset[axis] = follows_mesh ? 0 : rounded_length(bounds.center()[axis]);
        size[axis] = shape == ColliderShape::box ? rounded_length(std::max(bounds.size()[axis], thinnest))
                                                 : size[axis];
    }
    if (!follows_mesh && shape != ColliderShape::box) {
        radius = rounded_length(std::max(reach, thinnest));
        height =
            shape == ColliderShape::sphere ? height : rounded_length(std::max(bounds.size().y, thinnest));
    }
}

}  // namespace tenon
