// Implements WorldContent for a game.
#pragma once

#include <tenon/content.hpp>

namespace tenon {

class LiveWorld;
class ModelCache;

class GameContent final : public WorldContent {
public:
    GameContent(LiveWorld& world, ModelCache& models) : world_(&world), models_(&models) {}

    using WorldContent::model;
    [[nodiscard]] std::shared_ptr<const Model> model(const MeshRef& mesh) override;
    [[nodiscard]] std::shared_ptr<const Image> image(const AssetRef& texture) override;
    [[nodiscard]] std::shared_ptr<const Material> material(const AssetRef& material) override;
    [[nodiscard]] std::shared_ptr<const Shader> shader(const AssetRef& shader) override;
    [[nodiscard]] Result<std::string> bytes(const AssetRef& asset) override;
    [[nodiscard]] Result<std::filesystem::path> file(const AssetRef& asset) override;
    [[nodiscard]] std::uint64_t revision() const override;
    [[nodiscard]] std::shared_ptr<const Model> drawn_model(const MeshRenderer& renderer) override;
    [[nodiscard]] std::shared_ptr<const ModelPose> drawn_pose(const MeshRenderer& renderer) override;
    [[nodiscard]] std::optional<SurfaceHit> raycast(const MeshRenderer& renderer, const Ray& ray) override;

private:
    LiveWorld* world_;
    ModelCache* models_;
};

}  // namespace tenon
