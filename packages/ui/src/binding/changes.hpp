// Passing values between widgets, their bindings and the game.
#pragma once

#include <tenon/ui/widget.hpp>

namespace tenon::ui {

/// Makes each bound widget show the value of its source.
void show_bound_values(World& world);

/// Call it after the player has changed a control. It writes the binding, runs `on_changed`, and emits
/// HudChanged. The control may be gone afterwards. `text` is for a control that has no value of its own.
void announce_change(const HudValueControl& control, const std::string& text = {});

/// Runs the calls, and emits HudSubmitted.
void announce_submit(const HudValueControl& control, const CallList& calls);

}  // namespace tenon::ui
