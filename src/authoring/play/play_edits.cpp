#include "authoring/play/play_edits.hpp"

#include "authoring/play/play_mode.hpp"
#include "authoring/play/play_undo.hpp"
#include "authoring/play/recorded_edit.hpp"
#include "authoring/timeline/play_run.hpp"

namespace tenon {
namespace {

/// Returns false for a line of the Console's prompt that only read values.
bool alters_entities(const RecordedEvent& event) {
    const std::span<const Value> commands = event.description["commands"].items();
    return commands.empty() || commands.front()["entity"];
}

}  // namespace

PlayEdits::PlayEdits(PlayMode& play, StageStack& stages, Selection& selection, Log& log)
    : play_(&play), stages_(&stages), selection_(&selection), log_(&log),
      record_(std::make_unique<PlayRecord>()), undo_(std::make_unique<PlayUndo>()) {
    record_->origin = [&play](const Scene& played) { return play.origin_of(played); };
}

PlayEdits::~PlayEdits() = default;

void PlayEdits::begin_session() {
    record_->changes.drop_poses();
    record_->made_by_hand.clear();
    undo_->restart(stages_->top().history());
}

void PlayEdits::note_final_poses() {
    if (Game* game = play_->live_game()) {
        record_->changes.drop_poses();
        for (const RunStart::StartScene& scene : play_->run()->start().scenes) {
            if (const OpenScene* edited = stages_->scene_stage().find(scene.edited)) {
                record_->changes.add_poses(game->world().scene_with_serial(scene.serial), *edited);
            }
        }
    }
}

Result<> PlayEdits::edit(std::string label, const EditFunction& commands) {
    if (play_->state() == PlayState::rewound) {
        return read_only_frame();
    }
    Game& game = *play_->live_game();
    const auto earlier_events = std::ssize(game.latest_events());
    RecordedEdit recorded{game, *record_};
    PlayUndo::Step step{.label = std::move(label),
                        .to_keep = undo_->continues_step() ? PlayChanges{} : record_->changes,
                        .selected = selection_->keys()};
    Result<> done = commands(recorded);
    step.changes = recorded.take_changes();
    undo_->add(std::move(step));
    play_->changed.notify();
    if (std::ranges::any_of(std::views::drop(game.latest_events(), earlier_events), alters_entities)) {
        play_->game_altered.notify();
    }
    if (recorded.to_select()) {
        selection_->set_keys(*recorded.to_select());
    }
    play_->pause_after_crash();
    return done;
}

void PlayEdits::reverse(Direction direction) {
    undo_->reverse(direction, *play_->live_game(), record_->changes, *selection_);
    play_->changed.notify();
    play_->game_altered.notify();
    play_->pause_after_crash();
}

void PlayEdits::cancel_gesture() {
    if (undo_->continues_step() && play_->live_game() != nullptr && play_->state() != PlayState::rewound) {
        reverse(Direction::back);
        undo_->drop_redo_steps();
    }
    undo_->end_gesture();
}

const PlayChanges* PlayEdits::changes() const {
    return play_->game() == nullptr && !record_->changes.changes().empty() ? &record_->changes : nullptr;
}

void PlayEdits::discard_changes() {
    record_->changes = {};
    play_->changed.notify();
}

void PlayEdits::discard_changes_in(const Scene& edited) {
    record_->changes.drop_scene(edited);
}

std::span<const PlayChange> PlayEdits::unkept_edits() const {
    return record_->changes.by_hand();
}

void PlayEdits::restore_change(PlayChange change) {
    record_->changes.add(std::move(change));
}

Result<> PlayEdits::keep_changes(std::span<const std::size_t> chosen) {
    Result<> done = changes() == nullptr
                        ? fail("there are no play mode changes to keep")
                        : stages_->scene_stage().edit("Keep Play Changes", [&](StageEdit& edit) {
                              return changes()->keep(edit, chosen);
                          });
    if (log_->succeeded(done)) {
        discard_changes();
    }
    return done;
}

}  // namespace tenon
