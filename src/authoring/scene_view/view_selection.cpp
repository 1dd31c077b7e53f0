#include "authoring/scene_view/view_selection.hpp"

#include "authoring/scene_view/markers.hpp"
#include "authoring/workspace.hpp"
#include "render/view/frustum.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {
namespace {

/// Returns the root of the outermost instance that the entity is a part of, or else the entity itself.
Entity whole_of(const Workspace& workspace, const Entity& entity) {
    const ResolvedEntity* resolved = workspace.resolved(entity);
    const Entity root = resolved != nullptr ? entity.scene().find(resolved->owner) : Entity{};
    return root ? root : entity;
}

/// How a line in clip space overlaps the view, ordered from least to most.
enum class Overlap : std::uint8_t { none, crosses, ends_inside };

Overlap overlap_of(const Vec4& from, const Vec4& to) {
    const auto clearances = [](const Vec4& point) {
        return std::array{point.w + point.x, point.w - point.x, point.w + point.y, point.w - point.y,
                          point.w + point.z};
    };
    float enters = 0;
    float leaves = 1;
    const std::array starts = clearances(from);
    const std::array ends = clearances(to);
    for (const auto& [start, end] : std::views::zip(starts, ends)) {
        if (start < 0 && end < 0) {
            return Overlap::none;
        }
        enters = start < 0 ? std::max(enters, start / (start - end)) : enters;
        leaves = end < 0 ? std::min(leaves, start / (start - end)) : leaves;
    }
    if (std::ranges::min(starts) >= 0) {
        return Overlap::ends_inside;
    }
    return enters <= leaves ? Overlap::crosses : Overlap::none;
}

/// Returns the greatest overlap of any edge of the model with the view.
Overlap overlap_of(const Model& model, const Mat4& model_to_clip) {
    Overlap most = Overlap::none;
    for (const ModelPart& part : model.parts) {
        const Mat4 matrix = model_to_clip * part.transform;
        const Mesh& mesh = *part.mesh;
        for (std::size_t index = 0; index < mesh.indices.size() && most != Overlap::ends_inside; index += 3) {
            const auto corner = [&](std::size_t which) {
                return matrix * Vec4{mesh.vertices[mesh.indices[index + which]].position, 1};
            };
            const std::array at{corner(0), corner(1), corner(2)};
            most = std::max(
                {most, overlap_of(at[0], at[1]), overlap_of(at[1], at[2]), overlap_of(at[2], at[0])});
        }
    }
    return most;
}

/// Distinguishes meshes that a selection box encloses or crosses from meshes that it is drawn on top of.
class MeshBox {
public:
    MeshBox(const View& view, const ScreenBox& box)
        : world_to_clip_(world_to_clip_within(view, box)), frustum_(world_to_clip_),
          corners_{view.ray_through(box.from), view.ray_through(box.to),
                   view.ray_through({box.from.x, box.to.y}), view.ray_through({box.to.x, box.from.y})} {}

    [[nodiscard]] bool takes(Entity entity, const MeshRenderer& renderer, ModelCache& models) const {
        const std::shared_ptr<const Model> model = model_of(renderer, models);
        const Mat4 placement = entity.transform().world_matrix();
        if (!model || !is_finite(Vec3{placement[3]}) ||
            !frustum_.touches(model->bounds.transformed(placement))) {
            return false;
        }
        const auto is_on_mesh = [&](const Ray& corner) { return pick(entity, models, corner).has_value(); };
        const Overlap overlap = overlap_of(*model, world_to_clip_ * placement);
        return overlap == Overlap::ends_inside
                   ? !std::ranges::all_of(corners_, is_on_mesh)
                   : overlap == Overlap::crosses && std::ranges::none_of(corners_, is_on_mesh);
    }

private:
    Mat4 world_to_clip_;
    Frustum frustum_;
    std::array<Ray, 4> corners_;
};

}  // namespace

