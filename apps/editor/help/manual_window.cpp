#include "editor/help/manual_window.hpp"

#include "editor/help/manual_pages.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QListWidget>
#include <QScreen>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace tenon::editor {
namespace {

constexpr const char* contents_link = "README.md";
constexpr int link_role = Qt::UserRole;
constexpr int excerpt_role = Qt::UserRole + 1;
constexpr int side_bar_width = 320;

/// Draws a row as its title, with the excerpt of a search result below it.
class ManualRowDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override {
        const int lines = index.data(excerpt_role).toString().isEmpty() ? 1 : 3;
        return {0, (lines * option.fontMetrics.lineSpacing()) + (2 * padding)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colors::selection);
        }
        const QRect inner = option.rect.marginsRemoved({padding, padding, padding, padding});
        painter->setPen(colors::text);
        painter->drawText(
            inner, Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, inner.width()));
        painter->setPen(colors::dim_text);
        painter->drawText(inner.adjusted(0, option.fontMetrics.lineSpacing(), 0, 0), Qt::TextWordWrap,
                          index.data(excerpt_role).toString());
    }

private:
    static constexpr int padding = 5;
};

QToolButton* navigation_button(const char* name, const char* icon_name, const QString& tooltip) {
    auto* button = new QToolButton;
    button->setObjectName(QString{"manual."} + name);
    button->setIcon(icon(icon_name));
    button->setToolTip(tooltip);
    button->setAccessibleName(tooltip);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

}  // namespace

ManualWindow::ManualWindow(QWidget& parent)
    : QWidget(&parent, Qt::Window), back_(navigation_button("back", "arrow-left", "Back (Alt+Left)")),
      query_(new QLineEdit), list_(new QListWidget), view_(new ManualView) {
    setObjectName("manual");
    setWindowTitle("Tenon Manual");
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(QSize{1200, 820}.boundedTo(screen()->availableSize()));
    view_->setObjectName("manual.page");
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(make_side_bar());
    row->addWidget(view_, 1);

    moved_ = view_->moved.connect([this] {
        back_->setEnabled(view_->can_go_back());
        if (query_->text().trimmed().isEmpty()) {
            fill_list();
        }
    });
}

QLayout* ManualWindow::make_side_bar() {
    back_->setEnabled(false);
    back_->setShortcut(QKeySequence{"Alt+Left"});
    connect(back_, &QToolButton::clicked, this, [this] { view_->go_back(); });
    QToolButton* contents = navigation_button("contents", "house", "Contents");
    connect(contents, &QToolButton::clicked, this, [this] { open(contents_link); });

    query_->setObjectName("manual.query");
    query_->setPlaceholderText("Search the manual");
    query_->setClearButtonEnabled(true);
    query_->addAction(icon("magnifying-glass", colors::dim_text), QLineEdit::LeadingPosition);
    query_->setFixedWidth(side_bar_width - 60);
    connect(query_, &QLineEdit::textChanged, this, [this] { fill_list(); });

    list_->setObjectName("manual.list");
    list_->setFixedWidth(side_bar_width);
    list_->setItemDelegate(new ManualRowDelegate{list_});
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Queued, because opening a link may rebuild the list.
    connect(list_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (const QString link = item->data(link_role).toString(); !link.isEmpty()) {
            QTimer::singleShot(0, this, [this, link] { open_row(link); });
        }
    });

    auto* top = new QHBoxLayout;
    top->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{back_, contents, query_}) {
        top->addWidget(widget);
    }
    auto* column = new QVBoxLayout;
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(8);
    column->addLayout(top);
    column->addWidget(list_);
    return column;
}

void ManualWindow::open(const QString& link) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    if (!link.isEmpty() || view_->location().isEmpty()) {
        query_->clear();
        view_->open(link.isEmpty() ? contents_link : link);
    }
    query_->setFocus();
    query_->selectAll();
}

void ManualWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        list_->setCurrentRow(
            std::max(0, std::min(list_->currentRow() + (key == Qt::Key_Up ? -1 : 1), list_->count() - 1)));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && list_->currentItem() != nullptr) {
        list_->itemClicked(list_->currentItem());
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        view_->verticalScrollBar()->triggerAction(key == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                        : QScrollBar::SliderPageStepAdd);
    } else if (event->matches(QKeySequence::Find) || key == Qt::Key_F1) {
        open({});
    } else if (key == Qt::Key_Escape || event->matches(QKeySequence::Close)) {
        close();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void ManualWindow::fill_list() {
    list_->clear();
    if (query_->text().trimmed().isEmpty()) {
        for (const auto& [block, anchor] : manual_headings(*view_->document())) {
            QUrl link = view_->location();
            link.setFragment(anchor);
            add_row(QString(qsizetype{3} * (block.blockFormat().headingLevel() - 1), ' ') + block.text(),
                    link.toString(QUrl::FullyEncoded));
            if (link == view_->location()) {
                list_->setCurrentRow(list_->count() - 1);
            }
        }
        return;
    }
    if (!search_) {
        search_.emplace(manual_folder());
    }
    const QStringList terms = search_->terms_of(query_->text());
    for (const ManualSection* section : search_->find(query_->text())) {
        const bool is_first = section->heading == section->page_title;
        add_row(is_first ? section->heading : section->page_title + " › " + section->heading, section->link,
                section->excerpt(terms));
    }
    if (list_->count() == 0) {
        add_row("No page has these words.", {});
    } else {
        list_->setCurrentRow(0);
    }
}

void ManualWindow::open_row(const QString& link) {
    view_->open(link);
    if (search_) {
        view_->highlight(search_->terms_of(query_->text()));
    }
}

void ManualWindow::add_row(const QString& text, const QString& link, const QString& excerpt) {
    auto* item = new QListWidgetItem{text, list_};
    item->setData(link_role, link);
    item->setData(excerpt_role, excerpt);
    item->setFlags(link.isEmpty() ? Qt::NoItemFlags : item->flags());
}

}  // namespace tenon::editor
