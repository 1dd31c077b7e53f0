// HudLabel.
#include "text/arguments.hpp"
#include "text/markup.hpp"
#include "theme/painting.hpp"

#include <tenon/text.hpp>
#include <tenon/ui/labels.hpp>
#include <tenon/world.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

float share_for(TextAlignment alignment) {
    return alignment == TextAlignment::center ? 0.5F : alignment == TextAlignment::right ? 1.0F : 0.0F;
}

/// A label's text after translation, with its styles and arguments.
class LabelText {
public:
    LabelText(const HudLabel& label, const HudPart& part)
        : style(part, label, StyleKind::label), label_(&label), part_(&part) {
        style.font = label.font ? &label.font : style.font;
        style.font_size = label.font_size > 0 ? label.font_size : style.font_size;
        plain_ = {.text = translated(), .size = style.font_size, .bold = style.bold};
        if (label.markup || !label.plural.empty() || !label.arguments.empty()) {
            split();
        }
    }
    LabelText(const LabelText&) = delete;
    LabelText& operator=(const LabelText&) = delete;
    ~LabelText() = default;

    /// With a width of 0, it does not wrap.
    [[nodiscard]] std::shared_ptr<const TextBlock> lay_out(float width) const {
        StyledText text{.runs = pieces.empty() ? std::span{&plain_, 1} : std::span<const TextRun>{runs_},
                        .font = style.font,
                        .fallback_fonts = style.theme().fallback_fonts,
                        .alignment = share_for(label_->alignment),
                        .outline = label_->outline};
        // A text that fits is the same at any width, so resizing it shapes nothing again.
        std::shared_ptr<const TextBlock> block = part_->lay_out(text);
        text.wrap_width = width;
        return width > 0 && block->size().x > (width * part_->scale) + 0.5F ? part_->lay_out(text) : block;
    }

    Style style;
    std::vector<MarkedText> pieces;  ///< Empty for a plain text.

private:
    [[nodiscard]] std::string_view translated() const {
        const HudLabel& label = *label_;
        if (label.plural.empty()) {
            return part_->translate(label.text);
        }
        if (part_->translator == nullptr) {
            return label.count == 1 ? label.text : label.plural;
        }
        return label.world().service<Translator>()->translate_plural(label.text, label.plural, label.count);
    }

    void split() {
        if (label_->markup) {
            pieces = parse_markup(plain_.text, style.theme().accent);
        } else {
            pieces.emplace_back().text = plain_.text;
        }
        plain_.text = {};
        TextArguments arguments = label_->arguments;
        if (!label_->plural.empty()) {
            arguments.try_emplace("count", std::to_string(label_->count));
        }
        for (MarkedText& piece : pieces) {
            piece.text = piece.icon.empty() ? with_arguments(piece.text, arguments, true) : "\xEF\xBF\xBC";
            runs_.push_back({.text = piece.text,
                             .size = piece.size > 0 ? piece.size : style.font_size,
                             .bold = piece.bold || style.bold,
                             .italic = piece.italic,
                             .is_icon = !piece.icon.empty()});
        }
    }

    const HudLabel* label_;
    const HudPart* part_;
    TextRun plain_;
    std::vector<TextRun> runs_;
};

/// Paints the icons and the underlines. `corner` is the text's place on the screen.
void paint_decorations(const HudLabel& label, const HudPainter& painter, const LabelText& text,
                       const TextBlock& block, const Vec2& corner) {
    const float scale = painter.part().scale;
    const Color color = text.style.colors(HudState::normal).text;
    for (const Grapheme& each : block.graphemes()) {
        const MarkedText& piece = text.pieces.at(each.run);
        const PixelRect rect{corner + each.rect.corner / scale, each.rect.size / scale};
        if (piece.underlined) {
            const float thickness = std::max(text.style.font_size / 16, 1 / scale);
            painter.draw({{{rect.corner.x, corner.y + (each.baseline / scale) + (2 * thickness)},
                           {rect.size.x, thickness}},
                          piece.color.value_or(color)});
        }
        if (const auto icon = text.style.theme().icons.find(piece.icon);
            icon != text.style.theme().icons.end()) {
            paint_icon(painter, rect, icon->second, piece.color.value_or(Color{}));
        } else if (!piece.icon.empty()) {
            label.world().service<ProjectTheme>()->report(
                label.entity(), concat("the theme has no icon ", quote(piece.icon)));
        }
    }
}

