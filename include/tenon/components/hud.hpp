// The HUD: text, images, bars and buttons that are drawn in 2D on top of the game.
//
// Lengths are pixels at a reference resolution of 1280 by 720, which is scaled to fit the real screen. An
// element is positioned inside its container: the nearest ancestor that is a HUD element, or else the screen.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// The point at which an element is aligned with its container.
// clang-format off
enum class Anchor : std::uint8_t {
    top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right,
    fill,   ///< Fills the container, with a margin of `offset` on every side.
    world,  ///< Centred on its entity's position on screen. Hidden while the entity is behind the camera.
};
// clang-format on

/// The base class of the HUD's elements. To add one, see hud_behavior.hpp.
class HudElement : public ComponentPlugin {
public:
    Anchor anchor = Anchor::center;
    Vec2 offset{0};  ///< The offset from the anchor. Positive values move it right and down.
    Vec2 size{240, 48};
    Color color;

    /// Elements on higher layers are drawn over those on lower layers. The value is added to the layer of the
    /// element's container. Within one layer, children are drawn over their parents.
    int layer = 0;

    TENON_BUILT_IN_ATTRIBUTES(anchor, offset, size, color, layer)

protected:
    HudElement() = default;
};

/// The horizontal alignment of a HudText.
enum class TextAlignment : std::uint8_t { automatic, left, center, right };

/// A text label. The text wraps at the element's width, and may overflow its height.
class HudText : public HudElement {
public:
    std::string text = "Text";  ///< UTF-8.
    FontRef font;               ///< If empty, the font is Inter.
    float font_size = 28;
    TextAlignment alignment = TextAlignment::automatic;  ///< `automatic` follows the anchor.
    bool shadow = true;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, text, font, font_size, alignment, shadow)
    static void describe(Description<HudText>& description);
};

/// An image, or a plain panel if it has no texture.
class HudImage : public HudElement {
public:
    TextureRef texture;
    float corner_radius = 0;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, texture, corner_radius)
    static void describe(Description<HudImage>& description);
};

/// A progress bar, such as a health bar.
class HudBar : public HudElement {
public:
    HudBar() {
        size = {240, 20};
        color = {.r = 0.35F, .g = 0.8F, .b = 0.4F};
    }

    float value = 1;  ///< The fraction of the bar that is filled, from the left.
    Color background{.r = 0, .g = 0, .b = 0, .a = 0.5F};
    float corner_radius = 6;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, value, background, corner_radius)
    static void describe(Description<HudBar>& description);
};

/// The event that the world emits when a HudButton is clicked, or when Enter or a gamepad's south button is
/// pressed while it has the focus.
struct ButtonClicked {
    EntityRef button;

    TENON_BUILT_IN_ATTRIBUTES(button)
};

/// A button. The pointer, the arrow keys, the D-pad and the left stick move the focus between buttons. Only
/// the buttons on the highest layer that has buttons respond. They keep working while the game is paused.
class HudButton : public HudElement {
public:
    HudButton() { color = {.r = 0.12F, .g = 0.14F, .b = 0.2F, .a = 0.9F}; }

    std::string text = "Button";
    FontRef font;
    float font_size = 24;
    Color text_color;
    Color focus_color{.r = 0.2F, .g = 0.45F, .b = 0.9F};
    float corner_radius = 10;
    bool takes_focus = false;  ///< Takes the focus whenever it is shown and no other button has the focus.

    /// The action that a click runs, as "Type.Action". It runs on `target`, or on the button's own entity if
    /// `target` is empty.
    std::string action;
    EntityRef target;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, text, font, font_size, text_color, focus_color,
                                      corner_radius, takes_focus, action, target)
    static void describe(Description<HudButton>& description);

    /// Returns true if the game is playing and this button has the focus.
    [[nodiscard]] bool focused() const;

    /// Moves the focus to this button.
    void focus();
};

}  // namespace tenon
