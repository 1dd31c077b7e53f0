#include "editor/profiler/profile_table.hpp"

#include <QHeaderView>
#include <ranges>

namespace tenon::editor {
namespace {

QString profile_path_of(const QTreeWidgetItem* item) {
    return item != nullptr ? profile_path_of(item->parent()) + '\n' + item->text(0) : QString{};
}

}  // namespace

ProfileTable::ProfileTable() {
    setObjectName("profiler.table");
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAutoScroll(false);
    setIndentation(14);
    header()->setStretchLastSection(false);
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { collapsed_.insert(profile_path_of(item)); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { collapsed_.erase(profile_path_of(item)); });
}

void ProfileTable::show_lines(const QStringList& columns, const std::vector<ProfileLine>& lines) {
    if (std::exchange(columns_, columns) != columns) {
        clear();
        setColumnCount(static_cast<int>(columns.size()));
        setHeaderLabels(columns);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        for (int column = 1; column < columnCount(); ++column) {
            headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            header()->resizeSection(column, 0);
        }
    }
    setRootIsDecorated(
        std::ranges::any_of(lines, [](const ProfileLine& line) { return !line.children.empty(); }));
    const QString selected = selectedItems().isEmpty() ? QString{} : profile_path_of(selectedItems().front());
    clearSelection();
    const QSignalBlocker not_by_the_user{this};
    fill(*invisibleRootItem(), lines, selected);
    for (int column = 1; column < columnCount(); ++column) {  // They only grow, so that they do not jitter.
        constexpr int gap = 8;
        header()->resizeSection(column, std::max({columnWidth(column), header()->sectionSizeHint(column),
                                                  sizeHintForColumn(column) + gap}));
    }
}

void ProfileTable::fill(QTreeWidgetItem& parent, const std::vector<ProfileLine>& lines,
                        const QString& selected) {
    while (parent.childCount() > std::ssize(lines)) {
        const std::unique_ptr<QTreeWidgetItem> spare{parent.takeChild(parent.childCount() - 1)};
    }
    while (parent.childCount() < std::ssize(lines)) {
        parent.addChild(new QTreeWidgetItem);
    }
    for (const auto& [row, line] : std::views::enumerate(lines)) {
        QTreeWidgetItem& item = *parent.child(static_cast<int>(row));
        for (int column = 0; column < line.cells.size(); ++column) {
            item.setText(column, line.cells[column]);
            item.setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        fill(item, line.children, selected);
        const QString path = profile_path_of(&item);
        item.setExpanded(!collapsed_.contains(path));
        if (path == selected) {
            item.setSelected(true);
        }
    }
}

}  // namespace tenon::editor