struct LabelBehavior : HudBehaviorOf<HudLabel> {
    [[nodiscard]] HudRole describe(const HudLabel& label, const HudPart& part,
                                   HudTraits& traits) const override {
        Style::describe(part, label, StyleKind::label, traits);
        traits.layout.add(label.text, label.font, Vec3{label.font_size, label.outline, label.markup ? 1 : 0});
        if (!label.plural.empty()) {
            traits.layout.add(label.plural, label.count);
        }
        for (const auto& [name, value] : label.arguments) {
            traits.layout.add(name, value);
        }
        return {};
    }

    [[nodiscard]] float content_width(const HudLabel& label, const HudPart& part,
                                      HudChildren& /*children*/) const override {
        if (label.size.x > 0) {
            return 0;
        }
        const LabelText text{label, part};
        return (text.lay_out(0)->size().x / part.scale) + (2 * text.style.padding.x);
    }

    [[nodiscard]] float content_height(const HudLabel& label, const HudPart& part, HudChildren& /*children*/,
                                       float width) const override {
        const LabelText text{label, part};
        const Vec2 padding = 2.0F * text.style.padding;
        return (text.lay_out(std::max(width - padding.x, 1e-3F))->size().y / part.scale) + padding.y;
    }

    void paint(const HudLabel& label, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const LabelText text{label, part};
        const StyleColors colors =
            text.style.colors(part.traits->disabled ? HudState::disabled : HudState::normal);
        const PixelRect rect = part.rect.inset(text.style.padding);
        const std::shared_ptr<const TextBlock> block = text.lay_out(std::max(rect.size.x, 1e-3F));
        std::vector<Color> run_colors;
        run_colors.reserve(text.pieces.size());
        for (const MarkedText& piece : text.pieces) {
            run_colors.push_back(piece.color ? with_opacity(*piece.color, colors.text.a) : colors.text);
        }
        paint_frame(painter, part.rect, text.style, colors);
        const Vec2 corner = painter.draw(*block, rect, {share_for(label.alignment), 0.5F},
                                         {.color = run_colors.empty() ? colors.text : Color{},
                                          .run_colors = run_colors,
                                          .outline_color = with_opacity(label.outline_color, colors.text.a),
                                          .shadow_color = with_opacity(label.shadow_color, colors.text.a),
                                          .shadow_offset = label.shadow_offset});
        if (label.markup && !text.pieces.empty()) {
            paint_decorations(label, painter.unmirrored(), text, *block, corner);
        }
    }
};

TENON_HUD_BEHAVIOR(LabelBehavior);

void check_label(const HudLabel& label, AssetCheck& check) {
    check_style(label, check);
    for (const MarkedText& piece : parse_markup(label.markup ? label.text : "", {})) {
        if (!piece.icon.empty() &&
            !std::ranges::contains(check.keys_in_assets("HudTheme", "icons"), piece.icon)) {
            check.warning({"text"}, concat("no theme has the icon ", quote(piece.icon)));
        }
    }
}

}  // namespace

void HudLabel::describe(Description<HudLabel>& type) {
    type.check(check_label);
    type.icon("font").shelf(Shelf::ui).preset("Label", "font");
    type.preset("Title", "heading", R"({"text": "Title", "style": "title"})");
    type.attribute(&HudLabel::text).multiline().translated("plural");
    type.attribute(&HudLabel::plural)
        .tooltip("If it is set, Count chooses between the forms, and fills in {count}.");
    type.attribute(&HudLabel::arguments)
        .tooltip("Values for {name} in the text. They are shown exactly as they are.");
    type.attribute(&HudLabel::markup)
        .tooltip("Reads [b], [i], [u], [color=#ff8800], [size=32] and [icon=name].");
    type.attribute(&HudLabel::font_size).at_least(0).tooltip("0 uses the theme's size.");
    type.attribute(&HudLabel::outline).range(0, 8);
    type.function("set_argument", &HudLabel::set_argument)
        .parameters({"name", "value"})
        .tooltip("Sets the value of one argument.");
}

TENON_COMPONENT(HudLabel, "UI/Label");

}  // namespace tenon::ui
