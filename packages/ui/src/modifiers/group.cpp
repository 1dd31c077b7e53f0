// HudGroup and HudLayoutItem.
#include <tenon/ui/modifiers.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

struct GroupBehavior : HudBehaviorOf<HudGroup> {
    [[nodiscard]] HudRole describe(const HudGroup& group, const HudPart& /*part*/,
                                   HudTraits& traits) const override {
        traits.opacity *= group.opacity > 0 ? std::min(group.opacity, 1.0F) : 0;
        traits.clips = traits.clips || group.clips;
        traits.disabled = traits.disabled || group.disabled;
        traits.translates = traits.translates && group.translates;
        traits.theme = group.theme ? &*group.theme : traits.theme;
        return {};
    }
};

struct LayoutItemBehavior : HudBehaviorOf<HudLayoutItem> {
    [[nodiscard]] HudRole describe(const HudLayoutItem& item, const HudPart& /*part*/,
                                   HudTraits& traits) const override {
        traits.grow = item.grow;
        traits.floats = traits.floats || item.floats;
        return {};
    }
};

TENON_HUD_BEHAVIOR(GroupBehavior);
TENON_HUD_BEHAVIOR(LayoutItemBehavior);

}  // namespace

void HudGroup::describe(Description<HudGroup>& type) {
    type.icon("object-group");
    type.attribute(&HudGroup::opacity).range(0, 1).tooltip("At 0, the elements also take no input.");
    type.attribute(&HudGroup::clips).tooltip("Cuts off the descendants at this element's rectangle.");
    type.attribute(&HudGroup::translates)
        .tooltip("Turn it off for names, and for other text that must stay as it is.");
}

void HudLayoutItem::describe(Description<HudLayoutItem>& type) {
    type.icon("left-right");
    type.attribute(&HudLayoutItem::grow)
        .at_least(0)
        .tooltip("Its share of the free space in its parent's layout.");
    type.attribute(&HudLayoutItem::floats)
        .tooltip("Leaves it out of the layout, so that its anchor places it.");
}

TENON_COMPONENT(HudGroup, "UI/Group");
TENON_COMPONENT(HudLayoutItem, "UI/Layout Item");

}  // namespace tenon::ui
