#include "editor/assets/file_view.hpp"

#include "authoring/files/file_edit.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/drag_data.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QDrag>
#include <QDragEnterEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPainter>
#include <QTimer>

namespace tenon::editor {
namespace {

std::vector<std::filesystem::path> desktop_files(const QMimeData& data) {
    std::vector<std::filesystem::path> files;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            files.push_back(to_path(url.toLocalFile()));
        }
    }
    return files;
}

QString editable_name(const AssetItem& item) {
    return item.is_folder ? item.name() : to_qt(std::filesystem::path{item.path}.stem().native());
}

}  // namespace

AssetItem item_at(const QModelIndex& row) {
    if (const QVariant item = row.data(item_role); item.isValid()) {
        return item.value<AssetItem>();
    }
    return {.path = row.data(path_role).toString().toStdString(),
            .is_folder = row.data(is_folder_role).toBool()};
}

void RenameDelegate::setEditorData(QWidget* editor, const QModelIndex& row) const {
    qobject_cast<QLineEdit*>(editor)->setText(editable_name(item_at(row)));
}

void RenameDelegate::setModelData(QWidget* editor, QAbstractItemModel* /*model*/,
                                  const QModelIndex& row) const {
    const QString name = qobject_cast<QLineEdit*>(editor)->text().trimmed();
    if (const AssetItem item = item_at(row); !name.isEmpty() && name != editable_name(item)) {
        QTimer::singleShot(0, this,
                           [this, item, name] { requests_->rename.notify(item.path, name.toStdString()); });
    }
}

template <class View>
FileView<View>::FileView(FileRequests& requests) : requests_(&requests) {
    this->setEditTriggers(View::NoEditTriggers);
    this->setDragDropMode(View::DragDrop);
    this->setDropIndicatorShown(false);
    this->setContextMenuPolicy(Qt::CustomContextMenu);
    this->setVerticalScrollMode(View::ScrollPerPixel);
}

template <class View>
std::vector<AssetItem> FileView<View>::selected_items() const {
    std::vector<AssetItem> items;
    std::ranges::transform(this->selectedIndexes(), std::back_inserter(items), &item_at);
    return items;
}

template <class View>
void FileView<View>::startDrag(Qt::DropActions /*supported*/) {
    const std::vector<AssetItem> items = selected_items();
    if (items.empty()) {
        return;
    }
    std::vector<std::string> paths;
    std::ranges::transform(items, std::back_inserter(paths), &AssetItem::path);
    auto* drag = new QDrag{this};
    drag->setMimeData(assets_drag(std::move(paths)));
    drag->setPixmap(items.front().icon().pixmap(QSize{20, 20}, this->devicePixelRatio()));
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::CopyAction);
}

template <class View>
std::optional<std::string> FileView<View>::destination(const QDropEvent& event) const {
    const AssetItem under = item_at(this->indexAt(event.position().toPoint()));
    const std::optional<std::string> folder = under.is_folder ? under.path : background_folder();
    const bool possible = folder && (FileEdit::can_move(dragged_assets(event.mimeData()), *folder) ||
                                     !desktop_files(*event.mimeData()).empty() ||
                                     event.mimeData()->hasFormat(entities_mime_type));
    return possible ? folder : std::nullopt;
}

template <class View>
void FileView<View>::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasFormat(assets_mime_type) || event->mimeData()->hasFormat(entities_mime_type) ||
        event->mimeData()->hasUrls()) {
        this->setState(View::DraggingState);
        event->accept();
    }
}

template <class View>
void FileView<View>::dragMoveEvent(QDragMoveEvent* event) {
    View::dragMoveEvent(event);  // Scrolls near the edges, and expands a hovered folder.
    const QModelIndex row = this->indexAt(event->position().toPoint());
    const bool possible = destination(*event).has_value();
    event->setDropAction(event->mimeData()->hasFormat(assets_mime_type) ? Qt::MoveAction : Qt::CopyAction);
    event->setAccepted(possible);
    mark(!possible ? QRect{} : item_at(row).is_folder ? this->visualRect(row) : this->viewport()->rect());
}

template <class View>
void FileView<View>::dragLeaveEvent(QDragLeaveEvent* event) {
    View::dragLeaveEvent(event);
    mark({});
}

template <class View>
void FileView<View>::dropEvent(QDropEvent* event) {
    this->stopAutoScroll();
    this->setState(View::NoState);
    mark({});
    const std::optional<std::string> folder = destination(*event);
    if (!folder) {
        return;
    }
    // If we reported a move, the file manager would delete the original.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this,
                       [this, folder = *folder, paths = dragged_assets(event->mimeData()),
                        files = desktop_files(*event->mimeData()),
                        entities = dragged_entities(event->mimeData())] {
                           if (!entities.empty()) {
                               requests_->make_prefabs.notify(entities, folder);
                           } else if (paths.empty()) {
                               requests_->import.notify(files, folder);
                           } else {
                               requests_->move.notify(paths, folder);
                           }
                       });
}

template <class View>
void FileView<View>::paintEvent(QPaintEvent* event) {
    View::paintEvent(event);
    if (!marked_.isNull()) {
        QPainter painter{this->viewport()};
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen{colors::accent_text, 1.5});
        painter.drawRoundedRect(QRectF{marked_}.adjusted(1, 1, -1, -1), 4, 4);
    }
}

template <class View>
void FileView<View>::mark(const QRect& target) {
    marked_ = target;
    this->viewport()->update();
}

template class FileView<QListView>;
template class FileView<QTreeWidget>;

}  // namespace tenon::editor
