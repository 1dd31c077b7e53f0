#include "importer/from_assimp/lights.hpp"

#include <tenon/text.hpp>

#include <assimp/commonMetaData.h>

#include <numbers>

namespace tenon {
namespace {

Quat aim_of(const aiVector3D& forward, const aiVector3D& up) {
    return glm::quatLookAt(Vec3{forward.x, forward.y, forward.z}, Vec3{up.x, up.y, up.z});
}

/// FBX does not define a unit for lights. Blender writes watts, so this factor converts them to the intensity
/// that a glTF export from Blender would give.
float intensity_scale_of(const aiScene& scene, const aiLight& light) {
    aiString generator;
    const bool is_from_blender = scene.mMetaData != nullptr &&
                                 scene.mMetaData->Get(AI_METADATA_SOURCE_GENERATOR, generator) &&
                                 std::string_view{generator.C_Str()}.starts_with("Blender");
    constexpr float pi = std::numbers::pi_v<float>;
    return !is_from_blender ? 1 : light.mType == aiLightSource_DIRECTIONAL ? 1 / pi : 1 / (4 * pi * pi);
}

ModelLight light_of(const aiScene& scene, const aiLight& light, int node) {
    const Vec3 color{light.mColorDiffuse.r, light.mColorDiffuse.g, light.mColorDiffuse.b};
    const float intensity = std::max({color.r, color.g, color.b, 0.0F});
    return {.node = node,
            .turn = aim_of(light.mDirection, light.mUp),
            .type = light.mType == aiLightSource_DIRECTIONAL ? LightType::directional
                    : light.mType == aiLightSource_SPOT      ? LightType::spot
                                                             : LightType::point,
            .color = intensity > 0 ? color / intensity : Vec3{1},
            .intensity = intensity * intensity_scale_of(scene, light),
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
            model.lights.push_back(light_of(scene, *light, node->second.index));
        }
        if (light->mType == aiLightSource_UNDEFINED) {
            model.light_warnings.push_back(concat("the area light ", quote(light->mName.C_Str()),
                                                  " becomes a point light; use a spot light instead"));
        }
    }
    for (const aiCamera* camera : std::span{scene.mCameras, scene.mNumCameras}) {
        if (const auto node = nodes.find(camera->mName.C_Str()); node != nodes.end()) {
            model.cameras.push_back(camera_of(*camera, node->second.index));
        }
    }
}

}  // namespace tenon
