// Whether a world is playing, and its time.
#pragma once

#include <cstdint>
#include <optional>

namespace tenon {

/// See World for the meaning of each member.
struct PlayClock {
    bool playing = false;
    bool paused = false;
    bool has_quit = false;
    float time_scale = 1;
    float frame_seconds = 0;
    float real_frame_seconds = 0;
    double time = 0;
    double real_time = 0;
    std::uint64_t frame = 0;
    double fixed_step_seconds = 1.0 / 60;
    double initial_step_seconds = fixed_step_seconds;  ///< As the systems set it, before the game's code ran.
    std::optional<float> step_interpolation;
};

}  // namespace tenon
