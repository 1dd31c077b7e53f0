// Turns a frame's input into the focus, and into calls of the behaviours.
#pragma once

#include "hud/controls.hpp"

#include <tenon/input.hpp>

#include <map>

namespace tenon {

class HudRouter {
public:
    HudRouter(World& world, HudLayoutEngine& layout) : world_(&world), layout_(&layout) {}

    /// Call this after the layout, and before the fixed steps and the updates.
    void update();

    void set_focus(Entity entity);
    void capture(Entity entity);

    [[nodiscard]] Entity focus() const { return focus_; }
    [[nodiscard]] Entity hovered() const { return hovered_; }
    [[nodiscard]] Entity captured() const { return captured_; }
    [[nodiscard]] bool is_modal() const { return is_modal_; }

    /// Returns a part as its behaviour gets it, with its state.
    [[nodiscard]] HudPart context_of(const TreePart& part) const;

private:
    struct StateChange {
        Entity entity;
        HudState state = HudState::normal;
        HudState previous = HudState::normal;
        double time = 0;
    };

    void keep_focus(const HudControls& controls);
    [[nodiscard]] Vec2 direction_pressed(bool repeats);
    void follow_keys(const HudControls& controls, const Vec2& direction);
    void follow_pointer(const HudControls& controls);
    void follow_buttons(const HudControls& controls);
    void reveal_focus(const HudControls& controls);
    void note_states();

    /// Offers the input to the entity's parts, and then to its ancestors'. Returns whether one has used it.
    bool send(Entity entity, HudInput input, bool bubbles = true);
    /// Sends it to the element that has the capture, which ends if that leaves it unhandled.
    bool send_to_captor(const HudInput& input);

    World* world_;
    HudLayoutEngine* layout_;
    Entity focus_;
    Entity revealed_;
    Entity hovered_;
    Entity pressed_;
    Entity captured_;
    bool is_modal_ = false;
    int layer_ = 0;
    std::map<int, Entity> focus_below_;  // By layer, for when a modal element closes.
    Vec2 stick_{0};
    Vec2 held_direction_{0};
    double next_repeat_ = 0;
    std::vector<StateChange> states_;  // Of the entities that are not normal, or lately were.
};

}  // namespace tenon
