// Queries on the navigation mesh. It belongs to the package tenon.navigation.
//
//     auto& navigation = *world().service<tenon::navigation::Navigation>();
//     const auto path = navigation.find_path(here, there);
#pragma once

#include <tenon/attributes.hpp>

#include <map>
#include <string>

class dtNavMesh;  // NOLINT(readability-identifier-naming): Detour's name

namespace tenon::navigation {

/// Selects the mesh for a query, and what its areas cost.
struct NavFilter {
    std::string agent_type = "default";  ///< One of the agent types in the project's settings.
    /// These replace the costs that the project's settings give those areas.
    std::map<std::string, float> area_costs{};
    std::vector<std::string> forbidden_areas{};
    TENON_BUILT_IN_ATTRIBUTES(agent_type, area_costs, forbidden_areas)

    bool operator==(const NavFilter&) const = default;
};

struct NavPath {
    enum class Status : std::uint8_t {
        complete,
        partial,  ///< The goal cannot be reached, and the path ends as near to it as it can.
        none,     ///< The start is not on the mesh.
    };

    Status status = Status::none;
    std::vector<Vec3> corners{};  ///< From the start to the end, in world space.
    float length = 0;             ///< Metres.
    TENON_BUILT_IN_ATTRIBUTES(status, corners, length)
};

/// The edge of the mesh at which a straight walk stops.
struct NavHit {
    Vec3 point{0};
    Vec3 normal{
        0};  ///< Horizontal, and points into the mesh. It is zero if the ray does not start on the mesh.
    float distance = 0;
    TENON_BUILT_IN_ATTRIBUTES(point, normal, distance)
};

/// The world's navigation. All positions are in world space. A point counts as on the mesh if it is within
/// twice the agent type's radius sideways, and within its height. A bad argument logs an error, and finds
/// nothing.
class Navigation {
public:
    [[nodiscard]] virtual NavPath find_path(const Vec3& from, const Vec3& to,
                                            const NavFilter& filter = {}) = 0;

    /// Returns the nearest point of the mesh, if there is one within that distance.
    [[nodiscard]] virtual std::optional<Vec3> nearest_point(const Vec3& point, float max_distance,
                                                            const NavFilter& filter = {}) = 0;

    /// Walks along the mesh in a straight line, as seen from above. Returns nothing if the way is clear.
    [[nodiscard]] virtual std::optional<NavHit> raycast(const Vec3& from, const Vec3& to,
                                                        const NavFilter& filter = {}) = 0;

    /// Returns a point within that horizontal distance that can be reached from `center` without leaving the
    /// circle. It uses the world's random numbers.
    [[nodiscard]] virtual std::optional<Vec3> random_point(const Vec3& center, float radius,
                                                           const NavFilter& filter = {}) = 0;

    /// Applies all changes to the mesh now. Otherwise, during play, they take effect six fixed steps later.
    virtual void finish_baking() = 0;

    /// Returns how many tiles have been baked so far, not counting those that were in the cache.
    [[nodiscard]] virtual int tiles_baked() const = 0;

    /// Returns the mesh for code that uses Detour itself, or null. It is valid until the mesh changes.
    [[nodiscard]] virtual dtNavMesh* detour_mesh(const std::string& agent_type) = 0;

    // The components use these two to list the names in the project's settings.
    [[nodiscard]] virtual std::vector<std::string> agent_types() const = 0;
    [[nodiscard]] virtual std::vector<std::string> areas() const = 0;

protected:
    ~Navigation() = default;
};

}  // namespace tenon::navigation
