#include "authoring/play/play_mode.hpp"

#include "audio/service.hpp"
#include "authoring/play/play_undo.hpp"
#include "authoring/timeline/play_run.hpp"
#include "project/code/code_hash.hpp"
#include "runtime/replay/recorded_events.hpp"
#include "runtime/saves/saved_games.hpp"
#include "world/history/past_world.hpp"
#include "world/types/scene_serial.hpp"

namespace tenon {

std::unexpected<Diagnostic> read_only_frame() {
    return fail(
        "an earlier frame cannot be changed; choose Resume from Here, or go back to the latest frame");
}

struct PlayMode::PastView {
    PastView(OpenProject& project, std::shared_ptr<const Registry> registry, const PlayRun& run)
        : game(std::move(registry), project.assets(), project.models(), log,
               {.playing = false, .systems = run.start().settings.systems, .has_project_systems = false}),
          past(game.world(), run.history()) {}

    Log log;  // Whatever is wrong with the frame was reported when it ran.
    Game game;
    PastWorld past;
    std::size_t index = 0;
};

PlayMode::PlayMode(OpenProject& project, ProjectCode& code, StageStack& stages, Selection& selection,
                   LongWork& long_work)
    : project_(&project), code_(&code), stages_(&stages), selection_(&selection), long_work_(&long_work),
      edits_(*this, stages, selection, project.log()) {}

PlayMode::~PlayMode() = default;

Game* PlayMode::game() const {
    return past_ ? &past_->game : live_game();
}

Game* PlayMode::live_game() const {
    return run_ ? run_->game() : nullptr;
}

bool PlayMode::takes_input() const {
    return live_game() != nullptr && !past_ && run_->feed.frames_left() == 0;
}

OpenScene* PlayMode::origin_of(const Scene& played) const {
    if (game() == nullptr || played != game()->world().scene_with_serial(SceneSerial::of(played))) {
        return nullptr;
    }
    return origin_in_any_run(played);
}

OpenScene* PlayMode::origin_in_any_run(const Scene& played) const {
    const auto& scenes = run_->start().scenes;
    const auto start = std::ranges::find(scenes, SceneSerial::of(played), &RunStart::StartScene::serial);
    if (OpenScene* edited = start != scenes.end() ? stages_->scene_stage().find(start->edited) : nullptr) {
        return edited;
    }
    const HierarchyNode root{played};
    return root && !root.scene_file().empty() ? stages_->scene_stage().find(root.scene_file()) : nullptr;
}

void PlayMode::set_screen_size(const Vec2& pixels) {
    screen_size_ = pixels;
    if (game() == nullptr || past_ || takes_input()) {
        (game() != nullptr ? game()->world() : stages_->top().world()).input_state().set_screen_size(pixels);
    }
}

std::filesystem::path PlayMode::store_file() const {
    return project_->settings().local_folder() / "store.json";
}

std::filesystem::path PlayMode::saves_folder() const {
    return saves_folder_for(store_file());
}

RunStart PlayMode::make_start() {
    Project& project = project_->settings();
    RunStart start{.registry = code_->registry(),
                   .code_hash = hash_project_code(project, *code_->registry()),
                   .settings = game_settings_of(project, *code_->registry(), project_->log()),
                   .history_budget = history_budget_.value_or(PlayHistory::default_budget),
                   .session = ++sessions_};
    start.settings.seed = IdSource{}.next().value;
    start.settings.screen_size = screen_size_;
    if (!project.is_stand_in() && project.make_local_folder()) {
        start.store_file = start.settings.store_file = store_file();
    }
    start.settings.open_scene = [this](const std::filesystem::path& file) {
        const OpenScene* open = stages_->scene_stage().find(file);
        return open != nullptr ? &open->resolved() : nullptr;
    };
    return start;
}

void PlayMode::play() {
    live_game() != nullptr ? show_present() : stop();
    if (live_game() == nullptr) {
        std::ignore = begin_with_open_scenes(make_start());
    }
    set_state(PlayState::playing);
    pause_after_crash();
}

Result<> PlayMode::play_from(const std::filesystem::path& saved_game) {
    return read_save_file(saved_game)
        .and_then([&](const SaveFile& save) {
            stop();
            RunStart start = make_start();
            start.settings.saves.start = save.game;
            return begin(std::move(start), {});
        })
        .transform([this] { play(); })
        .transform_error([&](Diagnostic error) {
            error.file = saved_game;
            return error;
        });
}

Result<> PlayMode::play_recording(const Recording& recording) {
    stop();
    RunStart start = make_start();
    start.settings.start_as(recording);
    start.store_file.clear();
    start.test = recording.test;
    start.test_frames = recording.frames.empty() ? UINT64_MAX : recording.frames.size();

    std::vector<AssetRef> scenes = recording.more_scenes;
    scenes.insert(scenes.begin(), recording.scene);
    const auto add_scene = [&](const AssetRef& scene) {
        return project_->assets().locate(scene).and_then([&](const std::filesystem::path& file) {
            const OpenScene* open = stages_->scene_stage().find(file);
            return (open != nullptr ? open->resolved().document() : Document::read(file))
                .transform([&](Document document) {
                    start.scenes.emplace_back(std::make_shared<const Document>(std::move(document)),
                                              open != nullptr ? open->live() : Scene{});
                });
        });
    };
    return (recording.saves.start ? Result<>{}
            : recording.scene     ? for_all(scenes, add_scene)
                                  : fail("the recording names no scene"))
        .and_then([&] { return begin(std::move(start), {}); })
        .transform([&] {
            replay_frames(recording.frames);
            if (recording.test.name.empty() && !recording.failure.empty()) {
                project_->log().error("the test failed here: " + recording.failure);
            }
        });
}

void PlayMode::replay_to_here() {
    if (game() == nullptr) {
        return;
    }
    Recording recording = run_->recording();
    recording.frames.resize(past_ ? run_->history()[past_->index].number : recording.frames.size());
    for (RecordedFrame& frame : recording.frames) {  // The current code and scenes are meant to differ.
        frame.events.clear();
        frame.checksum.clear();
    }
    recording.start_checksum.clear();
    stop();
    RunStart start = make_start();
    start.settings.start_as(recording);
    start.store_file.clear();
    if (project_->log().succeeded(begin_with_open_scenes(std::move(start)))) {
        replay_frames(recording.frames);
    }
}

void PlayMode::replay_frames(std::span<const RecordedFrame> frames) {
    {
        const LongWork::ExclusiveScope exclusive{*long_work_, "Replaying"};
        std::ignore = run_->replay(frames, [this](float done) { return long_work_->report_progress(done); });
    }
    crashes_seen_ = live_game()->world().calls().crashes();
    after_recorded_frames();
    changed.notify();
}

void PlayMode::after_recorded_frames() {
    live_game()->world().input_state().release_all();
    live_game()->world().clock().has_quit = false;  // The frames that led there are still of interest.
    set_state(PlayState::paused);
}

Result<> PlayMode::begin_with_open_scenes(RunStart start) {
    std::vector<const ResolvedScene*> open;
    for (const auto& scene : stages_->scene_stage().scenes()) {
        if (!start.settings.saves.start) {  // A saved game names its own scenes.
            start.scenes.push_back({.edited = scene->live()});
            open.push_back(&scene->resolved());
        }
    }
    return begin(std::move(start), open);
}

Result<> PlayMode::begin(RunStart start, std::span<const ResolvedScene* const> open) {
    selection_->about_to_change.notify();  // Commit any half-typed value to the document.
    stages_->top().end_gesture();
    about_to_play.notify();
    const LongWork::ExclusiveScope exclusive{*long_work_, "Starting the game"};
    std::ignore = project_->assets().take_model_changes();  // The scenes already have these changes.
    std::shared_ptr<PlayRun> former =
        std::exchange(run_, std::make_shared<PlayRun>(*project_, std::move(start)));
    run_->asset_changes = asset_changes_;
    const Connection pulsing = pulse_while_working();
    crashes_seen_ = 0;
    if (Result<> loaded = run_->load(open); !loaded) {
        run_ = std::move(former);
        return loaded;
    }
    connect_to_devices();
    edits_.begin_session();
    state_ = PlayState::playing;
    run_replaced.notify();
    announce_world(true);
    return {};
}

void PlayMode::connect_to_devices() {
    Game& game = *live_game();
    required_service<AudioService>(game.world()).set_output(AudioOutput::device);
    if (render_thumbnail) {
        game.saves().render_thumbnail = [this, &game](PixelSize size) {
            return render_thumbnail(game.world(), size);
        };
    }
}

void PlayMode::announce_world(bool is_from_edit_mode) {
    std::vector<EntityKey> keys;
    const auto& scenes = run_->start().scenes;
    for (const EntityKey& key : selection_->keys()) {
        if (!is_from_edit_mode) {
            keys.push_back(key.in(game()->world()));
        } else if (const auto scene = std::ranges::find(scenes, key.scene, &RunStart::StartScene::edited);
                   scene != scenes.end()) {
            keys.push_back({.scene = game()->world().scene_with_serial(scene->serial), .id = key.id});
        }
    }
    world_replaced.notify();
    selection_->set_keys(std::move(keys));
    follow_reloaded_scenes();
}

std::vector<EntityKey> PlayMode::selection_in_edit_mode() const {
    std::vector<EntityKey> keys;
    for (const EntityKey& key : selection_->keys()) {
        // A prefab view has a different world from the scenes.
        if (const OpenScene* edited = origin_of(key.scene); edited != nullptr && !stages_->shows_prefab()) {
            keys.push_back({.scene = edited->live(), .id = key.id});
        }
    }
    return keys;
}

void PlayMode::follow_reloaded_scenes() {
    if (selection_->keys().empty() || selection_->keys().back().scene) {
        return;
    }
    std::vector<EntityKey> keys = selection_->keys();
    for (EntityKey& key : keys) {
        const Entity entity = key.scene ? Entity{} : game()->world().find(key.id);
        key = entity ? EntityKey::of(entity) : key;
    }
    if (keys != selection_->keys()) {
        selection_->set_keys(std::move(keys));
    }
}

void PlayMode::advance(double seconds) {
    Game* const game = live_game();
    if (state_ == PlayState::playing && run_->feed.frames_left() > 0) {
        run_->feed.advance(*game, seconds);
        pause_after_crash();
        if (run_->feed.frames_left() == 0 || game->world().clock().has_quit) {
            after_recorded_frames();
        }
    } else if (state_ == PlayState::playing) {
        run_->use_files();
        game->advance(seconds);
        pause_after_crash();
    }
    if (game != nullptr && game->world().clock().has_quit) {
        project_->log().info("the game has quit");
        stop();
    } else if (game != nullptr) {
        follow_reloaded_scenes();
    }
}

void PlayMode::show_past(std::size_t index) {
    if (past_) {
        past_->past.show(past_->index = index);
        follow_reloaded_scenes();
        changed.notify();
        return;
    }
    selection_->about_to_change.notify();
    stages_->top().end_gesture();
    past_ = std::make_unique<PastView>(*project_, code_->registry(), *run_);
    past_->past.show(past_->index = index);
    announce_world(std::exchange(state_, PlayState::rewound) == PlayState::editing);
    set_state(PlayState::rewound);
}

void PlayMode::show_present() {
    if (past_ && live_game() != nullptr) {
        const std::unique_ptr<PastView> former = std::move(past_);
        state_ = PlayState::paused;
        announce_world(false);
        set_state(PlayState::paused);
    }
}

void PlayMode::replace_run(const std::function<std::unique_ptr<PlayRun>()>& make) {
    std::shared_ptr<PlayRun> next;
    {
        const LongWork::ExclusiveScope exclusive{*long_work_, "Replaying"};
        // The two games must not overlap, because a project's code may keep global state.
        if (const std::unique_ptr<Game> ended = run_->release_game()) {
            world_replaced.notify();
        }
        run_->end();
        next = make();
        project_->assets().use_types(code_->registry()->asset_types());
    }
    if (next) {
        const std::shared_ptr<PlayRun> former = std::exchange(run_, std::move(next));
        crashes_seen_ = live_game()->world().calls().crashes();
        edits_.undo().restart(stages_->top().history());
        connect_to_devices();
        show_present();
        run_replaced.notify();
    }
}

void PlayMode::follow_code() {
    if (past_) {
        const std::unique_ptr<PastView> former =
            std::exchange(past_, std::make_unique<PastView>(*project_, code_->registry(), *run_));
        past_->past.show(past_->index = former->index);
        announce_world(false);
    }
    if (Game* game = live_game()) {
        std::ignore = game->apply(
            reload_event(code_->registry(), hash_project_code(project_->settings(), *code_->registry())));
        game_altered.notify();
    }
}

void PlayMode::follow_assets(std::span<const std::string> paths, bool were_evicted) {
    ++asset_changes_;
    if (Game* game = live_game()) {
        run_->asset_changes = asset_changes_;
        std::ignore =
            game->apply(asset_change_event(paths, were_evicted, project_->assets().take_model_changes()));
        game_altered.notify();
    }
}

void PlayMode::pause_after_crash() {
    if (Game* game = live_game();
        game != nullptr &&
        std::exchange(crashes_seen_, game->world().calls().crashes()) != game->world().calls().crashes()) {
        project_->log().info("paused after the crash; fix the code, save it, and then resume");
        pause();
    }
}

void PlayMode::pause() {
    if (state_ == PlayState::playing) {
        set_state(PlayState::paused);
    }
}

void PlayMode::step() {
    live_game() != nullptr ? show_present() : play();
    pause();
    Game& game = *live_game();
    if (run_->feed.frames_left() == 0) {
        run_->use_files();
        game.step();
    } else if (run_->feed.step(game); run_->feed.frames_left() == 0) {
        after_recorded_frames();
    }
    crashes_seen_ = game.world().calls().crashes();
    follow_reloaded_scenes();
    changed.notify();
}

void PlayMode::stop() {
    if (game() == nullptr) {
        return;
    }
    selection_->about_to_change.notify();
    const LongWork::ExclusiveScope exclusive{*long_work_, "Stopping the game"};
    const Connection pulsing = pulse_while_working();
    edits_.note_final_poses();
    {
        std::vector<EntityKey> selected = selection_in_edit_mode();
        const std::unique_ptr<Game> ended = run_->release_game();
        const std::unique_ptr<PastView> view = std::move(past_);
        state_ = PlayState::editing;
        world_replaced.notify();
        selection_->set_keys(std::move(selected));
    }
    run_->end();
    set_state(PlayState::editing);
    stopped.notify();
}

Connection PlayMode::pulse_while_working() {
    return (live_game() != nullptr ? live_game() : game())->world().graph().pulse().working.connect([this] {
        long_work_->pulse.notify();
    });
}

void PlayMode::set_state(PlayState state) {
    state_ = state;
    if (run_) {
        run_->marks_messages = state != PlayState::rewound;
    }
    if (Game* game = live_game()) {
        required_service<AudioService>(game->world()).set_suspended(state != PlayState::playing);
    }
    state_changed.notify();
}

}  // namespace tenon
