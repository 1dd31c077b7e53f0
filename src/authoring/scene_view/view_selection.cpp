#include "authoring/scene_view/view_selection.hpp"

#include "authoring/scene_view/markers.hpp"
#include "authoring/workspace.hpp"
#include "render/vertices.hpp"

namespace tenon {
namespace {

/// The root of the outermost instance of which the entity is a part, or else the entity.
Entity whole_of(const Workspace& workspace, const Entity& entity) {
    const ResolvedEntity* resolved = workspace.resolved(entity);
    const Entity root = resolved != nullptr ? entity.scene().find(resolved->owner) : Entity{};
    return root ? root : entity;
}

}  // namespace

Entity entity_at(Workspace& workspace, const View& view, const Vec2& pixel, const EntityFilter& ignored) {
    for (const Marker& marker : markers_in(workspace.world(), view, ignored) | std::views::reverse) {
        if (glm::distance(marker.pixel, pixel) <= marker_radius) {
            return marker.entity;
        }
    }
    return pick(workspace.world(), workspace.models(), view.ray_through(pixel), ignored)
        .value_or(PickHit{})
        .entity;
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
    const auto add_if_inside = [&](const Entity& entity, const std::optional<Vec2>& pixel) {
        const bool inside = pixel && box.contains(*pixel);
        if (const Entity whole = inside ? whole_of(workspace, entity) : Entity{};
            whole && seen.insert(whole).second) {
            found.push_back(whole);
        }
        return inside;
    };
    for (const Marker& marker : markers_in(workspace.world(), view, ignored)) {
        add_if_inside(marker.entity, marker.pixel);
    }
    visit_vertices(
        workspace.world(), workspace.models(), world_to_clip_within(view, box), ignored,
        [&](Entity entity, const Vec3& point) { return !add_if_inside(entity, project(view, point)); });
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
