// The built-in components of the HUD.
#include "hud/hud.hpp"

#include <tenon/registration.hpp>

namespace tenon {
namespace {

template <class Element>
void describe_element(Description<Element>& description, std::string_view name, std::string_view icon) {
    description.display_name(name).icon(icon);
    description.attribute(&HudElement::anchor)
        .tooltip("The position within the parent element, or on the screen. World follows the entity.");
    description.attribute(&HudElement::offset)
        .tooltip("The offset to the right and down, in pixels of a 1280 by 720 screen.");
    description.attribute(&HudElement::size).at_least(0);
    description.attribute(&HudElement::layer).tooltip("Higher layers are drawn on top of lower ones.");
}

}  // namespace

void HudText::describe(Description<HudText>& description) {
    describe_element(description, "HUD Text", "font");
    description.shelf(Shelf::ui).preset("Plain Text", "font");
    description.attribute(&HudText::text).multiline().translated();
    description.attribute(&HudText::font)
        .tooltip("A TrueType or OpenType file. Leave it empty to use Inter.");
    description.attribute(&HudText::font_size).at_least(1);
    description.attribute(&HudText::alignment).tooltip("Automatic aligns the text to match the anchor.");
}

void HudImage::describe(Description<HudImage>& description) {
    describe_element(description, "HUD Image", "image");
    description.shelf(Shelf::ui).preset("Plain Image", "image");
    description.attribute(&HudImage::texture).tooltip("Leave it empty for a plain panel.");
    description.attribute(&HudImage::corner_radius).at_least(0);
}

void HudBar::describe(Description<HudBar>& description) {
    describe_element(description, "HUD Bar", "bars-progress");
    description.shelf(Shelf::ui).preset("Bar", "bars-progress");
    description.attribute(&HudBar::value).range(0, 1);
    description.attribute(&HudBar::corner_radius).at_least(0);
}

void HudButton::describe(Description<HudButton>& description) {
    describe_element(description, "HUD Button", "hand-pointer");
    description.shelf(Shelf::ui).preset("Plain Button", "hand-pointer");
    description.attribute(&HudButton::text).translated();
    description.attribute(&HudButton::font_size).at_least(1);
    description.attribute(&HudButton::corner_radius).at_least(0);
    description.attribute(&HudButton::takes_focus)
        .tooltip("Takes the focus whenever this button is shown and no other button has the focus.");
    description.attribute(&HudButton::action)
        .heading("On Click")
        .tooltip("The action to call, as Type.Action, such as Menu.Resume.");
    description.attribute(&HudButton::target)
        .tooltip("The entity that has the action. Leave it empty for this entity.");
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
