// Which of an action's controls a HudKeyBinding stands for.
#pragma once

#include <tenon/ui/controls.hpp>

namespace tenon::ui {

/// Returns whether the player can bind that control for that device. Mouse movement is never rebound.
[[nodiscard]] bool suits_device(std::string_view control, HudKeyBinding::Device device);

/// Returns the control that the player pushes for this binding, or an empty string.
[[nodiscard]] std::string bound_control(const HudKeyBinding& binding);

/// Binds the control. Any other binding on the screen that had it gets this one's old control.
void bind_control(const HudKeyBinding& binding, const std::string& control);

/// Returns a name for players, such as "Left Shift" for "key.left_shift".
[[nodiscard]] std::string control_title(std::string_view control);

}  // namespace tenon::ui
