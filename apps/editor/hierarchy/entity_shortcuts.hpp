// Makes the shortcuts of the entity commands work outside the Hierarchy. Qt ignores both shortcuts when two
// share a key, so they cannot be application-wide. Instead, they are added to the widget that has keyboard
// focus.
#pragma once

#include <QPointer>
#include <QWidget>
#include <cstdint>
#include <utility>
#include <vector>

class QAction;

namespace tenon::editor {

/// Where a shortcut works. It never works in a text box. The entity views are the Hierarchy and the Scene
/// view.
enum class ShortcutScope : std::uint8_t { entity_views, with_inspector, all_but_game };

class EntityShortcuts final : public QObject {
public:
    /// `home` is the actions' scope, so their shortcuts always work there.
    explicit EntityShortcuts(QWidget& home);

    void add(QAction& action, ShortcutScope reach);

private:
    void attach_to(QWidget* widget);

    QWidget* home_;
    std::vector<std::pair<QAction*, ShortcutScope>> actions_;
    QPointer<QWidget> attached_to_;
};

}  // namespace tenon::editor
