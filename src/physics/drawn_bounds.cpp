#include "physics/drawn_bounds.hpp"

#include "physics/bodies/ownership.hpp"
#include "world/drawn_mesh.hpp"

namespace tenon {
namespace {

std::optional<Hit> enter_box(const Bounds& box, const Mat4& matrix, const Vec3& origin,
                             const Vec3& direction) {
    const std::optional<Mat4> inverse = invert(matrix);
    if (!inverse || box.empty()) {
        return std::nullopt;
    }
    const Vec3 from{*inverse * Vec4{origin, 1}};
    const Vec3 way{*inverse * Vec4{direction, 0}};
    float enters = -std::numeric_limits<float>::infinity();
    float leaves = std::numeric_limits<float>::infinity();
    Vec3 face{0};
    for (const int axis : {0, 1, 2}) {
        if (way[axis] == 0) {
            leaves = from[axis] >= box.min[axis] && from[axis] <= box.max[axis] ? leaves : -1;
            continue;
        }
        const float one = (box.min[axis] - from[axis]) / way[axis];
        const float other = (box.max[axis] - from[axis]) / way[axis];
        if (std::min(one, other) > enters) {
            enters = std::min(one, other);
            face = Vec3{0};
            face[axis] = way[axis] > 0 ? -1 : 1;
        }
        leaves = std::min(leaves, std::max(one, other));
    }
    if (enters < 0 || enters > leaves) {
        return std::nullopt;
    }
    return Hit{.point = origin + (direction * enters),
               .normal = glm::normalize(glm::transpose(glm::mat3{*inverse}) * face),
               .distance = enters};
}

}  // namespace

std::vector<Hit> cast_ray_at_drawn_bounds(const LiveWorld& world, ModelCache& models, const Vec3& origin,
                                          const Vec3& direction, float distance, const QueryFilter& filter) {
    std::vector<Hit> hits;
    world.each<MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        const std::shared_ptr<const Model> model = model_of(renderer, models);
        std::optional<Hit> hit =
            model ? enter_box(model->bounds, EntityRecord::of(entity)->world_matrix(), origin, direction)
                  : std::nullopt;
        if (!hit || hit->distance > distance) {
            return;
        }
        hit->entity = body_or_self(entity);
        hit->collider = entity;
        if ((layer_bit(layer_and_mask_of(entity).first) & filter.layers) != 0 &&
            (filter.triggers || !is_trigger(entity)) &&
            !std::ranges::contains(filter.exclude, hit->entity, body_or_self)) {
            hits.push_back(*hit);
        }
    });
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    std::unordered_set<Entity> seen;
    std::erase_if(hits, [&seen](const Hit& hit) { return !seen.insert(hit.entity).second; });
    return hits;
}

}  // namespace tenon
