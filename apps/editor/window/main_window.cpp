#include "editor/window/main_window.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/documents/play_review.hpp"
#include "editor/documents/scene_closing.hpp"
#include "editor/help/help_actions.hpp"
#include "editor/palette/command_palette.hpp"
#include "editor/plugins/code_actions.hpp"
#include "editor/plugins/menu_actions.hpp"
#include "editor/prefabs/prefab_actions.hpp"
#include "editor/teamwork/team_banners.hpp"
#include "editor/theme/theme.hpp"
#include "editor/widgets/plain_text.hpp"
#include "editor/widgets/scene_title.hpp"
#include "editor/window/commands/edit_actions.hpp"
#include "editor/window/commands/play_actions.hpp"
#include "editor/window/commands/project_actions.hpp"
#include "editor/window/commands/scene_actions.hpp"
#include "editor/window/disk_banner.hpp"
#include "editor/window/docking.hpp"
#include "editor/window/menus.hpp"
#include "editor/window/status_bar.hpp"
#include "editor/window/toolbar.hpp"

#include <QCloseEvent>
#include <QScreen>
#include <QStyle>
#include <QToolBar>

namespace tenon::editor {
namespace {

constexpr std::string_view geometry_key = "window.geometry";

}  // namespace

MainWindow::MainWindow(EditorContext& context) : context_(&context) {
    setContextMenuPolicy(Qt::NoContextMenu);  // Qt's default menu offers to hide the toolbar.
    restore_geometry();
    context.start_journal();

    add_scene_actions(context, *this);
    add_edit_actions(context);
    add_project_actions(context, *this);
    add_play_actions(context, *this);
    add_play_review_action(context, *this);
    add_prefab_actions(context, *this);
    add_code_actions(context, *this);
    add_command_palette(context, *this);
    add_help_actions(context, *this);
    docking_ = std::make_unique<Docking>(*this, context);
    add_plugin_menu_actions(context, *this);

    install_menus(*this, context.actions());
    addToolBar(make_toolbar(context));
    std::vector banners{make_disk_banner(context), make_play_review_banner(context)};
    banners.append_range(make_team_banners(context));
    for (QToolBar* banner : banners) {
        addToolBarBreak();
        addToolBar(banner);
    }
    setStatusBar(make_status_bar(context));

    switching_ =
        context.switch_project.connect([this](const std::filesystem::path& path) { leave_for(path); });
    refresh_ = context.refresh.connect([this] {
        show_title();
        show_play_state();
    });
    context.refresh.notify();
}

MainWindow::~MainWindow() {
    // Otherwise a text box would commit its value while its panel is being destroyed.
    context_->finish_typing.notify();
}

void MainWindow::leave_for(const std::filesystem::path& path) {
    next_ = path;
    close();
    next_.reset();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (context_->workspace().long_work().running()) {
        event->ignore();
        return;
    }
    context_->finish_typing.notify();
    if (!may_close_scenes(*context_, *this)) {
        event->ignore();
        return;
    }
    context_->view_state().set(geometry_key, Value::string(saveGeometry().toBase64().toStdString()));
    docking_->remember_layout();
    closed.notify(next_);
}

void MainWindow::restore_geometry() {
    const Value saved = context_->view_state().get(geometry_key);
    if (!restoreGeometry(QByteArray::fromBase64(QByteArrayView{saved.text()}.toByteArray()))) {
        constexpr QSize wanted{1600, 940};
        resize(wanted.boundedTo(screen()->availableSize()));
        if (size() != wanted) {  // The window frame would push the status bar off the screen.
            setWindowState(Qt::WindowMaximized);
        }
    }
}

void MainWindow::show_play_state() {
    const bool in_play = context_->workspace().play_mode().state() != PlayState::editing;
    if (std::exchange(tinted_, in_play) == in_play) {
        return;
    }
    set_role(*this, in_play ? "playing" : "");
    // Style sheets do not react to a change in an ancestor's property. Only the frames are restyled, because
    // restyling the panels' contents would be slow.
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (widget->parent() == this || widget->objectName() == "tabsContainerWidget" ||
            QByteArrayView{widget->metaObject()->className()}.startsWith("ads::") ||
            widget->inherits("QSplitterHandle")) {
            widget->style()->unpolish(widget);
            widget->style()->polish(widget);
            widget->update();
        }
    }
}

void MainWindow::show_title() {
    QStringList scenes;
    for (const OpenScene* scene : context_->workspace().stages().open_documents()) {
        scenes.append(marked_title(*scene));
    }
    QString title = scenes.join(", ") + " – " + to_qt(context_->workspace().project().name()) + " – Tenon";
    setWindowTitle(title.replace("[*]", "[*][*]"));  // Escapes Qt's [*] placeholder.
}

}  // namespace tenon::editor
