// All that a run of a game took from outside, from which it can be run again bit for bit.
#pragma once

#include "base/version.hpp"
#include "document/json/value.hpp"
#include "world/input/input_state.hpp"

#include <tenon/asset.hpp>

namespace tenon {

struct RecordedFrame {
    std::optional<double> seconds;  ///< Empty for a frame of exactly one fixed step.
    std::vector<InputEvent> input;  ///< What came before it.
    float level_progress = 0;       ///< At its end, if a level was loading.

    bool operator==(const RecordedFrame&) const = default;
};

struct Recording {
    std::string engine{engine_version()};  ///< The version of Tenon that made it.
    AssetRef scene;
    std::uint64_t seed = 1;
    Value store;                  ///< As it was at the start.
    Vec2 screen_size{1280, 720};  ///< The same.
    std::vector<RecordedFrame> frames;

    bool operator==(const Recording&) const = default;
};

[[nodiscard]] Result<Recording> read_recording(const std::filesystem::path& file);
[[nodiscard]] Result<> write_recording(const Recording& recording, const std::filesystem::path& file);

}  // namespace tenon
