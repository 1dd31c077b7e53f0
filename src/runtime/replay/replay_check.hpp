// Works out the checksums of a run, and compares them with those of the recording that it replays.
#pragma once

#include "base/signal.hpp"
#include "world/history/state_tracker.hpp"

namespace tenon {

class ReplayCheck {
public:
    /// A checksum is due every `interval` frames, or never if that is 0. See StateTracker for
    /// `keeps_changes`.
    ReplayCheck(LiveWorld& world, std::uint64_t interval, bool keeps_changes)
        : world_(&world), interval_(interval), tracker_(world, keeps_changes) {}

    /// Returns the checksum after that many frames, or an empty string if none is due. `recorded` is the
    /// checksum that it should be, or empty.
    ///
    /// If changes are kept and nothing was recorded, it is also empty at the start. That checksum is slow in
    /// a large world, and the tracker's StartState can give it later.
    [[nodiscard]] std::string take(std::uint64_t frame, std::string_view recorded);

    [[nodiscard]] const StateTracker& tracker() const { return tracker_; }

    /// Returns whether any checksum has differed.
    [[nodiscard]] bool has_differed() const { return has_differed_; }

    /// Emitted with a warning if the start differs, and with an error for the first frame that differs.
    Signal<const Diagnostic&> differed;

private:
    [[nodiscard]] Diagnostic describe(std::uint64_t frame, const Checksum& recorded) const;

    LiveWorld* world_;
    std::uint64_t interval_;
    StateTracker tracker_;
    bool has_differed_ = false;
    bool has_diverged_ = false;
};

}  // namespace tenon
