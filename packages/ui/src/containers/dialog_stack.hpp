// Keeps the open dialogs in order, and pauses the game and frees the cursor for them.
#pragma once

#include <tenon/attributes.hpp>
#include <tenon/world.hpp>

namespace tenon::ui {

struct DialogStack {
    /// Opens or closes a dialog whose `opened_by` was pressed.
    void follow_input(World& world) const;

    /// Closes the dialogs that the player could have closed.
    static void close_cancellable(World& world);

    void update(World& world);

    // What it must undo when the dialogs close.
    bool has_paused = false;
    bool has_unlocked = false;

    bool was_captured = false;  ///< A widget had all input, so the press that ended that was its own.
    TENON_BUILT_IN_ATTRIBUTES(has_paused, has_unlocked, was_captured)
};

}  // namespace tenon::ui
