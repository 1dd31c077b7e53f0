// A Qt tree model of the workspace's world. It copies nothing: an index points to a node of the world, and
// each row's text, icon, colour and tooltip are computed on demand.
#pragma once

#include "authoring/hierarchy/outline.hpp"

#include <QAbstractItemModel>

namespace tenon {
class EntityClipboard;
}

namespace tenon::editor {

class EditorContext;
class CollapsedProblems;

class HierarchyModel final : public QAbstractItemModel {
public:
    /// The icon of the row's most severe problem. If it has none, an arrow for the most severe problem among
    /// its collapsed descendants.
    static constexpr int problem_role = Qt::UserRole;

    /// A small icon that is drawn in the corner of the main icon.
    static constexpr int badge_role = problem_role + 1;

    HierarchyModel(EditorContext& context, Outline& outline, const EntityClipboard& clipboard,
                   CollapsedProblems& collapsed_problems)
        : context_(&context), outline_(&outline), clipboard_(&clipboard),
          collapsed_problems_(&collapsed_problems) {}

    /// Invalidates all indices, because the world does not report which ones a change affected.
    void reset();

    [[nodiscard]] QModelIndex index_of(const Outline::Row& row) const {
        return createIndex(row.index, 0, row.node.to_pointer());
    }

    /// Returns an empty node if the entity no longer exists.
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
    [[nodiscard]] std::optional<Severity> collapsed_problem(const Entity& entity) const;
    [[nodiscard]] QVariant problem_icon(const Entity& entity) const;
    [[nodiscard]] QColor text_color(const Entity& entity) const;

    EditorContext* context_;
    Outline* outline_;
    const EntityClipboard* clipboard_;
    CollapsedProblems* collapsed_problems_;
};

}  // namespace tenon::editor
