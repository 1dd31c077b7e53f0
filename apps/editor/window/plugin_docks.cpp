#include "editor/window/plugin_docks.hpp"

#include "authoring/plugins/plugin_menus.hpp"
#include "editor/context/editor_context.hpp"
#include "editor/plugins/plugin_canvas.hpp"
#include "editor/plugins/plugin_controls.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <DockAreaWidget.h>
#include <DockManager.h>
#include <DockWidget.h>

#include <QScrollArea>
#include <QSplitter>

namespace tenon::editor {
namespace {

constexpr std::string_view open_panels_key = "window.plugin_panels";

QWidget* make_plugin_panel(EditorContext& context, const std::string& type, bool has_canvas) {
    auto* scroll = new QScrollArea;
    scroll->setObjectName("panel." + to_qt(type));
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    if (!has_canvas) {
        scroll->setWidget(make_plugin_controls(context, type));
        return scroll;
    }
    auto* splitter = new QSplitter;
    // The canvas is made first, so that on_refresh comes before on_inspect.
    splitter->addWidget(make_plugin_canvas(context, type));
    scroll->setWidget(make_plugin_controls(context, type));
    scroll->setMinimumWidth(320);
    splitter->addWidget(scroll);
    splitter->setStretchFactor(0, 1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

/// Returns the area in which a panel first opens, or null if it does not exist.
ads::CDockAreaWidget* home_area(ads::CDockManager& docks, const MenuInstance& panel) {
    const PanelInfo::Place place = panel.panel().place;
    const char* const neighbour = place == PanelInfo::Place::scene     ? "Scene"
                                  : place == PanelInfo::Place::console ? "Console"
                                                                       : "Inspector";
    return docks.findDockWidget(neighbour)->dockAreaWidget();
}

}  // namespace

PluginDocks::PluginDocks(EditorContext& context, ads::CDockManager& docks)
    : context_(&context), manager_(&docks) {
    connections_ = {
        context.plugin_menus().replaced.connect([this] { follow_code(); }),
        context.show_plugin_panel.connect([this](const std::string& type) { show(type); }),
    };
    follow_code();
}

void PluginDocks::follow_code() {
    auto gone = std::exchange(docks_, {});
    for (const MenuInstance* panel : context_->plugin_menus().instances(MenuType::Role::panel)) {
        const std::string& type = panel->type().name;
        ads::CDockWidget*& dock = docks_[type] = std::exchange(gone[type], nullptr);
        if (dock == nullptr) {
            dock = new ads::CDockWidget{"dock." + to_qt(type)};  // The layout knows it by this name.
            ads::CDockAreaWidget* area = home_area(*manager_, *panel);
            const bool is_open = bool{context_->view_state().get(open_panels_key)[type]};
            ads::CDockWidget* in_front = area != nullptr ? area->currentDockWidget() : nullptr;
            area != nullptr ? manager_->addDockWidgetTabToArea(dock, area)
                            : manager_->addDockWidget(ads::RightDockWidgetArea, dock);
            dock->toggleView(is_open);
            if (in_front != nullptr) {
                in_front->setAsCurrentTab();
            }
        }
        const bool has_canvas = panel->panel().has_canvas;
        if (dock->widget() == nullptr || dock->widget()->inherits("QSplitter") != has_canvas) {
            delete dock->takeWidget();
            dock->setWidget(make_plugin_panel(*context_, type, has_canvas),
                            ads::CDockWidget::ForceNoScrollArea);
        }
        // The tab shows its title in a label, which would read it as markup.
        dock->setWindowTitle(to_qt(panel->info().title).replace('<', "<\u2060"));
        dock->setIcon(
            icon(panel->info().icon.empty() ? "puzzle-piece" : panel->info().icon, colors::dim_text));
    }
    for (ads::CDockWidget* dock : std::views::values(gone)) {
        if (dock != nullptr) {
            manager_->removeDockWidget(dock);
            delete dock;
        }
    }
}

void PluginDocks::show(const std::string& type) {
    ads::CDockWidget& dock = *docks_.at(type);
    if (ads::CDockAreaWidget* area = home_area(*manager_, *context_->plugin_menus().instance(type));
        dock.dockAreaWidget() == nullptr && area != nullptr) {
        manager_->addDockWidgetTabToArea(&dock, area);
    }
    dock.toggleView(true);
    dock.raise();
}

void PluginDocks::remember() const {
    Value open = context_->view_state().get(open_panels_key);
    for (const auto& [type, dock] : docks_) {
        open = with_member(open, type, dock->isClosed() ? Value{} : Value::boolean(true));
    }
    context_->view_state().set(open_panels_key, open);
}

void PluginDocks::close_all() {
    for (ads::CDockWidget* dock : std::views::values(docks_)) {
        dock->toggleView(false);
    }
}

}  // namespace tenon::editor
