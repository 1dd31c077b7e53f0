#include "authoring/play/play_mode.hpp"

#include "audio/service.hpp"
#include "authoring/play/recorded_edit.hpp"
#include "runtime/saves/saved_games.hpp"

#include <algorithm>

namespace tenon {
namespace {

using ScenePair = std::pair<Scene, Scene>;

/// Maps entity keys between the edit world and the play world.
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

PlayMode::PlayMode(OpenProject& project, ProjectCode& code, StageStack& stages, Selection& selection,
                   LongWork& long_work)
    : project_(&project), code_(&code), stages_(&stages), selection_(&selection), long_work_(&long_work),
      record_(std::make_unique<PlayRecord>()) {}

PlayMode::~PlayMode() = default;

OpenScene* PlayMode::origin_of(const Scene& played) const {
    const auto found = std::ranges::find(played_scenes_, played, &ScenePair::first);
    return found != played_scenes_.end() ? stages_->scene_stage().find(found->second) : nullptr;
}

void PlayMode::set_screen_size(const Vec2& pixels) {
    screen_size_ = pixels;
    (game_ ? game_->world() : stages_->top().world()).input_state().set_screen_size(pixels);
}

std::filesystem::path PlayMode::store_file() const {
    return project_->settings().local_folder() / "store.json";
}

std::filesystem::path PlayMode::saves_folder() const {
    return saves_folder_for(store_file());
}

GameSettings PlayMode::make_settings() {
    GameSettings settings = game_settings_of(project_->settings(), *code_->registry(), project_->log());
    settings.seed = IdSource{}.next().value;
    settings.screen_size = screen_size_;
    settings.records = true;
    if (!project_->settings().is_stand_in() && project_->settings().make_local_folder()) {
        settings.store_file = store_file();
    }
    settings.open_scene = [this](const std::filesystem::path& file) {
        const OpenScene* open = stages_->scene_stage().find(file);
        return open != nullptr ? &open->resolved() : nullptr;
    };
    return settings;
}

void PlayMode::play() {
    if (!game_) {
        std::ignore = begin(make_settings());
    }
    set_state(PlayState::playing);
    pause_after_crash();
}

Result<> PlayMode::play_from(const std::filesystem::path& saved_game) {
    return read_save_file(saved_game)
        .and_then([&](const SaveFile& save) {
            stop();
            GameSettings settings = make_settings();
            settings.saves.start = save.game;
            return begin(settings);
        })
        .transform([this] { play(); })
        .transform_error([&](Diagnostic error) {
            error.file = saved_game;
            return error;
        });
}

void PlayMode::advance(double seconds) {
    if (state_ == PlayState::playing) {
        game_->advance(seconds);
        pause_after_crash();
    }
    if (game_ && game_->world().clock().has_quit) {
        project_->log().info("the game has quit");
        stop();
    }
}

void PlayMode::replay_to_here() {
    if (!game_) {
        return;
    }
    const Recording recording = game_->recording();
    stop();
    GameSettings settings = make_settings();
    settings.start_as(recording);
    if (!project_->log().succeeded(begin(settings))) {
        return;
    }
    const LongWork::ExclusiveScope exclusive{*long_work_, "Replaying"};
    const Connection pulsing = pulse_while_working();
    required_service<AudioService>(game_->world()).set_suspended(true);
    for (const RecordedFrame& frame : recording.frames) {
        game_->replay(frame);
        game_->world().graph().pulse().working.notify();
    }
    game_->world().input_state().release_all();
    crashes_seen_ = game_->world().calls().crashes();
    set_state(PlayState::paused);
    changed.notify();
}

Result<> PlayMode::begin(const GameSettings& settings) {
    selection_->about_to_change.notify();  // Commit any half-typed value to the document.
    stages_->top().end_gesture();
    about_to_play.notify();
    const LongWork::ExclusiveScope exclusive{*long_work_, "Starting the game"};
    std::ignore = project_->assets().take_model_changes();  // The scenes already have these changes.
    game_ = std::make_unique<Game>(code_->registry(), project_->assets(), project_->models(), project_->log(),
                                   settings);
    const Connection pulsing = pulse_while_working();
    record_->changes.drop_poses();
    record_->made_by_hand.clear();
    record_->origin = [this](const Scene& played) { return origin_of(played); };
    crashes_seen_ = 0;
    game_->start();
    required_service<AudioService>(game_->world()).set_output(AudioOutput::device);
    if (render_thumbnail) {
        game_->saves().render_thumbnail = [this](PixelSize size) {
            return render_thumbnail(game_->world(), size);
        };
    }
    if (!settings.saves.start) {
        load_open_scenes();
    } else if (Result<> restored = game_->saves().restore(settings.saves.start); !restored) {
        game_.reset();
        return restored;
    }
    state_ = PlayState::playing;
    world_replaced.notify();
    selection_->set_keys(
        translated(selection_->keys(), played_scenes_, &ScenePair::second, &ScenePair::first));
    return {};
}

void PlayMode::load_open_scenes() {
    {
        const CallbackScope all_before_any_starts{game_->world().calls()};
        for (const auto& scene : stages_->scene_stage().scenes()) {
            played_scenes_.emplace_back(load_edited_scene(game_->world(), scene->resolved()), scene->live());
        }
    }
    game_->world().lifecycle().start_pending();
}

void PlayMode::pause_after_crash() {
    if (game_ &&
        std::exchange(crashes_seen_, game_->world().calls().crashes()) != game_->world().calls().crashes()) {
        project_->log().info("paused after the crash; fix the code, save it, and then resume");
        pause();
    }
}

Result<> PlayMode::edit(const EditFunction& commands) {
    RecordedEdit recorded{game_->world(), *record_};
    Result<> done = commands(recorded);
    changed.notify();
    if (recorded.to_select()) {
        selection_->set_keys(*recorded.to_select());
    }
    pause_after_crash();
    return done;
}

const PlayChanges* PlayMode::changes() const {
    return !game_ && !record_->changes.changes().empty() ? &record_->changes : nullptr;
}

void PlayMode::discard_changes() {
    record_->changes = {};
    changed.notify();
}

void PlayMode::discard_changes_in(const Scene& edited) {
    record_->changes.drop_scene(edited);
}

std::span<const PlayChange> PlayMode::unkept_edits() const {
    return record_->changes.by_hand();
}

void PlayMode::restore_change(PlayChange change) {
    record_->changes.add(std::move(change));
}

Result<> PlayMode::keep_changes(std::span<const std::size_t> chosen) {
    Result<> done = changes() == nullptr
                        ? fail("there are no play mode changes to keep")
                        : stages_->scene_stage().edit("Keep Play Changes", [&](StageEdit& edit) {
                              return changes()->keep(edit, chosen);
                          });
    if (project_->log().succeeded(done)) {
        discard_changes();
    }
    return done;
}

void PlayMode::pause() {
    if (game_) {
        set_state(PlayState::paused);
    }
}

void PlayMode::step() {
    if (!game_) {
        play();
    }
    pause();
    game_->step();
    crashes_seen_ = game_->world().calls().crashes();
    changed.notify();
}

void PlayMode::stop() {
    if (!game_) {
        return;
    }
    selection_->about_to_change.notify();
    const LongWork::ExclusiveScope exclusive{*long_work_, "Stopping the game"};
    const Connection pulsing = pulse_while_working();
    for (const auto& [played, edited] : played_scenes_) {
        record_->changes.add_poses(played, *stages_->scene_stage().find(edited));
    }
    const std::unique_ptr<Game> ended = std::move(game_);
    state_ = PlayState::editing;
    world_replaced.notify();
    selection_->set_keys(translated(selection_->keys(), std::exchange(played_scenes_, {}), &ScenePair::first,
                                    &ScenePair::second));
    if (stages_->shows_prefab()) {  // A prefab view has a different world from the scenes.
        selection_->clear();
    }
    set_state(PlayState::editing);
    stopped.notify();
}

Connection PlayMode::pulse_while_working() {
    return game_->world().graph().pulse().working.connect([this] { long_work_->pulse.notify(); });
}

void PlayMode::set_state(PlayState state) {
    state_ = state;
    if (game_) {
        required_service<AudioService>(game_->world()).set_suspended(state == PlayState::paused);
    }
    state_changed.notify();
}

}  // namespace tenon
