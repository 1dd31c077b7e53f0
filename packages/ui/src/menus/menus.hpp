// What the system does for HudControlsMenu and HudSaveSlots.
#pragma once

#include <tenon/saves.hpp>
#include <tenon/ui/widget.hpp>

namespace tenon::ui {

void fill_controls_menus(World& world);

/// Lists the saved games in the slot lists that have just come into view, or whose text has changed.
void fill_save_slots(World& world);

/// Saves or loads, if the widget is a slot list.
void use_save_slot(const HudSubmitted& event);

/// Makes the slot lists show the saved games anew, and the error if there is one.
void note_saved_games(World& world, const std::optional<std::string>& error);

}  // namespace tenon::ui
