// Builds a flat-shaded mesh whose texture coordinates are metres.
#pragma once

#include <tenon/geometry.hpp>

#include <optional>
#include <span>

namespace tenon::level_tools {

class FaceList {
public:
    /// The lines of the texture's grid pass through `corner`.
    explicit FaceList(const Vec3& corner) : corner_(corner) {}

    /// Adds a convex polygon, which is counter-clockwise as seen from its front. One with no area is left
    /// out. `first_u` is the texture's U at the first corner, for a face that continues its neighbour's
    /// texture.
    void add(std::initializer_list<Vec3> corners, std::optional<float> first_u = {});

    /// Adds a face, and its mirror image in the plane where that axis is 0.
    void add_mirrored(int axis, const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d);

    /// Adds an upright prism over the X and Z of an outline. Returns false if the outline crosses itself, and
    /// the top and the bottom are then incomplete.
    bool add_prism(std::vector<Vec3> outline, float bottom, float top);

    [[nodiscard]] Geometry finish() { return std::move(geometry_); }

private:
    Vec3 corner_;
    Geometry geometry_;
};

}  // namespace tenon::level_tools
