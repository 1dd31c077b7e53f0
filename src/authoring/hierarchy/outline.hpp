// The Hierarchy without a window: which rows the workspace's world has, given what is folded and searched
// for.
//
// A row is only a pointer into the world, and nothing below a folded entity is looked at. The rows are listed
// when they are first asked for after a change.
#pragma once

#include "authoring/edits/edit.hpp"
#include "authoring/hierarchy/entity_marks.hpp"
#include "authoring/hierarchy/entity_search.hpp"
#include "world/entities/hierarchy_node.hpp"

namespace tenon {

class Outline {
public:
    struct Row {
        HierarchyNode node;
        int depth = 0;  ///< 0 for a scene.
        int index = 0;  ///< Among the rows that have the same parent row.

        [[nodiscard]] bool is_scene() const { return depth == 0; }
        [[nodiscard]] Scene scene() const { return node.scene(); }

        /// Empty for a scene.
        [[nodiscard]] Entity entity() const { return node.entity(); }
    };

    /// Where something that is dragged over the rows would go, and how to show that.
    struct Drop {
        Location location;
        int row = 0;
        std::optional<int> line_depth;  ///< If set, it goes above `row` at that depth, and otherwise into it.
    };

    /// `saved` is from to_value().
    explicit Outline(Workspace& workspace, const Value& saved = {});

    /// Good until the world, the folding or the search changes.
    [[nodiscard]] std::span<const Row> rows();
    [[nodiscard]] std::optional<int> row_of(const HierarchyNode& node);
    [[nodiscard]] std::optional<int> row_of(const Entity& entity);

    /// The entities of the rows from one to the other, in that direction.
    [[nodiscard]] std::vector<Entity> entities_between(int from, int to);

    /// While a search lasts, each scene lists its matches, flat, and nothing folds.
    void search(EntitySearch search);
    [[nodiscard]] bool searching() const { return !search_.empty(); }

    // Scenes start unfolded, and entities folded.
    [[nodiscard]] bool can_fold(const Row& row) const;
    [[nodiscard]] bool is_unfolded(const Row& row) const;
    void set_unfolded(const Row& row, bool unfolded, bool all_below = false);

    /// Unfolds all that lies above them.
    void reveal(std::span<const Entity> entities);

    /// `y` counts rows, so 2.5 is the middle of the third. `depth` is the one that the pointer is level with,
    /// and chooses among the places that follow a last child. Empty if there is no scene.
    [[nodiscard]] std::optional<Drop> drop_at(double y, int depth);

    [[nodiscard]] Value to_value() const;

    /// The folding or the search changed.
    Signal<> changed;

private:
    void list_tree(const Scene& scene);
    void list_matches(const Scene& scene);
    [[nodiscard]] Drop drop_below(int row, int depth);

    Workspace* workspace_;
    EntityMarks unfolded_;
    EntityMarks folded_scenes_;  // each by `root_id`
    EntitySearch search_;
    std::vector<Row> rows_;
    std::vector<Row> former_rows_;  // Their entities may be gone, and are never read.
    std::optional<std::uint64_t> listed_revision_;
    std::vector<Connection> connections_;
};

}  // namespace tenon
