#include "editor/window/docking.hpp"

#include "editor/context/editor_context.hpp"
#include "editor/theme/icons.hpp"
#include "editor/window/panels.hpp"

#include <tenon/text.hpp>

#include <DockAreaWidget.h>
#include <DockManager.h>
#include <DockSplitter.h>
#include <DockWidget.h>
#include <DockWidgetTab.h>
#include <IconProvider.h>

#include <QApplication>
#include <QMainWindow>

namespace tenon::editor {
namespace {

using Docks = ads::CDockManager;

constexpr std::string_view layout_key = "window.layout";

/// A layout saved with a different set of panels is ignored, because it would leave out the new ones.
int layout_version() {
    return static_cast<int>(panel_types().size());
}

Docks* make_docks(QMainWindow& window) {
    Docks::setConfigFlags(Docks::OpaqueSplitterResize | Docks::XmlCompressionEnabled |
                          Docks::FocusHighlighting | Docks::ActiveTabHasCloseButton |
                          Docks::TabCloseButtonIsToolButton | Docks::MiddleMouseButtonClosesTab |
                          Docks::DockAreaHasTabsMenuButton | Docks::DockAreaDynamicTabsMenuButtonVisibility |
                          Docks::DragPreviewShowsContentPixmap | Docks::FloatingContainerHasWidgetTitle);
    Docks::iconProvider().registerCustomIcon(ads::TabCloseIcon, icon("xmark", colors::disabled_text));
    Docks::iconProvider().registerCustomIcon(ads::DockAreaMenuIcon, icon("caret-down", colors::dim_text));
    auto* docks = new Docks{&window};
    docks->setStyleSheet({});  // The library's style sheet would override the theme.
    return docks;
}

void bring_forward(ads::CDockWidget& dock) {
    dock.toggleView(true);
    dock.raise();
    dock.window()->activateWindow();
    dock.widget()->setFocus();
}

}  // namespace

Docking::Docking(QMainWindow& window, EditorContext& context)
    : context_(&context), docks_(make_docks(window)) {
    for (const PanelType& type : panel_types()) {
        QWidget* panel = type.make(context);
        panel->setObjectName(type.id);
        auto* dock = new ads::CDockWidget{type.title};
        dock->setIcon(icon(type.icon, colors::dim_text));
        dock->setWidget(panel, ads::CDockWidget::ForceNoScrollArea);
        dock->setMinimumSizeHintMode(ads::CDockWidget::MinimumSizeHintFromContentMinimumSize);
        docks_->addDockWidgetTab(ads::CenterDockWidgetArea, dock);
        QObject::connect(dock->tabWidget(), &ads::CDockWidgetTab::clicked, panel, [panel] {
            if (!panel->isAncestorOf(QApplication::focusWidget())) {
                panel->setFocus();
            }
        });
        context.actions().add({.id = concat("window.", type.id),
                               .text = type.title,
                               .icon = type.icon,
                               .shortcuts = {type.shortcut},
                               .menu = "Window",
                               .group = 10,
                               .run = [dock] { bring_forward(*dock); }});
    }
    context.actions().add({.id = "window.reset_layout",
                           .text = "Reset Layout",
                           .icon = "table-columns",
                           .menu = "Window",
                           .group = 90,
                           .run = [this] {
                               plugin_docks_->close_all();
                               lay_out_by_default();
                           }});
    lay_out_by_default();
    plugin_docks_.emplace(context, *docks_);
    restore_layout();
}

Docking::~Docking() {
    delete docks_;  // This also deletes floating panels, which would outlive the context.
}

void Docking::lay_out_by_default() {
    std::map<Place, ads::CDockAreaWidget*> areas;
    const auto fill = [&](Place place, ads::DockWidgetArea side, ads::CDockAreaWidget* beside) {
        for (const PanelType& type : panel_types()) {
            if (type.place != place) {
                continue;
            }
            ads::CDockWidget* dock = docks_->findDockWidget(type.title);
            dock->toggleView(true);
            docks_->removeDockWidget(dock);
            ads::CDockAreaWidget*& area = areas[place];
            area = area != nullptr ? docks_->addDockWidgetTabToArea(dock, area)
                                   : docks_->addDockWidget(side, dock, beside);
            area->setCurrentIndex(0);
        }
    };
    fill(Place::centre, ads::RightDockWidgetArea, nullptr);
    fill(Place::left, ads::LeftDockWidgetArea, nullptr);
    fill(Place::right, ads::RightDockWidgetArea, nullptr);
    fill(Place::bottom, ads::BottomDockWidgetArea, areas[Place::centre]);
    fill(Place::below_left, ads::BottomDockWidgetArea, areas[Place::left]);

    // The splitters divide their space in these proportions.
    const auto share = [](QWidget* part, const QList<int>& sizes) {
        qobject_cast<QSplitter*>(part->parentWidget())->setSizes(sizes);
    };
    share(areas[Place::right], {1700, 6000, 2300});
    share(areas[Place::bottom], {7400, 2600});
    if (areas.contains(Place::below_left)) {
        share(areas[Place::below_left], {6500, 3500});
    }
}

void Docking::remember_layout() const {
    plugin_docks_->remember();
    const QByteArray state = docks_->saveState(layout_version());
    context_->view_state().set(layout_key, Value::string(state.toBase64().toStdString()));
}

void Docking::restore_layout() {
    const Value saved = context_->view_state().get(layout_key);
    if (saved.is_string()) {
        docks_->restoreState(QByteArray::fromBase64(QByteArrayView{saved.text()}.toByteArray()),
                             layout_version());
    }
}

}  // namespace tenon::editor