Entity entity_at(Workspace& workspace, const View& view, const Vec2& pixel, const EntityFilter& ignored) {
    std::vector<Marker> markers = markers_in(workspace.world(), view, ignored);
    std::erase_if(markers,
                  [&](const Marker& marker) { return glm::distance(marker.pixel, pixel) > marker_radius; });
    const std::unordered_set<Entity> covered =
        covered_among(markers, workspace.world(), workspace.models(), view, ignored);
    for (const Marker& marker : markers | std::views::reverse) {
        if (!covered.contains(marker.entity)) {
            return marker.entity;
        }
    }
    return pick(workspace.world(), workspace.models(), view.ray_through(pixel), ignored)
        .value_or(PickHit{})
        .entity;
}

std::vector<Entity> entities_at(Workspace& workspace, const View& view, const Vec2& pixel,
                                const EntityFilter& ignored) {
    std::vector<std::pair<float, Entity>> hits;
    for (const Marker& marker : markers_in(workspace.world(), view, ignored)) {
        if (glm::distance(marker.pixel, pixel) <= marker_radius) {
            hits.emplace_back(marker.distance, marker.entity);
        }
    }
    const Ray ray = view.ray_through(pixel);
    workspace.world().each<const MeshRenderer>([&](Entity entity, const MeshRenderer& /*renderer*/) {
        if (const std::optional<PickHit> hit = pick(entity, workspace.models(), ray);
            hit && !(ignored && ignored(entity))) {
            hits.emplace_back(hit->distance, entity);
        }
    });
    std::ranges::stable_sort(hits, {}, &std::pair<float, Entity>::first);
    std::vector<Entity> found;
    std::unordered_set<Entity> seen;
    for (const Entity& entity : std::views::values(hits)) {
        std::ranges::copy_if(std::array{whole_of(workspace, entity), entity}, std::back_inserter(found),
                             [&](const Entity& each) { return seen.insert(each).second; });
    }
    return found;
}

std::optional<PointHandle> point_handle_at(Workspace& workspace, const View& view, const Vec2& pixel,
                                           const EntityFilter& ignored) {
    std::optional<PointHandle> nearest;
    float least = point_handle_radius + 3;
    for (const Representation::Dot& dot :
         represent(workspace.world(), ignored, workspace.selection().entities()).dots) {
        if (const std::optional<Vec2> at = project(view, dot.position);
            at && !dot.path.empty() && glm::distance(*at, pixel) < least) {
            least = glm::distance(*at, pixel);
            nearest = {.entity = dot.entity, .path = dot.path};
        }
    }
    return nearest;
}

void select_by_click(Workspace& workspace, const Entity& clicked, SelectMode mode) {
    Selection& selection = workspace.selection();
    const Entity whole = whole_of(workspace, clicked);
    if (mode == SelectMode::replace) {
        selection.set(selection.entities() == std::vector{whole} ? clicked : whole);
    } else if (clicked) {
        selection.toggle(selection.contains(clicked) ? clicked : whole);
    }
}

std::vector<Entity> entities_in(Workspace& workspace, const View& view, const ScreenBox& box,
                                const EntityFilter& ignored) {
    std::vector<Entity> found;
    std::unordered_set<Entity> seen;
    const auto add = [&](const Entity& entity) {
        if (const Entity whole = whole_of(workspace, entity); seen.insert(whole).second) {
            found.push_back(whole);
        }
    };
    for (const Marker& marker : markers_in(workspace.world(), view, ignored)) {
        if (box.contains(marker.pixel)) {
            add(marker.entity);
        }
    }
    const MeshBox mesh_box{view, box};
    workspace.world().each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        if (mesh_box.takes(entity, renderer, workspace.models()) && !(ignored && ignored(entity))) {
            add(entity);
        }
    });
    return found;
}

std::vector<Entity> combined(std::vector<Entity> selected, const std::vector<Entity>& found,
                             SelectMode mode) {
    if (mode == SelectMode::replace) {
        return found;
    }
    const std::unordered_set<Entity> before{std::from_range, selected};
    if (mode == SelectMode::toggle) {
        const std::unordered_set<Entity> boxed{std::from_range, found};
        std::erase_if(selected, [&](const Entity& entity) { return boxed.contains(entity); });
    }
    selected.append_range(
        std::views::filter(found, [&](const Entity& entity) { return !before.contains(entity); }));
    return selected;
}

}  // namespace tenon
