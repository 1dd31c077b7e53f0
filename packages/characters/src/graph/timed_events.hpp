// Finds the events that a state or an attribute clip has passed.
#pragma once

#include <tenon/characters/animation_graph.hpp>
#include <tenon/skeleton.hpp>

#include <ranges>

namespace tenon::characters {

/// Returns them in the order in which they were passed.
[[nodiscard]] inline std::vector<const TimedEvent*> passed_events(std::span<const TimedEvent> events,
                                                                  const Playback& playback) {
    std::multimap<float, const TimedEvent*> in_order;
    for (const TimedEvent& event : events) {
        for (const float distance : playback.passings(event.time)) {
            in_order.emplace(distance, &event);
        }
    }
    return {std::from_range, std::views::values(in_order)};
}

}  // namespace tenon::characters
