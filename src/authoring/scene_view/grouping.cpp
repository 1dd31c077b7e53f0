#include "authoring/scene_view/grouping.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/scene_view/transforming.hpp"
#include "document/codec.hpp"

#include <tenon/snapping.hpp>

#include <algorithm>

namespace tenon {
namespace {

Vec3 base_of(Workspace& workspace, std::span<const Entity> entities, const Entity& parent, float grid_step) {
    const Bounds bounds = bounds_of(entities, workspace.models());
    Vec3 base = snapped(bounds.center(), grid_step);
    base.y = bounds.min.y;
    const Mat4 to_parent = parent ? invert(parent.transform().world_matrix()).value_or(Mat4{1}) : Mat4{1};
    return snapped(Vec3{to_parent * Vec4{base, 1}}, 0.001F);
}

}  // namespace

bool group_selection(Workspace& workspace, float grid_step) {
    const std::vector<Entity> tops = workspace.selection().topmost();
    if (tops.empty()) {
        return false;
    }
    const Location place{
        .scene = tops.front().scene(), .parent = tops.front().parent(), .before = tops.front()};
    const bool one_scene =
        std::ranges::all_of(tops, [&](const Entity& top) { return top.scene() == place.scene; });
    const bool holds_root = workspace.stages().shows_prefab() && tops.front().id() == root_id;
    const Result<> allowed = !one_scene   ? fail("entities of several scenes cannot have one parent")
                             : holds_root ? fail("a prefab's root cannot be given a parent")
                                          : can_move(workspace, tops, place);
    if (!workspace.log().succeeded(allowed)) {
        return false;
    }
    const Value fields =
        make_object({{"name", Value::string("Group")},
                     {"position", encode(base_of(workspace, tops, place.parent, grid_step))}},
                    Shape::entity);
    workspace.begin_gesture("Create Empty Parent");
    create_entities(workspace, {&fields, 1}, place);
    const Entity group = workspace.selection().primary();
    const auto gather = [&](Edit& edit) { return edit.move(tops, {.parent = group}); };
    const bool done = group && !std::ranges::contains(tops, group) && workspace.edit("Move", gather);
    done ? workspace.end_gesture() : workspace.cancel_gesture();
    return done;
}

}  // namespace tenon
