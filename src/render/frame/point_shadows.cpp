#include "render/frame/point_shadows.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <bit>
#include <ranges>

namespace tenon {

float point_shadow_zoom(int map_size) {
    return 1 - (6 / static_cast<float>(map_size));
}

Mat4 point_shadow_matrix(const LightData& light, std::size_t face, int map_size) {
    const auto axis = static_cast<int>(face / 2);
    const float sign = face % 2 == 0 ? 1 : -1;
    const float near_plane = light.shadow_depths.x;
    const float far_plane = light.shadow_depths.y;

    Mat4 projection{0};
    projection[(axis + 1) % 3].x = projection[(axis + 2) % 3].y = point_shadow_zoom(map_size);
    projection[axis].z = sign * (far_plane + near_plane) / (far_plane - near_plane);
    projection[axis].w = sign;
    projection[3].z = -2 * far_plane * near_plane / (far_plane - near_plane);
    return glm::translate(projection, -light.position);
}

void PointShadowCache::use_scene(std::uint64_t serial) {
    if (std::exchange(scene_, serial) != serial) {
        slots_.clear();
    }
}

std::vector<PointShadowCache::Grant> PointShadowCache::assign(std::span<const Request> requests,
                                                              const QualityLimits& limits) {
    if (const std::pair wanted{limits.point_shadows, limits.point_shadow_size};
        std::exchange(limits_, wanted) != wanted) {
        slots_.clear();
        capacity_ = 0;
    }
    ++views_;

    // Lights that already have a slot keep it, so they are served first.
    std::vector<std::optional<std::size_t>> chosen;
    for (const Request& request : requests) {
        const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) {
            return slot.holder.light == request.light && slot.holder.layers == request.layers;
        });
        chosen.emplace_back();
        if (found != slots_.end()) {
            found->last_used = views_;
            chosen.back() = found - slots_.begin();
        }
    }
    const auto limit = static_cast<std::size_t>(limits.point_shadows);
    for (auto&& [slot, request] : std::views::zip(chosen, requests)) {
        if (!slot) {
            slot = take_slot(limit);
            slots_[*slot] = {.holder = {.light = request.light, .layers = request.layers},
                             .last_used = views_};
        }
    }

    if (slots_.size() > capacity_) {
        capacity_ = std::min(std::bit_ceil(slots_.size()), limit);
        std::ranges::for_each(slots_, [](Slot& slot) { slot.holder.signature = 0; });
    }
    std::vector<Grant> grants;
    for (const auto& [slot, request] : std::views::zip(chosen, requests)) {
        const std::uint64_t drawn = std::exchange(slots_[*slot].holder.signature, request.signature);
        grants.push_back({.slot = *slot, .is_stale = drawn != request.signature});
    }
    return grants;
}

std::size_t PointShadowCache::take_slot(std::size_t limit) {
    const auto abandoned = std::ranges::find_if(slots_, [](const Slot& slot) { return !slot.holder.light; });
    if (abandoned != slots_.end()) {
        return static_cast<std::size_t>(abandoned - slots_.begin());
    }
    if (slots_.size() < limit) {
        slots_.emplace_back();
        return slots_.size() - 1;
    }
    return static_cast<std::size_t>(std::ranges::min_element(slots_, {}, &Slot::last_used) - slots_.begin());
}

}  // namespace tenon
