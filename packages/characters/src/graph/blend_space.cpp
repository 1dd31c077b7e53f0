#include "graph/blend_space.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::characters {

std::vector<std::string_view> clips_of(const GraphState& state) {
    if (state.type != GraphState::Type::clip) {
        return {std::from_range, std::views::transform(state.points, &BlendPoint::clip)};
    }
    return std::vector<std::string_view>(state.clip.empty() ? 0 : 1, state.clip);
}

// This is gradient band interpolation: a point's weight falls linearly towards each other point, and the
// lowest of those values counts. On a line, that is the plain interpolation between the two neighbours.
void weigh_clips(const GraphState& state, const Vec2& at, std::vector<float>& weights) {
    if (state.type == GraphState::Type::clip) {
        weights.assign(state.clip.empty() ? 0 : 1, 1);
        return;
    }
    const Vec2 axes{1, state.type == GraphState::Type::blend_2d ? 1 : 0};
    weights.clear();
    float sum = 0;
    for (const BlendPoint& point : state.points) {
        const Vec2 own = Vec2{point.x, point.y} * axes;
        float weight = 1;
        for (const BlendPoint& other : state.points) {
            if (const Vec2 towards = (Vec2{other.x, other.y} * axes) - own; towards != Vec2{0}) {
                weight =
                    std::min(weight, 1 - (glm::dot((at * axes) - own, towards) / glm::dot(towards, towards)));
            }
        }
        sum += weights.emplace_back(std::max(weight, 0.0F));
    }
    for (float& weight : weights) {
        weight = sum > 0 ? weight / sum : 1 / static_cast<float>(weights.size());
    }
}

}  // namespace tenon::characters
