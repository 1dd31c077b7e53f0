// Everything that the views of one picture share. Does not need OpenGL.
#pragma once

#include "render/frame/atmosphere.hpp"
#include "render/frame/lighting.hpp"
#include "render/scene/render_scene.hpp"
#include "render/view/draw_options.hpp"

namespace tenon {

/// A post-processing effect that is ready to draw.
struct ResolvedEffect {
    std::shared_ptr<const Material> material;  ///< It has a shader that defines `post_process`.
    const ShaderParameters* parameters = nullptr;
    decltype(Material::textures) textures;
};

struct Frame {
    /// Brings the world's render scene up to date. The frame is valid until the world changes, and must not
    /// outlive the arguments.
    Frame(const LiveWorld& drawn, ModelCache& cache, const DrawOptions& settings);

    /// Returns the enabled effects of the Environment, followed by those of a camera.
    [[nodiscard]] std::vector<ResolvedEffect> post_effects(std::span<const PostEffect> of_camera) const;

    [[nodiscard]] const ObjectTable& objects() const { return scene->objects(); }

    [[nodiscard]] bool hides(const CullingEntry& entry) const {
        return options->hidden && objects()[entry.object].entity &&
               options->hidden(objects()[entry.object].entity);
    }

    const LiveWorld* world;
    ModelCache* models;
    const DrawOptions* options;
    double time;
    RenderScene* scene;
    QualityLimits limits;
    Atmosphere atmosphere;
    SceneLights lights;
};

}  // namespace tenon
