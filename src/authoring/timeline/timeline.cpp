#include "authoring/timeline/timeline.hpp"

#include "authoring/timeline/play_run.hpp"
#include "authoring/timeline/scene_catch_up.hpp"
#include "project/code/code_hash.hpp"
#include "runtime/replay/recorded_events.hpp"
#include "world/types/scene_serial.hpp"

namespace tenon {

Timeline::Timeline(OpenProject& project, ProjectCode& code, PlayMode& play, LongWork& long_work)
    : project_(&project), code_(&code), play_(&play), long_work_(&long_work) {
    connections_ = {
        play.game_altered.connect([this] { is_altered_ = true; }),
        play.stopped.connect([this] { discard_edits(); }),
        play.run_replaced.connect([this] {
            is_altered_ = false;
            if (attempt_ && attempt_->original->start().session != run()->start().session) {
                forget_attempt();
            }
        }),
        play.state_changed.connect([this] {
            if (play_->state() == PlayState::playing || play_->state() == PlayState::paused) {
                playhead_.reset();
            }
        }),
    };
}

std::uint64_t Timeline::last_frame() const {
    return run() != nullptr ? run()->history().last_frame() : 0;
}

std::uint64_t Timeline::frame() const {
    return playhead_.value_or(last_frame());
}

std::uint64_t Timeline::shown_frame() const {
    return run() != nullptr ? run()->history()[run()->history().index_at(frame())].number : 0;
}

void Timeline::show(std::uint64_t frame) {
    if (run() == nullptr) {
        return;
    }
    if (frame >= last_frame() && play_->live_game() != nullptr) {
        play_->pause();
        play_->show_present();
    } else {
        playhead_ = std::min(frame, last_frame());
        play_->show_past(run()->history().index_at(frame));
    }
}

void Timeline::step(int frames) {
    if (run() != nullptr) {
        const PlayHistory& history = run()->history();
        const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(history.index_at(frame())) + frames;
        show(history[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(history) - 1))]
                 .number);
    }
}

bool Timeline::can_resume() const {
    return playhead_.has_value();
}

bool Timeline::branch(std::uint64_t frame, const std::function<void(PlayRun&)>& prepare) {
    playhead_ = frame;
    play_->show_past(run()->history().index_at(frame));
    play_->replace_run([&]() -> std::unique_ptr<PlayRun> {
        Result<std::unique_ptr<PlayRun>> next =
            run()->branch_at(frame, [this](float done) { return long_work_->report_progress(done); });
        if (!project_->log().succeeded(next) || !*next) {
            return nullptr;
        }
        if (std::optional<Diagnostic> divergence = (*next)->divergence()) {
            divergence->severity = Severity::warning;
            divergence->message += "; the game depends on something that is not recorded, such as a global "
                                   "variable or the system's clock";
            project_->log().report(*divergence);
        }
        (*next)->game()->world().clock().has_quit = false;
        prepare(**next);
        return *std::move(next);
    });
    return play_->live_game() != nullptr;
}

void Timeline::swap_in_code_and_assets(PlayRun& next, std::span<const RecordedEvent> dropped) const {
    Game& game = *next.game();
    if (const auto& registry = code_->registry(); game.world().shared_registry() != registry) {
        std::ignore = game.apply(reload_event(registry, hash_project_code(project_->settings(), *registry)));
    }
    for (const RecordedEvent& event : dropped) {
        if (kind_of(event) == EventKind::asset_change) {
            std::ignore = game.apply(event);
        }
    }
    if (run()->asset_changes != play_->asset_changes()) {
        std::ignore = game.apply(asset_change_event({}, true, project_->assets().take_model_changes()));
    }
    next.asset_changes = play_->asset_changes();
}

void Timeline::resume_here() {
    if (!playhead_) {
        return;
    }
    const std::vector<RecordedEvent> dropped = run()->events_after(*playhead_);
    if (branch(*playhead_, [&](PlayRun& next) {
            next.ledger().end_replay();
            swap_in_code_and_assets(next, dropped);
            next.game()->world().input_state().release_all();
        })) {
        forget_attempt();
        play_->play();
    }
}

