// The widgets of tenon.ui that take input. Each works by mouse, keyboard and gamepad.
#pragma once

#include <tenon/ui/widget.hpp>

namespace tenon::ui {

/// A button that the theme styles. A click also emits ButtonClicked.
class HudPushButton : public HudControl {
public:
    HudPushButton() { size.x = 140; }

    std::string text = "Button";
    TextureRef icon;
    CallList on_click;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudControl, text, icon, on_click)
    static void describe(Description<HudPushButton>& type);
};

class HudSlider : public HudValueControl {
public:
    float value = 0;
    float minimum = 0;
    float maximum = 1;
    float step = 0;  ///< If it is 0, the pointer sets any value, and a key moves it by a twentieth.
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, value, minimum, maximum, step)
    static void describe(Description<HudSlider>& type);
};

class HudToggle : public HudValueControl {
public:
    HudToggle() { size.x = 64; }

    bool on = false;
    std::string text;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, on, text)
    static void describe(Description<HudToggle>& type);

    double switched_at = -HUGE_VAL;  ///< The real time of the last click, from which its knob slides.
};

class HudDropdown : public HudValueControl {
public:
    std::vector<std::string> options;
    int selected = 0;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, options, selected)
    static void describe(Description<HudDropdown>& type);

    // While it is open.
    int highlighted = 0;
    ScrollPosition scroll;
};

/// One line of text that the player types. It is never translated, and never read as markup.
class HudTextField : public HudValueControl {
public:
    /// Positions count Unicode code points.
    struct Editing {
        std::size_t caret = 0;
        std::size_t anchor = 0;  ///< The other end of the selection.
        float shift = 0;         ///< How far a long text has been scrolled.
        bool selects = false;    ///< The player is dragging over the text.
        bool spells = false;     ///< Up and down change the letter before the caret, for a gamepad.
        double pressed_at = -HUGE_VAL;
        double repeats_at = 0;
        std::string original;  ///< What Escape restores.
    };

    std::string text;
    std::string placeholder;
    int max_length = 60;  ///< The most code points that the player can enter, up to 1,000.
    bool secret = false;  ///< Shows dots, and does not let the text be copied.
    CallList on_submitted;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, text, placeholder, max_length, secret, on_submitted)
    static void describe(Description<HudTextField>& type);

    Editing editing;
};

struct HudListItem {
    std::string text{};
    std::string detail{};  ///< Shown at the end of the row.
    TextureRef icon{};
    TENON_BUILT_IN_ATTRIBUTES(text, detail, icon)
};

/// A list of rows, which are not entities. Only those in view cost time. They are not translated.
class HudList : public HudValueControl {
public:
    HudList() { size = {360, 240}; }

    std::vector<HudListItem> items;
    int selected = -1;  ///< The index of a row, from 0.
    float row_height = 40;
    CallList on_submitted;  ///< Runs on Enter, the south button, or a click on the selected row.
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, items, selected, row_height, on_submitted)
    static void describe(Description<HudList>& type);

    /// Selects a row, and scrolls it to the top.
    void show_row(int index) {
        selected = index;
        scroll.offset = static_cast<float>(index) * row_height;
    }

    ScrollPosition scroll;
};

/// Shows a control of an action or an axis. After a click, it binds the next one that the player presses.
class HudKeyBinding : public HudValueControl {
public:
    enum class Device : std::uint8_t { keyboard_and_mouse, gamepad };

    HudKeyBinding() { size.x = 180; }

    std::string action;
    Device device = Device::keyboard_and_mouse;
    bool negative = false;  ///< Binds the negative direction of an axis.
    std::string prompt = "Press…";
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudValueControl, action, device, negative, prompt)
    static void describe(Description<HudKeyBinding>& type);

    double listens_until = 0;  ///< In real time.
};

}  // namespace tenon::ui
