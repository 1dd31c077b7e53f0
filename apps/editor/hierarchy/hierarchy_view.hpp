// Mouse and keyboard handling for the Hierarchy's rows: selecting, collapsing, renaming and dragging.
#pragma once

#include "editor/hierarchy/hierarchy_drop.hpp"
#include "editor/hierarchy/outline_view.hpp"

namespace tenon::editor {

class RenameBox;

class HierarchyView final : public OutlineView {
public:
    HierarchyView(EditorContext& context, EntityClipboard& clipboard);

    void rename(const Entity& entity);

    /// Selects all search results, or every entity if there is no search. If this view does not have focus,
    /// hidden and locked entities are skipped.
    void select_all();

    /// Moves the selection by that many rows.
    void step(int rows, Qt::KeyboardModifiers modifiers = {});

    /// Requests a context menu at a screen position. The menu is for the scene if one is given, and otherwise
    /// for the selection.
    Signal<QPoint, Scene> menu_wanted;

private:
    /// A pending mouse press. A row is selected on release, so that it can be dragged to an Inspector field
    /// without changing what the Inspector shows.
    struct Press {
        QPoint position;
        Entity entity;
        bool renames = false;  ///< The press is on the name of the only selected entity.
    };

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void scrollContentsBy(int right, int down) override;
    void updateGeometries() override;
    void focusInEvent(QFocusEvent* event) override;

    /// Handles a press on an arrow, toggle or button. Returns false if there is none at that position.
    bool press_control(const QMouseEvent& event);
    [[nodiscard]] bool is_on_selected_name(int row, const QPoint& position) const;
    void choose(const Entity& entity, Qt::KeyboardModifiers modifiers);
    void fold_or_step(bool unfold, bool all_below);
    void start_drag(const Entity& entity);

    /// Returns the whole selection if it contains the entity, and otherwise only the entity.
    [[nodiscard]] std::vector<Entity> with_selection(const Entity& entity) const;

    EntityClipboard* clipboard_;
    RenameBox* rename_box_;
    HierarchyDrop drop_;
    std::optional<Press> press_;
    Entity anchor_;     // The start of a range selection.
    int last_row_ = 0;  // Where the arrow keys continue from when the selection has no row.
    bool just_clicked_into_ = false;
    QTimer slow_click_;  // Starts a rename, unless a double click happens first.
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
