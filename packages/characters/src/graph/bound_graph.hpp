// An animation graph whose names have been looked up for one skeleton.
#pragma once

#include "graph/clip_files.hpp"

#include <tenon/skeleton.hpp>

namespace tenon::characters {

struct BoundClip {
    std::string_view name;
    const SkeletonClip* clip = nullptr;  ///< Null if it is missing.
    LocalPose reference{};               ///< Only in an additive layer.
};

struct BoundState {
    const GraphState* state = nullptr;
    std::vector<BoundClip> clips{};
    /// The transitions that can leave it, with their keys, in the order in which they are tried.
    std::vector<const std::pair<const std::string, GraphTransition>*> transitions{};
};

struct BoundLayer {
    const std::string* name = nullptr;
    const GraphLayer* layer = nullptr;
    std::vector<float> mask{};  ///< As LocalPose::blend() takes it.
    std::map<std::string_view, BoundState> states{};
};

/// It points into the graph and the skeleton, which must outlive it.
struct BoundGraph {
    BoundGraph(const AnimationGraph& graph, const ClipFiles& files, const SkeletonPose& pose);

    std::vector<BoundLayer> layers;     ///< From the lowest.
    std::vector<std::string> problems;  ///< What does not fit this skeleton.

private:
    [[nodiscard]] std::vector<float> mask_of(const GraphLayer& layer, const Skeleton& skeleton);
    [[nodiscard]] BoundClip bind_clip(std::string_view name, const GraphLayer& layer, const ClipFiles& files,
                                      const SkeletonPose& pose);
};

}  // namespace tenon::characters
