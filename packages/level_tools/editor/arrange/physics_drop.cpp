#include "arrange/physics_drop.hpp"

#include "shared/drawn_triangles.hpp"

#include <tenon/physics_backend.hpp>
#include <tenon/snapping.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <unordered_set>

namespace tenon::level_tools {
namespace {

constexpr float farthest_roll = 15;   // Metres to the side.
constexpr float farthest_fall = 500;  // Metres.
constexpr int most_steps = 20 * 60;

BodyShape shape_from(ColliderShape kind, DrawnTriangles triangles) {
    return {.kind = kind,
            .mesh = std::make_shared<const CollisionMesh>(std::move(triangles.positions),
                                                          std::move(triangles.indices)),
            .friction = 0.8F};
}

class Drop {
public:
    Drop(SceneEditor& editor, PhysicsBackend& backend) : editor_(&editor), backend_(&backend) {}

    void add(Entity entity) {
        const BodyPose pose{entity.read_transform().world_position(),
                            entity.read_transform().world_rotation()};
        const Mat4 from_world = glm::inverse(to_matrix(pose.position, pose.rotation, Vec3{1}));
        // The damping stops round things before they roll far.
        BodyDefinition body{.motion = Motion::dynamic, .linear_damping = 0.3F, .angular_damping = 3};
        for (const Entity& part : active_tree(entity)) {
            DrawnTriangles triangles;
            triangles.add(editor_->world(), part, from_world);
            if (!triangles.indices.empty()) {
                body.shapes.push_back(shape_from(ColliderShape::convex_hull, std::move(triangles)));
                moving_.insert(part);
            }
        }
        const BackendResult<> added = body.shapes.empty()
                                          ? std::unexpected{"it has no mesh"}
                                          : backend_->add_body(id_of(bodies_.size()), body, pose);
        if (added) {
            bodies_.emplace_back(entity, pose);
            region_.add(editor_->bounds(entity));
        } else {
            editor_->log_warning(concat(quote(entity.name()), " was not dropped: ", added.error()));
        }
    }

    void run() {
        if (bodies_.empty() || !add_surroundings()) {
            return;
        }
        StepReport report;
        int steps = 0;
        do {
            report = {};
            backend_->step(1.0F / 60, report);
            for (const BodyState& state : report.moved) {
                bodies_.at(std::to_underlying(state.body)).second = state.pose;
            }
        } while (!report.moved.empty() && ++steps < most_steps);

        for (std::size_t index = 0; const auto& [entity, pose] : bodies_) {
            if (glm::length(backend_->velocity(id_of(index++)).linear) < 0.5F) {
                settle(entity.transform(), pose);
            } else {
                editor_->log_warning(
                    concat(quote(entity.name()), " was not dropped: there is nothing for it to land on"));
            }
        }
    }

private:
    static BodyId id_of(std::size_t index) { return static_cast<BodyId>(index); }

    static void settle(Transform& transform, const BodyPose& pose) {
        transform.set_world_position(pose.position);
        transform.set_world_rotation(pose.rotation);
        transform.set_position(snapped(transform.position(), 0.001F));
        transform.set_euler_angles(snapped(transform.euler_angles(), 0.1F));
    }

    bool add_surroundings() {
        DrawnTriangles triangles;
        for (const Entity& entity :
             editor_->meshes_in({region_.min - Vec3{farthest_roll, farthest_fall, farthest_roll},
                                 region_.max + farthest_roll})) {
            if (!moving_.contains(entity)) {
                triangles.add(editor_->world(), entity, Mat4{1});
            }
        }
        const BackendResult<> added =
            triangles.indices.empty()
                ? std::unexpected{"there is nothing to land on"}
                : backend_->add_body(id_of(bodies_.size()),
                                     {.shapes = {shape_from(ColliderShape::mesh, std::move(triangles))}}, {});
        if (!added) {
            editor_->log_warning("nothing was dropped: " + added.error());
        }
        return added.has_value();
    }

    SceneEditor* editor_;
    PhysicsBackend* backend_;
    std::vector<std::pair<Entity, BodyPose>> bodies_;  // By BodyId.
    std::unordered_set<Entity> moving_;
    Bounds region_;
};

}  // namespace

void drop_with_physics(SceneEditor& editor, std::span<const Entity> entities) {
    const std::vector plugins = editor.world().extensions<PhysicsBackendPlugin>();
    const auto usable = std::ranges::find_last_if(plugins, [](const PhysicsBackendPlugin* plugin) {
        return plugin->capabilities.meshes && plugin->create != nullptr && plugin->api_version == api_version;
    });
    if (usable.empty()) {
        editor.log_error("dropping needs physics; add the package tenon.jolt in the project settings");
        return;
    }
    const BackendResult<std::unique_ptr<PhysicsBackend>> backend = usable.front()->create(PhysicsSettings{});
    if (!backend) {
        editor.log_error("nothing was dropped: " + backend.error());
        return;
    }
    Drop drop{editor, **backend};
    for (const Entity& entity : entities) {
        drop.add(entity);
    }
    drop.run();
}

}  // namespace tenon::level_tools
