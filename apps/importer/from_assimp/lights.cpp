#include "importer/from_assimp/lights.hpp"

namespace tenon {
namespace {

Quat aim_of(const aiVector3D& forward, const aiVector3D& up) {
    return glm::quatLookAt(Vec3{forward.x, forward.y, forward.z}, Vec3{up.x, up.y, up.z});
}

ModelLight light_of(const aiLight& light, int node) {
    const Vec3 color{light.mColorDiffuse.r, light.mColorDiffuse.g, light.mColorDiffuse.b};
    const float intensity = std::max({color.r, color.g, color.b, 0.0F});
    return {.node = node,
            .turn = aim_of(light.mDirection, light.mUp),
            .type = light.mType == aiLightSource_DIRECTIONAL ? LightType::directional
                    : light.mType == aiLightSource_SPOT      ? LightType::spot
                                                             : LightType::point,
            .color = intensity > 0 ? color / intensity : Vec3{1},
            .intensity = intensity,
            .cone_angle = glm::degrees(light.mAngleOuterCone),
            .cone_softness =
                light.mAngleOuterCone > 0 ? 1 - (light.mAngleInnerCone / light.mAngleOuterCone) : 0};
}

ModelCamera camera_of(const aiCamera& camera, int node) {
    const float aspect = camera.mAspect > 0 ? camera.mAspect : 1;
    return {.node = node,
            .turn = aim_of(camera.mLookAt, camera.mUp),
            .field_of_view = glm::degrees(2 * std::atan(std::tan(camera.mHorizontalFOV) / aspect)),
            .near_plane = camera.mClipPlaneNear,
            .far_plane = camera.mClipPlaneFar};
}

}  // namespace

void add_lights_and_cameras(const aiScene& scene, const std::map<std::string, AnimatedNode>& nodes,
                            ImportedModel& model) {
    for (const aiLight* light : std::span{scene.mLights, scene.mNumLights}) {
        if (const auto node = nodes.find(light->mName.C_Str()); node != nodes.end()) {
            model.lights.push_back(light_of(*light, node->second.index));
        }
    }
    for (const aiCamera* camera : std::span{scene.mCameras, scene.mNumCameras}) {
        if (const auto node = nodes.find(camera->mName.C_Str()); node != nodes.end()) {
            model.cameras.push_back(camera_of(*camera, node->second.index));
        }
    }
}

}  // namespace tenon
