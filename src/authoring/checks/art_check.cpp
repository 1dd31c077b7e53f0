#include "authoring/checks/art_check.hpp"

#include "assets/loading/file_asset.hpp"
#include "assets/loading/resolved_data.hpp"
#include "assets/material_file.hpp"
#include "authoring/assets/check_asset_values.hpp"
#include "authoring/assets/inspected_materials.hpp"
#include "authoring/files/outside_files.hpp"
#include "document/codec.hpp"
#include "project/project.hpp"

#include <tenon/text.hpp>

namespace tenon {

namespace fs = std::filesystem;

bool ArtCheck::is_art(const AssetTypes& types, const fs::path& file) {
    const AssetCategory category = types.category_of(file);
    return category == AssetCategory::model || category == AssetCategory::texture ||
           types.find_file_type(category) != nullptr;
}

CheckSettings ArtCheck::settings() {
    CheckSettings settings = assets_->check_settings(true);
    settings.check_asset = [this, check_reference = settings.check_asset](const AssetRef& reference,
                                                                          AssetCategory category) {
        check(assets_->locate(reference).value_or(""));
        return check_reference(reference, category);
    };
    return settings;
}

void ArtCheck::check(const fs::path& file) {
    const bool is_material = category_of(file) == AssetCategory::material;
    if ((!is_art(assets_->types(), file) && !is_material) || !checked_.insert(file).second) {
        return;
    }
    const AssetRef reference{.path = assets_->index().relative(file).value_or("")};
    if (is_material) {
        check_parameters(reference);
    } else if (category_of(file) == AssetCategory::shader) {
        std::ignore = models_.shader(reference);
    } else if (category_of(file) == AssetCategory::texture) {
        std::ignore = models_.texture(reference);
    } else if (category_of(file) == AssetCategory::model) {
        if (const std::shared_ptr<const Model> model = models_.model({.model = reference});
            model && !model->is_placeholder) {
            check_outside_files(file);
        }
    } else {
        check_file_asset(file);
    }
}

bool ArtCheck::leads_to(const AssetRef& reference, AssetCategory category) const {
    const AssetEntry* entry = reference ? assets_->index().find(reference).value_or(nullptr) : nullptr;
    return entry != nullptr && entry->category == category;
}

AssetRef ArtCheck::shader_named_by(const AssetRef& material) {
    if (!leads_to(material, AssetCategory::material)) {
        return {};
    }
    const auto [known, is_new] = shaders_.try_emplace(assets_->index().find(material).value()->path);
    if (is_new) {
        const Value values = resolve_data(assets_->index(), material, AssetCategory::material).values;
        known->second = decode_asset(values["shader"]).value_or(AssetRef{});
    }
    return known->second;
}

std::shared_ptr<const Shader> ArtCheck::shader_of(const AssetRef& material) {
    const AssetRef reference = shader_named_by(material);
    return leads_to(reference, AssetCategory::shader) ? models_.shader(reference) : nullptr;
}

std::shared_ptr<const Model> ArtCheck::model(const AssetRef& reference) {
    return leads_to(reference, AssetCategory::model) ? models_.model({.model = reference}) : nullptr;
}

void ArtCheck::check_parameters(const AssetRef& material) {
    const Value values = resolve_data(assets_->index(), material, AssetCategory::material).values;
    const std::shared_ptr<const Shader> shader = shader_of(material);
    for (const std::string& name :
         shader ? unused_parameters(assets_->index(), material.path, *shader) : std::vector<std::string>{}) {
        const ShaderValue value = decode_shader_value(values["parameters"][name]).value_or(ShaderValue{});
        log_->report(unused_parameter_warning(assets_->root() / material.path, name,
                                              parameter_problem(*shader, name, value)));
    }
}

void ArtCheck::check_file_asset(const fs::path& file) {
    std::optional<FileAssetJob> job = plan_file_asset(assets_->index(), file);
    if (!job) {
        return;
    }
    job->is_check = true;
    LoadedFileAsset loaded = run_file_asset_job(*job);
    loaded.problems.append_range(check_asset_values(*assets_, file, settings()));
    for (const Diagnostic& problem : loaded.problems) {
        log_->report(problem);
    }
    for (const fs::path& dependency : std::views::values(loaded.dependencies)) {
        if (stamp_of(dependency)) {
            check(dependency);
        }
    }
}

void ArtCheck::check_outside_files(const fs::path& model) {
    if (!stamp_of(assets_->root() / project_file_name)) {
        return;
    }
    for (const fs::path& file : std::views::values(outside_files_of(assets_->index(), model))) {
        if (stamp_of(file) && !assets_->index().relative(file)) {
            log_->report(
                {.severity = Severity::warning,
                 .message = concat("the model uses ", display_path(file),
                                   ", which is outside the project, so your teammates do not have it; "
                                   "move it into the project"),
                 .file = model});
        }
    }
}

}  // namespace tenon
