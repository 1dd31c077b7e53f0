// Clustered lighting: a view is divided into tiles on the screen and slices in depth, and each such cluster
// lists the lights that reach it. A pixel then pays only for the lights near it. Does not need OpenGL.
#pragma once

#include "render/frame/lighting.hpp"

#include <glm/gtc/type_precision.hpp>

#include <span>

namespace tenon {

class LightClusters {
public:
    static constexpr int count = cluster_columns * cluster_rows * cluster_slices;

    /// Replaces the lists. Directional lights are in none.
    void assign(std::span<const LightData> lights, const View& view);

    /// Returns where each cluster's list starts, then where the last one ends, and then the lists, which hold
    /// indices of lights.
    [[nodiscard]] std::span<const std::int32_t> table() const { return table_; }

    // A depth is in the slice `log2(1 + depth - first_depth()) * slices_per_octave()`.
    [[nodiscard]] float first_depth() const { return first_depth_; }
    [[nodiscard]] float slices_per_octave() const { return slices_per_octave_; }

private:
    /// The tiles that a light reaches in one slice. Both corners are included.
    struct Patch {
        std::int32_t light = 0;
        glm::u8vec2 low{0};
        glm::u8vec2 high{0};
    };

    void fit_slices(std::span<const LightData> lights, const View& view);
    void add_patches(std::int32_t index, const LightData& light, const View& view);

    float first_depth_ = 0;
    float slices_per_octave_ = 1;
    std::array<float, cluster_slices + 1> slice_depths_{};

    // With a list for each slice, the table is filled one part at a time, and that part stays in the cache.
    std::array<std::vector<Patch>, cluster_slices> patches_;
    std::vector<std::int32_t> table_;
};

}  // namespace tenon
