// Shows an Outline: scrolls it, and draws the rows that are in sight. HierarchyView adds what a person can
// do.
//
// QTreeView lays out every unfolded row again after each change, through the model, which is too slow for
// large scenes. Here a row's place follows from its number.
#pragma once

#include "editor/hierarchy/folded_faults.hpp"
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

    /// Positions are in the viewport.
    [[nodiscard]] std::optional<int> row_at(const QPoint& position) const;

    /// `row` may be the one past the last if a depth is given.
    [[nodiscard]] RowLayout layout_of(int row, std::optional<int> depth = {}) const;

    /// In rows, as Outline::drop_at takes it.
    [[nodiscard]] double height_at(const QPoint& position) const;

    void scroll_to_row(int row);

    /// Unfolds what lies above them, and scrolls to the last.
    void reveal(std::span<const Entity> entities);

    [[nodiscard]] QRect visualRect(const QModelIndex& index) const override;
    [[nodiscard]] QModelIndex indexAt(const QPoint& position) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint) override;

protected:
    [[nodiscard]] EditorContext& context() const { return *context_; }

    /// Selects them without unfolding or scrolling, which a selection made elsewhere does.
    void select_in_place(std::span<const Entity> entities);

    /// Whether the row has a button that opens its prefab.
    [[nodiscard]] bool opens_prefab(const Outline::Row& row) const;

    /// For a drag, during which no word comes of the pointer leaving.
    void forget_pointer();

    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void updateGeometries() override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void refresh();
    void follow_selection();
    void point_out(const Entity& entity);
    [[nodiscard]] RowState state_of(const Outline::Row& row) const;
    [[nodiscard]] QString toggle_tooltip(const QPoint& position) const;

    [[nodiscard]] int horizontalOffset() const override { return 0; }
    [[nodiscard]] int verticalOffset() const override;
    [[nodiscard]] bool isIndexHidden(const QModelIndex& index) const override;

    // The workspace holds the selection, and Qt's own only names the row that was chosen last.
    QModelIndex moveCursor(CursorAction /*action*/, Qt::KeyboardModifiers /*modifiers*/) override {
        return {};
    }
    void setSelection(const QRect& /*rect*/, QItemSelectionModel::SelectionFlags /*flags*/) override {}
    [[nodiscard]] QRegion visualRegionForSelection(const QItemSelection& /*rows*/) const override {
        return {};
    }

    EditorContext* context_;
    std::unique_ptr<Outline> outline_;
    FoldedFaults folded_faults_;
    HierarchyModel model_;
    const EntityClipboard* clipboard_;
    std::optional<QPoint> pointer_;
    std::vector<Id> followed_;  // The end of the selection, as it was last revealed.
    Entity pointed_out_;        // It has a frame for as long as the timer runs.
    QTimer pointing_;
    std::vector<Connection> connections_;
};

}  // namespace tenon::editor
