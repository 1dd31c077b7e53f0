// A bot that plays the platformer example with a gamepad, and steers by the positions of the entities.
#pragma once

#include "runtime/recording.hpp"

namespace tenon::testing {

/// Records a playthrough from the title screen to the win, including a pause and a restart. Throws if the bot
/// gets stuck.
[[nodiscard]] Recording record_platformer_win(const std::filesystem::path& project);

}  // namespace tenon::testing
