#include "editor/window/commands/play_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/context/graphics.hpp"
#include "editor/context/preferences.hpp"
#include "editor/documents/scene_saving.hpp"
#include "editor/widgets/dialogs.hpp"
#include "editor/widgets/scene_title.hpp"
#include "render/renderer.hpp"

namespace tenon::editor {
namespace {

/// A scene that has no file yet is played unsaved, so that Play never asks for a file name.
bool save_for_play(EditorContext& context, QWidget& window) {
    return !Preferences::read().save_on_play ||
           std::ranges::all_of(context.workspace().stages().open_documents(), [&](OpenScene* scene) {
               return scene->file().empty() || save_scene(context, window, *scene);
           });
}

/// Scenes play with the saved version of each prefab, so this offers to save modified prefabs first.
bool offer_to_save_prefabs(EditorContext& context, QWidget& window) {
    return std::ranges::all_of(context.workspace().stages().prefab_views(), [&](OpenScene* prefab) {
        return offer_to_save(context, window, *prefab,
                             {.headline = "Save " + quoted_title(*prefab) + " before playing?",
                              .details = "The scenes play with the prefab as it is saved.",
                              .accept = "Save",
                              .alternative = "Play Without Saving"});
    });
}

/// Starts and stops play. If Stop returns to a prefab view, it restores that view's selection.
class PlayAndStop {
public:
    PlayAndStop(EditorContext& context, QWidget& window) : context_(&context), window_(&window) {}

    void play() {
        if (prepare()) {
            context_->workspace().play_mode().play();
            context_->show_panel("game");
        }
    }

    void play_from_saved_game() {
        PlayMode& play_mode = context_->workspace().play_mode();
        const std::optional<std::filesystem::path> file =
            choose_file_to_open(*window_, {.title = "Play from Saved Game",
                                           .start = play_mode.saves_folder(),
                                           .kind = "Saved games",
                                           .extension = "save"});
        if (!file || !prepare()) {
            return;
        }
        if (const Result<> started = play_mode.play_from(*file); !started) {
            report_error(context_->log(), *window_, "The saved game cannot be loaded.", started.error());
            return;
        }
        context_->show_panel("game");
    }

    void stop() {
        context_->workspace().play_mode().stop();
        if (std::vector<EntityKey> selected = std::exchange(selected_, {});
            context_->workspace().stages().shows_prefab()) {
            context_->selection().set_keys(std::move(selected));
        }
        context_->show_panel("scene");
    }

private:
    /// Returns false if the user cancels.
    bool prepare() {
        if (context_->workspace().play_mode().state() != PlayState::editing) {
            return true;
        }
        const bool is_ready =
            save_for_play(*context_, *window_) && offer_to_save_prefabs(*context_, *window_);
        selected_ = context_->selection().keys();
        return is_ready;
    }

    EditorContext* context_;
    QWidget* window_;
    std::vector<EntityKey> selected_;
};

}  // namespace

void add_play_actions(EditorContext& context, QWidget& window) {
    Workspace& workspace = context.workspace();
    const auto in_play = [&] { return workspace.play_mode().state() != PlayState::editing; };
    const auto paused = [&] {
        return workspace.play_mode().state() == PlayState::paused ||
               workspace.play_mode().state() == PlayState::rewound;
    };
    const auto has_game = [&] { return workspace.play_mode().live_game() != nullptr; };
    const auto buttons = std::make_shared<PlayAndStop>(context, window);
    const auto play = [buttons] { buttons->play(); };
    const auto stop = [buttons] { buttons->stop(); };

    workspace.play_mode().render_thumbnail = [&context](const LiveWorld& world,
                                                        PixelSize size) -> Result<Image> {
        if (!context.graphics().make_current()) {
            return fail("there is no OpenGL context");
        }
        ModelCache& models = context.workspace().models();
        return Viewport{context.graphics().renderer()}.capture(world, models,
                                                               game_views(world, models, size));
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
        .id = "play.from_saved_game",
        .text = "Play from Saved Game…",
        .icon = "floppy-disk",
        .menu = "Play",
        .run = [buttons] { buttons->play_from_saved_game(); },
    });
    context.actions().add({
        .id = "play.pause",
        .text = "Pause",
        .icon = "pause",
        .shortcuts = {"Ctrl+Shift+P"},
        .menu = "Play",
        .run = [=, &workspace] { paused() ? play() : workspace.play_mode().pause(); },
        .enabled = has_game,
        .checked = paused,
    });
    context.actions().add({
        .id = "play.step",
        .text = "Step",
        .icon = "forward-step",
        .shortcuts = {"Ctrl+Alt+P"},
        .menu = "Play",
        .run = [&] { workspace.play_mode().step(); },
        .enabled = has_game,
    });
    context.actions().add({
        .id = "play.replay",
        .text = "Replay to Here",
        .icon = "clock-rotate-left",
        .shortcuts = {"Ctrl+Shift+R"},
        .menu = "Play",
        .run = [&] { workspace.play_mode().replay_to_here(); },
        .enabled = in_play,
    });
    context.actions().add(
        {.id = "play.stop", .text = "Stop", .icon = "stop", .menu = "Play", .run = stop, .enabled = in_play});
}

}  // namespace tenon::editor
