#include "editor/palette/command_palette.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QHeaderView>
#include <QTreeWidget>

namespace tenon::editor {
namespace {

constexpr std::string_view own_id = "window.command_palette";
constexpr int id_role = Qt::UserRole;

bool has_letters_in_order(const QString& text, const QString& letters) {
    qsizetype next = 0;
    return std::ranges::all_of(letters, [&](QChar letter) {
        next = text.indexOf(letter, next, Qt::CaseInsensitive) + 1;
        return next > 0;
    });
}

/// Scores a match, where lower is better. Returns nothing unless every word of the query matches the action's
/// name or its place in the menus.
std::optional<int> distance(const QString& query, const QString& name, const QString& place) {
    int sum = name.compare(query.trimmed(), Qt::CaseInsensitive) == 0 ? -1 : 0;
    for (const QString& word : query.split(' ', Qt::SkipEmptyParts)) {
        const std::array matches{name.startsWith(word, Qt::CaseInsensitive),
                                 name.contains(' ' + word, Qt::CaseInsensitive),
                                 place.contains(word, Qt::CaseInsensitive),
                                 name.contains(word, Qt::CaseInsensitive), has_letters_in_order(name, word)};
        const auto* best = std::ranges::find(matches, true);
        if (best == matches.end()) {
            return std::nullopt;
        }
        sum += static_cast<int>(best - matches.begin());
    }
    return sum;
}

/// Returns a blank icon, which keeps the names aligned.
QIcon no_icon() {
    QPixmap blank{32, 32};
    blank.fill(Qt::transparent);
    return blank;
}

QString place_of(const ActionSettings& settings) {
    return settings.menu.isEmpty() ? to_qt(spelled_out(settings.id.substr(0, settings.id.find('.'))))
                                   : QString{settings.menu}.replace("/", " › ");
}

class CommandPalette final : public QFrame {
public:
    CommandPalette(Actions& actions, QWidget& window) : QFrame(&window, Qt::Popup), actions_(&actions) {
        setObjectName("command_palette");
        set_role(*this, "popup");
        query_->setPlaceholderText("Type a command");
        query_->addAction(icon("magnifying-glass", colors::dim_text), QLineEdit::LeadingPosition);
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setIconSize({14, 14});
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->resizeSection(1, 170);
        list_->header()->resizeSection(2, 110);
        auto* column = new QVBoxLayout{this};
        column->setContentsMargins(8, 8, 8, 8);
        column->addWidget(query_);
        column->addWidget(list_);
        connect(query_, &QLineEdit::textChanged, this, [this] { list_matches(); });
        connect(list_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) { run(item); });
    }

    void open() {
        const QWidget& window = *parentWidget();
        resize(QSize{620, 400}.boundedTo(window.size()));
        move(window.mapToGlobal(QPoint{(window.width() - width()) / 2, 70}));
        actions_->update();
        query_->clear();
        list_matches();
        show();
        query_->setFocus();
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        switch (event->key()) {
        case Qt::Key_Up:
            move_by(-1);
            break;
        case Qt::Key_Down:
            move_by(1);
            break;
        case Qt::Key_Return:
        case Qt::Key_Enter:
            run(list_->currentItem());
            break;
        default:
            QFrame::keyPressEvent(event);  // This closes the popup on Escape.
        }
    }

    /// Blocks the editor's shortcuts while the palette is open.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            event->accept();
            return true;
        }
        return QFrame::event(event);
    }

    void move_by(int rows) {
        QTreeWidgetItem* next = list_->topLevelItem(list_->currentIndex().row() + rows);
        if (next != nullptr && !next->isDisabled()) {
            list_->setCurrentItem(next);
        }
    }

    /// Lists the matching actions. Enabled actions come first, sorted by best match and then by most recent
    /// use.
    void list_matches() {
        std::multimap<std::tuple<bool, int, qsizetype>, QTreeWidgetItem*> ranked;
        for (const auto& [settings, action] : actions_->all()) {
            const QString name = settings.current_text ? settings.current_text() : settings.text;
            const std::optional<int> away = distance(query_->text(), name, place_of(settings));
            if (!away || !action->isVisible() || settings.id == own_id) {
                continue;
            }
            auto* item = new QTreeWidgetItem{
                {name, place_of(settings), action->shortcut().toString(QKeySequence::NativeText)}};
            item->setData(0, id_role, to_qt(settings.id));
            item->setIcon(0, action->icon().isNull() ? no_icon() : action->icon());
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
            item->setDisabled(!action->isEnabled());
            for (const int column : {1, 2}) {
                item->setForeground(column, action->isEnabled() ? colors::dim_text : colors::disabled_text);
            }
            ranked.emplace(std::tuple{!action->isEnabled(), *away, -used_.indexOf(to_qt(settings.id))}, item);
        }
        list_->clear();
        for (const auto& [rank, item] : ranked) {
            list_->addTopLevelItem(item);
        }
        move_by(1);
    }

    void run(const QTreeWidgetItem* item) {
        if (item == nullptr || item->isDisabled()) {
            return;
        }
        const QString id = item->data(0, id_role).toString();
        used_.removeAll(id);
        used_.append(id);
        close();  // Close first, so that focus is restored before the action runs.
        actions_->run(id.toStdString());
    }

    Actions* actions_;
    QLineEdit* query_ = new QLineEdit;
    QTreeWidget* list_ = new QTreeWidget;
    QStringList used_;  // The ids of used actions, with the most recent last.
};

}  // namespace

void add_command_palette(EditorContext& context, QWidget& window) {
    auto* palette = new CommandPalette{context.actions(), window};
    context.actions().add({.id = std::string{own_id},
                           .text = "Command Palette…",
                           .icon = "magnifying-glass",
                           .shortcuts = {"Ctrl+K"},
                           .menu = "Window",
                           .group = 5,
                           .run = [palette] { palette->open(); }});
}

}  // namespace tenon::editor
