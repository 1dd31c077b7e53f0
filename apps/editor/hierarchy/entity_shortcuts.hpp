// Makes the shortcuts of the entity commands work beyond the Hierarchy. Qt obeys neither of two shortcuts for
// one key, so they cannot simply be the application's: they are lent to the widget that has the keyboard.
#pragma once

#include <QPointer>
#include <QWidget>
#include <cstdint>
#include <utility>
#include <vector>

class QAction;

namespace tenon::editor {

/// Where a shortcut works, text boxes aside. The entity views are the Hierarchy and the Scene view.
enum class Reach : std::uint8_t { entity_views, with_inspector, all_but_game };

class EntityShortcuts final : public QObject {
public:
    /// `home` is the scope of the actions, and so has them all the time.
    explicit EntityShortcuts(QWidget& home);

    void add(QAction& action, Reach reach);

private:
    void lend_to(QWidget* widget);

    QWidget* home_;
    std::vector<std::pair<QAction*, Reach>> actions_;
    QPointer<QWidget> borrower_;
};

}  // namespace tenon::editor
