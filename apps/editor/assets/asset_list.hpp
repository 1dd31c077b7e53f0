// What a folder holds or a search found, as icons or as a list.
#pragma once

#include "editor/assets/file_view.hpp"

namespace tenon::editor {

class AssetListModel;
class EditorContext;

class AssetList final : public FileView<QListView> {
public:
    AssetList(EditorContext& context, FileRequests& requests);

    /// What was selected stays so.
    void show_items(std::vector<AssetItem> items, const AssetQuery& query);

    /// False if one of them is not listed.
    bool select(std::span<const std::string> paths);

    [[nodiscard]] bool shows_icons() const { return viewMode() == IconMode; }
    void show_as_icons(bool icons);

    /// For when image files may have changed.
    void refresh_thumbnails();

protected:
    [[nodiscard]] std::optional<std::string> background_folder() const override;
    void paintEvent(QPaintEvent* event) override;

private:
    AssetListModel* model_;
    AssetQuery query_;
};

}  // namespace tenon::editor
