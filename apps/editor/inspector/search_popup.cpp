#include "editor/inspector/search_popup.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/inspector/parts.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace tenon::editor {
namespace {

/// Draws a choice's detail text, or a folder's arrow, at the right end of the row.
class ChoiceDelegate final : public QStyledItemDelegate {
public:
    ChoiceDelegate(QObject& parent, const SearchResults& results)
        : QStyledItemDelegate(&parent), results_(&results) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const SearchChoice& choice = results_->choices.at(static_cast<std::size_t>(index.row()));
        const QRect rest =
            option.rect.adjusted(option.fontMetrics.horizontalAdvance(choice.title) + 40, 0, -6, 0);
        if (!choice.folder.empty()) {
            icon("chevron-right", colors::dim_text)
                .paint(painter, {rest.right() - 10, rest.center().y() - 4, 10, 10});
        }
        painter->save();
        painter->setPen(colors::dim_text);
        painter->drawText(rest, Qt::AlignRight | Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(choice.detail, Qt::ElideLeft, rest.width()));
        painter->restore();
    }

private:
    const SearchResults* results_;
};

class SearchPopup final : public QFrame {
public:
    SearchPopup(EditorContext& context, QWidget& anchor, SearchSource source)
        : QFrame(&anchor, Qt::Popup), source_(std::move(source)),
          closing_(context.finish_typing.connect([this] { close(); })) {
        setObjectName("search_popup");
        set_role(*this, "popup");
        resize(std::max(anchor.width(), 280), 320);
        search_->setObjectName("search_popup.text");
        search_->setPlaceholderText("Search");
        search_->addAction(icon("magnifying-glass", colors::dim_text), QLineEdit::LeadingPosition);
        search_->installEventFilter(this);
        back_->setIcon(icon("chevron-left", colors::dim_text));
        back_->setIconSize({11, 11});
        back_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        back_->setFocusPolicy(Qt::NoFocus);
        make_elastic(*back_);
        list_->setObjectName("search_popup.list");
        list_->setItemDelegate(new ChoiceDelegate{*this, results_});
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setMouseTracking(true);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

        QVBoxLayout* column = make_column_layout(*this, 4);
        column->setContentsMargins(6, 6, 6, 6);
        for (QWidget* widget : std::initializer_list<QWidget*>{search_, back_, list_, note_}) {
            column->addWidget(widget);
        }
        connect(search_, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(back_, &QToolButton::clicked, this, [this] { leave_folder(); });
        connect(list_, &QListWidget::entered, list_, &QListWidget::setCurrentIndex);
        connect(list_, &QListWidget::clicked, this,
                [this](const QModelIndex& index) { choose(index.row()); });
        fill();
        search_->setFocus();
    }

private:
    void fill(const std::string& left_folder = {}) {
        list_->clear();
        results_ = source_(search_->text().toStdString(), folder_);
        int current = 0;
        for (const SearchChoice& choice : results_.choices) {
            if ((choice.is_current && search_->text().isEmpty()) ||
                (!left_folder.empty() && choice.folder == left_folder)) {
                current = list_->count();
            }
            list_->addItem(new QListWidgetItem{choice.icon, choice.title});
        }
        list_->setCurrentRow(current);
        back_->setText(plain_caption(to_qt(folder_)));
        back_->setVisible(!folder_.empty() && search_->text().isEmpty());
        note_->set_text(results_.choices.empty()
                            ? "Nothing matches."
                            : to_qt(concat(results_.left_out, " more; type to narrow the list.")));
        note_->setVisible(results_.choices.empty() || results_.left_out > 0);
    }

    [[nodiscard]] const SearchChoice* choice_at(int row) const {
        return row >= 0 ? &results_.choices.at(static_cast<std::size_t>(row)) : nullptr;
    }

    void choose(int row) {
        if (const SearchChoice* choice = choice_at(row); choice != nullptr && choice->choose) {
            close();
            choice->choose();
        } else if (choice != nullptr) {
            folder_ = choice->folder;
            fill();
        }
    }

    void leave_folder() {
        const std::size_t slash = folder_.rfind('/');
        fill(std::exchange(folder_, folder_.substr(0, slash == std::string::npos ? 0 : slash)));
    }

    bool eventFilter(QObject* /*search*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) {
            return false;
        }
        const int key = static_cast<QKeyEvent*>(event)->key();
        const bool browsing = search_->text().isEmpty();
        const SearchChoice* current = choice_at(list_->currentRow());
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(list_, event);
        } else if (key == Qt::Key_Return || key == Qt::Key_Enter ||
                   (key == Qt::Key_Right && browsing && current != nullptr && !current->choose)) {
            choose(list_->currentRow());
        } else if ((key == Qt::Key_Left || key == Qt::Key_Backspace) && browsing && !folder_.empty()) {
            leave_folder();
        } else {
            return false;
        }
        return true;
    }

    SearchSource source_;
    SearchResults results_;
    std::string folder_;
    QLineEdit* search_ = new QLineEdit;
    QToolButton* back_ = new QToolButton;
    QListWidget* list_ = new QListWidget;
    Caption* note_ = new Caption;
    Connection closing_;
};

}  // namespace

void open_search_popup(EditorContext& context, QWidget& anchor, SearchSource source) {
    context.finish_typing.notify();
    show_beside(*new SearchPopup{context, anchor, std::move(source)}, anchor);
}

}  // namespace tenon::editor
