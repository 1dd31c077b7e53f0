// The components behind the ready-made menus of tenon.ui.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/plugin.hpp>

namespace tenon::ui {

/// Fills its entity's layout with a row for each action: a label, and a HudKeyBinding for each device.
class HudControlsMenu : public ComponentPlugin {
public:
    struct Row {
        std::string label;
        std::string action;
        bool negative = false;
        TENON_BUILT_IN_ATTRIBUTES(label, action, negative)
        static void describe(Description<Row>& type);
    };

    std::vector<Row> rows;  ///< If there are none, all of the project's actions and axes are listed.
    std::string prompt = "Press…";
    TENON_BUILT_IN_ATTRIBUTES(rows, prompt)

    bool is_filled = false;
    TENON_BUILT_IN_STATE(is_filled)
    static void describe(Description<HudControlsMenu>& type);

    /// Restores the project's own bindings.
    void reset() const { input().reset_bindings(); }
};

/// Fills its entity's HudList with the saved games, and saves or loads the one that the player confirms.
class HudSaveSlots : public ComponentPlugin {
public:
    enum class Mode : std::uint8_t { load, save };

    struct Listing {
        std::vector<std::string> slots;  ///< One for each row.
        std::string doomed;              ///< The slot that the player must confirm again to overwrite it.
        std::string error;               ///< Why the last attempt failed.
        std::uint64_t key = 0;
    };

    Mode mode = Mode::load;
    int slots = 6;  ///< The slots are named "slot 1", "slot 2" and so on. Loading also lists all others.
    std::string slot_text = "Slot {number}";
    std::string empty_text = "Empty";
    std::string overwrite_text = "Select again to overwrite";
    TENON_BUILT_IN_ATTRIBUTES(mode, slots, slot_text, empty_text, overwrite_text)
    static void describe(Description<HudSaveSlots>& type);

    Listing listing;
};

}  // namespace tenon::ui
