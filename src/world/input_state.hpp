// The keyboard as a window reports it, turned into what a frame and a fixed step each see.
#pragma once

#include <tenon/input.hpp>

#include <bitset>

namespace tenon {

class InputState final : public Input {
public:
    /// Call between frames. Repeats are ignored.
    void set_key(Key key, bool down);

    /// For when the window loses the keyboard.
    void release_all();

    [[nodiscard]] bool held(Key key) const override { return held_[index(key)]; }
    [[nodiscard]] bool pressed(Key key) const override { return edges().pressed[index(key)]; }
    [[nodiscard]] bool released(Key key) const override { return edges().released[index(key)]; }

    void begin_fixed_step() { in_fixed_step_ = true; }
    void end_fixed_step();
    void end_frame() { frame_edges_ = {}; }

private:
    using Keys = std::bitset<256>;

    struct Edges {
        Keys pressed;
        Keys released;
    };

    static std::size_t index(Key key) { return static_cast<std::size_t>(key); }
    [[nodiscard]] const Edges& edges() const { return in_fixed_step_ ? step_edges_ : frame_edges_; }

    // A frame may hold no fixed step or several, so each keeps the edges that it has yet to see.
    Keys held_;
    Edges frame_edges_;
    Edges step_edges_;
    bool in_fixed_step_ = false;
};

}  // namespace tenon
