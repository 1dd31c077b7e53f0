#include "editor/console/message_view.hpp"

#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QFontDatabase>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tenon::editor {
namespace {

using MessageRow = MessageList::Row;

constexpr int repeats_role = Qt::UserRole;

QString first_line(std::string_view text) {
    constexpr std::size_t wider_than_any_screen = 1000;
    text = text.substr(0, wider_than_any_screen);
    const std::size_t end = text.find('\n');
    return to_qt(text.substr(0, end)) + (end == std::string_view::npos ? "" : " …");
}

QIcon icon_of(const MessageList::Message& message) {
    if (message.kind == MessageKind::logged || message.diagnostic.severity != Severity::info) {
        return icon(message.diagnostic.severity);
    }
    // An invisible icon keeps the rows of a value aligned with the others.
    return icon("chevron-right",
                message.kind == MessageKind::prompt_input ? colors::accent_text : QColor{Qt::transparent});
}

class RepeatsBadge final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QString repeats = index.data(repeats_role).toString();
        if (repeats.isEmpty()) {
            return;
        }
        QRect badge = option.rect.adjusted(0, 3, -6, -3);
        badge.setLeft(badge.right() - option.fontMetrics.horizontalAdvance(repeats) - 14);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(colors::hover);
        painter->drawRoundedRect(badge, badge.height() / 2.0, badge.height() / 2.0);
        painter->setPen(colors::text);
        painter->drawText(badge, Qt::AlignCenter, repeats);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        return {0,
                QStyledItemDelegate::sizeHint(option, index).height()};  // Width 0 fits the row to the list.
    }
};

}  // namespace

QFont code_font() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(12);
    return font;
}

class MessageView::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const MessageRow& at(int row) const { return rows_.at(static_cast<std::size_t>(row)); }

    /// Returns the row with that serial number, or the following row if it has been removed.
    [[nodiscard]] int row_from(std::uint64_t serial) const {
        return static_cast<int>(std::ranges::lower_bound(rows_, serial, {}, &MessageRow::serial) -
                                rows_.begin());
    }

    void replace(std::vector<MessageRow> rows, bool with_repeats) {
        layoutAboutToBeChanged();
        const std::vector<MessageRow> old = std::exchange(rows_, std::move(rows));
        with_repeats_ = with_repeats;
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& kept : before) {
            const std::uint64_t serial = old.at(static_cast<std::size_t>(kept.row())).serial;
            const QModelIndex moved = index(row_from(serial));
            after.append(moved.isValid() && at(moved.row()).serial == serial ? moved : QModelIndex{});
        }
        changePersistentIndexList(before, after);
        layoutChanged();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const MessageList::Message& message = *at(index.row()).message;
        switch (role) {
        case Qt::DisplayRole:
            return first_line(message.text);
        case Qt::DecorationRole:
            return icon_of(message);
        case Qt::FontRole:
            return message.kind != MessageKind::logged ? QVariant{code_font()} : QVariant{};
        case Qt::ForegroundRole:
            return message.kind == MessageKind::prompt_input ? QVariant{colors::accent_text} : QVariant{};
        case repeats_role:
            return with_repeats_ && message.times > 1 ? QString::number(message.times) : QString{};
        default:
            return {};
        }
    }

private:
    std::vector<MessageRow> rows_;
    bool with_repeats_ = false;
};

MessageView::MessageView() : model_(new Model{this}) {
    setModel(model_);
    setItemDelegate(new RepeatsBadge{this});
    setUniformItemSizes(true);
    setAlternatingRowColors(true);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize({14, 14});
}

void MessageView::show_rows(std::vector<MessageRow> rows, bool with_repeats) {
    const bool at_end = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    const QModelIndex top = indexAt({});
    const std::uint64_t top_serial = top.isValid() ? model_->at(top.row()).serial : 0;
    model_->replace(std::move(rows), with_repeats);
    if (at_end) {
        scrollToBottom();
    } else {
        scrollTo(model_->index(model_->row_from(top_serial)), PositionAtTop);
    }
}

std::shared_ptr<const MessageList::Message> MessageView::message_at(const QModelIndex& index) const {
    return index.isValid() ? model_->at(index.row()).message : nullptr;
}

PlayFrame MessageView::frame_at(const QModelIndex& index) const {
    const MessageRow& row = model_->at(index.row());
    return row.stands_for_repeats ? row.message->first_when : row.when;
}

QString MessageView::selected_text() const {
    QModelIndexList selected = selectedIndexes();
    std::ranges::sort(selected, {}, &QModelIndex::row);
    QStringList lines;
    for (const QModelIndex& index : selected) {
        lines.append(to_qt(message_at(index)->text));
    }
    return lines.join('\n');
}

}  // namespace tenon::editor
