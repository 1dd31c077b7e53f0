// The entities that make up a world's HUD, and what their behaviours say about them.
#pragma once

#include <tenon/change_feed.hpp>
#include <tenon/hud_behavior.hpp>

#include <unordered_map>

namespace tenon {

inline constexpr std::size_t no_hud_node = SIZE_MAX;

/// A component that has a behaviour. Its lengths are HUD units.
struct TreePart {
    Plugin* component = nullptr;
    const HudElement* element = nullptr;  ///< Null for a modifier.
    const HudBehavior* behavior = nullptr;
    std::size_t node = 0;
    /// For the four built-in components, their place in the order image, bar, button, text.
    std::optional<int> built_in{};
    std::size_t age = 0;  ///< Its place among the instances of its type.
    bool arranges_children = false;

    bool is_enabled = false;
    HudRole role{};

    // These are the result of the layout.
    bool is_shown = false;
    PixelRect rect{};
    int layer = 0;
};

/// An entity that has such components. The nodes of a tree are in the order of the hierarchy.
struct TreeNode {
    Entity entity;
    std::size_t parent = no_hud_node;
    std::size_t end = 0;  ///< The node after its last descendant.
    std::size_t first_part = 0;
    std::size_t end_part = 0;

    HudTraits traits{};
    bool is_revealed = false;

    // These are the result of the layout.
    bool is_shown = false;
    PixelRect rect{};
    PixelRect clip = no_clipping;
    Vec2 extent{0};
    int layer = 0;
    int depth = 0;
    bool is_arranged = false;  ///< Whether its parent has placed it.
};

class HudTree {
public:
    explicit HudTree(World& world) : world_(&world) {}

    /// Follows the world's structure. Returns true if the nodes have been made anew.
    bool follow();

    /// Call it before a plugin is freed.
    void forget(const Plugin& plugin) {
        is_stale_ = is_stale_ || (!nodes.empty() && find(plugin.entity()) != no_hud_node);
    }

    /// Returns true if a component has gone since the last call of follow(), so that the parts must not be
    /// used.
    [[nodiscard]] bool is_stale() const { return is_stale_; }

    [[nodiscard]] std::size_t find(Entity entity) const {
        const auto found = indices_.find(entity);
        return found != indices_.end() ? found->second : no_hud_node;
    }

    /// The first part is the node's frame, in which its children are placed, unless it is a modifier.
    [[nodiscard]] auto parts_of(this auto& self, const TreeNode& node) {
        return std::span{self.parts}.subspan(node.first_part, node.end_part - node.first_part);
    }

    [[nodiscard]] bool is_at_or_below(std::size_t node, std::size_t top) const {
        return node >= top && node < nodes[top].end;
    }

    std::vector<TreeNode> nodes;
    std::vector<TreePart> parts;

private:
    using PartsByEntity = std::unordered_map<Entity, std::vector<TreePart>>;

    void rebuild();
    void add_subtree(Entity root, PartsByEntity& found);

    World* world_;
    std::unordered_map<Entity, std::size_t> indices_;
    std::optional<ChangeFeed> feed_;  // It is opened only in a world that has a HUD.
    std::uint64_t revision_ = UINT64_MAX;
    bool is_stale_ = false;
};

}  // namespace tenon
