#include "authoring/scene_view/snap_targets.hpp"

#include "authoring/scene_view/screen_space.hpp"
#include "authoring/scene_view/tidy_numbers.hpp"
#include "authoring/workspace.hpp"
#include "render/view/vertices.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/components/mesh_renderer.hpp>

#include <algorithm>

namespace tenon {
namespace {

struct Candidate {
    Vec3 point;
    Vec2 pixel;
    float distance;  // In pixels.
};

bool is_covered(Workspace& workspace, const View& view, const Candidate& vertex,
                const EntityFilter& ignored) {
    const Ray ray = view.ray_through(vertex.pixel);
    const std::optional<PickHit> hit = pick(workspace.world(), workspace.models(), ray, ignored);
    const float slack = 2 * metres_per_pixel(view, vertex.point);
    return hit && hit->distance < glm::distance(ray.origin, vertex.point) - slack;
}

}  // namespace

std::optional<Vec3> vertex_near(Workspace& workspace, const View& view, const Vec2& pixel, float radius,
                                const EntityFilter& ignored) {
    std::vector<Candidate> candidates;
    visit_vertices(workspace.world(), workspace.models(),
                   world_to_clip_within(view, {.from = pixel - radius, .to = pixel + radius}), ignored,
                   [&](Entity /*entity*/, const Vec3& point) {
                       if (const std::optional<Vec2> at = project(view, point);
                           at && glm::distance(*at, pixel) <= radius) {
                           candidates.push_back({point, *at, glm::distance(*at, pixel)});
                       }
                       return true;
                   });
    std::ranges::sort(candidates, {}, &Candidate::distance);
    const auto repeats = std::ranges::unique(candidates, {}, &Candidate::point);
    candidates.erase(repeats.begin(), repeats.end());

    constexpr std::size_t most_rays = 8;
    for (const Candidate& candidate : std::views::take(candidates, most_rays)) {
        if (!is_covered(workspace, view, candidate, ignored)) {
            return candidate.point;
        }
    }
    return candidates.empty() ? std::nullopt : std::optional{candidates.front().point};
}

Vec3 resting_origin(Workspace& workspace, const EntityFilter& moving, const Vec3& origin,
                    const Surface& surface) {
    std::vector<LooseMesh> meshes;
    workspace.world().each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        if (moving(entity)) {
            meshes.push_back({.matrix = entity.transform().world_matrix(),
                              .model = model_of(renderer, workspace.models())});
        }
    });
    const float lift = reach(meshes, workspace.models(), origin, -surface.normal).value_or(0);
    return rounded_along(surface.point + surface.normal * lift, surface.normal, 0.01F);
}

}  // namespace tenon
