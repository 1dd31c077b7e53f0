// Shows the contents of a folder or the results of a search, as icons or as a list.
#pragma once

#include "editor/assets/file_view.hpp"

namespace tenon::editor {

class AssetListModel;
class EditorContext;

class AssetList final : public FileView<QListView> {
public:
    AssetList(EditorContext& context, FileRequests& requests);

    /// Replaces the items and keeps the selection.
    void show_items(std::vector<AssetItem> items, const AssetQuery& query);

    /// Selects the paths. Returns false if any of them is not listed.
    bool select(std::span<const std::string> paths);

    [[nodiscard]] bool shows_icons() const { return viewMode() == IconMode; }
    void show_as_icons(bool icons);

    /// Call this when image files may have changed.
    void refresh_thumbnails();

protected:
    [[nodiscard]] std::optional<std::string> background_folder() const override;
    void paintEvent(QPaintEvent* event) override;

private:
    AssetListModel* model_;
    AssetQuery query_;
};

}  // namespace tenon::editor
