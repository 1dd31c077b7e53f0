#include "authoring/assets/check_asset_values.hpp"

#include "assets/loading/check_data.hpp"
#include "authoring/assets/asset_values.hpp"

namespace tenon {

std::vector<Diagnostic> check_asset_values(const AssetLibrary& assets, const std::filesystem::path& file,
                                           const CheckSettings& settings) {
    if (is_import_defaults(file)) {
        return stamp_of(file) ? check_import_defaults(file) : std::vector<Diagnostic>{};
    }
    const AssetEntry* entry = assets.index().at_path(assets.index().relative(file).value_or(""));
    const AssetCategory category = entry != nullptr ? entry->category : AssetCategory::any;
    std::vector<Diagnostic> problems;
    if (entry != nullptr && is_data(category)) {
        problems = check_data_asset(assets.index(), *entry, settings);
    } else if (category == AssetCategory::model) {
        std::ignore = read_model_settings(file, problems);
    } else if (category == AssetCategory::texture) {
        std::ignore = read_texture_settings(file, problems);
    } else if (const AssetType* type = assets.types().find_file_type(category);
               type != nullptr && type->values != nullptr) {
        const SettingsPlace place = import_settings_place(file);
        if (const Value values = place.values()) {
            problems = check_stored_values(place, values, *type->values, settings);
        }
    }
    return problems;
}

}  // namespace tenon
