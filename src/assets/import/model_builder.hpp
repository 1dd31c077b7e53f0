// Builds the engine's Model from an imported model and its import settings.
//
// Scenes store the names of nodes, materials and clips, and a part's id is derived from its node's name. So
// the names that the builder assigns must never change, including the generated ones.
#pragma once

#include "assets/import/imported_model.hpp"
#include "assets/import_settings.hpp"

#include <unordered_map>
#include <unordered_set>

namespace tenon {

/// The materials get only the images that `imported` already has. See load_material_textures().
[[nodiscard]] Model build_model(ImportedModel imported, const ModelSettings& settings);

/// Returns warnings about the settings that cannot take effect on this model. `file` is the model's file.
[[nodiscard]] std::vector<Diagnostic> check_model_settings(const Model& model, const ModelSettings& settings,
                                                           const std::filesystem::path& file);

/// Returns the ModelPart::material_key of each material.
[[nodiscard]] std::vector<std::string> material_keys(const ImportedModel& imported);

/// Makes names unique by numbering duplicates: "Door", "Door 2", "Door 3".
class UniqueNames {
public:
    [[nodiscard]] bool is_taken(const std::string& name) const { return taken_.contains(name); }
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> repeats_;
};

}  // namespace tenon
