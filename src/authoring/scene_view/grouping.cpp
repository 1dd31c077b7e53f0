#include "authoring/scene_view/grouping.hpp"

#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/workspace.hpp"
#include "document/codec.hpp"

#include <algorithm>

namespace tenon {
namespace {

Vec3 middle_of(std::span<const Entity> entities, const Entity& parent) {
    Bounds origins;
    for (const Entity& entity : entities) {
        origins.add(entity.transform().world_position());
    }
    const Mat4 to_parent = parent ? invert(parent.transform().world_matrix()).value_or(Mat4{1}) : Mat4{1};
    constexpr float per_metre = 1000;
    return glm::round(Vec3{to_parent * Vec4{origins.center(), 1}} * per_metre) / per_metre + 0.0F;
}

}  // namespace

bool group_selection(Workspace& workspace) {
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
        make_object({{"name", Value::string("Group")}, {"position", encode(middle_of(tops, place.parent))}},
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
