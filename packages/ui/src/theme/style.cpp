#include "theme/style.hpp"

#include <tenon/data_asset.hpp>
#include <tenon/text.hpp>
#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::ui {
namespace {

constexpr std::array<std::string_view, 17> style_names{
    "layout", "panel",   "dialog", "popup",  "tooltip",  "label", "title", "heading", "caption",
    "button", "primary", "slider", "toggle", "dropdown", "field", "list",  "tab"};

const HudTheme& theme_of(const HudPart& part, const World& world) {
    return part.traits->theme != nullptr ? *static_cast<const HudTheme*>(part.traits->theme)
                                         : *world.service<ProjectTheme>()->theme;
}

const HudStyle* style_named(const HudTheme& theme, std::string_view name) {
    const auto found = theme.styles.empty() ? theme.styles.end() : theme.styles.find(std::string{name});
    return found != theme.styles.end() ? &found->second : nullptr;
}

bool is_text(StyleKind kind) {
    return kind >= StyleKind::label && kind <= StyleKind::caption;
}

/// Returns white or black, whichever is easier to read on that colour.
Color readable_on(const Color& color) {
    const bool is_light = (0.3F * color.r) + (0.59F * color.g) + (0.11F * color.b) > 0.6F;
    return is_light ? Color{.r = 0.05F, .g = 0.05F, .b = 0.07F} : Color{};
}

void apply_look(const HudLook& look, StyleColors& colors) {
    colors = {.fill = look.fill.value_or(look.image ? Color{} : colors.fill),
              .border = look.border.value_or(colors.border),
              .text = look.text.value_or(colors.text),
              .accent = look.accent.value_or(colors.accent),
              .image = look.image ? &look.image : colors.image};
}

}  // namespace

void ProjectTheme::report(Entity entity, const std::string& message) {
    if (reported.insert(message).second) {
        entity.read<HudWidget>()->log_error(message);
    }
}

void check_style_name(const std::string& name, AssetCheck& check) {
    if (name.empty() || std::ranges::contains(style_names, name)) {
        return;
    }
    const std::vector<std::string> own = check.keys_in_assets("HudTheme", "styles");
    std::vector<std::string_view> known{std::from_range, style_names};
    known.append_range(own);
    if (!std::ranges::contains(own, name)) {
        check.warning({"style"}, concat("no theme has the style ", quote(name), did_you_mean(name, known)));
    }
}

Color mixed(const Color& from, const Color& to, float share) {
    return {std::lerp(from.r, to.r, share), std::lerp(from.g, to.g, share), std::lerp(from.b, to.b, share),
            std::lerp(from.a, to.a, share)};
}

Style::Style(const HudPart& part, const World& world, StyleKind kind, std::string_view name)
    : theme_(&theme_of(part, world)), kind_(kind) {
    const auto* const built_in = name.empty() ? style_names.end() : std::ranges::find(style_names, name);
    layers_[1] = name.empty() || built_in != style_names.end() ? nullptr : style_named(*theme_, name);
    if (built_in != style_names.end()) {
        kind_ = static_cast<StyleKind>(built_in - style_names.begin());
    } else if (!name.empty() && layers_[1] == nullptr) {
        std::vector<std::string_view> known{std::from_range, style_names};
        known.append_range(std::views::keys(theme_->styles));
        world.service<ProjectTheme>()->report(
            part.entity, concat("the theme has no style ", quote(name), did_you_mean(name, known)));
    }
    layers_[0] = style_named(*theme_, style_names.at(std::to_underlying(kind_)));
    set_built_in_sizes();
    for (const HudStyle* layer : layers_) {
        if (layer != nullptr) {
            apply(*layer);
        }
    }
}

Style::Style(const HudPart& part, const HudWidget& widget, StyleKind kind)
    : Style(part, widget.world(), kind, widget.style) {
    if (widget.color != Color{}) {
        tint_ = widget.color;
    }
}

void Style::describe(const HudPart& part, const HudWidget& widget, StyleKind kind, HudTraits& traits) {
    traits.theme = &theme_of(part, widget.world());
    const Style style{part, widget, kind};
    traits.layout.add(*style.font, Vec4{style.padding, style.font_size, style.bold ? 1 : 0});
    for (const FontRef& fallback : style.theme().fallback_fonts) {
        traits.layout.add(fallback);
    }
}

void Style::set_built_in_sizes() {
    using enum StyleKind;
    const bool is_surface = kind_ >= panel && kind_ <= tooltip;
    const bool is_small = kind_ == caption || kind_ == tooltip;
    font = &theme_->font;
    font_size = theme_->font_size * (kind_ == title     ? 2.0F
                                     : kind_ == heading ? 1.3F
                                     : is_small         ? 0.8F
                                                        : 1.0F);
    bold = kind_ == title || kind_ == heading || kind_ == primary;
    padding = kind_ == button || kind_ == primary || kind_ == tab ? Vec2{20, 6}
              : kind_ == toggle || kind_ == slider                ? Vec2{8, 0}
              : kind_ >= dropdown || is_surface                   ? Vec2{12, 6}
                                                                  : Vec2{0};
    corner_radius = theme_->corner_radius * (kind_ == panel || kind_ == dialog ? 1.75F : 1.0F);
    border_width = kind_ == layout || is_text(kind_) ? 0 : 1;
    shadow = kind_ == dialog ? 36.0F : is_surface ? 16.0F : 0.0F;
}

