// What is drawn flat over the game: text, images, bars and buttons.
//
// Lengths are in the pixels of a picture of 1280 by 720, and are scaled so that such a picture fits the real
// one. An element is placed within the nearest one above it in the hierarchy, or else within the screen.
#pragma once

#include <tenon/asset.hpp>
#include <tenon/attributes.hpp>
#include <tenon/plugin.hpp>

namespace tenon {

/// The point that an element shares with what it is placed within.
// clang-format off
enum class Anchor : std::uint8_t {
    top_left, top, top_right, left, center, right, bottom_left, bottom, bottom_right,
    fill,   ///< All of it, less `offset` on every side.
    world,  ///< Its centre is where its entity is seen. It is hidden while that is behind the camera.
};
// clang-format on

/// What the four have in common.
class HudElement : public ComponentPlugin {
public:
    Anchor anchor = Anchor::center;
    Vec2 offset{0};  ///< Right and down.
    Vec2 size{240, 48};
    Color color;

    /// Higher ones are drawn over lower ones, and each adds to that of what it is placed within. In one layer
    /// children lie over their parents.
    int layer = 0;

    TENON_BUILT_IN_ATTRIBUTES(anchor, offset, size, color, layer)

protected:
    HudElement() = default;
};

enum class TextAlignment : std::uint8_t { automatic, left, center, right };

/// It wraps at its width, and may run past its height.
class HudText : public HudElement {
public:
    std::string text = "Text";  ///< UTF-8.
    FontRef font;               ///< Empty for Inter, which has Latin, Greek and Cyrillic letters.
    float font_size = 28;
    TextAlignment alignment = TextAlignment::automatic;  ///< Which goes by the anchor.
    bool shadow = true;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, text, font, font_size, alignment, shadow)
    static void describe(Description<HudText>& description);
};

/// With no texture it is a plain panel.
class HudImage : public HudElement {
public:
    TextureRef texture;
    float corner_radius = 0;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, texture, corner_radius)
    static void describe(Description<HudImage>& description);
};

class HudBar : public HudElement {
public:
    HudBar() {
        size = {240, 20};
        color = {.r = 0.35F, .g = 0.8F, .b = 0.4F};
    }

    float value = 1;  ///< The share that is filled, from the left.
    Color background{.r = 0, .g = 0, .b = 0, .a = 0.5F};
    float corner_radius = 6;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, value, background, corner_radius)
    static void describe(Description<HudBar>& description);
};

/// The world emits this for a click, and for Enter or a gamepad's south button on the focused one.
struct ButtonClicked {
    EntityRef button;

    TENON_BUILT_IN_ATTRIBUTES(button)
};

/// The pointer, the arrow keys, the D-pad and the left stick move the focus. Buttons work in a pause too, and
/// only those of the highest layer that has any.
class HudButton : public HudElement {
public:
    HudButton() { color = {.r = 0.12F, .g = 0.14F, .b = 0.2F, .a = 0.9F}; }

    std::string text = "Button";
    FontRef font;
    float font_size = 24;
    Color text_color;
    Color focus_color{.r = 0.2F, .g = 0.45F, .b = 0.9F};
    float corner_radius = 10;
    bool takes_focus = false;  ///< Whenever it is shown and no other has it.

    /// "Type.Action", which a click runs on `target`, or on its own entity if that is empty.
    std::string action;
    EntityRef target;

    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, text, font, font_size, text_color, focus_color,
                                      corner_radius, takes_focus, action, target)
    static void describe(Description<HudButton>& description);

    [[nodiscard]] bool focused() const;
    void focus();
};

}  // namespace tenon
