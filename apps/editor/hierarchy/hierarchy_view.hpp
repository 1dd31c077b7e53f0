// The Hierarchy's rows under the mouse and the keyboard: selecting, folding, renaming and dragging.
#pragma once

#include "editor/hierarchy/hierarchy_drop.hpp"
#include "editor/hierarchy/outline_view.hpp"

namespace tenon::editor {

class RenameBox;

class HierarchyView final : public OutlineView {
public:
    HierarchyView(EditorContext& context, EntityClipboard& clipboard);

    void rename(const Entity& entity);

    /// All that a search finds. With no search, every entity, but outside this view none that is hidden or
    /// locked.
    void select_all();

    /// Moves the selection by that many rows.
    void step(int rows, Qt::KeyboardModifiers modifiers = {});

    /// A menu is wanted at that place on the screen. It is for the scene if there is one, and otherwise for
    /// the selection.
    Signal<QPoint, Scene> menu_wanted;

private:
    /// A row is selected on release, so that dragging it leaves the Inspector showing what it is dragged to.
    struct Press {
        QPoint position;
        Entity entity;
        bool renames = false;  ///< It is on the name of the one entity that was selected already.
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

    /// False if there is no arrow, toggle or button at that position.
    bool press_control(const QMouseEvent& event);
    [[nodiscard]] bool is_on_selected_name(int row, const QPoint& position) const;
    void choose(const Entity& entity, Qt::KeyboardModifiers modifiers);
    void fold_or_step(bool unfold, bool all_below);
    void start_drag(const Entity& entity);

    /// The entity, or the whole selection if it is in that.
    [[nodiscard]] std::vector<Entity> with_selection(const Entity& entity) const;

    EntityClipboard* clipboard_;
    RenameBox* rename_box_;
    HierarchyDrop drop_;
    std::optional<Press> press_;
    Entity anchor_;     // Where a range begins.
    int last_row_ = 0;  // Where the arrow keys go on from once the selection has no row.
    bool just_clicked_into_ = false;
    QTimer slow_click_;  // It renames, unless a second click makes a double one first.
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
