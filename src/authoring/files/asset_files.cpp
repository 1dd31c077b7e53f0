#include "authoring/files/asset_files.hpp"

#include "assets/asset_folders.hpp"
#include "assets/import_settings.hpp"

namespace tenon {

namespace fs = std::filesystem;

std::vector<fs::path> documents_in(const AssetLibrary& assets, const fs::path& scope) {
    std::error_code error;
    if (!fs::is_directory(scope, error)) {
        return is_document(category_of(scope)) ? std::vector{scope} : std::vector<fs::path>{};
    }
    std::vector<fs::path> files;
    for (const AssetCategory category : {AssetCategory::prefab, AssetCategory::scene}) {
        for (const auto& [path, entry] : assets.index().entries()) {
            if (entry.category == category && lies_within(assets.root() / path, scope)) {
                files.push_back(assets.root() / path);
            }
        }
    }
    return files;
}

std::vector<fs::path> data_assets_in(const AssetLibrary& assets, const fs::path& scope) {
    std::vector<fs::path> files;
    for (const auto& [path, entry] : assets.index().entries()) {
        if (is_data(entry.category) && lies_within(assets.root() / path, scope)) {
            files.push_back(assets.root() / path);
        }
    }
    return files;
}

std::vector<fs::path> referring_files_in(const AssetLibrary& assets, const fs::path& scope) {
    std::vector<fs::path> files = documents_in(assets, scope);
    files.append_range(data_assets_in(assets, scope));
    files.append_range(import_settings_files_in(assets, scope));
    return files;
}

std::vector<fs::path> import_settings_files_in(const AssetLibrary& assets, const fs::path& scope) {
    std::vector<fs::path> files;
    const auto add = [&](const SettingsPlace& place) {
        if (lies_within(place.file, scope) && place.values().has_references()) {
            files.push_back(place.file);
        }
    };
    add({assets.root() / import_defaults_name, "model"});
    for (const std::string& folder : asset_folders(assets.root())) {
        add({assets.root() / folder / import_defaults_name, "model"});
    }
    for (const auto& [path, entry] : assets.index().entries()) {
        // A file of unknown category may belong to an asset type whose code is not loaded.
        if (entry.stamp && !carries_own_id(entry.category) && entry.category != AssetCategory::texture) {
            add({meta_file_of(assets.root() / path), "import"});
        }
    }
    return files;
}

fs::path id_holder_of(const fs::path& asset) {
    return carries_own_id(asset) ? asset : meta_file_of(asset);
}

}  // namespace tenon
