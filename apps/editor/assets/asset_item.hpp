// The files and folders that the Asset window lists, and how each kind of them looks.
#pragma once

#include "assets/asset_index.hpp"

#include <QIcon>
#include <span>

namespace tenon::editor {

struct AssetItem {
    std::string path;  ///< Relative to the project.
    bool is_folder = false;
    AssetCategory category;                                  ///< `any` for a folder.
    const AssetTypes* types = AssetTypes::built_in().get();  ///< They last as long as the asset library.

    [[nodiscard]] QString name() const;
    [[nodiscard]] QIcon icon() const;
    bool operator==(const AssetItem&) const = default;
};

struct AssetQuery {
    std::string folder;
    QString words;  ///< All must be in the name, in any case. One with a slash is sought in the whole path.
    AssetCategory category = AssetCategory::any;

    /// A search looks through the whole project, and not only the folder.
    [[nodiscard]] bool is_search() const {
        return !words.trimmed().isEmpty() || category != AssetCategory::any;
    }
};

[[nodiscard]] std::vector<AssetItem>
list_assets(const AssetIndex& index, std::span<const std::string> folders, const AssetQuery& query);

/// Folders first, and then by name as a person would: "Level 2" before "level 10".
void sort_by_name(std::vector<AssetItem>& items);

/// "" for what lies at the top of the project.
[[nodiscard]] std::string folder_of(std::string_view path);

}  // namespace tenon::editor
