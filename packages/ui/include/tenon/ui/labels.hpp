// The widgets of tenon.ui that only show something.
#pragma once

#include <tenon/ui/translator.hpp>
#include <tenon/ui/widget.hpp>

namespace tenon::ui {

/// A text that is as high as its lines. With a width of 0, it is also as wide as they are.
class HudLabel : public HudWidget {
public:
    HudLabel() { size = Vec2{0}; }

    std::string text = "Label";
    std::string plural;  ///< If it is set, `count` chooses between the forms, and fills in "{count}".
    int count = 1;
    TextArguments arguments;  ///< They are never translated, and never read as markup.
    bool markup = false;      ///< Reads tags in the text, such as `[b]`.
    TextAlignment alignment = TextAlignment::automatic;  ///< `automatic` is the side where lines begin.
    FontRef font;                                        ///< If it is empty, the theme's.
    float font_size = 0;                                 ///< If it is 0, the theme's.
    float outline = 0;
    Color outline_color{.r = 0, .g = 0, .b = 0};
    Color shadow_color{.r = 0, .g = 0, .b = 0, .a = 0};
    Vec2 shadow_offset{2};
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudWidget, text, plural, count, arguments, markup, alignment, font,
                                      font_size, outline, outline_color, shadow_color, shadow_offset)
    static void describe(Description<HudLabel>& type);

    void set_argument(const std::string& name, const std::string& value) { arguments[name] = value; }
};

/// An image that keeps its proportions, or its corners. A side of 0 follows from the image.
class HudPicture : public HudElement {
public:
    enum class Fit : std::uint8_t {
        contain,  ///< Shows all of the image.
        cover,    ///< Fills the rectangle, and cuts off the rest.
        stretch,
        nine_slice,
    };

    HudPicture() { size = {128, 128}; }

    TextureRef texture;
    Fit fit = Fit::contain;
    Vec4 slices{16};  ///< The margins that do not stretch, in the image's pixels: left, top, right, bottom.
    float corner_radius = 0;
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(HudElement, texture, fit, slices, corner_radius)
    static void describe(Description<HudPicture>& type);
};

}  // namespace tenon::ui
