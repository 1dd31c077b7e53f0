#include "editor/assets/asset_list.hpp"

#include "editor/panel_widgets/thumbnails.hpp"
#include "editor/theme/colors.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <set>

namespace tenon::editor {

class AssetListModel final : public QAbstractListModel {
public:
    AssetListModel(QAbstractItemView& view, EditorContext& context)
        : QAbstractListModel(&view), thumbnails_(context, [&view] { view.viewport()->update(); }) {}

    [[nodiscard]] const std::vector<AssetItem>& items() const { return items_; }
    [[nodiscard]] Thumbnails& thumbnails() { return thumbnails_; }

    void set_items(std::vector<AssetItem> items) {
        beginResetModel();
        items_ = std::move(items);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(items_.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& row) const override {
        return QAbstractListModel::flags(row) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled;
    }

    [[nodiscard]] QVariant data(const QModelIndex& row, int role) const override {
        const AssetItem& item = items_.at(static_cast<std::size_t>(row.row()));
        switch (role) {
        case Qt::DisplayRole:
        case Qt::EditRole:
            return item.name();
        case Qt::DecorationRole:
            return picture_of(item);
        case Qt::ToolTipRole:
            return plain_tooltip(to_qt(item.path));
        case path_role:
            return to_qt(item.path);
        case is_folder_role:
            return item.is_folder;
        case item_role:
            return QVariant::fromValue(item);
        default:
            return {};
        }
    }

private:
    [[nodiscard]] QIcon picture_of(const AssetItem& item) const {
        const QIcon thumbnail = item.is_folder ? QIcon{} : thumbnails_.of(item.path);
        return thumbnail.isNull() ? item.icon() : thumbnail;
    }

    std::vector<AssetItem> items_;
    mutable Thumbnails thumbnails_;
};

namespace {

constexpr QSize tile_size{104, 100};
constexpr int tile_icon = 56;
constexpr int tile_margin = 6;
constexpr int asset_row_height = 22;

class AssetDelegate final : public RenameDelegate {
public:
    AssetDelegate(AssetList& list, const AssetQuery& query, FileRequests& requests)
        : RenameDelegate(list, requests), list_(&list), query_(&query) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*row*/) const override {
        return list_->shows_icons() ? tile_size : QSize{tile_size.width(), asset_row_height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& row) const override {
        painter->save();
        if (list_->shows_icons()) {
            paint_tile(*painter, option, row);
        } else {
            paint_row(*painter, option, row);
        }
        painter->restore();
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*row*/) const override {
        qobject_cast<QLineEdit*>(editor)->setAlignment(list_->shows_icons() ? Qt::AlignCenter
                                                                            : Qt::AlignLeft);
        editor->setGeometry(list_->shows_icons() ? caption_of(option.rect)
                                                 : option.rect.adjusted(asset_row_height, 0, 0, 0));
    }

private:
    static QRect caption_of(const QRect& tile) {
        return {tile.left(), tile.top() + tile_margin + tile_icon + 2, tile.width(), asset_row_height};
    }

    static void paint_tile(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& row) {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors::selection);
            painter.drawRoundedRect(option.rect, 4, 4);
        }
        const QPoint corner =
            option.rect.topLeft() + QPoint{(option.rect.width() - tile_icon) / 2, tile_margin};
        const auto picture = row.data(Qt::DecorationRole).value<QIcon>();
        const QIcon symbol = item_at(row).icon();
        const QRect place{corner, QSize{tile_icon, tile_icon}};
        if (picture.cacheKey() == symbol.cacheKey()) {
            picture.paint(&painter, place.adjusted(6, 6, -6, -6));
        } else {  // Add the type's icon, or a model and its prefab would look the same.
            picture.paint(&painter, place);
            symbol.paint(&painter, {place.bottomRight() - QPoint{9, 12}, QSize{13, 13}});
        }
        QRect caption = caption_of(option.rect).adjusted(2, 3, -2, 0);
        caption.setBottom(option.rect.bottom());
        painter.setPen(colors::text);
        painter.drawText(caption, Qt::AlignHCenter | Qt::AlignTop,
                         in_two_lines(row.data().toString(), option.fontMetrics, caption.width()));
    }

    void paint_row(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& row) const {
        RenameDelegate::paint(&painter, option, row);
        if (query_->is_search()) {
            const int name_end =
                2 * asset_row_height + option.fontMetrics.horizontalAdvance(row.data().toString());
            const QRect rest = option.rect.adjusted(std::max(name_end, option.rect.width() / 2), 0, -4, 0);
            const QString folder = to_qt(folder_of(item_at(row).path));
            painter.setPen(colors::dim_text);
            painter.drawText(rest, Qt::AlignVCenter,
                             option.fontMetrics.elidedText(folder, Qt::ElideLeft, rest.width()));
        }
    }

    const AssetList* list_;
    const AssetQuery* query_;
};

}  // namespace

AssetList::AssetList(EditorContext& context, FileRequests& requests)
    : FileView(requests), model_(new AssetListModel{*this, context}) {
    setObjectName("asset_list");
    setModel(model_);
    setItemDelegate(new AssetDelegate{*this, query_, requests});
    setSelectionMode(ExtendedSelection);
    setUniformItemSizes(true);
    setIconSize({14, 14});
}

void AssetList::show_items(std::vector<AssetItem> items, const AssetQuery& query) {
    const bool same_place = query.folder == query_.folder && query.words == query_.words;
    query_ = query;
    viewport()->update();
    if (items == model_->items()) {
        return;
    }
    std::vector<std::string> selected;
    std::ranges::transform(selected_items(), std::back_inserter(selected), &AssetItem::path);
    const int scrolled = same_place ? verticalScrollBar()->value() : 0;
    model_->set_items(std::move(items));
    select(selected);
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

bool AssetList::select(std::span<const std::string> paths) {
    const std::set<std::string_view> wanted{paths.begin(), paths.end()};
    QItemSelection rows;
    for (int number = 0; const AssetItem& item : model_->items()) {
        if (const QModelIndex row = model_->index(number++); wanted.contains(item.path)) {
            rows.select(row, row);
        }
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty()) {
        selectionModel()->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
    }
    return std::cmp_equal(rows.size(), wanted.size());
}

void AssetList::show_as_icons(bool icons) {
    setViewMode(icons ? IconMode : ListMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSpacing(icons ? 2 : 0);
    setSelectionRectVisible(true);
    setDragDropMode(DragDrop);  // setViewMode() changes the drag settings, so restore them.
    viewport()->setAcceptDrops(true);
}

void AssetList::refresh_thumbnails() {
    model_->thumbnails().refresh();
}

std::optional<std::string> AssetList::background_folder() const {
    return query_.is_search() ? std::nullopt : std::optional{query_.folder};
}

void AssetList::paintEvent(QPaintEvent* event) {
    FileView::paintEvent(event);
    if (model_->items().empty()) {
        QPainter painter{viewport()};
        painter.setPen(colors::disabled_text);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         query_.is_search()
                             ? "Nothing in the project matches."
                             : "This folder is empty. Drop files here, or right-click to create one.");
    }
}

}  // namespace tenon::editor
