// The timeline of the latest play session: looking at earlier frames, and playing on from one of them.
#pragma once

#include "authoring/play/play_mode.hpp"

namespace tenon {

class Timeline {
public:
    Timeline(OpenProject& project, ProjectCode& code, PlayMode& play, LongWork& long_work);

    /// Returns null before the first play session.
    [[nodiscard]] const PlayRun* run() const { return play_->run().get(); }

    /// Returns the number of frames that have run.
    [[nodiscard]] std::uint64_t last_frame() const;

    /// Returns the frame of the playhead. After Stop, it stays where it was.
    [[nodiscard]] std::uint64_t frame() const;

    /// Returns the frame that is shown for the playhead, which is earlier if the history has been thinned.
    [[nodiscard]] std::uint64_t shown_frame() const;

    /// Moves the playhead, pauses, and shows that frame. The last frame of a game that is still running can
    /// be edited.
    void show(std::uint64_t frame);

    /// Moves the playhead by that many of the frames that the history has kept.
    void step(int frames);

    /// Returns whether resume_here() and replay_from_here() have a frame to start from.
    [[nodiscard]] bool can_resume() const;
    [[nodiscard]] bool can_replay() const { return can_resume() || attempt_; }

    /// Replays to the playhead, swaps in the current code and assets, and plays on. Later frames are dropped.
    void resume_here();

    /// Like resume_here(), but also applies later edits and changes to the scenes, and then plays the input
    /// of the later frames. At the latest frame, it repeats the last such replay.
    void replay_from_here();

    /// The recorded input that replay_from_here() plays.
    struct Attempt {
        std::uint64_t first_frame = 0;
        std::vector<RecordedFrame> frames;
        std::shared_ptr<const PlayRun> original;
    };

    [[nodiscard]] const std::optional<Attempt>& attempt() const { return attempt_; }

    [[nodiscard]] bool auto_replay() const { return auto_replay_; }
    void set_auto_replay(bool on) { auto_replay_ = on; }

    /// Returns whether auto-replay is on, and the game has been altered since the attempt was last played.
    /// The caller chooses a good moment for replay_attempt().
    [[nodiscard]] bool is_replay_due() const;
    void replay_attempt();

    /// Replays the file, and puts the playhead at the first frame that has an error, if any.
    [[nodiscard]] Result<> open(const std::filesystem::path& recording);
    [[nodiscard]] Result<> save(const std::filesystem::path& recording) const;

    /// Emitted when attempt() is a different one, or there is none any more. The old one exists until the
    /// listeners return.
    Signal<> attempt_changed;

private:
    /// Returns false if the user cancels. `prepare` must end the new run's replay of assets.
    bool branch(std::uint64_t frame, const std::function<void(PlayRun&)>& prepare);
    void swap_in_code_and_assets(PlayRun& next, std::span<const RecordedEvent> dropped) const;
    [[nodiscard]] std::vector<RecordedEvent> edits_for_attempt(const Attempt& attempt,
                                                               std::span<const RecordedEvent> dropped) const;
    void discard_edits();
    void forget_attempt();

    OpenProject* project_;
    ProjectCode* code_;
    PlayMode* play_;
    LongWork* long_work_;
    std::optional<std::uint64_t> playhead_;  // Not set while it follows the latest frame.
    std::optional<Attempt> attempt_;
    bool auto_replay_ = false;
    bool is_altered_ = false;
    std::vector<RecordedEvent> discarded_;  // What came before the latest Stop. The scenes take its place.
    std::vector<Connection> connections_;
};

}  // namespace tenon
