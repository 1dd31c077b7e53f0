// Plays an animation graph. It belongs to the package tenon.characters.
//
//     auto& controller = *entity().get<tenon::characters::AnimationController>();
//     controller.set_number("speed", glm::length(velocity));
//     controller.trigger("attack");
#pragma once

#include <tenon/characters/animation_graph.hpp>
#include <tenon/skeleton.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <cmath>

namespace tenon::characters {

class AnimationController;

/// The event that an AnimationController sends to its entity when a layer enters a state.
struct AnimationStateEntered {
    std::string layer;
    std::string state;
    std::string previous;  ///< Empty for the layer's first state.
    TENON_BUILT_IN_ATTRIBUTES(layer, state, previous)
};

/// A state that is playing or fading out.
struct ActiveState {
    std::string name;
    float weight = 1;
    float phase = 0;            ///< Its place in the cycle, from 0 to 1.
    double cycles = 0;          ///< How many cycles it has played.
    double cycles_before = -1;  ///< The same, one frame earlier. It is negative until the state has advanced.
    TENON_BUILT_IN_ATTRIBUTES(name, weight, phase, cycles, cycles_before)
};

struct ActiveLayer {
    std::vector<ActiveState> states;  ///< The last is the current one. Their weights add up to 1.
    float fade_left = 0;              ///< Seconds.
    std::string transition;           ///< The key of the transition that is under way.
    TENON_BUILT_IN_ATTRIBUTES(states, fade_left, transition)
};

/// The options of AnimationController::play().
struct PlayStateOptions {
    std::string layer{};  ///< Empty for the lowest layer.
    float fade = 0.2F;    ///< Seconds.
    TENON_BUILT_IN_ATTRIBUTES(layer, fade)
};

/// The part of the package's system that runs the graphs.
class GraphRunner {
public:
    virtual void animate(AnimationController& controller, SkeletonPose& pose, float seconds) = 0;
    virtual void enter(AnimationController& controller, const std::string& layer, const std::string& state,
                       float fade) = 0;

protected:
    ~GraphRunner() = default;
};

/// Makes the entity's Animator play an animation graph, on top of the Animator's own clip.
class AnimationController : public PoseModifier {
public:
    DataRef<AnimationGraph> graph;
    /// The values that differ from the graph's own.
    std::map<std::string, float, std::less<>> parameters;
    TENON_BUILT_IN_ATTRIBUTES(graph, parameters)

    /// What each layer is playing, by the layer's name.
    std::map<std::string, ActiveLayer, std::less<>> layers;
    TENON_BUILT_IN_STATE(layers)

    static void describe(Description<AnimationController>& type);

    // These log an error and return false if the graph has no such parameter.
    bool set_number(std::string_view name, float value) {
        if (!graph->parameters.contains(name) || !std::isfinite(value)) {
            log_error(std::isfinite(value)
                          ? missing("parameter", name, graph->parameters)
                          : concat("the value for the parameter ", quote(name), " is not finite"));
            return false;
        }
        parameters.insert_or_assign(std::string{name}, value);
        return true;
    }
    bool set_flag(std::string_view name, bool value) { return set_number(name, value ? 1 : 0); }
    /// The trigger stays set until a transition uses it. To withdraw it, call set_flag() with false.
    bool trigger(std::string_view name) { return set_number(name, 1); }

    /// Returns a parameter's value, or 0 if there is none.
    [[nodiscard]] float parameter(std::string_view name) const { return parameter_in(*graph, name); }
    [[nodiscard]] float parameter_in(const AnimationGraph& values, std::string_view name) const {
        if (const auto own = parameters.find(name); own != parameters.end()) {
            return std::isfinite(own->second) ? own->second : 0;
        }
        const auto declared = values.parameters.find(name);
        return declared != values.parameters.end() ? declared->second.value : 0;
    }

    /// Fades to a state, whatever the transitions say. Logs an error and returns false if there is no such
    /// state.
    bool play(const std::string& state, const PlayStateOptions& options = {}) {
        const AnimationGraph& values = *graph;
        const auto layer = values.layers.find(options.layer.empty() ? values.base_layer() : options.layer);
        if (layer == values.layers.end() || !layer->second.states.contains(state)) {
            log_error(layer == values.layers.end() ? missing("layer", options.layer, values.layers)
                                                   : missing("state", state, layer->second.states));
            return false;
        }
        if (auto* runner = world().service<GraphRunner>()) {
            runner->enter(*this, layer->first, state, options.fade);
        }
        return true;
    }

    // Without a layer, these are about the lowest one.

    /// Returns the state that the layer is in or is fading to. It is empty before the first frame.
    [[nodiscard]] std::string state(std::optional<std::string_view> layer = {}) const {
        return states_of(layer).empty() ? "" : states_of(layer).back().name;
    }
    /// Returns how many cycles the current state has played.
    [[nodiscard]] double cycles(std::optional<std::string_view> layer = {}) const {
        return states_of(layer).empty() ? 0 : states_of(layer).back().cycles;
    }
    /// Returns a state's share of its layer, from 0 to 1.
    [[nodiscard]] float weight_of(std::string_view state, std::optional<std::string_view> layer = {}) const {
        float sum = 0;
        for (const ActiveState& each : states_of(layer)) {
            sum += each.name == state ? each.weight : 0;
        }
        return sum;
    }

    void on_start() override {
        if (animator() == nullptr) {
            entity().add<Animator>();
        }
    }
    void on_pose(SkeletonPose& pose, float seconds) override {
        if (auto* runner = world().service<GraphRunner>(); runner != nullptr && world().playing() && graph) {
            runner->animate(*this, pose, seconds);
        }
    }
    [[nodiscard]] int pose_order() const override { return -200; }

private:
    [[nodiscard]] std::span<const ActiveState> states_of(std::optional<std::string_view> layer) const {
        const auto found = layers.find(layer ? *layer : graph->base_layer());
        if (layer && found == layers.end() && !graph->layers.contains(*layer)) {
            log_error(missing("layer", *layer, graph->layers));
        }
        return found != layers.end() ? found->second.states : std::span<const ActiveState>{};
    }

    template <class Map>
    [[nodiscard]] static std::string missing(std::string_view what, std::string_view name, const Map& known) {
        std::vector<std::string_view> names;
        names.reserve(known.size());
        for (const auto& entry : known) {
            names.push_back(entry.first);
        }
        return concat("the animation graph has no ", what, ' ', quote(name), did_you_mean(name, names));
    }
};

}  // namespace tenon::characters
