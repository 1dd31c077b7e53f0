// One agent type's navigation mesh, as Detour holds it.
#pragma once

#include "baking/baked_tile.hpp"

#include <DetourNavMeshQuery.h>

#include <set>

namespace tenon::navigation {

/// A link in world space.
struct LinkSpan {
    Entity entity;
    Vec3 start{0};
    Vec3 end{0};
    bool two_way = true;
    std::uint8_t area = 0;

    bool operator==(const LinkSpan&) const = default;
};

/// A point on one of the mesh's polygons.
struct MeshPoint {
    dtPolyRef polygon = 0;
    Vec3 position{0};
};

[[nodiscard]] inline float flat_distance(const Vec3& one, const Vec3& other) {
    return glm::length(Vec2{one.x - other.x, one.z - other.z});
}

class TiledMesh {
public:
    /// The most polygons among which a random point is chosen. Detour allows no more.
    static constexpr int most_search_nodes = 65535;

    explicit TiledMesh(const NavAgentType& agent);

    [[nodiscard]] const TileGrid& grid() const { return grid_; }
    [[nodiscard]] dtNavMesh& detour() { return mesh_; }
    [[nodiscard]] const dtNavMesh& detour() const { return mesh_; }
    [[nodiscard]] const dtNavMeshQuery& query() const { return query_; }
    /// Increases whenever a tile changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] const std::map<TileKey, std::shared_ptr<const BakedTile>>& tiles() const { return tiles_; }

    /// An empty tile removes the one that was there.
    void set_tile(TileKey key, BakedTile tile);

    /// Snaps the links to the mesh, and replaces those that it has. Returns why some could not be added, by
    /// entity.
    [[nodiscard]] std::vector<std::pair<Entity, std::string>> set_links(std::span<const LinkSpan> links);

    /// Returns the link that a polygon stands for, or null if it is ground.
    [[nodiscard]] const LinkSpan* link_of(dtPolyRef polygon) const;

    /// Returns the nearest point on the ground, among the polygons that touch the box of those half sizes.
    [[nodiscard]] std::optional<MeshPoint> nearest(const Vec3& point, const Vec3& reach,
                                                   const dtQueryFilter& filter) const;
    /// Like nearest(), if the point is so near that it counts as on the mesh.
    [[nodiscard]] std::optional<MeshPoint> locate(const Vec3& point, const dtQueryFilter& filter) const;
    [[nodiscard]] bool counts_as_at(const Vec3& point, const Vec3& on_mesh) const;

    /// Returns the point moved a little towards the middle of its polygon, so that it is not on an edge.
    [[nodiscard]] Vec3 nudged_inside(const MeshPoint& point) const;
    [[nodiscard]] const dtPoly& polygon(dtPolyRef reference, const dtMeshTile** tile = nullptr) const;

private:
    void assemble(TileKey key);

    TileGrid grid_;
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    std::map<TileKey, std::shared_ptr<const BakedTile>> tiles_;
    std::map<TileKey, std::vector<LinkSpan>> links_;  // A link is listed under the tiles of both its ends.
    std::uint64_t revision_ = 0;
};

}  // namespace tenon::navigation
