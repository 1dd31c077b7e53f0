// The parts of a HUD that take input in one frame, and the ways between them.
#pragma once

#include "hud/layout.hpp"

namespace tenon {

/// Only the highest layer that has something focusable or modal takes input, and the layers above it.
class HudControls {
public:
    struct Control {
        Entity entity;
        std::size_t node = 0;
        PixelRect rect;
        HudRole role;
        bool is_built_in = false;
    };

    explicit HudControls(const HudLayoutEngine& layout);

    [[nodiscard]] bool empty() const { return controls_.empty(); }
    [[nodiscard]] int layer() const { return layer_; }
    [[nodiscard]] bool is_modal() const { return is_modal_; }

    /// Returns true if there is any besides HudButton, whose menus leave Tab and Space to the game.
    [[nodiscard]] bool has_widgets() const;

    // Each of these returns null if there is none.
    [[nodiscard]] const Control* focusable(Entity entity) const;
    [[nodiscard]] const Control* at(const Vec2& point) const;
    /// Returns the one that should get the focus when nothing has it.
    [[nodiscard]] const Control* eager() const;
    /// Without `from`, it returns the top left one.
    [[nodiscard]] const Control* neighbour(Entity from, const Vec2& direction) const;
    /// Returns the next in the order of the hierarchy, or the previous.
    [[nodiscard]] const Control* next(Entity from, bool backwards) const;

private:
    [[nodiscard]] std::vector<const Control*> in_hierarchy_order() const;
    [[nodiscard]] const Control* nearest(const Control& from, const Vec2& direction,
                                         std::size_t inside) const;

    const HudTree* tree_;
    std::vector<Control> controls_;  // From back to front.
    int layer_ = std::numeric_limits<int>::min();
    bool is_modal_ = false;
};

}  // namespace tenon