void Style::apply(const HudStyle& style) {
    font = style.font ? &style.font : font;
    font_size = style.font_size.value_or(font_size);
    bold = style.bold.value_or(bold);
    padding = style.padding.value_or(padding);
    corner_radius = style.corner_radius.value_or(corner_radius);
    border_width = style.border_width.value_or(style.normal.image    ? 0
                                               : style.normal.border ? 1
                                                                     : border_width);
    shadow = style.shadow.value_or(style.normal.image ? 0 : shadow);
    slices = style.slices != Vec4{0} ? style.slices : slices;
}

StyleColors Style::built_in_colors() const {
    using enum StyleKind;
    const HudTheme& palette = *theme_;
    const Color clear = with_opacity(palette.control, 0);
    const auto with = [&](const Color& fill, float border) {
        return StyleColors{fill, with_opacity(palette.text, border), palette.text, palette.accent};
    };
    switch (kind_) {
    case panel:
    case dialog:
        return with(palette.panel, 0.1F);
    case popup:
    case tooltip:
        return with(mixed(palette.panel, palette.control, 0.5F), 0.16F);
    case button:
    case dropdown:
        return with(palette.control, 0.07F);
    case field:
    case list:
        return with(palette.field, 0.14F);
    case primary:
        return {palette.accent, clear, readable_on(palette.accent), palette.accent};
    case caption:
        return {clear, clear, with_opacity(palette.text, 0.65F), palette.accent};
    default:
        return with(clear, 0);
    }
}

StyleColors Style::in_state(StyleColors normal, HudState state) const {
    const bool is_sunken = kind_ == StyleKind::field || kind_ == StyleKind::list;
    const Color lighter = normal.fill.a == 0 ? with_opacity(theme_->control, 0.45F)
                                             : mixed(normal.fill, theme_->text, is_sunken ? 0.03F : 0.12F);
    if (state == HudState::disabled) {
        for (Color* color : {&normal.fill, &normal.border, &normal.text, &normal.accent}) {
            color->a *= 0.4F;
        }
    } else if (state != HudState::normal) {
        const bool darkens = state == HudState::pressed && !is_sunken && normal.fill.a > 0;
        normal.fill =
            darkens ? mixed(normal.fill, {.r = 0, .g = 0, .b = 0, .a = normal.fill.a}, 0.2F) : lighter;
        normal.border = state == HudState::focused ? theme_->focus : normal.border;
    }
    return normal;
}

StyleColors Style::colors(HudState state) const {
    constexpr std::array looks{&HudStyle::normal, &HudStyle::hovered, &HudStyle::focused, &HudStyle::pressed,
                               &HudStyle::disabled};
    StyleColors result = built_in_colors();
    const auto apply_state = [&](HudState which) {
        for (const HudStyle* layer : layers_) {
            if (layer != nullptr) {
                apply_look(layer->*looks.at(std::to_underlying(which)), result);
            }
        }
    };
    apply_state(HudState::normal);
    if (tint_) {
        (is_text(kind_) ? result.text : result.fill) = *tint_;
    }
    if (state != HudState::normal) {
        result = in_state(result, state);
        apply_state(state);
    }
    return result;
}

float Style::progress(float seconds) const {
    return seconds < theme_->transition_seconds ? glm::smoothstep(0.0F, theme_->transition_seconds, seconds)
                                                : 1;
}

StyleColors Style::colors(const HudPart& part) const {
    const StyleColors to = colors(part.state);
    const float share = part.previous_state != part.state ? progress(part.state_seconds) : 1;
    if (share >= 1) {
        return to;
    }
    const StyleColors from = colors(part.previous_state);
    return {mixed(from.fill, to.fill, share), mixed(from.border, to.border, share),
            mixed(from.text, to.text, share), mixed(from.accent, to.accent, share), to.image};
}

void HudTheme::describe(Description<HudTheme>& type) {
    type.icon("palette");
    type.attribute(&HudTheme::panel).heading("Palette");
    type.attribute(&HudTheme::control).tooltip("Buttons, drop-downs and tracks.");
    type.attribute(&HudTheme::field).tooltip("Text fields and lists.");
    type.attribute(&HudTheme::focus).tooltip("The ring around the widget that has the focus.");
    type.attribute(&HudTheme::backdrop).tooltip("Covers the screen behind a dialog.");
    type.attribute(&HudTheme::font).heading("Text and Shapes");
    type.attribute(&HudTheme::fallback_fonts)
        .tooltip("They are tried in order, for a character that a font lacks.");
    type.attribute(&HudTheme::font_size).range(6, 100);
    type.attribute(&HudTheme::corner_radius).range(0, 32);
    type.attribute(&HudTheme::transition_seconds).range(0, 1);
    type.attribute(&HudTheme::icons).tooltip("Images for [icon=name] in a label.");
    type.attribute(&HudTheme::styles)
        .tooltip("Changes a built-in style, such as button or panel, or adds one.");
}

TENON_DATA(HudTheme);

}  // namespace tenon::ui
