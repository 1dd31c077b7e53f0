#include "editor/scene_view/view_actions.hpp"

#include "editor/panel_widgets/statistics_card.hpp"
#include "editor/scene_view/physics_overlay.hpp"
#include "editor/scene_view/shared/scene_state.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QAction>

namespace tenon::editor {
namespace {

std::function<bool()> has_selection(const SceneState& state) {
    return [&state] { return bool{state.context().selection().primary()}; };
}

void add_tools(SceneState& state) {
    const auto add = [&](Tool tool, const char* name, const char* icon, const char* key) {
        QAction* action = state.context().actions().add({
            .id = concat("tool.", lower_case(name)),
            .text = QString{name} + " Tool",
            .icon = icon,
            .shortcuts = {key},
            .menu = "View/Tools",
            .group = 30,
            .run = [&state, tool] { state.choose_tool(tool); },
            .checked = [&state, tool] { return state.tools().tool == tool && !state.has_plugin_tool(); },
        });
        action->setAutoRepeat(false);  // A key that is still held after flying must not switch tools.
    };
    add(Tool::pan, "Pan", "hand", "Q");
    add(Tool::move, "Move", "arrows-up-down-left-right", "W");
    add(Tool::rotate, "Rotate", "rotate", "E");
    add(Tool::scale, "Scale", "up-right-and-down-left-from-center", "R");
    add(Tool::handles, "Handles", "vector-square", "T");
}

void add_tool_switches(SceneState& state) {
    const auto add = [&](bool ToolSettings::* flag, ActionSettings settings) {
        settings.menu = "View/Tools";
        settings.group = 31;
        settings.run = [&state, flag] {
            state.change_tools([&](ToolSettings& tools) { tools.*flag = !(tools.*flag); });
        };
        settings.checked = [&state, flag] { return state.tools().*flag; };
        state.context().actions().add(std::move(settings));
    };
    add(&ToolSettings::centre, {.id = "tool.centre", .text = "Handles at the Centre", .shortcuts = {"Z"}});
    add(&ToolSettings::local, {.id = "tool.local", .text = "Handles Along Local Axes", .shortcuts = {"X"}});
    add(&ToolSettings::pivot_only,
        {.id = "tool.pivot_only", .text = "Leave Children in Place", .icon = "anchor", .shortcuts = {"Ins"}});
    add(&ToolSettings::snapping,
        {.id = "tool.snap", .text = "Snap to Steps", .icon = "magnet", .shortcuts = {"\\"}});
}

void frame_selection(SceneState& state) {
    Workspace& workspace = state.workspace();
    const std::vector<Entity> selected = workspace.selection().topmost();
    const Bounds bounds = selected.empty() ? world_bounds(workspace.world(), workspace.models())
                                           : bounds_of(selected, workspace.models(), 2);
    state.change_camera([&](EditorCamera& camera) { camera.frame(bounds, state.view().size); });
}

void add_camera_actions(SceneState& state) {
    Actions& actions = state.context().actions();
    actions.add({.id = "view.frame",
                 .text = "Frame Selection",
                 .icon = "expand",
                 .shortcuts = {"F"},
                 .menu = "View",
                 .group = 10,
                 .run = [&state] { frame_selection(state); }});
    const std::pair<const char*, Vec3> sides[] = {{"Top", {0, 1, 0}},   {"Bottom", {0, -1, 0}},
                                                  {"Front", {0, 0, 1}}, {"Back", {0, 0, -1}},
                                                  {"Left", {-1, 0, 0}}, {"Right", {1, 0, 0}}};
    for (const auto& [name, side] : sides) {
        actions.add({.id = concat("view.", lower_case(name)),
                     .text = QString{name} + " View",
                     .menu = "View/Look Along an Axis",
                     .group = 10,
                     .run = [&state, from = side] {
                         state.change_camera([&](EditorCamera& camera) { camera.look_from(from); });
                     }});
    }
    actions.add({.id = "view.orthographic",
                 .text = "Orthographic",
                 .menu = "View",
                 .group = 20,
                 .run =
                     [&state] {
                         state.change_camera(
                             [](EditorCamera& camera) { camera.set_orthographic(!camera.orthographic()); });
                     },
                 .checked = [&state] { return state.camera().orthographic(); }});
    actions.add({.id = "view.prefab_context",
                 .text = "Show Prefab in Context",
                 .icon = "object-group",
                 .menu = "View",
                 .group = 20,
                 .run = [&state] { state.show_prefab_context(!state.shows_prefab_context()); },
                 .checked = [&state] { return state.shows_prefab_context(); }});
    actions.add({.id = "view.grid",
                 .text = "Show Grid",
                 .icon = "border-all",
                 .menu = "View",
                 .group = 20,
                 .run = [&state] { state.show_grid(!state.shows_grid()); },
                 .checked = [&state] { return state.shows_grid(); }});
}

void add_shading_actions(SceneState& state) {
    for (const Enumerator& mode : value_type<Shading>().enumerators()) {
        const auto shading = static_cast<Shading>(mode.value);
        state.context().actions().add({.id = "view.shading." + mode.name,
                                       .text = to_qt(spelled_out(mode.name)),
                                       .menu = "View/Shading",
                                       .group = 30,
                                       .is_radio = true,
                                       .run = [&state, shading] { state.set_shading(shading); },
                                       .checked = [&state, shading] { return state.shading() == shading; }});
    }
}

void look_as_selected(SceneState& state) {
    const Transform& transform = state.context().selection().primary().transform();
    state.change_camera([&](EditorCamera& camera) {
        camera.set_orthographic(false);
        camera.place(transform.world_position(), transform.world_rotation(), camera.distance());
    });
}

void add_aligning(SceneState& state) {
    const auto add = [&](ActionSettings settings) {
        settings.menu = "Entity";
        settings.group = 80;
        settings.enabled = has_selection(state);
        state.context().actions().add(std::move(settings));
    };
    add({.id = "view.move_to_view", .text = "Move to View", .shortcuts = {"Ctrl+Alt+F"}, .run = [&state] {
             align_selection(state.workspace(), "Move to View", state.camera().pivot(), std::nullopt);
         }});
    add({.id = "view.align_with_view",
         .text = "Align with View",
         .shortcuts = {"Ctrl+Shift+F"},
         .run = [&state] {
             align_selection(state.workspace(), "Align with View", state.camera().position(),
                             state.camera().rotation());
         }});
    add({.id = "view.align_to_selected", .text = "Align View to Selected", .run = [&state] {
             look_as_selected(state);
         }});
}

}  // namespace

void add_view_actions(SceneState& state) {
    add_camera_actions(state);
    add_physics_overlay_action(state);
    add_shading_actions(state);
    add_rendering_actions(state.context());
    add_tools(state);
    add_tool_switches(state);
    add_aligning(state);
}

}  // namespace tenon::editor
