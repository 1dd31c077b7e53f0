#include "editor/timeline/timeline_actions.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/widgets/dialogs.hpp"

namespace tenon::editor {
namespace {

constexpr int stepping_group = 10;
constexpr int replay_group = 20;
constexpr int file_group = 30;

FileChoice recording_choice(const QString& title, std::filesystem::path start) {
    return {.title = title, .start = std::move(start), .kind = "Recordings", .extension = "recording"};
}

void add_stepping_actions(EditorContext& context) {
    Timeline& timeline = context.workspace().timeline();
    const auto has_run = [&timeline] { return timeline.run() != nullptr; };
    context.actions().add({.id = "timeline.previous_frame",
                           .text = "Previous Frame",
                           .icon = "caret-left",
                           .shortcuts = {"Ctrl+["},
                           .menu = "Play",
                           .group = stepping_group,
                           .run = [&timeline] { timeline.step(-1); },
                           .enabled = has_run});
    context.actions().add({.id = "timeline.next_frame",
                           .text = "Next Frame",
                           .icon = "caret-right",
                           .shortcuts = {"Ctrl+]"},
                           .menu = "Play",
                           .group = stepping_group,
                           .run = [&timeline] { timeline.step(1); },
                           .enabled = has_run});
    context.actions().add({.id = "timeline.latest_frame",
                           .text = "Latest Frame",
                           .icon = "forward-fast",
                           .menu = "Play",
                           .group = stepping_group,
                           .run = [&timeline] { timeline.show(timeline.last_frame()); },
                           .enabled = has_run});
}

void add_replay_actions(EditorContext& context) {
    Timeline& timeline = context.workspace().timeline();
    context.actions().add(
        {.id = "timeline.resume",
         .text = "Resume from Here",
         .icon = "play",
         .menu = "Play",
         .group = replay_group,
         .tooltip = "Play on from this frame with the current code. Later frames are dropped.",
         .run =
             [&] {
                 timeline.resume_here();
                 context.show_panel("game");
             },
         .enabled = [&timeline] { return timeline.can_resume(); }});
    context.actions().add(
        {.id = "timeline.replay",
         .text = "Replay from Here",
         .icon = "rotate-right",
         .shortcuts = {"Ctrl+Shift+Return"},
         .menu = "Play",
         .group = replay_group,
         .tooltip = "Play the recorded input from this frame with the current code and values",
         .run = [&timeline] { timeline.replay_from_here(); },
         .enabled = [&timeline] { return timeline.can_replay(); }});
    context.actions().add({.id = "timeline.auto_replay",
                           .text = "Auto-Replay",
                           .icon = "repeat",
                           .menu = "Play",
                           .group = replay_group,
                           .tooltip = "Repeat the last replay whenever a source is saved or a value changes",
                           .run = [&timeline] { timeline.set_auto_replay(!timeline.auto_replay()); },
                           .checked = [&timeline] { return timeline.auto_replay(); }});
}

void add_file_actions(EditorContext& context, QWidget& panel) {
    Workspace& workspace = context.workspace();
    const auto open = [&] {
        if (const auto file =
                choose_file_to_open(panel, recording_choice("Open Recording", workspace.project().root()))) {
            open_recording(context, panel, *file);
        }
    };
    const auto save = [&] {
        const auto file = choose_file_to_save(
            panel, recording_choice("Save Recording", workspace.project().root() / "run.recording"));
        if (const Result<> saved = file ? workspace.timeline().save(*file) : Result<>{}; !saved) {
            report_error(context.log(), panel, "The recording was not saved.", saved.error());
        }
    };
    context.actions().add({.id = "timeline.open_recording",
                           .text = "Open Recording…",
                           .icon = "folder-open",
                           .menu = "Play",
                           .group = file_group,
                           .run = open});
    context.actions().add({.id = "timeline.save_recording",
                           .text = "Save Recording…",
                           .icon = "floppy-disk",
                           .menu = "Play",
                           .group = file_group,
                           .run = save,
                           .enabled = [&workspace] { return workspace.timeline().run() != nullptr; }});
}

}  // namespace

void add_timeline_actions(EditorContext& context, QWidget& panel) {
    add_stepping_actions(context);
    add_replay_actions(context);
    add_file_actions(context, panel);
}

void open_recording(EditorContext& context, QWidget& parent, const std::filesystem::path& file) {
    context.workspace().code().wait_for_build();
    if (const Result<> opened = context.workspace().timeline().open(file); !opened) {
        report_error(context.log(), parent, "The recording cannot be replayed.", opened.error());
        return;
    }
    context.show_panel("game");
    context.show_panel("timeline");
}

}  // namespace tenon::editor
