#include "editor/projects/start_window.hpp"

#include "editor/projects/project_choice.hpp"
#include "editor/projects/recent_projects.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"
#include "project/project.hpp"

#include <QDialog>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace tenon::editor {
namespace {

namespace fs = std::filesystem;

constexpr int folder_role = Qt::UserRole;

/// Draws a project's name, with its folder below.
class ProjectRow final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect row = option.rect.adjusted(12, 9, -12, -9);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {row.left(), row.center().y() - 11, 24, 24});
        const QRect words = row.adjusted(38, 0, 0, 0);
        const auto write = [&](int role, QColor color, Qt::Alignment alignment) {
            painter->setPen(color);
            painter->drawText(
                words, static_cast<int>(alignment),
                option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideMiddle, words.width()));
        };
        write(Qt::DisplayRole, colors::text, Qt::AlignTop);
        write(folder_role, colors::dim_text, Qt::AlignBottom);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override {
        return {0, 52};
    }
};

class StartWindow final : public QDialog {
public:
    StartWindow() {
        setObjectName("start_window");
        setWindowTitle("Tenon");
        resize(760, 460);
        auto* row = new QHBoxLayout{this};
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addWidget(make_side());
        row->addLayout(make_recent(), 1);
        list_projects();
    }

    [[nodiscard]] const std::optional<fs::path>& chosen() const { return chosen_; }

private:
    QWidget* make_side() {
        auto* side = new QFrame;
        side->setFixedWidth(230);
        set_role(*side, "side");
        auto* logo = new QLabel;
        logo->setPixmap(icon("cube", colors::accent_text).pixmap(QSize{56, 56}, devicePixelRatio()));
        QLabel* name = plain_label("Tenon");
        set_role(*name, "headline");

        auto* column = new QVBoxLayout{side};
        column->setContentsMargins(24, 48, 24, 24);
        column->setSpacing(8);
        column->addWidget(logo, 0, Qt::AlignHCenter);
        column->addWidget(name, 0, Qt::AlignHCenter);
        column->addSpacing(28);
        column->addWidget(make_button("New Project…", QKeySequence::New, &ask_for_new_project));
        column->addWidget(make_button("Open Project…", QKeySequence::Open, &ask_for_project));
        column->addStretch();
        return side;
    }

    QPushButton* make_button(const QString& text, const QKeySequence& keys,
                             std::optional<fs::path> (*ask)(QWidget&)) {
        auto* button = new QPushButton{text};
        button->setShortcut(keys);
        button->setToolTip(keys.toString(QKeySequence::NativeText));
        connect(button, &QPushButton::clicked, this, [this, ask] { choose(ask(*this)); });
        return button;
    }

    QLayout* make_recent() {
        QLabel* heading = plain_label("Recent Projects");
        set_role(*heading, "title");
        set_role(*none_, "dim");
        list_->setObjectName("recent_projects");
        list_->setItemDelegate(new ProjectRow{list_});
        connect(list_, &QListWidget::itemClicked, this, [this] { open_current(); });

        auto* forget = new QAction{"Remove From This List", list_};
        forget->setShortcut(QKeySequence::Delete);
        connect(forget, &QAction::triggered, this, [this] {
            forget_project(current_folder());
            list_projects();
        });
        list_->addAction(forget);
        list_->setContextMenuPolicy(Qt::ActionsContextMenu);

        auto* column = new QVBoxLayout;
        column->setContentsMargins(20, 20, 20, 20);
        column->setSpacing(10);
        column->addWidget(heading);
        column->addWidget(none_, 1, Qt::AlignCenter);
        column->addWidget(list_, 1);
        return column;
    }

    void list_projects() {
        list_->clear();
        for (const QString& folder : recent_projects()) {
            const Result<Project> project = Project::find(to_path(folder));
            auto* item = project
                             ? new QListWidgetItem{icon("cube", colors::accent_text), to_qt(project->name())}
                             : new QListWidgetItem{icon(Severity::warning),
                                                   QString{folder.section('/', -1) + " (cannot be opened)"}};
            item->setData(folder_role, folder);
            list_->addItem(item);
        }
        none_->setVisible(list_->count() == 0);
        list_->setVisible(list_->count() > 0);
        if (list_->count() > 0) {
            list_->setCurrentRow(0);
            list_->setFocus();
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (list_->hasFocus() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            open_current();
        } else {
            QDialog::keyPressEvent(event);
        }
    }

    [[nodiscard]] QString current_folder() const {
        return list_->currentIndex().data(folder_role).toString();
    }
    void open_current() { choose(checked_project(*this, to_path(current_folder()))); }

    void choose(std::optional<fs::path> folder) {
        chosen_ = std::move(folder);
        if (chosen_) {
            accept();
        }
    }

    QListWidget* list_ = new QListWidget;
    QLabel* none_ = plain_label("The projects that you open will be listed here.");
    std::optional<fs::path> chosen_;
};

}  // namespace

std::optional<fs::path> run_start_window() {
    StartWindow window;
    window.exec();
    return window.chosen();
}

}  // namespace tenon::editor
