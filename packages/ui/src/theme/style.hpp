// Working out a widget's style from the theme.
#pragma once

#include <tenon/asset_check.hpp>
#include <tenon/hud_behavior.hpp>
#include <tenon/ui/theme.hpp>
#include <tenon/ui/widget.hpp>

#include <set>

namespace tenon::ui {

using InputKind = HudInput::Kind;

/// The built-in styles. A theme knows them by these names.
// clang-format off
enum class StyleKind : std::uint8_t {
    layout, panel, dialog, popup, tooltip, label, title, heading, caption,
    button, primary, slider, toggle, dropdown, field, list, tab,
};
// clang-format on

/// The project's theme. The system provides it.
struct ProjectTheme {
    DataRef<HudTheme> theme;
    std::set<std::string> reported;

    /// Logs an error about that entity, unless it has logged the same message before.
    void report(Entity entity, const std::string& message);
};

struct StyleColors {
    Color fill;
    Color border;
    Color text;
    Color accent;
    const TextureRef* image = nullptr;
};

/// It refers to the theme, so do not keep it beyond a call.
class Style {
public:
    /// `name` is a style that applies on top of `kind`.
    Style(const HudPart& part, const World& world, StyleKind kind, std::string_view name = {});
    Style(const HudPart& part, const HudWidget& widget, StyleKind kind);

    /// Gives the traits a theme if they have none, and adds what of the style affects the layout.
    static void describe(const HudPart& part, const HudWidget& widget, StyleKind kind, HudTraits& traits);

    [[nodiscard]] const HudTheme& theme() const { return *theme_; }
    [[nodiscard]] bool is_invisible() const {
        return kind_ == StyleKind::layout && !tint_ && layers_ == Layers{};
    }

    [[nodiscard]] StyleColors colors(HudState state) const;

    /// Returns the colours on their way from the part's previous state to its current one.
    [[nodiscard]] StyleColors colors(const HudPart& part) const;

    /// Returns how much of a transition is over after that time, from 0 to 1.
    [[nodiscard]] float progress(float seconds) const;

    const AssetRef* font = nullptr;
    float font_size = 0;
    bool bold = false;
    Vec2 padding{0};
    float corner_radius = 0;
    float border_width = 0;
    float shadow = 0;
    Vec4 slices{0};

private:
    using Layers = std::array<const HudStyle*, 2>;

    void set_built_in_sizes();
    void apply(const HudStyle& style);
    [[nodiscard]] StyleColors built_in_colors() const;
    [[nodiscard]] StyleColors in_state(StyleColors normal, HudState state) const;

    const HudTheme* theme_;
    StyleKind kind_;
    Layers layers_{};
    std::optional<Color> tint_;
};

/// Warns `tenon check` of a style that is not built in, and that none of the project's themes has.
void check_style_name(const std::string& name, AssetCheck& check);

template <class Widget>
void check_style(const Widget& widget, AssetCheck& check) {
    check_style_name(widget.style, check);
}

[[nodiscard]] Color mixed(const Color& from, const Color& to, float share);
[[nodiscard]] inline Color with_opacity(Color color, float opacity) {
    color.a *= opacity;
    return color;
}

}  // namespace tenon::ui
