// A recording holds all the external input to a run of a game, so that the run can be replayed bit for bit.
#pragma once

#include "base/version.hpp"
#include "document/json/value.hpp"
#include "world/input/input_state.hpp"

#include <tenon/asset.hpp>

namespace tenon {

struct RecordedFrame {
    std::optional<double> seconds;     ///< Not set for a frame of exactly one fixed step.
    std::vector<InputEvent> input;     ///< The input that arrived before the frame.
    float level_progress = 0;          ///< The progress at the end of the frame, if a level was loading.
    std::vector<Value> saves_written;  ///< The outcome of each saved game whose write finished in the frame.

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
    AssetRef scene;
    std::uint64_t seed = 1;
    Value store;                  ///< The save data at the start.
    Vec2 screen_size{1280, 720};  ///< The screen size at the start.
    RecordedSaves saves;
    std::vector<RecordedFrame> frames;

    /// Set if a gameplay test did more than give input, or did not end. The replay then runs that test again.
    TestName test;

    bool operator==(const Recording&) const = default;
};

[[nodiscard]] std::string recording_text(const Recording& recording);
[[nodiscard]] Result<Recording> read_recording(const std::filesystem::path& file);
[[nodiscard]] Result<> write_recording(const Recording& recording, const std::filesystem::path& file);

}  // namespace tenon
