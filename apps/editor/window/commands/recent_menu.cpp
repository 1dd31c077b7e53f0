#include "editor/window/commands/recent_menu.hpp"

#include "editor/context/actions.hpp"

#include <tenon/text.hpp>

namespace tenon::editor {

void add_recent_menu(Actions& actions, const RecentMenu& recent) {
    for (int index = 0; index < most_recent_items; ++index) {
        const auto exists = [items = recent.items, index] { return index < items().size(); };
        QAction* action = actions.add(
            {.id = concat(recent.id, '.', index + 1),
             .menu = recent.menu,
             .group = recent.group,
             .run = [recent, index] { recent.open(recent.items().at(index)); },
             .enabled = exists,
             .current_text = [items = recent.items, index] { return items().value(index, "None"); }});
        if (index > 0) {  // The first item stays visible, to show "None".
            QObject::connect(action, &QAction::changed, action,
                             [action, exists] { action->setVisible(exists()); });
        }
    }
}

}  // namespace tenon::editor
