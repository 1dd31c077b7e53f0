// Makes the model that the engine uses from an imported one and its import settings.
//
// Scenes store the names of nodes, materials and clips, and a part's id follows from its node's name. So the
// names that this gives, the generated ones too, must never change.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import_settings.hpp"

#include <unordered_map>
#include <unordered_set>

namespace tenon {

/// Its materials have the images that those of `imported` have: see load_material_textures().
[[nodiscard]] Model build_model(ImportedModel imported, const ModelSettings& settings);

/// Warns about the settings that cannot take effect on that model, which is from `file`.
[[nodiscard]] std::vector<Diagnostic> check_model_settings(const Model& model, const ModelSettings& settings,
                                                           const std::filesystem::path& file);

/// The ModelPart::material_key of each material.
[[nodiscard]] std::vector<std::string> material_keys(const ImportedModel& imported);

/// Numbers the names that repeat: "Door", "Door 2", "Door 3".
class UniqueNames {
public:
    [[nodiscard]] bool is_taken(const std::string& name) const { return taken_.contains(name); }
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> repeats_;
};

}  // namespace tenon
