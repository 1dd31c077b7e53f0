#include "render/view/vertices.hpp"

#include "assets/models/model_cache.hpp"
#include "render/view/frustum.hpp"
#include "world/drawn_mesh.hpp"
#include "world/live_world.hpp"

#include <tenon/components/mesh_renderer.hpp>

namespace tenon {

void visit_vertices(const LiveWorld& world, ModelCache& models, const Mat4& world_to_clip,
                    const EntityFilter& ignored, const std::function<bool(Entity, const Vec3&)>& visit) {
    const Frustum frustum{world_to_clip};
    world.each<const MeshRenderer>([&](Entity entity, const MeshRenderer& renderer) {
        const std::shared_ptr<const Model> model = model_of(renderer, models);
        const Mat4 placement = entity.transform().world_matrix();
        if (!model || !frustum.touches(pose_of(renderer, model)->bounds.transformed(placement)) ||
            (ignored && ignored(entity))) {
            return;
        }
        for (const ModelPart& part : model->parts) {
            for (const Vec3& position : pose_of(renderer, model)->positions_of(part)) {
                if (!visit(entity, Vec3{placement * Vec4{position, 1}})) {
                    return;
                }
            }
        }
    });
}

}  // namespace tenon
