// Plays the clips of a world's AttributeAnimators.
#pragma once

#include <tenon/characters/attribute_animator.hpp>

#include <set>

namespace tenon::characters {

class AttributePlayer {
public:
    /// Advances the animators whose `in_fixed_steps` equals `is_fixed_step`.
    void advance(World& world, float seconds, bool is_fixed_step);

private:
    void advance(AttributeAnimator& animator, float seconds);
    void show(const AttributeAnimator& animator, const AttributeClip& clip);

    std::set<std::string> reported_;
};

}  // namespace tenon::characters
