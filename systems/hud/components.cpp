// The built-in components of the HUD.
#include "hud/hud.hpp"

#include <tenon/registration.hpp>

namespace tenon {
namespace {

template <class Element>
void describe_element(Description<Element>& description, std::string_view name, std::string_view icon) {
    description.display_name(name).icon(icon);
    description.attribute(&HudElement::anchor)
        .tooltip("Where it sits in the element above it, or on the screen. World follows its entity.");
    description.attribute(&HudElement::offset)
        .tooltip("Right and down, in the pixels of a 1280 by 720 picture.");
    description.attribute(&HudElement::size).at_least(0);
    description.attribute(&HudElement::layer).tooltip("Higher ones are drawn over lower ones.");
}

}  // namespace

void HudText::describe(Description<HudText>& description) {
    describe_element(description, "HUD Text", "font");
    description.attribute(&HudText::text).multiline();
    description.attribute(&HudText::font).tooltip("A TrueType or OpenType file. Empty for Inter.");
    description.attribute(&HudText::font_size).at_least(1);
    description.attribute(&HudText::alignment).tooltip("Automatic goes by the anchor.");
}

void HudImage::describe(Description<HudImage>& description) {
    describe_element(description, "HUD Image", "image");
    description.attribute(&HudImage::texture).tooltip("Empty for a plain panel.");
    description.attribute(&HudImage::corner_radius).at_least(0);
}

void HudBar::describe(Description<HudBar>& description) {
    describe_element(description, "HUD Bar", "bars-progress");
    description.attribute(&HudBar::value).range(0, 1);
    description.attribute(&HudBar::corner_radius).at_least(0);
}

void HudButton::describe(Description<HudButton>& description) {
    describe_element(description, "HUD Button", "hand-pointer");
    description.attribute(&HudButton::font_size).at_least(1);
    description.attribute(&HudButton::corner_radius).at_least(0);
    description.attribute(&HudButton::takes_focus)
        .tooltip("Whenever it is shown and no other button has it.");
    description.attribute(&HudButton::action)
        .heading("On Click")
        .tooltip("Type.Action, such as Menu.Resume.");
    description.attribute(&HudButton::target).tooltip("The entity that has the action. Empty for this one.");
    description.action("Focus", &HudButton::focus);
}

bool HudButton::focused() const {
    const Hud* hud = world().service<Hud>();
    return hud != nullptr && world().playing() && hud->focus() == entity();
}

void HudButton::focus() {
    if (Hud* hud = world().service<Hud>()) {
        hud->set_focus(entity());
    }
}

TENON_COMPONENT(HudText, "HUD/Text");
TENON_COMPONENT(HudImage, "HUD/Image");
TENON_COMPONENT(HudBar, "HUD/Bar");
TENON_COMPONENT(HudButton, "HUD/Button");

}  // namespace tenon
