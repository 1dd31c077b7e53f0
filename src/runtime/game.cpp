#include "runtime/game.hpp"

#include "assets/models/model_cache.hpp"
#include "base/profiling/profile_totals.hpp"
#include "runtime/bake_folder.hpp"
#include "runtime/file_store.hpp"
#include "runtime/replay/recorded_events.hpp"
#include "runtime/replay/replay_check.hpp"
#include "runtime/saves/saved_games.hpp"
#include "runtime/settings/display_settings.hpp"
#include "runtime/settings/input_settings.hpp"
#include "runtime/settings/system_settings.hpp"

#include <tenon/gamepad_events.hpp>

#include <algorithm>
#include <cmath>

namespace tenon {
namespace {

constexpr std::string_view display_key = "tenon.display";

}  // namespace

Display& World::display() const {
    return required_service<Display>(*this);
}

void GameSettings::start_as(const Recording& recording) {
    seed = recording.seed;
    screen_size = recording.screen_size;
    store_file.clear();
    store = recording.store;
    saves = recording.saves;
    checksum_interval = recording.checksum_interval;
    start_checksum = recording.start_checksum;
}

GameSettings game_settings_of(const Project& project, const Registry& registry, Log& log) {
    return {.systems = read_system_settings(project, registry, log),
            .input = read_input_settings(project, log),
            .display = read_display_settings(project, log)};
}

Game::Game(std::shared_ptr<const Registry> registry, AssetLibrary& assets, ModelCache& models, Log& log,
           const GameSettings& settings)
    : world_(std::move(registry), assets, log, settings.seed), playing_(settings.playing),
      content_(world_, models), baked_(std::make_shared<BakeFolder>(assets.root(), settings.is_exported)),
      store_(std::make_unique<FileStore>(world_, settings.store_file, settings.store)),
      levels_(world_, models, settings.open_scene), display_(store_->get(display_key, settings.display)),
      stored_display_(display_), recording_{.seed = settings.seed,
                                            .store = store_->values(),
                                            .screen_size = settings.screen_size,
                                            .saves = settings.saves,
                                            .checksum_interval = settings.checksum_interval},
      records_(settings.records), keeps_frames_(settings.keeps_frames),
      saves_(
          std::make_unique<SavedGames>(world_, levels_, recording_.saves,
                                       SavedGames::Settings{.folder = saves_folder_for(settings.store_file),
                                                            .reports_unsaved_work = !settings.is_exported,
                                                            .open_scene = settings.open_scene})),
      check_(std::make_unique<ReplayCheck>(world_, settings.checksum_interval, settings.keeps_changes)),
      expected_start_(settings.start_checksum) {
    InputState& input = world_.input_state();
    input.configure(settings.input);
    input.set_screen_size(settings.screen_size);
    keep_bindings_in_store();
    world_.services().install(&display_);
    world_.services().install(&models);
    world_.services().install<WorldContent>(&content_);
    world_.services().install(&skin_poses_);
    world_.services().install(baked_.get());
    world_.services().install(&overlay_.texts());
    world_.systems().set_settings(settings.systems);
    if (!settings.has_project_systems) {
        world_.systems().use_for_preview();
    }
    if (records_) {
        connections_.push_back(
            input.applied.connect([this](const InputEvent& event) { next_frame_.input.push_back(event); }));
    }
    if (!playing_) {
        world_.systems().create_all();
    }
}

void Game::keep_bindings_in_store() {
    constexpr std::string_view key = "tenon.bindings";
    InputState& input = world_.input_state();
    for (const Member& own : store_->value_of(key).members()) {
        if (input.knows(own.name())) {  // The game may have removed the action since it was saved.
            const auto spelled = [](const Value& control) { return std::string{control.text()}; };
            input.rebind(own.name(), {std::from_range, std::views::transform(own.value.items(), spelled)});
        }
    }
    connections_.push_back(input.rebound.connect(
        [this, key, &input] { store_->put(key, encode_bindings(input.changed_bindings())); }));
}

Game::~Game() {
    world_.clear();
}

void Game::use_store_file(const std::filesystem::path& file) {
    store_->use_file(file);
    saves_->use_folder(saves_folder_for(file));
}

void Game::note_start() {
    if (const std::optional<std::string> expected = std::exchange(expected_start_, {})) {
        recording_.start_checksum = check_->take(0, *expected);
    }
}

Result<> Game::apply(const RecordedEvent& event) {
    note_start();
    event_began.notify(event);
    Result<> done = run_event(world_, event);
    if (records_) {  // Even a failed event is recorded, because the signals count the events.
        next_frame_.events.push_back(event);
    }
    event_ended.notify();
    return done;
}

void Game::note(const RecordedEvent& event) {
    std::ignore = apply({.description = event.description, .repeat = [](LiveWorld& /*world*/) {}});
    if (records_) {
        next_frame_.events.back() = event;
    }
}

void Game::start() {
    if (playing_ && !world_.playing()) {
        world_.clock().playing = true;
        world_.systems().create_all();
        world_.start();
    }
}

void Game::start_profiling(std::size_t kept_frames) {
    if (!profiler_) {
        profiler_ = std::make_shared<Profiler>(kept_frames);
    }
}

OverlayPainter& Game::draw_overlay(const View& view) {
    const TimedZone zone{top_zone::hud};
    overlay_.begin(view);
    world_.systems().draw(overlay_);
    return overlay_;
}

void Game::advance(double seconds) {
    run_frame(seconds > 0 ? std::min(seconds, max_steps_per_frame * step_seconds) : 0, nullptr);
}

void Game::step() {
    run_frame(std::nullopt, nullptr);
}

void Game::replay(const RecordedFrame& frame) {
    for (const InputEvent& event : frame.input) {
        world_.input_state().apply(event);
    }
    for (const RecordedEvent& event : frame.events) {
        const Result<> done = apply(event);
        const bool is_missing =
            kind_of(event) == EventKind::reload || kind_of(event) == EventKind::asset_change;
        if (!done && is_missing && !std::exchange(has_skipped_event_, true)) {
            world_.log().warning(
                concat("the replay may diverge after frame ", frames_run_, ", where ", done.error().message));
        }
    }
    run_frame(frame.seconds.transform([](double seconds) {
        return std::clamp(seconds, 0.0, max_steps_per_frame * step_seconds);
    }),
              &frame);
}

void Game::run_frame(std::optional<double> seconds, const RecordedFrame* recorded) {
    note_start();
    next_frame_.seconds = seconds;
    frame_began.notify(next_frame_);
    if (profiler_) {
        profiler_->begin_frame(frames_run_ + 1);
    }
    const ProfilerScope profiled{profiler_.get()};
    RecordedFrame frame = play_frame(seconds, recorded);
    const TimedZone zone{"Recording"};
    frame.checksum = check_->take(frames_run_, recorded != nullptr ? recorded->checksum : std::string_view{});
    frame_ended.notify(frame);
    if (records_ && keeps_frames_) {
        recording_.frames.push_back(std::move(frame));
    }
}

RecordedFrame Game::play_frame(std::optional<double> seconds, const RecordedFrame* recorded) {
    const TimedZone zone{top_zone::game};
    const double scale = world_.paused() ? 0 : world_.time_scale();
    const double real_seconds = seconds.value_or(world_.fixed_step_seconds());
    const auto game_seconds = static_cast<float>(real_seconds * scale);
    world_.begin_frame(game_seconds, static_cast<float>(real_seconds));
    announce_gamepads();
    world_.run(FramePhase::begin_frame, game_seconds);
    if (scale == 0) {  // Presses in a pause menu must not reach the fixed steps after the pause.
        world_.input_state().end_fixed_step();
    }
    if (!seconds && scale == 1) {
        world_.clock().step_interpolation.reset();
        simulate(game_seconds, 1);
    } else {
        simulate(game_seconds, count_due_steps(real_seconds, scale));
    }
    float progress = 0;
    if (levels_.loading()) {
        const TimedZone loading{"Load a level"};
        progress = recorded != nullptr ? recorded->level_progress : seconds ? levels_.poll() : 1;
        levels_.advance_to(progress);
    }
    world_.run(FramePhase::end_frame, game_seconds);
    skin_poses_.forget_destroyed();
    if (std::exchange(stored_display_, display_) != display_) {
        store_->set(display_key, display_);
    }
    store_->end_frame();
    world_.end_frame();
    ++frames_run_;
    RecordedFrame frame = std::exchange(next_frame_, {});
    frame.level_progress = progress;
    frame.saves_written =
        saves_->end_frame(recorded != nullptr ? &recorded->saves_written : nullptr, !seconds);
    return frame;
}

int Game::count_due_steps(double real_seconds, double scale) {
    const double step = world_.fixed_step_seconds();
    unstepped_seconds_ += real_seconds * scale;

    // Round to the nearest, not down. Otherwise, on a 60 Hz display, clock jitter would give some frames no
    // step and the following frames two.
    const int steps = scale == 0 ? 0 : static_cast<int>(std::max(std::lround(unstepped_seconds_ / step), 0L));
    unstepped_seconds_ -= steps * step;

    // So the simulation is up to half a step ahead or behind, and what is drawn is always half a step behind.
    world_.clock().step_interpolation =
        static_cast<float>(std::clamp((unstepped_seconds_ / step) + 0.5, 0.0, 1.0));
    return steps;
}

void Game::announce_gamepads() {
    for (int gamepad = 0; gamepad < max_gamepads; ++gamepad) {
        const bool connected = world_.input().gamepad_connected(gamepad);
        if (auto announced = announced_gamepads_[static_cast<std::size_t>(gamepad)]; announced != connected) {
            announced = connected;
            world_.emit(GamepadChanged{.gamepad = gamepad, .connected = connected});
        }
    }
}

void Game::simulate(float seconds, int steps) {
    const auto fixed_seconds = static_cast<float>(world_.fixed_step_seconds());
    for (int step = 0; step < steps; ++step) {
        for (const FramePhase phase :
             {FramePhase::begin_step, FramePhase::fixed_update, FramePhase::simulate}) {
            world_.run(phase, fixed_seconds);
        }
    }
    world_.run_timers(seconds);
    for (const FramePhase phase : {FramePhase::update, FramePhase::animate, FramePhase::late_update}) {
        world_.run(phase, seconds);
    }
}

}  // namespace tenon
