// Behaviour shared by the folder tree and the asset list: renaming in place, dragging files out, and
// accepting drops from the project or the desktop. The views only emit requests; their owner changes the
// files.
#pragma once

#include "base/signal.hpp"
#include "editor/assets/asset_item.hpp"

#include <tenon/entity.hpp>

#include <QListView>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace tenon::editor {

// Data roles that the views' models provide for a row, in addition to its name and icon.
inline constexpr int path_role = Qt::UserRole;
inline constexpr int is_folder_role = Qt::UserRole + 1;
inline constexpr int item_role = Qt::UserRole + 2;  ///< The whole AssetItem, in a model that has it.

[[nodiscard]] AssetItem item_at(const QModelIndex& row);

/// These signals are emitted from the event loop after the gesture ends, so a listener may open a dialog.
struct FileRequests {
    Signal<const std::string& /*path*/, const std::string& /*name*/> rename;
    Signal<const std::vector<std::string>& /*paths*/, const std::string& /*folder*/> move;
    Signal<const std::vector<std::filesystem::path>& /*files*/, const std::string& /*folder*/> import;
    Signal<const std::vector<Entity>&, const std::string& /*folder*/> make_prefabs;
};

/// Edits a name without its extension.
class RenameDelegate : public QStyledItemDelegate {
public:
    RenameDelegate(QWidget& view, FileRequests& requests)
        : QStyledItemDelegate(&view), requests_(&requests) {}

    void setEditorData(QWidget* editor, const QModelIndex& row) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& row) const override;

private:
    FileRequests* requests_;
};

template <class View>
class FileView : public View {
public:
    explicit FileView(FileRequests& requests);

    [[nodiscard]] std::vector<AssetItem> selected_items() const;
    [[nodiscard]] bool is_renaming() const { return this->state() == View::EditingState; }

protected:
    /// Returns the folder that receives a drop outside any folder's row, or nothing if such a drop is not
    /// allowed.
    [[nodiscard]] virtual std::optional<std::string> background_folder() const = 0;

    void startDrag(Qt::DropActions supported) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Returns the folder that would receive the drop, or nothing if the drop would have no effect.
    [[nodiscard]] std::optional<std::string> destination(const QDropEvent& event) const;
    void mark(const QRect& target);

    FileRequests* requests_;
    QRect marked_;
};

extern template class FileView<QListView>;
extern template class FileView<QTreeWidget>;

}  // namespace tenon::editor
