// Animation graphs: state machines that choose and blend clips. They are data assets of the package
// tenon.characters, which an AnimationController plays.
#pragma once

#include <tenon/attributes.hpp>

#include <map>
#include <string>

namespace tenon::characters {

/// A value that the game sets, and that transitions and blend spaces read.
struct GraphParameter {
    enum class Type : std::uint8_t {
        number,
        flag,     ///< 0 or 1.
        trigger,  ///< A flag that is cleared when a transition uses it.
    };

    Type type = Type::number;
    float value = 0;  ///< The value until the game sets another.
    TENON_BUILT_IN_ATTRIBUTES(type, value)
};

struct GraphCondition {
    enum class Test : std::uint8_t { is_set, is_not_set, greater, less, equal, not_equal };

    std::string parameter;
    Test test = Test::is_set;
    float value = 0;  ///< What a number is compared with.
    TENON_BUILT_IN_ATTRIBUTES(parameter, test, value)
};

struct GraphTransition {
    std::string from;  ///< Empty for any state.
    std::string to;
    float duration = 0.2F;  ///< The length of the crossfade, in seconds.
    /// If set, the transition waits until the state has played this many cycles. Below 1, a looping state
    /// offers it once in each cycle.
    std::optional<float> exit_time{};
    std::vector<GraphCondition> conditions{};  ///< All of them must hold.
    /// Of several that could start, the one with the highest priority does. After that, those from any state
    /// come first.
    int priority = 0;
    TENON_BUILT_IN_ATTRIBUTES(from, to, duration, exit_time, conditions, priority)
};

/// A clip of a blend space, at the values of the parameters for which it plays alone.
struct BlendPoint {
    std::string clip;
    float x = 0;
    float y = 0;
    TENON_BUILT_IN_ATTRIBUTES(clip, x, y)
};

/// A moment at which the entity's components get on_clip_event.
struct TimedEvent {
    float time = 0;
    std::string name;
    TENON_BUILT_IN_ATTRIBUTES(time, name)
};

struct GraphState {
    enum class Type : std::uint8_t { clip, blend_1d, blend_2d };

    Type type = Type::clip;
    std::string clip{};  ///< If it is empty, the state shows the layers below.
    std::string parameter_x{};
    std::string parameter_y{};
    std::vector<BlendPoint> points{};  ///< Their clips all play the same fraction of their cycles.
    bool loop = true;
    float speed = 1;
    std::string speed_parameter{};     ///< If set, it multiplies the speed.
    std::vector<TimedEvent> events{};  ///< Their times are fractions of the cycle, from 0 to 1.
    std::optional<Vec2> position{};    ///< Its place in the graph editor.
    TENON_BUILT_IN_ATTRIBUTES(type, clip, parameter_x, parameter_y, points, loop, speed, speed_parameter,
                              events, position)
};

/// A state machine, whose pose is combined with that of the layers below it.
struct GraphLayer {
    enum class Blend : std::uint8_t {
        replace,
        additive,  ///< Adds how each clip differs from its first frame, or from that of `reference_clip`.
    };

    int order = 0;  ///< Higher layers are applied later.
    Blend blend = Blend::replace;
    std::string reference_clip{};
    float weight = 1;
    std::string weight_parameter{};  ///< If set, it multiplies the weight.
    /// How much the layer affects a bone and its descendants, from 0 to 1. Other bones are not affected. If
    /// the mask is empty, all bones are.
    std::map<std::string, float> mask{};
    std::string start{};  ///< The first state.
    std::map<std::string, GraphState> states{};
    std::map<std::string, GraphTransition> transitions{};  ///< The keys only tell them apart in merges.
    std::optional<Vec2> any_state_position{};
    TENON_BUILT_IN_ATTRIBUTES(order, blend, reference_clip, weight, weight_parameter, mask, start, states,
                              transitions, any_state_position)
};

/// A data asset.
struct AnimationGraph {
    std::vector<ModelRef> clip_files;  ///< The models that have its clips.
    std::map<std::string, GraphParameter, std::less<>> parameters;
    std::map<std::string, GraphLayer, std::less<>> layers;
    TENON_BUILT_IN_ATTRIBUTES(clip_files, parameters, layers)

    static void describe(Description<AnimationGraph>& type);

    /// Returns the name of the lowest layer, or an empty string if there is none.
    [[nodiscard]] std::string_view base_layer() const {
        const decltype(layers)::value_type* lowest = nullptr;
        for (const auto& layer : layers) {
            lowest = lowest == nullptr || layer.second.order < lowest->second.order ? &layer : lowest;
        }
        return lowest != nullptr ? std::string_view{lowest->first} : "";
    }
};

}  // namespace tenon::characters
