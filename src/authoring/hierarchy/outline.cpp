#include "authoring/hierarchy/outline.hpp"

#include "authoring/hierarchy/ancestry.hpp"
#include "authoring/workspace.hpp"

#include <algorithm>

namespace tenon {
namespace {

/// The fraction of a row's height, at the top and at the bottom, that counts as the gap between rows.
constexpr double gap_share = 0.27;

constexpr std::size_t prefetch_distance = 32;

}  // namespace

Outline::Outline(Workspace& workspace, const Value& saved)
    : workspace_(&workspace), unfolded_(workspace, saved["unfolded"]),
      folded_scenes_(workspace, saved["folded_scenes"]) {
    const auto folding_changed = [this] {
        listed_revision_.reset();
        changed.notify();
    };
    connections_ = {
        unfolded_.changed.connect(folding_changed),
        folded_scenes_.changed.connect(folding_changed),
        workspace.world_replaced.connect([this] { listed_revision_.reset(); }),
    };
}

std::span<const Outline::Row> Outline::rows() {
    const LiveWorld& world = workspace_->world();
    if (std::exchange(listed_revision_, world.structure_revision()) != world.structure_revision()) {
        std::swap(rows_, former_rows_);
        rows_.clear();
        for (int index = 0; const Scene& scene : world.scenes()) {
            rows_.push_back({.node = HierarchyNode{scene}, .index = index++});
            if (searching()) {
                list_matches(scene);
            } else if (is_unfolded(rows_.back())) {
                list_tree(scene);
            }
        }
    }
    return rows_;
}

void Outline::list_tree(const Scene& scene) {
    const std::unordered_set<Id>& unfolded = unfolded_.in(scene);
    std::vector<Row> pending{{.node = HierarchyNode{scene}.first_child(), .depth = 1}};
    while (!pending.empty()) {
        Row& next = pending.back();
        if (!next.node) {
            pending.pop_back();
            continue;
        }
        // Following the links causes a cache miss at each step. One edit moves few rows, so the previous list
        // predicts which nodes come next.
        if (const std::size_t ahead = rows_.size() + prefetch_distance; ahead < former_rows_.size()) {
            former_rows_[ahead].node.prefetch();
        }
        const Row row = rows_.emplace_back(next);
        next.node = row.node.next_sibling();
        ++next.index;
        if (row.node.first_child() && unfolded.contains(row.node.id())) {
            pending.push_back({.node = row.node.first_child(), .depth = row.depth + 1});
        }
    }
}

void Outline::list_matches(const Scene& scene) {
    const OpenScene* open = workspace_->open_scene_of(scene);
    const HierarchyNode root{scene};
    int index = 0;
    for (HierarchyNode node = root.first_child(); node; node = node.next_below(root)) {
        if (search_.matches(node, open != nullptr ? &open->resolved() : nullptr)) {
            rows_.push_back({.node = node, .depth = 1, .index = index++});
        }
    }
}

std::optional<int> Outline::row_of(const HierarchyNode& node) {
    const std::span<const Row> all = rows();
    const auto found = node ? std::ranges::find(all, node, &Row::node) : all.end();
    return found != all.end() ? std::optional{static_cast<int>(found - all.begin())} : std::nullopt;
}

std::optional<int> Outline::row_of(const Entity& entity) {
    return row_of(HierarchyNode{entity});
}

std::vector<Entity> Outline::entities_between(int from, int to) {
    std::vector<Entity> entities;
    for (const Row& row : rows().subspan(std::min(from, to), std::abs(to - from) + 1)) {
        if (!row.is_scene()) {
            entities.push_back(row.entity());
        }
    }
    if (to < from) {
        std::ranges::reverse(entities);
    }
    return entities;
}

void Outline::search(EntitySearch search) {
    search_ = std::move(search);
    listed_revision_.reset();
    changed.notify();
}

bool Outline::can_fold(const Row& row) const {
    return !searching() && row.node.first_child();
}

bool Outline::is_unfolded(const Row& row) const {
    return row.is_scene() ? folded_scenes_.in(row.scene()).empty() : unfolded_.contains(row.entity());
}

void Outline::set_unfolded(const Row& row, bool unfolded, bool all_below) {
    const HierarchyNode top = row.node;  // Copied, because the first change may invalidate `row`.
    const Scene scene = row.scene();
    std::vector<EntityKey> keys;
    for (HierarchyNode node = top; node; node = node.next_below(top, all_below)) {
        if (node.first_child() && !node.is_scene()) {
            keys.push_back({.scene = scene, .id = node.id()});
        }
    }
    unfolded_.set(keys, unfolded);
    if (top.is_scene()) {
        folded_scenes_.set(std::array{EntityKey{.scene = scene, .id = root_id}}, !unfolded);
    }
}

void Outline::reveal(std::span<const Entity> entities) {
    const std::unordered_set<Entity> above = ancestors_of(entities);
    std::vector<EntityKey> scenes;
    scenes.reserve(entities.size());
    for (const Entity& entity : entities) {
        scenes.push_back({.scene = entity.scene(), .id = root_id});
    }
    unfolded_.set(std::vector{std::from_range, above}, true);
    folded_scenes_.set(scenes, false);
}

std::optional<Outline::Drop> Outline::drop_at(double y, int depth) {
    const int count = static_cast<int>(rows().size());
    if (count == 0) {
        return std::nullopt;
    }
    if (y >= count) {
        return Drop{.location = {.scene = rows_.back().scene()}, .row = count, .line_depth = 1};
    }
    const int number = std::max(0, static_cast<int>(y));
    const Row& row = rows_[number];
    if (!searching() && y - number < gap_share && !row.is_scene()) {
        return Drop{
            .location = {.scene = row.scene(), .parent = row.entity().parent(), .before = row.entity()},
            .row = number,
            .line_depth = row.depth};
    }
    if (!searching() && y - number > 1 - gap_share) {
        return drop_below(number, depth);
    }
    return Drop{.location = {.scene = row.scene(), .parent = row.entity()}, .row = number};
}

Outline::Drop Outline::drop_below(int row, int depth) {
    const Row& above = rows_[row];
    const int depth_below = row + 1 < std::ssize(rows_) ? std::max(1, rows_[row + 1].depth) : 1;
    if (depth_below > above.depth) {
        return {.location = {.scene = above.scene(),
                             .parent = above.entity(),
                             .before = above.node.first_child().entity()},
                .row = row + 1,
                .line_depth = depth_below};
    }
    const int chosen = std::clamp(depth, depth_below, above.depth);
    HierarchyNode previous = above.node;
    for (int level = above.depth; level > chosen; --level) {
        previous = previous.parent();
    }
    return {.location = {.scene = above.scene(),
                         .parent = previous.parent().entity(),
                         .before = previous.next_sibling().entity()},
            .row = row + 1,
            .line_depth = chosen};
}

Value Outline::to_value() const {
    return make_object({{"unfolded", unfolded_.to_value()}, {"folded_scenes", folded_scenes_.to_value()}});
}

}  // namespace tenon
