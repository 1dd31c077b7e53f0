// A drag over the Hierarchy: shows where it would go or why it is refused, scrolls and unfolds under it, and
// carries out the drop. It takes entities, blueprints, prefabs, models, and scenes to open.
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
    /// Works out the target and the refusal for the pointer's position.
    void aim();
    void scroll_near_edges();
    void unfold_target();

    /// Whether the drag is refused for a part of an instance. It can then be dropped, to be offered ways out.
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
