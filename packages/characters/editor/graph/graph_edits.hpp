// The changes that the graph editor makes to an animation graph. Each keeps the references inside the graph
// intact.
#pragma once

#include <tenon/characters/animation_graph.hpp>

namespace tenon::characters {

// These return the key of what they have added.
std::string add_state(GraphLayer& layer, const Vec2& position);
/// `from` is empty for any state.
std::string add_transition(GraphLayer& layer, const std::string& from, const std::string& to);
std::string add_layer(AnimationGraph& graph);

/// Also removes its transitions.
void remove_state(GraphLayer& layer, const std::string& name);

// These return false, and change nothing, if the new name is empty or taken.
bool rename_state(GraphLayer& layer, const std::string& from, const std::string& to);
bool rename_parameter(AnimationGraph& graph, const std::string& from, const std::string& to);
bool rename_layer(AnimationGraph& graph, const std::string& from, const std::string& to);

}  // namespace tenon::characters
