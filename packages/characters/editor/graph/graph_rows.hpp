// The graph editor's controls, for the selected state or transition, or else for the layer and the
// parameters.
#pragma once

#include "graph/graph_session.hpp"

#include <tenon/inspector_layout.hpp>

namespace tenon::characters {

/// Lays out the rows, and applies the use of one to the session. If that has changed the graph, it returns
/// the name of the undo step. Otherwise it returns an empty string.
[[nodiscard]] std::string lay_out_graph_rows(InspectorLayout& layout, GraphSession& session);

/// Removes the selected state or transition. Returns false if neither is selected.
bool remove_selected(GraphSession& session);

}  // namespace tenon::characters
