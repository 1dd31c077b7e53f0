// Clips that animate any attribute of a scene's entities, for doors, lights and cutscenes. They are data
// assets of the package tenon.characters, which an AttributeAnimator plays.
#pragma once

#include <tenon/characters/animation_graph.hpp>
#include <tenon/curve.hpp>

#include <algorithm>

namespace tenon::characters {

/// The value of an attribute of any type. Only the members that the type needs are set.
struct KeyedValue {
    /// A number, a vector, a colour or a rotation. A bool is 0 or 1, and a flag set lists the numbers of its
    /// flags.
    std::vector<float> value{};
    std::string
        text{};  ///< A string, an enum's name, a built-in shape, or the name of a target for an entity.
    AssetRef asset{};
    TENON_BUILT_IN_ATTRIBUTES(value, text, asset)

    bool operator==(const KeyedValue&) const = default;
};

struct AttributeKey : KeyedValue {
    float time = 0;  ///< Seconds.
    /// Applies from this key to the next. Values that are not numbers always jump.
    CurveKey::Interpolation interpolation = CurveKey::Interpolation::smooth;
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): the macro extends its base's list
    TENON_BUILT_IN_DERIVED_ATTRIBUTES(KeyedValue, time, interpolation)

    bool operator==(const AttributeKey&) const = default;
};

struct AttributeTrack {
    /// A key of AttributeAnimator::targets, or else the name of a descendant. Empty for the animator's own
    /// entity.
    std::string target;
    /// "position", "rotation", "scale", "active", or a component's type and a path, such as "Light.color.r".
    std::string attribute;
    std::vector<AttributeKey> keys{};  ///< In any order.
    TENON_BUILT_IN_ATTRIBUTES(target, attribute, keys)
};

/// A data asset.
struct AttributeClip {
    std::map<std::string, AttributeTrack> tracks;  ///< The keys only tell them apart in merges.
    std::vector<TimedEvent> events;                ///< Their times are seconds.
    std::optional<float> duration;                 ///< If empty, the clip ends at its last key or event.
    TENON_BUILT_IN_ATTRIBUTES(tracks, events, duration)

    static void describe(Description<AttributeClip>& type);

    [[nodiscard]] float length() const {
        float last = 0;
        for (const auto& track : tracks) {
            std::ranges::for_each(track.second.keys,
                                  [&](const AttributeKey& key) { last = std::max(last, key.time); });
        }
        std::ranges::for_each(events, [&](const TimedEvent& event) { last = std::max(last, event.time); });
        return std::max(duration.value_or(last), 0.0F);
    }
};

}  // namespace tenon::characters
