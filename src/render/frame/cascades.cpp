#include "render/frame/cascades.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Returns the sun-space bounding box of the view between two distances along the camera's axis.
Bounds slice_bounds(const View& view, float begin, float end, const Mat4& world_to_sun) {
    const Vec2 size(view.size.width, view.size.height);
    const Vec3 forward = view.forward();
    Bounds bounds;
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{1, 0}, Vec2{0, 1}, Vec2{1, 1}}) {
        const Ray ray = view.ray_through(corner * size);
        const float start = glm::dot(ray.origin - view.position(), forward);
        for (const float depth : {begin, end}) {
            bounds.add(
                Vec3{world_to_sun *
                     Vec4{ray.at(std::max(depth - start, 0.0F) / glm::dot(ray.direction, forward)), 1}});
        }
    }
    return bounds;
}

}  // namespace

std::vector<Cascade> fit_cascades(const ShadowScene& scene, const View& view, const QualityLimits& limits) {
    if (scene.casters.empty() || scene.receivers.empty() || scene.distance <= 0) {
        return {};
    }
    // If the camera is far from everything, the slices begin at the nearest object, and extend farther.
    const Bounds seen = scene.receivers.transformed(view.world_to_camera);
    const float gap = std::max(-seen.max.z, 0.0F);
    const float reach = std::max(scene.distance, 3 * gap);
    const Bounds casting = scene.casters.transformed(scene.world_to_sun);
    const Bounds receiving = scene.receivers.transformed(scene.world_to_sun);

    std::vector<Cascade> cascades;
    for (int index = 0; index < limits.cascades; ++index) {
        const float share = static_cast<float>(index + 1) / static_cast<float>(limits.cascades);
        const float end = gap + (reach * std::pow(share, 2.0F));
        // A slice fades into the next one over its last tenth, so the slices overlap.
        const Bounds slice =
            slice_bounds(view, cascades.empty() ? 0 : 0.89F * cascades.back().end, end, scene.world_to_sun);
        const Vec2 low = glm::max(casting.min, glm::max(receiving.min, slice.min));
        const Vec2 high = glm::max(low, Vec2{glm::min(casting.max, glm::min(receiving.max, slice.max))});

        // The size changes in steps and the position by whole texels, so that shadow edges do not shimmer as
        // objects move. The minimum width keeps the edges soft around a small object.
        const float needed = std::max(1.02F * std::max(high.x - low.x, high.y - low.y), 8.0F);
        const float width = std::exp2(std::ceil(3 * std::log2(needed)) / 3);
        const float texel = width / static_cast<float>(limits.shadow_map_size);
        const Vec2 corner = (glm::round((low + high) / 2.0F / texel) * texel) - (width / 2);
        const Mat4 projection = glm::ortho(corner.x, corner.x + width, corner.y, corner.y + width,
                                           -casting.max.z - 1, -casting.min.z + 1);
        cascades.push_back({.world_to_clip = projection * scene.world_to_sun,
                            .low = corner,
                            .high = corner + width,
                            .texel_size = texel,
                            .end = end});
        if (0.9F * end > -seen.min.z) {
            break;  // Nothing is visible beyond this slice.
        }
    }
    return cascades;
}

}  // namespace tenon
