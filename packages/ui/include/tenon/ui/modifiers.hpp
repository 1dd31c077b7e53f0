// The components of tenon.ui that change their entity's element. They work on the built-in elements too.
#pragma once

#include <tenon/call_list.hpp>
#include <tenon/hud_behavior.hpp>
#include <tenon/ui/theme.hpp>

namespace tenon::ui {

/// Applies to its entity and all its descendants.
class HudGroup : public HudModifier {
public:
    float opacity = 1;   ///< At 0, they also take no input.
    bool clips = false;  ///< Cuts off the descendants at this element's rectangle.
    bool disabled = false;
    bool translates = true;
    DataRef<HudTheme> theme;
    TENON_BUILT_IN_ATTRIBUTES(opacity, clips, disabled, translates, theme)
    static void describe(Description<HudGroup>& type);
};

/// Sets how a layout treats this child.
class HudLayoutItem : public HudModifier {
public:
    float grow = 1;       ///< Its share of the free space.
    bool floats = false;  ///< Leaves it out of the layout, so that its anchor places it.
    TENON_BUILT_IN_ATTRIBUTES(grow, floats)
    static void describe(Description<HudLayoutItem>& type);
};

/// Shows a text when the pointer or the focus rests on the element.
class HudTooltip : public HudModifier {
public:
    std::string text;
    float delay = 0.5F;  ///< Seconds.
    TENON_BUILT_IN_ATTRIBUTES(text, delay)
    static void describe(Description<HudTooltip>& type);
};

/// The event that the world emits when the player has dropped a HudDraggable on a HudDropTarget.
struct HudDropped {
    EntityRef item;
    EntityRef target;
    EntityRef from;  ///< The item's parent when it was picked up.
    TENON_BUILT_IN_ATTRIBUTES(item, target, from)
};

/// Lets the player drag the element to a HudDropTarget.
class HudDraggable : public HudModifier {
public:
    struct Drag {
        std::optional<Vec2> start;  ///< Where the pointer went down.
        bool is_carried = false;
        Vec2 shift{0};
        Entity target;
    };

    std::string tag;
    TENON_BUILT_IN_ATTRIBUTES(tag)
    static void describe(Description<HudDraggable>& type);

    Drag drag;
};

class HudDropTarget : public HudModifier {
public:
    std::string accepts;  ///< The tag that an item must have. If it is empty, any will do.
    bool adopts = true;   ///< Makes the item a child of this entity.
    bool swaps = true;    ///< Sends an item that is already here to where the new one came from.
    CallList on_dropped;  ///< The instigator is the item.
    TENON_BUILT_IN_ATTRIBUTES(accepts, adopts, swaps, on_dropped)
    static void describe(Description<HudDropTarget>& type);

    Entity offered;  ///< The item that is being held over it.
};

}  // namespace tenon::ui
