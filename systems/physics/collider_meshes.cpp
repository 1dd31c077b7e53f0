#include "physics/bodies/body_reader.hpp"
#include "physics/bodies/ownership.hpp"
#include "physics/convex_hull.hpp"

#include <tenon/collider_meshes.hpp>
#include <tenon/components/character_controller.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

bool overlaps(const Bounds& one, const Bounds& other) {
    return glm::all(glm::lessThanEqual(one.min, other.max)) &&
           glm::all(glm::lessThanEqual(other.min, one.max));
}

/// Converts shapes to triangles, and caches the source meshes.
class Triangulator {
public:
    Triangulator(WorldContent& content, const Bounds& region) : content_(&content), region_(region) {}

    void add(const BodyShape& shape, const BodyPose& body, ColliderMesh& out) {
        const BodyPose pose = compose(body, shape.pose);
        const Source& source = source_of(shape);
        const auto place = [&](const Vec3& vertex) {
            return pose.position + (pose.rotation * sized(vertex, shape));
        };
        Bounds bounds;
        for (int corner = 0; corner < 8; ++corner) {
            bounds.add(place(glm::mix(source.bounds.min, source.bounds.max,
                                      Vec3(corner % 2, corner / 2 % 2, corner / 4))));
        }
        if (!overlaps(bounds, region_)) {
            return;
        }
        const std::vector<Vec3> vertices{std::from_range, std::views::transform(source.mesh.vertices, place)};
        const bool is_mirrored =
            shape.mesh && shape.mesh_scale.x * shape.mesh_scale.y * shape.mesh_scale.z < 0;
        std::vector<std::optional<std::uint32_t>> kept(vertices.size());
        for (const auto triangle : std::views::chunk(source.mesh.indices, 3)) {
            Bounds around;
            std::ranges::for_each(triangle, [&](std::uint32_t index) { around.add(vertices[index]); });
            if (!overlaps(around, region_)) {
                continue;
            }
            for (const std::uint32_t index :
                 {triangle[0], triangle[is_mirrored ? 2 : 1], triangle[is_mirrored ? 1 : 2]}) {
                if (!kept[index]) {
                    kept[index] = static_cast<std::uint32_t>(out.vertices.size());
                    out.vertices.push_back(vertices[index]);
                }
                out.indices.push_back(*kept[index]);
            }
        }
    }

private:
    struct Source {
        CollisionMesh mesh;
        Bounds bounds;
    };

    /// Scales a vertex of the source mesh to the shape's size. A built-in shape is 1 m across.
    static Vec3 sized(const Vec3& vertex, const BodyShape& shape) {
        switch (shape.kind) {
        case ColliderShape::box:
            return vertex * shape.size;
        case ColliderShape::sphere:
            return vertex * (2 * shape.radius);
        case ColliderShape::cylinder:
            return vertex * Vec3{2 * shape.radius, shape.height, 2 * shape.radius};
        case ColliderShape::capsule: {
            const Vec3 end{0, vertex.y > 0 ? 1 : -1, 0};
            return ((vertex - (end / 2.0F)) * (2 * shape.radius)) +
                   (end * ((shape.height / 2) - shape.radius));
        }
        default:
            return vertex * shape.mesh_scale;
        }
    }

    const Source& source_of(const BodyShape& shape) {
        const auto [entry, is_new] = sources_.try_emplace({shape.kind, shape.mesh});
        Source& source = entry->second;
        if (is_new) {
            source.mesh = mesh_of(shape);
            std::ranges::for_each(source.mesh.vertices,
                                  [&](const Vec3& vertex) { source.bounds.add(vertex); });
        }
        return source;
    }

    [[nodiscard]] CollisionMesh mesh_of(const BodyShape& shape) const {
        const auto built_in = [this](Primitive primitive) {
            return flatten(*content_->model(MeshRef{.primitive = primitive}));
        };
        switch (shape.kind) {
        case ColliderShape::box:
            return built_in(Primitive::cube);
        case ColliderShape::sphere:
            return built_in(Primitive::sphere);
        case ColliderShape::cylinder:
            return built_in(Primitive::cylinder);
        case ColliderShape::capsule:
            return built_in(Primitive::capsule);
        case ColliderShape::convex_hull:
            return convex_hull_of(*shape.mesh);
        default:
            return *shape.mesh;
        }
    }

    WorldContent* content_;
    Bounds region_;
    std::map<std::pair<ColliderShape, std::shared_ptr<const CollisionMesh>>, Source> sources_;
};

class MeshCollector {
public:
    MeshCollector(const World& world, const Bounds& region, const QueryFilter& filter)
        : triangulator_(world.content(), region), filter_(&filter) {}

    [[nodiscard]] bool is_static(Entity entity) {
        const Entity body = finder_.body_over(entity);
        const auto* rigid = body.read_enabled<RigidBody>();
        return !body || (rigid != nullptr && rigid->motion == Motion::static_);
    }

    void add(Entity entity, const Collider& collider) {
        const Entity owner = collider.trigger ? entity : owner_of(entity, finder_);
        if (!owner || (!collider.trigger && has_enabled<CharacterController>(owner)) ||
            !passes(entity, *filter_)) {
            return;
        }
        const Placement placement = placements_.of(owner.read_transform());
        const std::optional<BodyReading> reading =
            !placement.usable() ? std::nullopt
            : collider.trigger  ? reader_.trigger(entity, placement.stretch)
                                : reader_.solid(owner, placement.stretch, {&entity, 1});
        if (!reading || reading->definition.shapes.empty()) {
            return;
        }
        const Entity body = finder_.body_over(entity);
        ColliderMesh mesh{.entity = body ? body : entity, .collider = entity, .is_static = is_static(entity)};
        triangulator_.add(reading->definition.shapes.front(), placement.pose, mesh);
        if (!mesh.indices.empty()) {
            meshes.push_back(std::move(mesh));
        }
    }

    std::vector<ColliderMesh> meshes;

private:
    ProblemLog discarded_;  // Discards problems. They are reported during play.
    BodyReader reader_{discarded_};
    WorldPlacements placements_;
    BodyFinder finder_;
    Triangulator triangulator_;
    const QueryFilter* filter_;
};

}  // namespace

std::vector<ColliderMesh> collider_meshes(const World& world, const Bounds& region,
                                          const QueryFilter& filter) {
    MeshCollector collector{world, region, filter};
    world.each<const Collider>(
        [&](Entity entity, const Collider& collider) { collector.add(entity, collider); });
    return std::move(collector.meshes);
}

std::vector<ColliderMesh> static_collider_meshes(const World& world, std::span<const Entity> entities,
                                                 const QueryFilter& filter) {
    MeshCollector collector{world, {.min = Vec3{-HUGE_VALF}, .max = Vec3{HUGE_VALF}}, filter};
    for (const Entity entity : entities) {
        const auto* collider = entity.active_in_hierarchy() ? entity.read_enabled<Collider>() : nullptr;
        if (collider != nullptr && collector.is_static(entity)) {
            collector.add(entity, *collider);
        }
    }
    return std::move(collector.meshes);
}

}  // namespace tenon
