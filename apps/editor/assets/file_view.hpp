// What the folder tree and the list of assets have in common: renaming in place, dragging files out, and
// taking them in, from the project or from the desktop. The views only ask; their owner changes the files.
#pragma once

#include "base/signal.hpp"
#include "editor/assets/asset_item.hpp"

#include <tenon/entity.hpp>

#include <QListView>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace tenon::editor {

// What the views' models say of a row, besides its name and icon.
inline constexpr int path_role = Qt::UserRole;
inline constexpr int is_folder_role = Qt::UserRole + 1;
inline constexpr int item_role = Qt::UserRole + 2;  ///< The whole AssetItem, in a model that has it.

[[nodiscard]] AssetItem item_at(const QModelIndex& row);

/// Each comes from the event loop, once the gesture is over, so that a listener may ask questions.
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
    /// Where a drop goes that is on no folder's row. Empty if nowhere.
    [[nodiscard]] virtual std::optional<std::string> background_folder() const = 0;

    void startDrag(Qt::DropActions supported) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Empty if the drop would do nothing.
    [[nodiscard]] std::optional<std::string> destination(const QDropEvent& event) const;
    void mark(const QRect& target);

    FileRequests* requests_;
    QRect marked_;
};

extern template class FileView<QListView>;
extern template class FileView<QTreeWidget>;

}  // namespace tenon::editor
