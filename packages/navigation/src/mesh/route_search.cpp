#include "mesh/route_search.hpp"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace tenon::navigation {
namespace {

Vec3 vertex_of(const dtMeshTile& tile, const dtPoly& polygon, std::size_t corner) {
    const float* numbers = tile.verts + (std::size_t{3} * polygon.verts[corner % polygon.vertCount]);
    return {numbers[0], numbers[1], numbers[2]};
}

/// Returns the point of an edge through which the way from one point to another is shortest, as seen from
/// above.
Vec3 best_crossing(const Vec3& left, const Vec3& right, const Vec3& from, const Vec3& to) {
    const Vec2 along{right.x - left.x, right.z - left.z};
    const auto locate = [&](const Vec3& point) {
        const Vec2 offset{point.x - left.x, point.z - left.z};
        return std::pair{glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-9F),
                         std::abs((offset.x * along.y) - (offset.y * along.x))};
    };
    const auto [first, first_away] = locate(from);
    const auto [second, second_away] = locate(to);
    const float share = std::lerp(first, second, first_away / std::max(first_away + second_away, 1e-9F));
    return glm::mix(left, right, std::clamp(share, 0.0F, 1.0F));
}

/// A*, whose nodes are the crossings from one polygon into another.
class CorridorSearch {
public:
    CorridorSearch(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& end)
        : mesh_(&mesh), filter_(&filter), end_(end) {}

    [[nodiscard]] Corridor run(const MeshPoint& start, const Vec3& goal, std::size_t most_nodes) {
        offer({.point = start}, nullptr);
        while (!open_.empty() && nodes_.size() < most_nodes) {
            const std::size_t index = open_.top().second;
            open_.pop();
            if (nodes_[index].point.polygon == end_.polygon) {
                return corridor_to(index, end_);
            }
            if (!std::exchange(nodes_[index].is_closed, true)) {
                expand(index);
            }
        }
        return nearest_corridor(start, goal);
    }

private:
    struct Node {
        MeshPoint point;  // Where it enters the polygon.
        std::size_t parent = 0;
        float cost = 0;
        float estimate = 0;  // For the whole route.
        bool is_closed = false;
    };

    [[nodiscard]] float cost_in(dtPolyRef polygon) const {
        return filter_->getAreaCost(mesh_->polygon(polygon).getArea());
    }

    void offer(Node node, const dtLink* crossed) {
        const float left = glm::distance(node.point.position, end_.position);
        // The estimate is a little high, so that of equal routes, the one nearest to its end goes first.
        node.estimate =
            node.cost + (left * (node.point.polygon == end_.polygon ? cost_in(end_.polygon) : 1.001F));
        const auto [entry, is_new] = by_link_.try_emplace(crossed, nodes_.size());
        if (is_new) {
            nodes_.push_back(node);
        } else if (Node& known = nodes_[entry->second]; !known.is_closed && node.estimate < known.estimate) {
            known = node;
        } else {
            return;
        }
        open_.emplace(node.estimate, entry->second);
    }

    void expand(std::size_t index) {
        const Node node = nodes_[index];
        const dtMeshTile* tile = nullptr;
        const dtPoly& polygon = mesh_->polygon(node.point.polygon, &tile);
        for (unsigned next = polygon.firstLink; next != DT_NULL_LINK; next = tile->links[next].next) {
            const dtLink& link = tile->links[next];
            if (link.ref == nodes_[node.parent].point.polygon ||
                (mesh_->polygon(link.ref).flags & filter_->getExcludeFlags()) != 0) {
                continue;
            }
            const Vec3 position = crossing(node.point, *tile, polygon, link);
            const float cost = glm::distance(node.point.position, position) * cost_in(node.point.polygon);
            offer({.point = {link.ref, position}, .parent = index, .cost = node.cost + cost}, &link);
        }
    }

    [[nodiscard]] Vec3 crossing(const MeshPoint& from, const dtMeshTile& tile, const dtPoly& polygon,
                                const dtLink& link) const {
        if (polygon.getType() == DT_POLYTYPE_OFFMESH_CONNECTION) {
            return vertex_of(tile, polygon, link.edge);
        }
        if (mesh_->link_of(link.ref) != nullptr) {
            Vec3 near_end{0};
            Vec3 far_end{0};
            mesh_->detour().getOffMeshConnectionPolyEndPoints(from.polygon, link.ref, &near_end.x,
                                                              &far_end.x);
            return near_end;
        }
        // At the border of a tile, a link may cover only a part of the edge.
        constexpr int inside_tile = 0xff;
        const Vec2 part = link.side == inside_tile ? Vec2{0, 1} : Vec2(link.bmin, link.bmax) / 255.0F;
        const Vec3 left = vertex_of(tile, polygon, link.edge);
        const Vec3 right = vertex_of(tile, polygon, link.edge + 1U);
        return best_crossing(glm::mix(left, right, part.x), glm::mix(left, right, part.y), from.position,
                             end_.position);
    }

    [[nodiscard]] Corridor corridor_to(std::size_t index, const MeshPoint& end) const {
        Corridor corridor{.polygons = {nodes_[index].point.polygon},
                          .end = end,
                          .nodes_searched = static_cast<int>(nodes_.size())};
        while (index != 0) {
            index = nodes_[index].parent;
            corridor.polygons.push_back(nodes_[index].point.polygon);
        }
        std::ranges::reverse(corridor.polygons);
        return corridor;
    }

    [[nodiscard]] Corridor nearest_corridor(MeshPoint best, const Vec3& goal) const {
        std::size_t best_node = 0;
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            MeshPoint candidate = nodes_[index].point;
            if (mesh_->link_of(candidate.polygon) != nullptr) {
                continue;
            }
            mesh_->query().closestPointOnPoly(candidate.polygon, &goal.x, &candidate.position.x, nullptr);
            if (std::pair{glm::distance(candidate.position, goal), nodes_[index].cost} <
                std::pair{glm::distance(best.position, goal), nodes_[best_node].cost}) {
                best = candidate;
                best_node = index;
            }
        }
        return corridor_to(best_node, best);
    }

    using Entry = std::pair<float, std::size_t>;

    const TiledMesh* mesh_;
    const dtQueryFilter* filter_;
    MeshPoint end_;
    std::vector<Node> nodes_;
    std::unordered_map<const dtLink*, std::size_t> by_link_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace

Corridor search_corridor(const TiledMesh& mesh, const dtQueryFilter& filter, const MeshPoint& start,
                         const MeshPoint& end, const Vec3& goal, std::size_t most_nodes) {
    return CorridorSearch{mesh, filter, end}.run(start, goal, most_nodes);
}

}  // namespace tenon::navigation
