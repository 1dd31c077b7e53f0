#include "editor/window/play_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/prefabs/prefab_views.hpp"
#include "editor/settings/preferences.hpp"
#include "editor/window/scene_actions.hpp"

namespace tenon::editor {
namespace {

/// A scene that has no file yet is played unsaved, so that Play never asks for a name.
bool save_for_play(EditorContext& context, QWidget& window) {
    return !Preferences::read().save_on_play ||
           std::ranges::all_of(context.workspace().open_documents(), [&](OpenScene* scene) {
               return scene->file().empty() || save_scene(context, window, *scene);
           });
}

}  // namespace

void add_play_actions(EditorContext& context, QWidget& window) {
    Workspace& workspace = context.workspace();
    const auto in_play = [&] { return workspace.play_state() != PlayState::editing; };
    const auto paused = [&] { return workspace.play_state() == PlayState::paused; };
    const auto play = [&] {
        if (workspace.play_state() == PlayState::paused ||
            (save_for_play(context, window) && leave_prefabs(context, window))) {
            workspace.play();
            context.show_panel("game");
        }
    };
    const auto stop = [&] {
        workspace.stop();
        context.show_panel("scene");
    };

    context.actions().add({
        .id = "play.play",
        .text = "Play",
        .icon = "play",
        .shortcuts = {"Ctrl+P"},
        .menu = "Play",
        .run = [=] { in_play() ? stop() : play(); },
        .checked = in_play,
    });
    context.actions().add({
        .id = "play.pause",
        .text = "Pause",
        .icon = "pause",
        .shortcuts = {"Ctrl+Shift+P"},
        .menu = "Play",
        .run = [=, &workspace] { paused() ? play() : workspace.pause(); },
        .enabled = in_play,
        .checked = paused,
    });
    context.actions().add({
        .id = "play.step",
        .text = "Step",
        .icon = "forward-step",
        .shortcuts = {"Ctrl+Alt+P"},
        .menu = "Play",
        .run = [&] { workspace.step(); },
        .enabled = in_play,
    });
    context.actions().add(
        {.id = "play.stop", .text = "Stop", .icon = "stop", .menu = "Play", .run = stop, .enabled = in_play});
}

}  // namespace tenon::editor
