// The part of the Asset window that finds files: the folder tree, the list, the path bar, the search box and
// the filter. It updates when files change on disk, and never changes a file itself.
#pragma once

#include "editor/assets/asset_list.hpp"
#include "editor/assets/folder_tree.hpp"

class QComboBox;
class QLabel;

namespace tenon::editor {

class EditorContext;
class PathBar;

class AssetBrowser final : public QWidget {
public:
    AssetBrowser(EditorContext& context, FileRequests& requests);

    /// Controls that the owner adds: at each end of the top bar, beside the list, and in the bottom bar.
    struct Additions {
        QWidget* first_tool;
        QWidget* last_tool;
        QWidget* side;
        QWidget* status;
    };
    void lay_out(const Additions& additions);

    [[nodiscard]] AssetList& list() const { return *list_; }
    [[nodiscard]] FolderTree& tree() const { return *tree_; }

    /// Returns the tree or the list, whichever last had keyboard focus.
    [[nodiscard]] QAbstractItemView& active_view() const;

    /// Returns the items that are selected in the active view, excluding the project's root folder.
    [[nodiscard]] std::vector<AssetItem> selected() const;
    [[nodiscard]] std::vector<std::string> selected_paths() const;

    [[nodiscard]] const std::string& folder() const { return folder_; }

    /// Shows the folder and ends any search. If the folder does not exist, its nearest existing ancestor is
    /// shown.
    void open_folder(std::string folder);

    /// Shows the panel. When a command comes from the menu bar, the panel may be closed or behind another
    /// one.
    void bring_to_front();

    /// Shows the panel and selects the files, opening their folder unless they are already listed. Does
    /// nothing if `paths` is empty.
    void reveal(std::span<const std::string> paths);
    void begin_search();

    /// Shows the selected assets in the Inspector, if it has anything to show for them.
    void inspect();

    /// Applies pending file changes now instead of at the next refresh.
    void apply_file_changes();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void set_up_search();
    void list_filters();
    [[nodiscard]] AssetCategory filtered_category() const;
    void connect_views();
    void show_contents();
    void show_status();

    EditorContext* context_;
    FolderTree* tree_;
    AssetList* list_;
    PathBar* path_bar_;
    QLineEdit* search_;
    QComboBox* filter_;
    std::vector<AssetCategory> filters_;  // The category of each row of filter_.
    QLabel* status_;

    std::vector<std::string> folders_;
    std::string folder_;
    bool tree_is_active_ = false;
    bool stale_ = true;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
