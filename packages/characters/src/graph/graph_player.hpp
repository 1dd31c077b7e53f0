// Runs the animation graphs of a world's AnimationControllers.
#pragma once

#include "graph/bound_graph.hpp"

#include <tenon/characters/animation_controller.hpp>

#include <set>

namespace tenon::characters {

class GraphPlayer final : public GraphRunner {
public:
    void animate(AnimationController& controller, SkeletonPose& pose, float seconds) override;
    void enter(AnimationController& controller, const std::string& layer, const std::string& state,
               float fade) override;

    /// Sends the events since the last call. The character gets them as well as its model's entity, because
    /// the code that moves and fights is usually there.
    void send_events(const World& world);

private:
    struct Binding {
        std::weak_ptr<Skeleton> skeleton;
        BoundGraph graph;
    };
    /// A clip that one layer shows in this frame.
    struct Sample {
        const BoundClip* bound = nullptr;
        Playback playback;
        float weight = 0;
        bool sends_events = false;
    };

    [[nodiscard]] const BoundGraph& bound(const AnimationController& controller, const AnimationGraph& graph,
                                          const SkeletonPose& pose);
    void follow_transitions(AnimationController& controller, const AnimationGraph& graph,
                            const BoundLayer& layer, ActiveLayer& active);
    /// Adds the state's clips to `samples_`. Returns its playback in cycles.
    Playback advance(const AnimationController& controller, const AnimationGraph& graph,
                     const BoundState& state, ActiveState& active, float seconds, bool is_current);
    void add_events(Entity entity, const BoundLayer& layer, const std::string& state, const Playback& cycle,
                    SkeletonPose& pose);
    void replace_pose(SkeletonPose& pose, const BoundLayer& layer, float weight);
    void add_to_pose(SkeletonPose& pose, const BoundLayer& layer, float weight);

    std::map<std::pair<const AnimationGraph*, const Skeleton*>, Binding> bindings_;
    std::size_t size_for_tidying_ = 0;
    std::uint64_t content_revision_ = 0;
    std::set<std::string> reported_;
    std::vector<std::pair<Entity, AnimationStateEntered>> entered_;
    std::vector<std::pair<Entity, ClipEvent>> passed_;  // The Animator sends them to its own entity.

    // These are members so that their memory is reused.
    std::vector<Sample> samples_;
    std::vector<float> weights_;
    std::vector<const std::string*> used_triggers_;
    LocalPose mixed_;
    LocalPose sampled_;
};

}  // namespace tenon::characters
