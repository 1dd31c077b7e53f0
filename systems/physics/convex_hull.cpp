#include "physics/convex_hull.hpp"

#include <tenon/bounds.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace tenon {
namespace {

/// The number of vertices that Jolt keeps. The farthest are added first, so the rest would change little.
constexpr int most_hull_corners = 256;

struct HullFace {
    std::array<std::uint32_t, 3> corners{};
    glm::dvec3 normal{0};
    double offset = 0;
    std::vector<std::uint32_t> outside;  ///< The points assigned to this face. All are in front of it.
    double reach = 0;  ///< The distance of the farthest of those points, which is first in the list.

    [[nodiscard]] double height_of(const Vec3& point) const {
        return glm::dot(normal, glm::dvec3{point}) - offset;
    }
};

/// Builds a convex hull. It starts with a tetrahedron, and repeatedly adds the farthest point outside the
/// hull.
class HullBuilder {
public:
    HullBuilder(std::span<const Vec3> points, double tolerance) : points_(points), tolerance_(tolerance) {}

    /// Builds the first tetrahedron. Returns false if the points lie in one plane.
    bool start() {
        const auto farthest = [this](const auto& distance) {
            return static_cast<std::uint32_t>(std::ranges::max_element(points_, {}, distance) -
                                              points_.begin());
        };
        const std::uint32_t a = farthest([&](const Vec3& point) { return glm::distance(point, points_[0]); });
        const std::uint32_t b = farthest([&](const Vec3& point) { return glm::distance(point, points_[a]); });
        const std::uint32_t c = farthest([&](const Vec3& point) {
            return glm::length(glm::cross(point - points_[a], points_[b] - points_[a]));
        });
        const HullFace base = face(a, b, c);
        const std::uint32_t d = farthest([&](const Vec3& point) { return std::abs(base.height_of(point)); });
        if (!(std::abs(base.height_of(points_[d])) > tolerance_)) {
            return false;
        }
        const auto [left, right] = base.height_of(points_[d]) < 0 ? std::pair{b, c} : std::pair{c, b};
        faces_ = {face(a, left, right), face(left, a, d), face(right, left, d), face(a, right, d)};
        for (std::uint32_t index = 0; index < points_.size(); ++index) {
            assign(index, faces_);
        }
        return true;
    }

    /// Adds one point to the hull. Returns false when no point is left outside.
    bool grow() {
        const HullFace& highest = *std::ranges::max_element(faces_, {}, &HullFace::reach);
        if (highest.outside.empty()) {
            return false;
        }
        const std::uint32_t tip = highest.outside.front();
        std::set<std::pair<std::uint32_t, std::uint32_t>> rim;
        std::vector<std::uint32_t> orphans;
        std::erase_if(faces_, [&](const HullFace& seen) {
            if (seen.height_of(points_[tip]) <= tolerance_ / 1000) {
                return false;
            }
            orphans.append_range(seen.outside);
            for (std::size_t corner = 0; corner < 3; ++corner) {
                if (rim.erase({seen.corners[(corner + 1) % 3], seen.corners[corner]}) == 0) {
                    rim.emplace(seen.corners[corner], seen.corners[(corner + 1) % 3]);
                }
            }
            return true;
        });
        const std::size_t kept = faces_.size();
        for (const auto& [from, to] : rim) {
            faces_.push_back(face(from, to, tip));
        }
        for (const std::uint32_t orphan : orphans) {
            assign(orphan, std::span{faces_}.subspan(kept));
        }
        return !faces_.empty();
    }

    [[nodiscard]] CollisionMesh finish() const {
        CollisionMesh hull;
        for (const HullFace& each : faces_) {
            for (const std::uint32_t corner : each.corners) {
                hull.indices.push_back(static_cast<std::uint32_t>(hull.vertices.size()));
                hull.vertices.push_back(points_[corner]);
            }
        }
        return hull;
    }

private:
    [[nodiscard]] HullFace face(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
        const glm::dvec3 origin{points_[a]};
        const glm::dvec3 normal =
            glm::normalize(glm::cross(glm::dvec3{points_[b]} - origin, glm::dvec3{points_[c]} - origin));
        return {.corners = {a, b, c}, .normal = normal, .offset = glm::dot(normal, origin)};
    }

    void assign(std::uint32_t point, std::span<HullFace> faces) const {
        for (HullFace& each : faces) {
            if (const double height = each.height_of(points_[point]); height > tolerance_) {
                each.outside.push_back(point);
                if (height > each.reach) {
                    each.reach = height;
                    std::swap(each.outside.front(), each.outside.back());
                }
                return;
            }
        }
    }

    std::span<const Vec3> points_;
    double tolerance_;
    std::vector<HullFace> faces_;
};

}  // namespace

std::vector<Edge> creases_of(const CollisionMesh& mesh) {
    using Place = std::array<float, 3>;
    // Keyed by position, because a model splits its vertices at seams.
    std::map<std::pair<Place, Place>, Vec3> normals;
    std::vector<Edge> creases;
    const auto corner = [&mesh](std::size_t index) { return mesh.vertices[mesh.indices[index]]; };
    for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const Vec3 normal =
            glm::normalize(glm::cross(corner(first + 1) - corner(first), corner(first + 2) - corner(first)));
        for (std::size_t side = 0; side < 3 && std::isfinite(normal.x); ++side) {
            const Vec3 from = corner(first + side);
            const Vec3 to = corner(first + ((side + 1) % 3));
            const Place one{from.x, from.y, from.z};
            const Place other{to.x, to.y, to.z};
            if (const auto [entry, is_new] = normals.try_emplace(std::minmax(one, other), normal); !is_new) {
                if (glm::dot(entry->second, normal) < 0.9999F) {
                    creases.emplace_back(from, to);
                }
                normals.erase(entry);
            }
        }
    }
    for (const auto& [border, normal] : normals) {
        const auto& [from, to] = border;
        creases.emplace_back(Vec3{from[0], from[1], from[2]}, Vec3{to[0], to[1], to[2]});
    }
    return creases;
}

CollisionMesh convex_hull_of(const CollisionMesh& mesh) {
    Bounds bounds;
    for (const Vec3& vertex : mesh.vertices) {
        bounds.add(vertex);
    }
    HullBuilder builder{mesh.vertices, 1e-4 * glm::length(bounds.size())};
    if (mesh.vertices.empty() || !builder.start()) {
        return mesh;
    }
    for (int corners = 4; corners < most_hull_corners && builder.grow();) {
        ++corners;
    }
    return builder.finish();
}

}  // namespace tenon
