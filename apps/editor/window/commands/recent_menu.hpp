// A submenu of recently opened items. They are ordinary actions, so the command palette lists them too.
#pragma once

#include <QStringList>
#include <functional>
#include <string>

namespace tenon::editor {

class Actions;

inline constexpr int most_recent_items = 10;

struct RecentMenu {
    std::string id;  ///< The actions are ID.1, ID.2 and so on.
    QString menu;
    int group = 0;
    std::function<QStringList()> items;  ///< Called on every refresh.
    std::function<void(const QString&)> open;
};

void add_recent_menu(Actions& actions, const RecentMenu& recent);

}  // namespace tenon::editor
