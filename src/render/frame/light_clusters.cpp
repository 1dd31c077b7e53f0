#include "render/frame/light_clusters.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <ranges>

namespace tenon {

void LightClusters::assign(std::span<const LightData> lights, const View& view) {
    fit_slices(lights, view);
    for (std::vector<Patch>& patches : patches_) {
        patches.clear();
    }
    for (const auto& [index, light] : std::views::enumerate(lights)) {
        if (light.range > 0) {
            add_patches(static_cast<std::int32_t>(index), light, view);
        }
    }

    constexpr std::size_t per_slice = std::size_t{cluster_columns} * cluster_rows;
    const auto for_each_tile = [](const Patch& patch, auto visit) {
        for (std::size_t row = patch.low.y; row <= patch.high.y; ++row) {
            for (std::size_t column = patch.low.x; column <= patch.high.x; ++column) {
                visit((row * cluster_columns) + column);
            }
        }
    };
    std::int32_t used = count + 1;
    for (std::size_t slice = 0; slice < cluster_slices; ++slice) {
        std::array<std::int32_t, per_slice + 1> next{};
        for (const Patch& patch : patches_[slice]) {
            for_each_tile(patch, [&](std::size_t tile) { ++next[tile]; });
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), used);
        used = next.back();
        table_.resize(std::max(table_.size(), static_cast<std::size_t>(used)));
        std::ranges::copy(next, std::span{table_}.subspan(slice * per_slice).begin());
        for (const Patch& patch : patches_[slice]) {
            for_each_tile(patch, [&](std::size_t tile) {
                table_[static_cast<std::size_t>(next[tile]++)] = patch.light;
            });
        }
    }
    table_.resize(static_cast<std::size_t>(used));
}

void LightClusters::fit_slices(std::span<const LightData> lights, const View& view) {
    constexpr float farthest_slice = 1e6F;
    float nearest = farthest_slice;
    float farthest = 0;
    for (const LightData& light : lights) {
        if (light.range > 0) {
            const float depth = -(view.world_to_camera * Vec4{light.position, 1}).z;
            nearest = std::min(nearest, depth - light.range);
            farthest = std::max(farthest, depth + light.range);
        }
    }
    first_depth_ = std::max(nearest, view.is_orthographic() ? -farthest_slice : 0);
    slices_per_octave_ =
        cluster_slices / std::log2(1 + std::clamp(farthest - first_depth_, 1.0F, farthest_slice));
    for (std::size_t slice = 0; slice < slice_depths_.size(); ++slice) {
        slice_depths_[slice] = first_depth_ + std::exp2(static_cast<float>(slice) / slices_per_octave_) - 1;
    }
    slice_depths_.back() = std::numeric_limits<float>::max();
}

void LightClusters::add_patches(std::int32_t index, const LightData& light, const View& view) {
    const Vec3 center{view.world_to_camera * Vec4{light.position, 1}};
    const float depth = -center.z;
    const Mat4& projection = view.projection;
    const Vec2 zoom{projection[0][0], projection[1][1]};
    const Vec2 tiles{cluster_columns, cluster_rows};

    // Returns the tile coordinates of a point in the camera's space.
    const auto on_screen = [&](const Vec2& point, float at_depth) {
        const Vec2 clip = (zoom * point) - (Vec2{projection[2]} * at_depth) + Vec2{projection[3]};
        return ((clip / (view.is_orthographic() ? 1 : std::max(at_depth, 1e-6F))) + 1.0F) * 0.5F * tiles;
    };

    const auto* const end = std::ranges::upper_bound(slice_depths_, depth - light.range);
    for (auto slice = static_cast<std::size_t>(std::max<std::ptrdiff_t>(end - slice_depths_.begin() - 1, 0));
         slice < cluster_slices && slice_depths_[slice] <= depth + light.range; ++slice) {
        const float front = std::max(slice_depths_[slice], depth - light.range);
        const float back = std::min(slice_depths_[slice + 1], depth + light.range);

        // The radius of the widest circle in which the sphere cuts this slice.
        const float gap = (depth - std::clamp(depth, front, back)) / light.range;
        const float radius = light.range * std::sqrt(std::max(1 - (gap * gap), 0.0F));
        const Vec2 low =
            glm::min(on_screen(Vec2{center} - radius, front), on_screen(Vec2{center} - radius, back));
        const Vec2 high =
            glm::max(on_screen(Vec2{center} + radius, front), on_screen(Vec2{center} + radius, back));
        if (high.x >= 0 && high.y >= 0 && low.x < tiles.x && low.y < tiles.y) {
            patches_[slice].push_back(
                {.light = index, .low = glm::max(low, 0.0F), .high = glm::min(high, tiles - 1.0F)});
        }
    }
}

}  // namespace tenon
