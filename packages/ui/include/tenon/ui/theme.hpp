// The data asset that decides how the widgets of tenon.ui look.
#pragma once

#include <tenon/attributes.hpp>

#include <map>
#include <optional>

namespace tenon::ui {

/// The colours of a style in one state. What is not set follows from the normal state, or from the palette.
struct HudLook {
    std::optional<Color> fill;
    std::optional<Color> border;
    std::optional<Color> text;
    std::optional<Color> accent;  ///< For a slider's bar, a toggle that is on, or a selection.
    TextureRef image;             ///< Takes the place of the plain fill.
    TENON_BUILT_IN_ATTRIBUTES(fill, border, text, accent, image)
};

/// Changes to a built-in style, or a style of your own. What is not set stays as it is.
struct HudStyle {
    HudLook normal;
    HudLook hovered;
    HudLook focused;
    HudLook pressed;
    HudLook disabled;
    FontRef font;
    std::optional<float> font_size;
    std::optional<bool> bold;
    std::optional<Vec2> padding;
    std::optional<float> corner_radius;
    std::optional<float> border_width;
    std::optional<float> shadow;  ///< How far its shadow reaches.
    Vec4 slices{0};  ///< The margins of its images that do not stretch: left, top, right, bottom.
    TENON_BUILT_IN_ATTRIBUTES(normal, hovered, focused, pressed, disabled, font, font_size, bold, padding,
                              corner_radius, border_width, shadow, slices)
};

struct HudTheme {
    // The palette.
    Color panel{.r = 0.09F, .g = 0.1F, .b = 0.135F};
    Color control{.r = 0.18F, .g = 0.2F, .b = 0.26F};
    Color field{.r = 0.055F, .g = 0.06F, .b = 0.085F};
    Color accent{.r = 0.22F, .g = 0.46F, .b = 0.95F};
    Color text{.r = 0.94F, .g = 0.95F, .b = 0.98F};
    Color focus{.r = 0.62F, .g = 0.78F, .b = 1};
    Color backdrop{.r = 0, .g = 0, .b = 0, .a = 0.55F};  ///< Covers the screen behind a dialog.

    FontRef font;
    std::vector<FontRef> fallback_fonts;  ///< For the characters that a font lacks.
    float font_size = 22;
    float corner_radius = 8;
    float transition_seconds = 0.12F;  ///< How long a change of state takes.

    std::map<std::string, TextureRef> icons;  ///< For `[icon=name]` in a label.
    std::map<std::string, HudStyle> styles;

    TENON_BUILT_IN_ATTRIBUTES(panel, control, field, accent, text, focus, backdrop, font, fallback_fonts,
                              font_size, corner_radius, transition_seconds, icons, styles)
    static void describe(Description<HudTheme>& type);
};

}  // namespace tenon::ui
