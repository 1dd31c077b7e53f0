#include "render/view/picking.hpp"

#include "assets/models/model_cache.hpp"
#include "world/drawn_mesh.hpp"
#include "world/live_world.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {
namespace {

/// Returns whether the ray hits the box within `distance`.
bool reaches(const Ray& ray, const Bounds& bounds, float distance) {
    // Without the margin, rounding errors could miss a box that has no thickness, such as a plane's.
    constexpr float margin = 1e-3F;
    float enters = 0;
    float leaves = distance;
    for (const int axis : {0, 1, 2}) {
        const float one = (bounds.min[axis] - margin - ray.origin[axis]) / ray.direction[axis];
        const float other = (bounds.max[axis] + margin - ray.origin[axis]) / ray.direction[axis];
        enters = std::max(enters, std::min(one, other));
        leaves = std::min(leaves, std::max(one, other));
    }
    return enters <= leaves;
}

/// The Möller-Trumbore intersection test, for both sides of the triangle. Returns a negative value for a
/// miss. In single precision, a ray from far away would slip between small triangles.
float distance_to_triangle(const Ray& ray, const glm::dvec3& corner, const glm::dvec3& first_edge,
                           const glm::dvec3& second_edge) {
    // Triangles overlap by this much, so that no ray slips through the edge between two.
    constexpr double overlap = 1e-5;
    const glm::dvec3 direction = ray.direction;
    const glm::dvec3 across = glm::cross(direction, second_edge);
    const double determinant = glm::dot(first_edge, across);
    if (determinant == 0) {
        return -1;
    }
    const glm::dvec3 offset = glm::dvec3{ray.origin} - corner;
    const glm::dvec3 along = glm::cross(offset, first_edge);
    const double u = glm::dot(offset, across) / determinant;
    const double v = glm::dot(direction, along) / determinant;
    const bool is_inside = u >= -overlap && v >= -overlap && u + v <= 1 + overlap;
    return is_inside ? static_cast<float>(glm::dot(second_edge, along) / determinant) : -1;
}

/// Works in world space, because a matrix that flattens the mesh has no inverse.
void pick_part(const Ray& ray, std::span<const Vec3> positions, const Mesh& mesh, bool double_sided,
               float handedness, PickHit hit, PickHit& nearest) {
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const Vec3 corner = positions[mesh.indices[index]];
        const Vec3 first_edge = positions[mesh.indices[index + 1]] - corner;
        const Vec3 second_edge = positions[mesh.indices[index + 2]] - corner;
        hit.distance = distance_to_triangle(ray, corner, first_edge, second_edge);
        if (hit.distance >= 0 && hit.distance < nearest.distance) {
            const Vec3 front = glm::normalize(glm::cross(first_edge, second_edge)) * handedness;
            const bool is_front = glm::dot(front, ray.direction) < 0;
            hit.point = ray.at(hit.distance);
            hit.normal = is_front ? front : -front;
            nearest = is_front || double_sided ? hit : nearest;
        }
    }
}

void pick_model(const Ray& ray, const MeshRenderer& renderer, ModelCache& models, PickHit& nearest) {
    const std::shared_ptr<const Model> model = model_of(renderer, models);
    const std::shared_ptr<const ModelPose> pose = pose_of(renderer, model);
    const Mat4 matrix = renderer.transform().world_matrix();
    for (std::size_t index = 0; index < model->parts.size(); ++index) {
        const ModelPart& part = model->parts[index];
        std::vector<Vec3> positions = pose->positions_of(part);
        std::ranges::for_each(positions, [&](Vec3& position) { position = matrix * Vec4{position, 1}; });
        pick_part(ray, positions, *part.mesh, material_of(renderer, part, models).double_sided,
                  glm::determinant(glm::mat3{matrix * part.transform}) < 0 ? -1 : 1,
                  {.entity = renderer.entity(), .part = index}, nearest);
    }
}

Bounds own_bounds(Entity entity, const MeshRenderer& renderer, ModelCache& models) {
    const std::shared_ptr<const Model> model = model_of(renderer, models);
    const Bounds bounds =
        model ? pose_of(renderer, model)->bounds.transformed(entity.transform().world_matrix()) : Bounds{};
    return is_finite(bounds.size()) ? bounds : Bounds{};
}

}  // namespace

std::optional<PickHit> pick(const LiveWorld& world, ModelCache& models, const Ray& ray,
                            const EntityFilter& ignored) {
    PickHit nearest{.distance = std::numeric_limits<float>::infinity()};
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        const Bounds bounds = own_bounds(entity, renderer, models);
        if (bounds.empty() || !reaches(ray, bounds, nearest.distance) || (ignored && ignored(entity))) {
            return;
        }
        pick_model(ray, renderer, models, nearest);
    });
    return nearest.entity ? std::optional{nearest} : std::nullopt;
}

std::optional<PickHit> pick(Entity entity, ModelCache& models, const Ray& ray) {
    PickHit nearest{.distance = std::numeric_limits<float>::infinity()};
    const auto* renderer = entity.read<MeshRenderer>();
    if (const Bounds bounds = renderer != nullptr ? own_bounds(entity, *renderer, models) : Bounds{};
        !bounds.empty() && reaches(ray, bounds, nearest.distance)) {
        pick_model(ray, *renderer, models, nearest);
    }
    return nearest.entity ? std::optional{nearest} : std::nullopt;
}

std::vector<Entity> meshes_touching(const LiveWorld& world, ModelCache& models, const Bounds& region) {
    std::vector<Entity> found;
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        const Bounds bounds = own_bounds(entity, renderer, models);
        if (glm::all(glm::lessThanEqual(bounds.min, region.max)) &&
            glm::all(glm::lessThanEqual(region.min, bounds.max))) {
            found.push_back(entity);
        }
    });
    return found;
}

Bounds world_bounds(Entity entity, ModelCache& models) {
    Bounds bounds;
    for (Entity below = entity; below;) {
        const bool counts = below == entity || below.active();
        if (const auto* renderer = below.read_enabled<MeshRenderer>(); counts && renderer != nullptr) {
            bounds.add(own_bounds(below, *renderer, models));
        }
        below = below.next_below(entity, counts);
    }
    return bounds;
}

Bounds world_bounds(const LiveWorld& world, ModelCache& models) {
    Bounds bounds;
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        bounds.add(own_bounds(entity, renderer, models));
    });
    return bounds;
}

}  // namespace tenon
