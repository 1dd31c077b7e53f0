// The model behind the Hierarchy panel: the rows of the workspace's world, given what is folded and the
// current search.
//
// A row is only a pointer into the world, and the descendants of a folded entity are never visited. The rows
// are rebuilt on first access after a change.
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
        int index = 0;  ///< The index among the rows that have the same parent row.

        [[nodiscard]] bool is_scene() const { return depth == 0; }
        [[nodiscard]] Scene scene() const { return node.scene(); }

        /// Returns an empty handle for a scene's row.
        [[nodiscard]] Entity entity() const { return node.entity(); }
    };

    /// Where an item that is dragged over the rows would be dropped, and how to draw the indicator.
    struct Drop {
        Location location;
        int row = 0;
        /// If set, the drop is above `row` at this depth. Otherwise it is into `row`.
        std::optional<int> line_depth;
    };

    /// `saved` is a value that to_value() returned.
    explicit Outline(Workspace& workspace, const Value& saved = {});

    /// The result is valid until the world, the folding or the search changes.
    [[nodiscard]] std::span<const Row> rows();
    [[nodiscard]] std::optional<int> row_of(const HierarchyNode& node);
    [[nodiscard]] std::optional<int> row_of(const Entity& entity);

    /// Returns the entities in the rows from `from` to `to`, in that order.
    [[nodiscard]] std::vector<Entity> entities_between(int from, int to);

    /// During a search, each scene shows a flat list of its matches, and folding is disabled.
    void search(EntitySearch search);
    [[nodiscard]] bool searching() const { return !search_.empty(); }

    // Scenes are unfolded by default, and entities are folded.
    [[nodiscard]] bool can_fold(const Row& row) const;
    [[nodiscard]] bool is_unfolded(const Row& row) const;
    void set_unfolded(const Row& row, bool unfolded, bool all_below = false);

    /// Unfolds all ancestors of the entities.
    void reveal(std::span<const Entity> entities);

    /// `y` is measured in rows, so 2.5 is the middle of the third row. `depth` is the indentation level under
    /// the pointer. It selects among the possible locations after a last child. Returns nothing if there is
    /// no scene.
    [[nodiscard]] std::optional<Drop> drop_at(double y, int depth);

    [[nodiscard]] Value to_value() const;

    /// Emitted when the folding or the search changes.
    Signal<> changed;

private:
    void list_tree(const Scene& scene);
    void list_matches(const Scene& scene);
    [[nodiscard]] Drop drop_below(int row, int depth);

    Workspace* workspace_;
    EntityMarks unfolded_;
    EntityMarks folded_scenes_;  // Each folded scene is marked with `root_id`.
    EntitySearch search_;
    std::vector<Row> rows_;
    std::vector<Row> former_rows_;  // Only for prefetching. Their entities may no longer exist.
    std::optional<std::uint64_t> listed_revision_;
    std::vector<Connection> connections_;
};

}  // namespace tenon
