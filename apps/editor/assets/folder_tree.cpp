#include "editor/assets/folder_tree.hpp"

#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QScopedValueRollback>
#include <QTimer>
#include <set>

namespace tenon::editor {
namespace {

QTreeWidgetItem* make_folder_row(const AssetItem& folder) {
    auto* row = new QTreeWidgetItem{QStringList{folder.name()}};
    row->setIcon(0, folder.icon());
    row->setData(0, path_role, to_qt(folder.path));
    row->setData(0, is_folder_role, true);
    row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                  (folder.path.empty() ? Qt::NoItemFlags : Qt::ItemIsEditable | Qt::ItemIsDragEnabled));
    return row;
}

}  // namespace

FolderTree::FolderTree(FileRequests& requests) : FileView(requests) {
    setObjectName("asset_folders");
    setHeaderHidden(true);
    setIndentation(14);
    setIconSize({14, 14});
    setAutoExpandDelay(600);
    setItemDelegate(new RenameDelegate{*this, requests});
    QTreeWidgetItem* root = rows_[""] = make_folder_row({.path = "", .is_folder = true});
    root->setIcon(0, icon("house", colors::dim_text));
    addTopLevelItem(root);
    root->setExpanded(true);
    // Clicking the current folder must also end a search.
    connect(this, &QTreeWidget::clicked, this,
            [this](const QModelIndex& row) { chosen.notify(item_at(row).path); });
}

void FolderTree::show_folders(const QString& project, const std::vector<std::string>& folders) {
    if (topLevelItem(0)->text(0) != project) {
        topLevelItem(0)->setText(0, project);
    }
    if (folders != folders_) {
        folders_ = folders;
        rebuild();
    }
}

void FolderTree::rebuild() {
    const QScopedValueRollback quiet{updating_, true};
    std::set<std::string> expanded;
    for (const auto& [path, row] : rows_) {
        if (row->isExpanded()) {
            expanded.insert(path);
        }
    }
    qDeleteAll(topLevelItem(0)->takeChildren());
    rows_ = {{"", topLevelItem(0)}};
    std::vector<AssetItem> items;
    for (const std::string& path : folders_) {
        rows_[path] = make_folder_row(items.emplace_back(path, true));
    }
    sort_by_name(items);
    for (const AssetItem& item : items) {
        rows_.at(folder_of(item.path))->addChild(rows_.at(item.path));
    }
    for (const auto& [path, row] : rows_) {
        row->setExpanded(expanded.contains(path));
    }
}

void FolderTree::select(const std::string& folder) {
    const QScopedValueRollback quiet{updating_, true};
    if (const auto found = rows_.find(folder); found != rows_.end() && !found->second->isSelected()) {
        setCurrentItem(found->second, 0, QItemSelectionModel::ClearAndSelect);
        scrollToItem(found->second);
    }
}

void FolderTree::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    FileView::currentChanged(current, previous);
    if (!updating_ && current.isValid()) {
        // Deferred, because the row is not selected yet and the listener may rebuild the tree.
        QTimer::singleShot(0, this, [this, path = item_at(current).path] { chosen.notify(path); });
    }
}

}  // namespace tenon::editor
