#include "editor/window/menus.hpp"

#include "editor/context/actions.hpp"
#include "editor/widgets/plain_text.hpp"

#include <QComboBox>
#include <QMainWindow>
#include <QMenuBar>
#include <algorithm>

namespace tenon::editor {
namespace {

class MenuTree {
public:
    explicit MenuTree(QMenuBar& bar) : bar_(&bar) {}

    /// Returns the menu at that path, creating it if necessary. Adds a separator if `group` differs from the
    /// previous item's.
    QMenu& open(const QString& path, int group) {
        Branch& branch = branches_[path];
        if (branch.menu == nullptr) {
            const qsizetype slash = path.lastIndexOf('/');
            const QString title = plain_caption(path.mid(slash + 1));
            branch.menu = slash < 0 ? bar_->addMenu(title) : open(path.left(slash), group).addMenu(title);
        }
        if (std::exchange(branch.group, group) != group && !branch.menu->isEmpty()) {
            branch.menu->addSeparator();
        }
        return *branch.menu;
    }

private:
    struct Branch {
        QMenu* menu = nullptr;
        int group = 0;
    };

    QMenuBar* bar_;
    std::map<QString, Branch> branches_;
};

/// Keeps text boxes from handling Ctrl+K and Ctrl+U as terminal-style delete keys, so that the editor's
/// shortcuts work. In an open drop-down list, letters search the list and are not shortcuts.
class ShortcutGuard final : public QObject {
public:
    explicit ShortcutGuard(QObject* parent) : QObject(parent) { qApp->installEventFilter(this); }

private:
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto& stroke = static_cast<QKeyEvent&>(*event);
        if (const QWidget* popup = QApplication::activePopupWidget();
            popup != nullptr && qobject_cast<QComboBox*>(popup->parentWidget()) != nullptr &&
            !stroke.text().isEmpty() && stroke.text().front().isPrint()) {
            event->accept();
            return true;
        }
        return stroke.matches(QKeySequence::DeleteEndOfLine) ||
               stroke.matches(QKeySequence::DeleteCompleteLine);
    }
};

/// Menus that are not listed come before Window.
std::pair<qsizetype, int> position_of(const Actions::Entry* entry) {
    static const QStringList order{"File", "Edit",  "Assets", "Entity", "Component", "View", "Play",
                                   "Code", "Debug", "Tools",  "",       "Window",    "Help"};
    const qsizetype index = order.indexOf(entry->settings.menu.section('/', 0, 0));
    return {index < 0 ? order.indexOf("") : index, entry->settings.group};
}

void fill_menu_bar(QMainWindow& window, const Actions& actions) {
    QMenuBar& bar = *window.menuBar();
    for (QMenu* old : bar.findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        old->close();
        old->deleteLater();
    }
    bar.clear();

    std::vector<const Actions::Entry*> listed;
    for (const Actions::Entry& entry : actions.all()) {
        if (entry.settings.scope == nullptr) {
            window.addAction(entry.action.get());
        }
        if (!entry.settings.menu.isEmpty()) {
            listed.push_back(&entry);
        }
    }
    std::ranges::stable_sort(listed, {}, &position_of);
    MenuTree menus{bar};
    for (const Actions::Entry* entry : listed) {
        QMenu& menu = menus.open(entry->settings.menu, entry->settings.group);
        menu.addAction(entry->action.get());
        menu.setToolTipsVisible(menu.toolTipsVisible() || !entry->settings.tooltip.isEmpty());
    }
    for (const QAction* root : bar.actions()) {
        QObject::connect(root->menu(), &QMenu::aboutToShow, &window, [&actions, title = root->text()] {
            actions.menu_will_open.notify(title);
            actions.update();
        });
    }
}

}  // namespace

void install_menus(QMainWindow& window, Actions& actions) {
    new ShortcutGuard{&window};
    fill_menu_bar(window, actions);
    QObject::connect(&window, &QObject::destroyed, [kept = actions.replaced.connect([&window, &actions] {
        fill_menu_bar(window, actions);
    })] {});
}

}  // namespace tenon::editor
