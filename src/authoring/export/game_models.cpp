#include "authoring/export/game_models.hpp"

#include "assets/import/mesh_processing.hpp"
#include "assets/import/model_archive.hpp"
#include "assets/import/model_import.hpp"

namespace tenon {

namespace fs = std::filesystem;

Result<> write_game_model(const fs::path& model, const AssetIndex& index, const fs::path& target) {
    std::vector<Diagnostic> ignored_problems;
    const ImportJob job = plan_import(model, index, ignored_problems);
    SourceStamps sources;
    return import_model(job, sources).and_then([&](ImportedModel imported) {
        add_missing_normals(imported, job.settings.smoothing_angle);
        imported.warnings = imported.light_warnings = {};  // Warnings are for artists, not for players.
        for (TextureSource& texture : imported.textures) {
            if (!texture.file.empty()) {
                texture.file = fs::path{texture.file}.lexically_proximate(model.parent_path());
            }
        }
        return write_file(target, encode_model_archive({.model = std::move(imported)}));
    });
}

}  // namespace tenon
