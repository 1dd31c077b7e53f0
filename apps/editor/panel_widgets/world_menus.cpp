#include "editor/panel_widgets/world_menus.hpp"

#include "authoring/workspace.hpp"
#include "editor/theme/icons.hpp"
#include "editor/widgets/plain_text.hpp"

#include <tenon/text.hpp>

#include <QMenu>
#include <map>

namespace tenon::editor {

void close_with_world(QMenu& menu, Workspace& workspace) {
    QObject::connect(&menu, &QObject::destroyed,
                     [kept = workspace.world_replaced.connect([&menu] { menu.close(); })] {});
}

void add_blueprint_items(QMenu& menu, const Schema& schema, std::string_view first_prefix,
                         const std::function<void(const Blueprint&)>& create) {
    std::map<std::string, QMenu*> shelves{{"", &menu}};
    for (const Blueprint& blueprint : blueprints(schema)) {
        QMenu*& shelf = shelves[blueprint.shelf];
        if (shelf == nullptr) {
            shelf = menu.addMenu(plain_caption(to_qt(blueprint.shelf)));
        }
        const QString text = to_qt(concat(std::exchange(first_prefix, {}), blueprint.name));
        shelf->addAction(icon(blueprint.icon), plain_caption(text),
                         [create, blueprint] { create(blueprint); });
    }
}

}  // namespace tenon::editor
