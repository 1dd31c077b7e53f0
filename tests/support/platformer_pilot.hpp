// Plays the platformer example with a gamepad, as a person would: by looking at where things are.
#pragma once

#include "runtime/recording.hpp"

namespace tenon::testing {

/// From the title screen to the win, with a pause and a restart on the way. Throws if it gets stuck.
[[nodiscard]] Recording record_platformer_win(const std::filesystem::path& project);

}  // namespace tenon::testing
