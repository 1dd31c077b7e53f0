// A world's HUD: its layout, its input and its painting.
#pragma once

#include "hud/router.hpp"

namespace tenon {

/// An element that is shown. Its rectangles are pixels.
struct PlacedElement {
    const HudElement* element = nullptr;
    PixelRect rect;
    PixelRect visible;         ///< The part of it that is not clipped.
    PixelRect frame;           ///< What its anchor refers to.
    Entity container;          ///< The nearest ancestor in the HUD.
    bool is_arranged = false;  ///< Whether that ancestor decides its place.
    bool arranges_children = false;
};

class Hud final : public HudScreen {
public:
    explicit Hud(World& world) : world_(&world), layout_(world, *this), router_(world, layout_) {}

    [[nodiscard]] HudLayoutEngine& layout() { return layout_; }

    /// Processes the frame's input. Call this before the fixed steps and the updates.
    void update();
    void paint(OverlayCanvas& canvas);

    /// Returns the elements that are shown in that view, from back to front.
    [[nodiscard]] std::vector<PlacedElement> elements(const View& view);

    [[nodiscard]] std::optional<PixelRect> rect_of(Entity element) override;
    [[nodiscard]] Entity element_at(const Vec2& pixel) override;
    [[nodiscard]] Entity under_pointer() override;
    [[nodiscard]] float scale() override;
    [[nodiscard]] Entity focus() const override { return router_.focus(); }
    void set_focus(Entity element) override { router_.set_focus(element); }
    void capture(Entity element) override { router_.capture(element); }
    [[nodiscard]] Entity captured() const override { return router_.captured(); }
    [[nodiscard]] bool is_modal() const override { return router_.is_modal(); }
    [[nodiscard]] int layouts() const override { return layout_.layouts(); }

    /// Lays the elements out for the game's own screen.
    void refresh();

private:
    void paint(OverlayCanvas& canvas, const TreePart& part, bool on_top) const;
    [[nodiscard]] PixelRect in_pixels(const PixelRect& rect) const {
        return {rect.corner * layout_.scale(), rect.size * layout_.scale()};
    }

    World* world_;
    HudLayoutEngine layout_;
    HudRouter router_;
    bool is_busy_ = false;  // A behaviour may ask where an element is.
};

}  // namespace tenon
