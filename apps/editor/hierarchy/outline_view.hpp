// Scrolls an Outline and draws its visible rows. HierarchyView adds the user interaction.
//
// QTreeView lays out every expanded row through the model after each change, which is too slow for large
// scenes. Here, a row's position is computed from its number.
#pragma once

#include "editor/hierarchy/collapsed_problems.hpp"
#include "editor/hierarchy/hierarchy_model.hpp"
#include "editor/hierarchy/row_painting.hpp"

#include <QAbstractItemView>
#include <QTimer>

namespace tenon::editor {

class OutlineView : public QAbstractItemView {
public:
    OutlineView(EditorContext& context, const EntityClipboard& clipboard);
    ~OutlineView() override;

    [[nodiscard]] Outline& outline() const { return *outline_; }

    /// Returns the row at `position`. All positions are in viewport coordinates.
    [[nodiscard]] std::optional<int> row_at(const QPoint& position) const;

    /// If `depth` is given, `row` may be one past the last row.
    [[nodiscard]] RowLayout layout_of(int row, std::optional<int> depth = {}) const;

    /// Returns the vertical position in units of rows, as Outline::drop_at expects.
    [[nodiscard]] double height_at(const QPoint& position) const;

    void scroll_to_row(int row);

    /// Expands the entities' ancestors, and scrolls to the last entity.
    void reveal(std::span<const Entity> entities);

    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint& position) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;

protected:
    [[nodiscard]] EditorContext& context() const { return *context_; }

    /// Selects the entities without expanding or scrolling, unlike a selection made in another panel.
    void select_in_place(std::span<const Entity> entities);

    /// Whether the row has a button that opens its prefab.
    [[nodiscard]] bool opens_prefab(const Outline::Row& row) const;

    /// Clears the hover state. Call it when a drag starts, because no leave event arrives during a drag.
    void forget_pointer();

    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void updateGeometries() override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void refresh();
    void follow_selection();
    void highlight_entity(const Entity& entity);
    [[nodiscard]] RowState state_of(const Outline::Row& row) const;
    [[nodiscard]] QString toggle_tooltip(const QPoint& position) const;

    [[nodiscard]] int horizontalOffset() const override { return 0; }
    [[nodiscard]] int verticalOffset() const override;
    [[nodiscard]] bool isIndexHidden(const QModelIndex& index) const override;

    // The workspace owns the selection. Qt's selection model holds only the last selected row.
    QModelIndex moveCursor(CursorAction /*action*/, Qt::KeyboardModifiers /*modifiers*/) override {
        return {};
    }
    void setSelection(const QRect& /*rect*/, QItemSelectionModel::SelectionFlags /*flags*/) override {}
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& /*rows*/) const override {
        return {};
    }

    EditorContext* context_;
    std::unique_ptr<Outline> outline_;
    CollapsedProblems collapsed_problems_;
    HierarchyModel model_;
    const EntityClipboard* clipboard_;
    std::optional<QPoint> pointer_;
    std::vector<Id> followed_;  // The most recent ids of the selection when it was last revealed.
    Entity highlighted_;        // This entity's row is outlined while highlight_timer_ runs.
    QTimer highlight_timer_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
