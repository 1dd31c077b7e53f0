// The files and folders that the Asset window lists, with their names and icons.
#pragma once

#include "assets/asset_index.hpp"

#include <QIcon>
#include <span>

namespace tenon::editor {

struct AssetItem {
    std::string path;  ///< Relative to the project.
    bool is_folder = false;
    AssetCategory category;                                  ///< `any` for a folder.
    const AssetTypes* types = AssetTypes::built_in().get();  ///< Valid for the lifetime of the asset library.

    [[nodiscard]] QString name() const;
    [[nodiscard]] QIcon icon() const;
    bool operator==(const AssetItem&) const = default;
};

struct AssetQuery {
    std::string folder;
    /// Every word must occur in the name, ignoring case. A word with a slash is matched against the whole
    /// path.
    QString words;
    AssetCategory category = AssetCategory::any;

    /// A search covers the whole project, not only `folder`.
    [[nodiscard]] bool is_search() const {
        return !words.trimmed().isEmpty() || category != AssetCategory::any;
    }
};

[[nodiscard]] std::vector<AssetItem>
list_assets(const AssetIndex& index, std::span<const std::string> folders, const AssetQuery& query);

/// Sorts folders first, and then by name in natural order: "Level 2" comes before "level 10".
void sort_by_name(std::vector<AssetItem>& items);

/// Returns the folder that contains `path`, or "" if that is the project's root.
[[nodiscard]] std::string folder_of(std::string_view path);

}  // namespace tenon::editor
