// The fixed sizes that the C++ code and the shaders share.
#pragma once

namespace tenon {

inline constexpr int max_cascades = 4;
inline constexpr int max_spot_shadows = 4;

/// Only this many reflection probes are used, nearest first.
inline constexpr int max_probes = 32;

/// The levels of a blurred reflection are for a roughness of 0, 0.25, 0.5, 0.75 and 1.
inline constexpr int reflection_levels = 5;

// A view is divided into this many clusters, each with its own list of lights.
inline constexpr int cluster_columns = 16;
inline constexpr int cluster_rows = 9;
inline constexpr int cluster_slices = 24;

/// The curve and the gradient of a QuadDraw are sampled this many times.
inline constexpr int quad_table_size = 33;

}  // namespace tenon
