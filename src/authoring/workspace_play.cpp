// How a workspace plays its scenes, and keeps what was changed meanwhile.
#include "audio/service.hpp"
#include "authoring/play/recorded_edit.hpp"
#include "authoring/workspace.hpp"

#include <algorithm>

namespace tenon {
namespace {

using ScenePair = std::pair<Scene, Scene>;

/// The same entities in the other world.
std::vector<EntityKey> translated(const std::vector<EntityKey>& keys, const std::vector<ScenePair>& scenes,
                                  Scene ScenePair::* from, Scene ScenePair::* to) {
    std::vector<EntityKey> result;
    for (const EntityKey& key : keys) {
        if (const auto pair = std::ranges::find(scenes, key.scene, from); pair != scenes.end()) {
            result.push_back({.scene = (*pair).*to, .id = key.id});
        }
    }
    return result;
}

}  // namespace

OpenScene* Workspace::open_scene_of(const Scene& scene) const {
    const auto played = std::ranges::find(played_scenes_, scene, &ScenePair::first);
    return played != played_scenes_.end() ? scene_stage().find(played->second) : stage().find(scene);
}

GameSettings Workspace::settings_for_play() {
    GameSettings settings = game_settings_of(project_, *log_);
    settings.seed = IdSource{}.next().value;
    settings.screen_size = screen_size_;
    settings.audio = AudioOutput::device;
    settings.records = true;
    if (!project_.is_stand_in() && project_.make_local_folder()) {
        settings.store_file = project_.local_folder() / "store.json";
    }
    settings.open_scene = [this](const std::filesystem::path& file) {
        const OpenScene* open = scene_stage().find(file);
        return open != nullptr ? &open->resolved() : nullptr;
    };
    return settings;
}

void Workspace::set_screen_size(const Vec2& pixels) {
    screen_size_ = pixels;
    world().input_state().set_screen_size(pixels);
}

void Workspace::play() {
    if (!play_) {
        begin_play(settings_for_play());
    }
    set_play_state(PlayState::playing);
    pause_after_crash();
}

void Workspace::replay_to_here() {
    if (!play_) {
        return;
    }
    const Recording recording = play_->recording();
    stop();
    GameSettings settings = settings_for_play();
    settings.start_as(recording);
    begin_play(settings);
    const LongWork::Upheaval upheaval{long_work_, "Replaying"};
    const Connection pulsing = pulse_with(play_->world());
    play_->audio().set_suspended(true);
    for (const RecordedFrame& frame : recording.frames) {
        play_->replay(frame);
        play_->world().working.notify();
    }
    play_->world().input_state().release_all();
    crashes_seen_ = play_->world().crashes();
    set_play_state(PlayState::paused);
    changed.notify();
}

void Workspace::begin_play(const GameSettings& settings) {
    selection_.about_to_change.notify();  // What is being typed belongs to the document.
    stage().end_gesture();
    about_to_play.notify();
    const LongWork::Upheaval upheaval{long_work_, "Starting the game"};
    std::ignore = assets_.take_model_changes();  // The scenes have followed those already.
    play_ = std::make_unique<Game>(reloader_.registry(), assets_, models_, *log_, settings);
    const Connection pulsing = pulse_with(play_->world());
    play_record_->changes.drop_poses();
    play_record_->made_by_hand.clear();
    play_record_->origin = [this](const Scene& played) { return open_scene_of(played); };
    crashes_seen_ = 0;
    play_->start();
    {
        const LiveWorld::Batch all_before_any_starts{play_->world()};
        for (const auto& scene : scene_stage().scenes()) {
            played_scenes_.emplace_back(load_scene(play_->world(), scene->resolved()), scene->live());
        }
    }
    play_->world().start_pending();
    play_state_ = PlayState::playing;
    world_replaced.notify();
    selection_.set_keys(translated(selection_.keys(), played_scenes_, &ScenePair::second, &ScenePair::first));
}

void Workspace::pause_after_crash() {
    if (play_ && std::exchange(crashes_seen_, play_->world().crashes()) != play_->world().crashes()) {
        log_->info("paused after the crash; mend the code and save it, and then resume");
        pause();
    }
}

const PlayChanges* Workspace::play_changes() const {
    return !play_ && !play_record_->changes.changes().empty() ? &play_record_->changes : nullptr;
}

void Workspace::discard_play_changes() {
    play_record_->changes = {};
    changed.notify();
}

std::span<const PlayChange> Workspace::unkept_play_edits() const {
    return play_record_->changes.by_hand();
}

void Workspace::restore_play_change(PlayChange change) {
    play_record_->changes.add(std::move(change));
}

Result<> Workspace::keep_play_changes(std::span<const std::size_t> chosen) {
    Result<> done = play_changes() == nullptr ? fail("there is nothing to keep from a play")
                                              : scene_stage().edit("Keep Play Changes", [&](StageEdit& edit) {
                                                    return play_changes()->keep(edit, chosen);
                                                });
    if (log_->succeeded(done)) {
        discard_play_changes();
    }
    return done;
}

void Workspace::pause() {
    if (play_) {
        set_play_state(PlayState::paused);
    }
}

void Workspace::step() {
    if (!play_) {
        play();
    }
    pause();
    play_->step();
    crashes_seen_ = play_->world().crashes();
    changed.notify();
}

void Workspace::stop() {
    if (!play_) {
        return;
    }
    selection_.about_to_change.notify();
    const LongWork::Upheaval upheaval{long_work_, "Stopping the game"};
    const Connection pulsing = pulse_with(play_->world());
    for (const auto& [played, edited] : played_scenes_) {
        play_record_->changes.add_poses(played, *scene_stage().find(edited));
    }
    const std::unique_ptr<Game> ended = std::move(play_);
    play_state_ = PlayState::editing;
    world_replaced.notify();
    selection_.set_keys(translated(selection_.keys(), std::exchange(played_scenes_, {}), &ScenePair::first,
                                   &ScenePair::second));
    if (shows_prefab()) {  // Which is another world than the scenes'.
        selection_.clear();
    }
    set_play_state(PlayState::editing);
    follow_scene_files();
}

void Workspace::set_play_state(PlayState state) {
    play_state_ = state;
    if (play_) {
        play_->audio().set_suspended(state == PlayState::paused);
    }
    play_state_changed.notify();
}

bool Workspace::wants_frames() {
    return play_ ? play_state_ == PlayState::playing : stage().world().has_updates();
}

void Workspace::advance(double seconds) {
    if (wants_frames()) {
        (play_ ? *play_ : stage().game()).advance(seconds);
        pause_after_crash();
    }
    if (play_ && play_->world().has_quit()) {
        log_->info("the game has quit");
        stop();
    }
}

}  // namespace tenon
