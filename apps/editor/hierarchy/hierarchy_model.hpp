// The workspace's world as a Qt tree. It copies nothing: an index points at a node of the world, and each
// row's text, icon, colour and tooltip are worked out when they are asked for.
#pragma once

#include "authoring/hierarchy/outline.hpp"

#include <QAbstractItemModel>

namespace tenon {
class EntityClipboard;
}

namespace tenon::editor {

class EditorContext;
class FoldedFaults;

class HierarchyModel final : public QAbstractItemModel {
public:
    /// The icon of a row's worst fault, or else an arrow for the worst that is folded away below it.
    static constexpr int fault_role = Qt::UserRole;

    /// A small icon for the corner of the main one.
    static constexpr int badge_role = fault_role + 1;

    HierarchyModel(EditorContext& context, Outline& outline, const EntityClipboard& clipboard,
                   FoldedFaults& folded_faults)
        : context_(&context), outline_(&outline), clipboard_(&clipboard), folded_faults_(&folded_faults) {}

    /// Ends all indices, as the world does not say which of them a change has touched.
    void reset();

    [[nodiscard]] QModelIndex index_of(const Outline::Row& row) const {
        return createIndex(row.index, 0, row.node.to_pointer());
    }

    /// Empty if the entity is gone.
    [[nodiscard]] static HierarchyNode node_at(const QModelIndex& index) {
        return HierarchyNode::from_pointer(index.internalPointer());
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] std::vector<HierarchyNode> children_of(const HierarchyNode& parent) const;
    [[nodiscard]] QVariant scene_data(const Scene& scene, int role) const;
    [[nodiscard]] QVariant entity_data(const Entity& entity, int role) const;
    [[nodiscard]] std::optional<Severity> folded_fault(const Entity& entity) const;
    [[nodiscard]] QVariant fault_icon(const Entity& entity) const;
    [[nodiscard]] QColor text_color(const Entity& entity) const;

    EditorContext* context_;
    Outline* outline_;
    const EntityClipboard* clipboard_;
    FoldedFaults* folded_faults_;
};

}  // namespace tenon::editor
