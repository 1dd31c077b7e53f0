// Drag and drop onto the Hierarchy. It shows the drop target or why the drop is refused, scrolls and expands
// rows under the pointer, and performs the drop. It accepts entities, blueprints, prefabs, models, and scenes
// to open.
#pragma once

#include "authoring/hierarchy/outline.hpp"

#include <QPoint>
#include <QTimer>

class QDragMoveEvent;
class QDropEvent;
class QPainter;

namespace tenon::editor {

class EditorContext;
class OutlineView;

class HierarchyDrop {
public:
    HierarchyDrop(EditorContext& context, OutlineView& view);

    void enter(QDragMoveEvent& event);
    void move(QDragMoveEvent& event);
    void drop(QDropEvent& event);
    void leave();

    void paint(QPainter& painter) const;

private:
    /// Updates target_ and refusal_ for the pointer's position.
    void aim();
    void scroll_near_edges();
    void unfold_target();

    /// Whether the drag is refused because it contains a part of a prefab instance. It can still be dropped,
    /// and the user is then offered alternatives.
    [[nodiscard]] bool holds_part() const;

    EditorContext* context_;
    OutlineView* view_;
    std::vector<Entity> entities_;
    bool opens_scenes_ = false;
    QPoint position_;
    std::optional<Outline::Drop> target_;
    QString refusal_;
    QTimer scroll_timer_;
    QTimer unfold_timer_;
    Connection world_ending_;
};

}  // namespace tenon::editor
