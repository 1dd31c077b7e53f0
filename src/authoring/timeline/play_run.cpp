#include "authoring/timeline/play_run.hpp"

#include "audio/service.hpp"
#include "base/profiling/profile_totals.hpp"
#include "runtime/replay/replay_check.hpp"
#include "runtime/saves/saved_games.hpp"
#include "runtime/test_host.hpp"
#include "runtime/testing/test_cases.hpp"
#include "world/loading/scene_loading.hpp"
#include "world/types/scene_serial.hpp"

#include <tenon/text.hpp>

namespace tenon {

PlayRun::PlayRun(OpenProject& project, RunStart start, AssetLedger ledger)
    : project_(&project), start_(std::move(start)), ledger_(std::move(ledger)),
      history_(start_.history_budget) {
    GameSettings settings = start_.settings;
    settings.records = true;
    settings.checksum_interval = std::max<std::uint64_t>(settings.checksum_interval, 1);
    settings.keeps_changes = settings.checksum_interval == 1;
    settings.open_scene = [this](const std::filesystem::path& file) { return find_scene(file); };
    project.assets().set_ledger(&ledger_);
    if (!ledger_.is_replaying()) {
        project.assets().note_cached_prefabs();
    }
    game_ =
        std::make_unique<Game>(start_.registry, project.assets(), project.models(), project.log(), settings);
    constexpr std::size_t ten_minutes = 36'000;
    game_->start_profiling(ten_minutes);
    profiler_ = game_->profiler();
    if (!settings.keeps_changes) {
        own_tracker_ = std::make_unique<StateTracker>(game_->world(), true);
    }
    watch_game();
}

PlayRun::~PlayRun() {
    end();
}

void PlayRun::watch_game() {
    connections_ = {
        project_->log().reported.connect([this](const Diagnostic& message) {
            if (marks_messages) {
                marks_.add(frame_, message);
            }
        }),
        game_->frame_began.connect([this](const RecordedFrame& /*frame*/) {
            if (history_.size() == 0) {
                add_to_history();
            }
            ++frame_;
            ledger_.next_moment();
        }),
        game_->frame_ended.connect([this](const RecordedFrame& /*frame*/) {
            note_new_scenes();
            ledger_.next_moment();
            add_to_history();
        }),
        game_->event_began.connect([this](const RecordedEvent& event) {
            ledger_.next_moment();
            marks_.add(frame_, event, game_->world());
        }),
        game_->event_ended.connect([this] { ledger_.next_moment(); }),
        game_->replay_check().differed.connect([this](const Diagnostic& difference) {
            divergence_ = divergence_ && divergence_->severity == Severity::error ? divergence_ : difference;
            project_->log().report(difference);
        }),
    };
}

const ResolvedScene* PlayRun::find_scene(const std::filesystem::path& file) {
    if (const auto document = ledger_.version_of<Document>({AssetLedger::Kind::scene, {.path = file}});
        document && ledger_.is_replaying()) {
        Result<ResolvedScene> resolved =
            ResolvedScene::resolve(document, project_->assets(), &game_->world().registry().schema());
        return resolved ? &replayed_scenes_.emplace_back(*std::move(resolved)) : nullptr;
    }
    return start_.settings.open_scene ? start_.settings.open_scene(file) : nullptr;
}

Result<> PlayRun::load(std::span<const ResolvedScene* const> open) {
    if (!start_.test.name.empty()) {
        const Result<TestCase> test =
            load_test(project_->settings(), *start_.registry, start_.test, &game_->world());
        if (!test) {
            return std::unexpected{test.error()};
        }
        test_ = test->run;
    }
    const ProfilerScope profiled{profiler_.get()};
    const TimedZone zone{top_zone::loading};
    game_->start();
    if (!ledger_.is_replaying()) {
        required_service<AudioService>(game_->world()).set_output(AudioOutput::device);
    }
    const Value& saved_game = start_.settings.saves.start;
    return (saved_game ? game_->saves().restore(saved_game) : load_scenes(open)).transform([this] {
        note_new_scenes();
        ledger_.next_moment();
        if (!test_) {  // A test may change the world before its first frame.
            game_->note_start();
            add_to_history();
        }
    });
}

Result<> PlayRun::load_scenes(std::span<const ResolvedScene* const> open) {
    LiveWorld& world = game_->world();
    {
        const CallbackScope all_before_any_starts{world.calls()};
        for (std::size_t index = 0; index < start_.scenes.size(); ++index) {
            RunStart::StartScene& scene = start_.scenes[index];
            Scene loaded;
            if (!open.empty()) {
                loaded = load_edited_scene(world, *open[index]);
                scene.document = loaded ? HierarchyNode{loaded}.scene_origin()
                                        : std::make_shared<const Document>(open[index]->document());
            } else if (const auto resolved = ResolvedScene::resolve(scene.document, world.assets(),
                                                                    &world.registry().schema())) {
                loaded = load_scene(world, *resolved);
            } else {
                return std::unexpected{resolved.error()};
            }
            scene.serial = SceneSerial::of(loaded);
        }
    }
    world.lifecycle().start_pending();
    return {};
}

void PlayRun::note_new_scenes() {
    replayed_scenes_.clear();
    for (const Scene& scene : game_->world().scenes()) {
        if (SceneSerial::of(scene) <= last_scene_serial_) {
            continue;
        }
        last_scene_serial_ = SceneSerial::of(scene);
        if (const std::shared_ptr<const Document>& document = HierarchyNode{scene}.scene_origin()) {
            ledger_.note({AssetLedger::Kind::scene, {.path = document->file()}}, document);
            project_->assets().note_cached_prefabs();
            if (frame_ > 0) {
                marks_.add(frame_, TimelineMark::Kind::level,
                           concat("Loaded ", document->file().filename().native()));
            }
        }
    }
}

void PlayRun::add_to_history() {
    if (own_tracker_) {
        own_tracker_->scan();
    }
    history_.add(frame_, game_->world(), own_tracker_ ? *own_tracker_ : game_->replay_check().tracker());
    grew.notify();
}

void PlayRun::run_test(const Progress& progress) {
    const std::uint64_t frames = start_.test_frames;
    bool was_stopped = false;
    const auto may_continue = [&] {
        was_stopped = frame_ >= frames || !progress(static_cast<float>(frame_) / static_cast<float>(frames));
        return was_stopped ? fail("the replay has ended") : Result<>{};
    };
    GameTest helpers{
        TestHost{.game = game_.get(), .screenshots = ScreenshotMode::skip, .may_continue = may_continue}};
    try {
        std::exchange(test_, {})(helpers);
    } catch (const std::exception& error) {
        if (!was_stopped) {
            project_->log().error(concat("the test failed here: ", error.what()));
        }
    }
    if (history_.size() == 0) {
        game_->note_start();
        add_to_history();
    }
    start_.test_frames = frame_;
}

bool PlayRun::replay(std::span<const RecordedFrame> frames, const Progress& progress) {
    auto& audio = required_service<AudioService>(game_->world());
    audio.set_suspended(true);
    if (test_) {
        run_test(progress);
    }
    while (frame_ < frames.size()) {
        if (!progress(static_cast<float>(frame_) / static_cast<float>(frames.size()))) {
            return false;
        }
        game_->replay(frames[frame_]);
    }
    return true;
}

Result<std::unique_ptr<PlayRun>> PlayRun::branch_at(std::uint64_t frame, const Progress& progress) const {
    RunStart start = start_;
    start.settings.start_as(recording_);
    start.settings.start_checksum = start_checksum();
    start.test_frames = std::min(start_.test_frames, frame);
    AssetLedger ledger = ledger_;
    ledger.begin_replay();

    Log& log = project_->log();
    log.diversion = [](const Diagnostic& /*message*/) {};
    auto run = std::make_unique<PlayRun>(*project_, std::move(start), std::move(ledger));
    log.diversion = [&run](const Diagnostic& message) { run->marks_.add(run->frame_, message); };
    const Result<> loaded = run->load();
    const bool has_arrived = loaded && run->replay(std::span{recording_.frames}.first(frame), progress);
    if (!has_arrived) {
        run->end();
    }
    run->profiler_->continue_from(*profiler_, frame);  // The times of the replay are not what the user saw.
    log.diversion = {};
    return loaded.transform([&] { return has_arrived ? std::move(run) : nullptr; });
}

void PlayRun::use_files() {
    if (!std::exchange(uses_files_, true) && start_.settings.store_file != start_.store_file) {
        game_->use_store_file(start_.store_file);
    }
}

std::unique_ptr<Game> PlayRun::release_game() {
    if (game_) {
        recording_ = game_->recording();
        final_events_ = game_->latest_events();
    }
    connections_.clear();
    own_tracker_.reset();
    test_ = {};
    return std::move(game_);
}

void PlayRun::end() {
    release_game().reset();
    if (project_->assets().ledger() == &ledger_) {
        project_->assets().set_ledger(nullptr);
    }
}

std::string PlayRun::start_checksum() const {
    const bool was_put_off =
        recording().start_checksum.empty() && recording().checksum_interval == 1 && history_.size() > 0;
    return was_put_off ? history_.start().checksum().bytes() : recording().start_checksum;
}

Recording PlayRun::recording_for_file() const {
    Recording file = recording();
    file.start_checksum = start_checksum();
    file.code = start_.code_hash;
    file.test = start_.test;
    for (const RunStart::StartScene& scene : start_.scenes) {
        (&scene == &start_.scenes.front() ? file.scene : file.more_scenes.emplace_back()) =
            project_reference(project_->assets(), scene.document->file());
    }
    return file;
}

std::vector<RecordedEvent> PlayRun::events_after(std::uint64_t frame) const {
    std::vector<RecordedEvent> events;
    for (const RecordedFrame& later :
         std::views::drop(recording().frames, static_cast<std::ptrdiff_t>(frame))) {
        events.append_range(later.events);
    }
    events.append_range(game_ ? game_->latest_events() : final_events_);
    return events;
}

}  // namespace tenon
