// The part of the Asset window that finds files: the tree, the list, the path bar, search and the filter.
// It follows the disk, and changes nothing on it.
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

    /// Whichever of the two had the keyboard last.
    [[nodiscard]] QAbstractItemView& active_view() const;

    /// In the active view. Never the project's own folder.
    [[nodiscard]] std::vector<AssetItem> selected() const;
    [[nodiscard]] std::vector<std::string> selected_paths() const;

    [[nodiscard]] const std::string& folder() const { return folder_; }

    /// Ends a search. For a folder that does not exist, it is the nearest above that does.
    void open_folder(std::string folder);

    /// A command from the menu bar may find the panel closed, or behind another.
    void come_forward();

    /// Comes forward and selects them, in their folder unless they are listed already.
    /// With none, it does nothing.
    void reveal(std::span<const std::string> paths);
    void begin_search();

    /// Has the Inspector show the selected asset, if it has anything to show of that.
    void inspect();

    /// Takes up changes to the files now, and not at the next refresh.
    void catch_up();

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
    std::vector<AssetCategory> filters_;  // One for each of its rows.
    QLabel* status_;

    std::vector<std::string> folders_;
    std::string folder_;
    bool tree_is_active_ = false;
    bool stale_ = true;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
