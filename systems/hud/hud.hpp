// Handles focus and clicks for the buttons of a world's HUD.
#pragma once

#include "hud/layout.hpp"

namespace tenon {

class Hud {
public:
    explicit Hud(World& world) : world_(&world) {}

    /// Processes the frame's input. Call this before the fixed steps and the updates.
    void update();

    [[nodiscard]] Entity focus() const { return focus_; }
    void set_focus(Entity button) { focus_ = button; }

private:
    [[nodiscard]] std::vector<PlacedElement> usable_buttons() const;
    [[nodiscard]] Vec2 direction_pressed();
    void move_focus(std::span<const PlacedElement> buttons, const Vec2& direction);

    /// Updates the focus from the mouse pointer. Returns the button that was clicked, if any.
    [[nodiscard]] Entity follow_pointer(std::span<const PlacedElement> buttons);
    void click(Entity entity);

    World* world_;
    Entity focus_;
    Entity hovered_;
    Entity pressed_;
    Vec2 stick_{0};
};

}  // namespace tenon
