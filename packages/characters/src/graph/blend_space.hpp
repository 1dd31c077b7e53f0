// The clips of a state, and their weights.
#pragma once

#include <tenon/characters/animation_graph.hpp>

namespace tenon::characters {

/// Returns the state's clip, or those of its blend points. A state without any returns none.
[[nodiscard]] std::vector<std::string_view> clips_of(const GraphState& state);

/// Sets `weights` to a weight for each of clips_of(), for those values of the state's parameters. They add up
/// to 1.
void weigh_clips(const GraphState& state, const Vec2& at, std::vector<float>& weights);

}  // namespace tenon::characters
