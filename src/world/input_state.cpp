#include "world/input_state.hpp"

namespace tenon {

void InputState::set_key(Key key, bool down) {
    if (held(key) != down) {
        held_[index(key)] = down;
        for (Edges* seen : {&frame_edges_, &step_edges_}) {
            (down ? seen->pressed : seen->released).set(index(key));
        }
    }
}

void InputState::release_all() {
    frame_edges_.released |= held_;
    step_edges_.released |= held_;
    held_.reset();
}

void InputState::end_fixed_step() {
    step_edges_ = {};
    in_fixed_step_ = false;
}

}  // namespace tenon
