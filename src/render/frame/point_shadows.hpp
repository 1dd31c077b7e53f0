// Decides which point lights keep which shadow maps, and which of those maps are out of date. Does not need
// OpenGL.
#pragma once

#include "render/frame/lighting.hpp"
#include "render/view/cameras.hpp"

#include <span>

namespace tenon {

inline constexpr std::size_t cube_faces = 6;

/// Returns the scale that makes a face slightly wider than a quarter turn, to leave room for the filter.
[[nodiscard]] float point_shadow_zoom(int map_size);

/// Returns the matrix from world space to the clip space of a face. The faces are +X, -X, +Y, -Y, +Z and -Z.
[[nodiscard]] Mat4 point_shadow_matrix(const LightData& light, std::size_t face, int map_size);

class PointShadowCache {
public:
    struct Request {
        Entity light;
        RenderLayerMask layers = 0;

        /// A hash of everything that the maps show. They are drawn again if it changes.
        std::uint64_t signature = 0;
    };

    struct Grant {
        std::size_t slot = 0;
        bool is_stale = false;  ///< If true, the caller must draw the slot's maps.
    };

    /// Returns a slot for each of a view's lights, of which there must be no more than the limit.
    [[nodiscard]] std::vector<Grant> assign(std::span<const Request> requests, const QualityLimits& limits);

    /// Forgets everything unless the scene is the same as in the last call.
    void use_scene(std::uint64_t serial);

    /// Returns how many slots the textures must have. When it changes, all maps count as lost.
    [[nodiscard]] std::size_t capacity() const { return capacity_; }

private:
    struct Slot {
        Request holder;
        std::uint64_t last_used = 0;
    };

    [[nodiscard]] std::size_t take_slot(std::size_t limit);

    std::vector<Slot> slots_;
    std::size_t capacity_ = 0;
    std::pair<int, int> limits_;  // The number of slots, and the size of a map.
    std::uint64_t scene_ = 0;
    std::uint64_t views_ = 0;
};

}  // namespace tenon
