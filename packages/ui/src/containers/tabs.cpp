// HudTabs.
#include "binding/changes.hpp"
#include "theme/painting.hpp"

#include <tenon/ui/containers.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::ui {
namespace {

struct TabsBehavior : HudBehaviorOf<HudTabs, true> {
    static constexpr float gap_below_tabs = 14;

    static float header_height(const Style& style) {
        return (style.font_size * 1.45F) + (2 * style.padding.y);
    }

    static int shown_index(const HudTabs& tabs, std::size_t count) {
        return std::max(std::min(tabs.selected, static_cast<int>(count) - 1), 0);
    }

    struct Header {
        std::vector<PixelRect> rects;
        float zoom = 1;  ///< Below 1 if the titles must shrink to fit.
    };

    /// The tabs are equally wide if their titles allow that, and otherwise each is as wide as its title.
    static Header header_of(const HudTabs& tabs, const HudPart& part, PixelRect rest) {
        const Style style{part, tabs, StyleKind::tab};
        const auto count = static_cast<float>(tabs.titles.size());
        std::vector<float> widths;
        widths.reserve(tabs.titles.size());
        for (const std::string& title : tabs.titles) {
            widths.push_back(text_size(part, style, title).x + style.font_size);
        }
        const float total = std::ranges::fold_left(widths, 0.0F, std::plus{});
        const bool are_equal =
            std::ranges::all_of(widths, [&](float each) { return each * count <= rest.size.x; });
        Header header{.zoom = are_equal ? 1 : std::clamp(rest.size.x / total, 0.5F, 1.0F)};
        for (const float width : widths) {
            header.rects.push_back({rest.corner, rest.size * Vec2{are_equal ? 1 / count : width / total, 1}});
            rest.corner.x += header.rects.back().size.x;
        }
        return header;
    }

    [[nodiscard]] HudRole describe(const HudTabs& tabs, const HudPart& part,
                                   HudTraits& traits) const override {
        traits.layout.add(tabs.selected);
        std::ranges::for_each(tabs.titles, [&](const std::string& title) { traits.layout.add(title); });
        return describe_control(tabs, part, StyleKind::tab, traits);
    }

    // It has room for its largest page, so that the tabs stay where they are.
    [[nodiscard]] float content_width(const HudTabs& tabs, const HudPart& part,
                                      HudChildren& children) const override {
        const Style style{part, tabs, StyleKind::tab};
        float width = 0;
        for (const std::string& title : tabs.titles) {
            width = std::max(width, (text_size(part, style, title).x + (2 * style.padding.x)) *
                                        static_cast<float>(tabs.titles.size()));
        }
        for (std::size_t page = 0; page < children.size(); ++page) {
            width = std::max(width, children.width(page));
        }
        return tabs.size.x > 0 ? 0 : width;
    }

    [[nodiscard]] float content_height(const HudTabs& tabs, const HudPart& part, HudChildren& children,
                                       float width) const override {
        float height = 0;
        for (std::size_t page = 0; page < children.size(); ++page) {
            height = std::max(height, children.height(page, width));
        }
        return header_height({part, tabs, StyleKind::tab}) + gap_below_tabs + height;
    }

    void arrange(const HudTabs& tabs, const HudPart& part, HudChildren& children) const override {
        auto shown = static_cast<std::size_t>(shown_index(tabs, children.size()));
        for (std::size_t page = 0; page < children.size() && !tabs.world().playing(); ++page) {
            shown = children.is_revealed(page) ? page : shown;
        }
        if (shown < children.size()) {
            const Vec2 top{0, input_rect(tabs, part).size.y + gap_below_tabs};
            children.place(shown, {part.rect.corner + top, glm::max(part.rect.size - top, 0.0F)});
        }
    }

    [[nodiscard]] PixelRect input_rect(const HudTabs& tabs, const HudPart& part) const override {
        return {part.rect.corner, {part.rect.size.x, header_height({part, tabs, StyleKind::tab})}};
    }

    void paint(const HudTabs& tabs, HudPainter& painter) const override {
        const HudPart& part = painter.part();
        const Style style{part, tabs, StyleKind::tab};
        const PixelRect header = input_rect(tabs, part);
        const StyleColors rest = style.colors(part.traits->disabled ? HudState::disabled : HudState::normal);
        const auto underline = [&](const PixelRect& rect, float height, const Color& color) {
            painter.draw(
                {{rect.corner + Vec2{0, rect.size.y - height}, {rect.size.x, height}}, color, height / 2});
        };
        underline(header, 1, with_opacity(rest.text, 0.15F));
        const auto [rects, zoom] = header_of(tabs, part, header);
        Style lettering = style;
        lettering.font_size *= zoom;
        for (int index = 0; const auto& [title, rect] : std::views::zip(tabs.titles, rects)) {
            const bool is_selected = index++ == shown_index(tabs, rects.size());
            const bool is_active =
                part.state == HudState::hovered ? rect.contains(pointer_of(part, tabs)) : is_selected;
            const StyleColors colors = is_active ? style.colors(part) : rest;
            paint_frame(painter, rect, style, colors);
            paint_line(painter, rect.inset({2, 0}), lettering, part.translate(title),
                       with_opacity(colors.text, is_selected ? 1 : 0.65F), 0.5F);
            if (is_selected) {
                underline(rect.inset({style.corner_radius, 0}), 3, colors.accent);
            }
        }
    }

    bool handle(HudTabs& tabs, const HudPart& part, const HudInput& input) const override {
        const int count = static_cast<int>(tabs.titles.size());
        const PixelRect header = input_rect(tabs, part);
        int wanted = 0;
        if (count == 0) {
            return false;
        }
        if (input.kind == InputKind::press && header.contains(input.point)) {
            wanted = static_cast<int>(
                std::ranges::count_if(header_of(tabs, part, header).rects, [&](const PixelRect& tab) {
                    return tab.corner.x + tab.size.x <= input.point.x;
                }));
        } else if (input.kind == InputKind::move && input.direction.y == 0 &&
                   part.screen->focus() == part.entity) {
            wanted = shown_index(tabs, tabs.titles.size()) + static_cast<int>(input.direction.x);
        } else if (const int turn = input.kind == InputKind::frame ? shoulder_turn(tabs, part) : 0;
                   turn != 0) {
            wanted = (shown_index(tabs, tabs.titles.size()) + turn + count) % count;
            part.screen->set_focus(part.entity);
        } else {
            return false;
        }
        if (wanted = std::clamp(wanted, 0, count - 1); std::exchange(tabs.selected, wanted) != wanted) {
            announce_change(tabs);
        }
        return true;
    }

    static int shoulder_turn(const HudTabs& tabs, const HudPart& part) {
        for (const GamepadButton button : {GamepadButton::left_shoulder, GamepadButton::right_shoulder}) {
            if (tabs.input().pressed(button) && !part.screen->captured()) {
                tabs.input().consume_press(button);
                return (button == GamepadButton::right_shoulder) != part.is_mirrored ? 1 : -1;
            }
        }
        return 0;
    }
};

TENON_HUD_BEHAVIOR(TabsBehavior);

}  // namespace

void HudTabs::describe(Description<HudTabs>& type) {
    type.check(check_style);
    type.icon("folder").shelf(Shelf::ui).preset("Tabs", "folder",
                                                R"({"titles": ["First", "Second"], "size": [480, 200]})");
    type.attribute(&HudTabs::titles).translated().tooltip("One for each child.");
    type.attribute(&HudTabs::selected).at_least(0);
}

TENON_COMPONENT(HudTabs, "UI/Tabs");

}  // namespace tenon::ui
