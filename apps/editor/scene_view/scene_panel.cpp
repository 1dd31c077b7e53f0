#include "editor/scene_view/scene_panel.hpp"

#include "editor/prefabs/breadcrumbs.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/scene_view/tool_strip.hpp"
#include "editor/scene_view/view_actions.hpp"

#include <QBoxLayout>

namespace tenon::editor {

QWidget* make_scene_panel(EditorContext& context) {
    auto* view = new SceneView{context};
    add_view_actions(view->state());

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout{panel};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(make_tool_strip(view->state()));
    column->addWidget(make_breadcrumbs(context));
    column->addWidget(view, 1);
    panel->setFocusProxy(view);
    return panel;
}

}  // namespace tenon::editor
