#include "render/scene/render_scene.hpp"

#include "assets/models/model_cache.hpp"
#include "world/live_world.hpp"

#include <tenon/text.hpp>

namespace tenon {

RenderScene::RenderScene(LiveWorld& world) : world_(&world), submitted_(world, objects_) {}

RenderScene& RenderScene::extract(const LiveWorld& world, ModelCache& models, double time,
                                  std::span<const LooseMesh> extra, bool is_scene_view) {
    auto& scene = world.derived<RenderScene>();
    scene.update(models, time, extra, is_scene_view);
    return scene;
}

std::uint64_t RenderScene::serial() const {
    return world_->serial();
}

void RenderScene::update(ModelCache& models, double time, std::span<const LooseMesh> extra,
                         bool is_scene_view) {
    const std::uint64_t missed = models.missed_requests();
    ++updates_;
    submitted_.begin(models, time, is_scene_view);
    if (models_ != &models || models_revision_ != models.revision() ||
        registry_ != world_->shared_registry()) {
        meshes_.reset();
        objects_.groups.collect();  // The groups point to materials that may be gone.
        meshes_.emplace(*world_, models, objects_);
        models_ = &models;
        models_revision_ = models.revision();
        registry_ = world_->shared_registry();
        reported_.clear();
        ++asset_revision_;
    }

    world_->systems().render(submitted_);
    for (const LooseMesh& mesh : extra) {
        submitted_.draw(mesh);
    }
    meshes_->update();
    objects_.groups.collect();
    objects_.grid.update_bounds();
    for (const std::string& name : objects_.groups.take_misused_materials()) {
        report_once(concat("the material ", quote(name),
                           " is for post-processing, so a mesh cannot use its shader; add it to the post "
                           "effects of a Camera or an Environment"));
    }

    const bool is_loading = models.missed_requests() != missed;
    asset_revision_ += std::exchange(was_loading_, is_loading) && !is_loading ? 1U : 0U;
}

void RenderScene::report_once(const std::string& message) {
    if (reported_.insert(message).second) {
        world_->log().error(message);
    }
}

}  // namespace tenon
