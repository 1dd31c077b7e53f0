// Checks models, textures and file assets, such as sounds, by loading them.
#pragma once

#include "assets/models/model_cache.hpp"

#include <set>

namespace tenon {

class ArtCheck {
public:
    /// `assets` and `log` must outlive this object.
    ArtCheck(AssetLibrary& assets, Log& log) : assets_(&assets), log_(&log), models_(assets, log) {}

    [[nodiscard]] static bool is_art(const AssetTypes& types, const std::filesystem::path& file);

    /// Returns settings for a thorough check of references, which also checks each referenced art file.
    [[nodiscard]] CheckSettings settings();

    /// Reports if the file is broken or if files that it depends on are missing. Checks each file only once,
    /// and ignores files that are not art. Of a material, it checks only that the parameters fit its shader.
    void check(const std::filesystem::path& file);

    /// Returns whether the material names a shader, even one that is broken.
    [[nodiscard]] bool names_shader(const AssetRef& material) { return bool{shader_named_by(material)}; }

    // These return null, with no report, for a reference that is broken or is to another kind of asset.
    [[nodiscard]] std::shared_ptr<const Shader> shader_of(const AssetRef& material);
    [[nodiscard]] std::shared_ptr<const Model> model(const AssetRef& reference);

private:
    [[nodiscard]] bool leads_to(const AssetRef& reference, AssetCategory category) const;
    [[nodiscard]] AssetRef shader_named_by(const AssetRef& material);
    void check_parameters(const AssetRef& material);
    void check_file_asset(const std::filesystem::path& file);
    void check_outside_files(const std::filesystem::path& model);

    AssetLibrary* assets_;
    Log* log_;
    ModelCache models_;
    std::set<std::filesystem::path> checked_;
    std::map<std::string, AssetRef> shaders_;  // By the material's path.
};

}  // namespace tenon
