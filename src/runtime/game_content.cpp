#include "runtime/game_content.hpp"

#include "assets/models/model_cache.hpp"
#include "render/view/cameras.hpp"
#include "render/view/picking.hpp"
#include "runtime/saves/saved_games.hpp"
#include "world/drawn_mesh.hpp"
#include "world/live_world.hpp"

namespace tenon {

WorldContent& World::content() const {
    return required_service<WorldContent>(*this);
}

View game_view(const World& world) {
    return game_view(LiveWorld::of(world), required_service<ModelCache>(world), screen_of(world));
}

std::shared_ptr<const Model> GameContent::model(const MeshRef& mesh) {
    return models_->model(mesh);
}

std::shared_ptr<const Image> GameContent::image(const AssetRef& texture) {
    if (constexpr std::string_view prefix = SavedGames::thumbnail_prefix; texture.path.starts_with(prefix)) {
        return static_cast<SavedGames&>(world_->saves())
            .thumbnail(std::string_view{texture.path}.substr(prefix.size()));
    }
    return models_->texture(texture);
}

std::shared_ptr<const Material> GameContent::material(const AssetRef& material) {
    return models_->material(material);
}

std::shared_ptr<const Shader> GameContent::shader(const AssetRef& shader) {
    return models_->shader(shader);
}

Result<std::string> GameContent::bytes(const AssetRef& asset) {
    return file(asset).and_then([](const std::filesystem::path& path) {
        return read_file(path).and_then([&path](std::string content) {
            return check_fetched(content, path).transform([&content] { return std::move(content); });
        });
    });
}

Result<std::filesystem::path> GameContent::file(const AssetRef& asset) {
    return world_->assets().locate(asset);
}

std::uint64_t GameContent::revision() const {
    return world_->assets().revision() + models_->revision();
}

std::shared_ptr<const Model> GameContent::drawn_model(const MeshRenderer& renderer) {
    return model_of(renderer, *models_);
}

std::shared_ptr<const ModelPose> GameContent::drawn_pose(const MeshRenderer& renderer) {
    const std::shared_ptr<const Model> drawn = drawn_model(renderer);
    return drawn ? pose_of(renderer, drawn) : nullptr;
}

std::optional<SurfaceHit> GameContent::raycast(const MeshRenderer& renderer, const Ray& ray) {
    return pick(renderer.entity(), *models_, ray).transform([](const PickHit& hit) {
        return SurfaceHit{.point = hit.point, .normal = hit.normal, .distance = hit.distance};
    });
}

}  // namespace tenon