void Timeline::replay_from_here() {
    if (playhead_ && (!attempt_ || attempt_->first_frame != *playhead_)) {
        Attempt attempt{.first_frame = *playhead_, .original = attempt_ ? attempt_->original : play_->run()};
        attempt.frames.assign_range(
            std::views::drop(run()->recording().frames, static_cast<std::ptrdiff_t>(*playhead_)));
        attempt.frames.append_range(run()->feed.frames());
        for (RecordedFrame& frame : attempt.frames) {  // Running code is like input, so it keeps its frame.
            std::erase_if(frame.events,
                          [](const RecordedEvent& each) { return kind_of(each) != EventKind::code_run; });
        }
        const std::optional<Attempt> former = std::exchange(attempt_, std::move(attempt));
        attempt_changed.notify();
    }
    replay_attempt();
}

void Timeline::discard_edits() {
    discarded_ = run()->events_after(0);
    discarded_.append_range(run()->feed.waiting_edits());
}

std::vector<RecordedEvent> Timeline::edits_for_attempt(const Attempt& attempt,
                                                       std::span<const RecordedEvent> dropped) const {
    std::unordered_set<std::uint64_t> left_out;
    const auto leave_out = [&left_out](const RecordedEvent& event) {
        left_out.insert(event.description.identity());
    };
    std::ranges::for_each(discarded_, leave_out);
    for (const RecordedFrame& frame : attempt.frames) {
        std::ranges::for_each(frame.events, leave_out);
    }
    std::vector<RecordedEvent> edits = run()->feed.waiting_edits();
    edits.append_range(dropped);
    std::erase_if(edits, [&](const RecordedEvent& event) {
        return (kind_of(event) != EventKind::edit && kind_of(event) != EventKind::code_run) ||
               left_out.contains(event.description.identity());
    });
    return edits;
}

bool Timeline::is_replay_due() const {
    return auto_replay_ && is_altered_ && attempt_ && play_->live_game() != nullptr;
}

void Timeline::replay_attempt() {
    if (!attempt_) {
        return;
    }
    is_altered_ = false;
    const std::vector<RecordedEvent> dropped = run()->events_after(attempt_->first_frame);
    InputFeed feed{attempt_->frames, edits_for_attempt(*attempt_, dropped)};
    const auto find_open = [this](const Scene& played) -> const ResolvedScene* {
        const OpenScene* open = play_->origin_in_any_run(played);
        return open != nullptr ? &open->resolved() : nullptr;
    };
    const bool has_arrived = branch(attempt_->first_frame, [&](PlayRun& next) {
        std::vector<Value> scene_changes = catch_up_with_scenes(next, find_open);
        swap_in_code_and_assets(next, dropped);
        if (!scene_changes.empty()) {
            std::ignore = next.game()->apply(scene_change_event(std::move(scene_changes)));
        }
        next.feed = std::move(feed);
        next.feed.make_possible_edits(*next.game());
    });
    if (has_arrived && run()->feed.frames_left() > 0) {
        play_->play();
    }
}

void Timeline::forget_attempt() {
    if (const std::optional<Attempt> former = std::exchange(attempt_, {})) {
        attempt_changed.notify();
    }
}

Result<> Timeline::open(const std::filesystem::path& recording) {
    return read_recording(recording)
        .and_then([this](const Recording& read) { return play_->play_recording(read); })
        .transform([this] {
            const auto marks = run()->marks().between(0, last_frame());
            if (const auto error = std::ranges::find(marks, TimelineMark::Kind::error, &TimelineMark::kind);
                error != marks.end()) {
                show(error->frame);
            }
        })
        .transform_error([&recording](Diagnostic error) {
            error.file = error.file.empty() ? recording : error.file;
            return error;
        });
}

Result<> Timeline::save(const std::filesystem::path& recording) const {
    const Recording recorded = run() != nullptr ? run()->recording_for_file() : Recording{};
    if (!recorded.saves.start &&
        (!recorded.scene || std::ranges::contains(recorded.more_scenes, AssetRef{}))) {
        return fail(
            "a recording names the scenes that it starts with; save them in the project, and play again");
    }
    return write_recording(recorded, recording);
}

}  // namespace tenon
