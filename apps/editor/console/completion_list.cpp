#include "editor/console/completion_list.hpp"

#include "editor/theme/colors.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QHeaderView>
#include <QScreen>

namespace tenon::editor {

CompletionList::CompletionList(QWidget& input) : QTreeWidget(&input) {
    setObjectName("console.completions");
    setWindowFlags(Qt::ToolTip);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setFocusPolicy(Qt::NoFocus);
    setStyleSheet(QString{"QTreeView { background: %1; border: 1px solid %2; }"}.arg(colors::header.name(),
                                                                                     colors::hover.name()));
    setFont(input.font());
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CompletionList::show_items(std::span<const PromptCompletion> items, const QRect& word) {
    constexpr int most_rows = 10;
    constexpr int widest_column = 320;
    constexpr int gap = 20;
    clear();
    navigated_ = false;
    std::array<int, 2> widths{};
    for (const PromptCompletion& completion : items) {
        auto* item = new QTreeWidgetItem{this, {to_qt(completion.text), to_qt(completion.detail)}};
        item->setForeground(1, colors::dim_text);
        for (const int column : {0, 1}) {
            int& widest = widths.at(static_cast<std::size_t>(column));
            widest =
                std::clamp(fontMetrics().horizontalAdvance(item->text(column)) + gap, widest, widest_column);
        }
    }
    setCurrentItem(topLevelItem(0));
    ensurePolished();
    header()->resizeSection(0, widths[0]);
    const int border = 2 * frameWidth();
    QRect area{0, 0, widths[0] + widths[1] + gap + border,
               (std::min(topLevelItemCount(), most_rows) * sizeHintForRow(0)) + border};
    const QRect room = parentWidget()->screen()->availableGeometry();
    area.moveBottomLeft(word.topLeft() - QPoint{4, 6});
    if (area.top() < room.top()) {
        area.moveTop(word.bottom() + 6);
    }
    area.moveRight(std::min(area.right(), room.right()));
    setFixedSize(area.size());
    move(area.topLeft());
    show();
}

void CompletionList::move_by(int rows) {
    const int count = topLevelItemCount();
    setCurrentItem(topLevelItem((currentIndex().row() + rows + count) % count));
    navigated_ = true;
}

}  // namespace tenon::editor
