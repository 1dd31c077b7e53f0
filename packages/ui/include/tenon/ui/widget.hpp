// What the widgets of tenon.ui have in common, and the events that they emit.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/components/hud.hpp>

namespace tenon::ui {

/// The event that the world emits when the player has changed the value of a widget.
struct HudChanged {
    EntityRef widget;
    double value = 0;  ///< A slider's value, 0 or 1 for a toggle, or the index of the choice.
    std::string text;  ///< A field's text, the choice before translation, or the control that was bound.
    TENON_BUILT_IN_ATTRIBUTES(widget, value, text)
};

/// The event that the world emits when the player has confirmed a field's text, or a list's row.
struct HudSubmitted {
    EntityRef widget;
    int index = 0;
    std::string text;
    TENON_BUILT_IN_ATTRIBUTES(widget, index, text)
};

/// An element that the theme styles. It is at least as large as its content. A `color` other than white
/// replaces the theme's fill, or the colour of a label's text.
class HudWidget : public HudElement {
public:
    std::string style;  ///< A style of the theme, which applies on top of the one for this kind of widget.
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, style)

protected:
    HudWidget() = default;
};

/// A widget that takes input.
class HudControl : public HudWidget {
public:
    bool disabled = false;
    bool takes_focus = false;  ///< Takes the focus whenever it is shown and nothing else has the focus.
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudWidget, disabled, takes_focus)

protected:
    HudControl() { size = {240, 44}; }
};

/// A control that holds a value.
class HudValueControl : public HudControl {
public:
    CallList on_changed;  ///< Runs when the player changes the value. The instigator is this entity.
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudControl, on_changed)

protected:
    HudValueControl() = default;
};

/// How far something has been scrolled.
struct ScrollPosition {
    float offset = 0;
    std::optional<float> grip;  ///< While the player drags the scroll bar, where they hold it.
};

}  // namespace tenon::ui
