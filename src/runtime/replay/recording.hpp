// A recording holds all the external input to a run of a game, so that the run can be replayed bit for bit.
#pragma once

#include "base/version.hpp"
#include "document/json/value.hpp"
#include "world/input/input_state.hpp"

#include <tenon/asset.hpp>

namespace tenon {

class LiveWorld;

/// Something other than input that reached the game between two frames. See
/// recorded_events.hpp.
struct RecordedEvent {
    Value description;

    /// If it is set, this does what the description only names. A file cannot store it.
    std::function<void(LiveWorld&)> repeat;

    bool operator==(const RecordedEvent& other) const { return description == other.description; }
};

struct RecordedFrame {
    std::optional<double> seconds;      ///< Not set for a frame of exactly one fixed step.
    std::vector<InputEvent> input;      ///< The input that arrived before the frame.
    float level_progress = 0;           ///< The progress at the end of the frame, if a level was loading.
    std::vector<Value> saves_written;   ///< The outcome of each saved game whose write finished in the frame.
    std::vector<RecordedEvent> events;  ///< They happened before the frame.
    std::string checksum;               ///< Checksum::bytes() after the frame, or empty.

    bool operator==(const RecordedFrame&) const = default;
};

/// The saved games that a run has read. See SaveSlots.
struct RecordedSaves {
    Value start;  ///< The saved game from which the run started, instead of a scene.
    Value slots;  ///< The header of each slot that was on the disk, by name.
    Value games;  ///< The slots that were loaded from the disk, by name.

    bool operator==(const RecordedSaves&) const = default;
};

/// Identifies a gameplay test.
struct TestName {
    std::string file;  ///< Relative to the project.
    std::string name;

    auto operator<=>(const TestName&) const = default;
};

struct Recording {
    std::string engine{engine_version()};  ///< The version of Tenon that recorded it.
    std::string code;                      ///< The hash of the project's code at the start, if it is known.
    AssetRef scene;
    std::vector<AssetRef> more_scenes;  ///< The editor plays all the scenes that are open.
    std::uint64_t seed = 1;
    Value store;                  ///< The save data at the start.
    Vec2 screen_size{1280, 720};  ///< The screen size at the start.
    RecordedSaves saves;
    std::uint64_t checksum_interval = 0;  ///< The number of frames between checksums, or 0 for none.
    std::string start_checksum;
    std::vector<RecordedFrame> frames;

    /// Set if a gameplay test did more than give input, or did not end. The replay then runs that test again.
    TestName test;
    std::string failure;  ///< Why that test failed after the last frame, if it did.

    bool operator==(const Recording&) const = default;
};

// The parts of a file: the "recording" object without its "frames", and one of those.
[[nodiscard]] Value encode_recording_start(const Recording& recording);
[[nodiscard]] Value encode_frame(const RecordedFrame& frame);

[[nodiscard]] std::string recording_text(const Recording& recording);
[[nodiscard]] Result<Recording> read_recording(const std::filesystem::path& file);
[[nodiscard]] Result<> write_recording(const Recording& recording, const std::filesystem::path& file);

}  // namespace tenon
