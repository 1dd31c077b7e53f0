// Finds what an animation graph names but does not have. `tenon check`, play and the graph editor all use
// this.
#pragma once

#include "graph/clip_files.hpp"

#include <tenon/asset_check.hpp>

namespace tenon::characters {

struct GraphProblem {
    Severity severity = Severity::error;
    AssetCheck::Path path;
    std::string message;

    /// Returns the path and the message.
    [[nodiscard]] std::string text() const;
};

[[nodiscard]] std::vector<GraphProblem> problems_of(const AnimationGraph& graph, const ClipFiles& files);

}  // namespace tenon::characters
