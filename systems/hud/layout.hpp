// Computes where a world's HUD elements are. It lays them out again only after something has changed.
#pragma once

#include "hud/tree.hpp"

#include <tenon/plugin_access.hpp>

namespace tenon {

inline constexpr Vec2 default_hud_size{1280, 720};

/// Returns the number of pixels per HUD unit.
[[nodiscard]] float hud_scale(PixelSize size, const Vec2& reference = default_hud_size);

/// Returns an anchor's position, from (0, 0) at the top left to (1, 1) at the bottom right.
[[nodiscard]] Vec2 share_of(Anchor anchor);

class HudLayoutEngine {
public:
    HudLayoutEngine(World& world, HudScreen& screen) : tree(world), world_(&world), screen_(&screen) {}

    /// Returns false if the world has no elements, and had none at the last update.
    [[nodiscard]] bool has_work() {
        is_new_ = tree.follow() || is_new_;
        return is_new_ || !tree.nodes.empty();
    }

    /// Brings the tree up to date for that view.
    void update(const View& view);

    /// Returns a part as its behaviour gets it, without its state.
    [[nodiscard]] HudPart context_of(const TreePart& part) const {
        const TreeNode& node = tree.nodes[part.node];
        HudPart context = common_;
        context.entity = node.entity;
        context.translator = node.traits.translates ? context.translator : nullptr;
        context.traits = &node.traits;
        context.rect = part.rect;
        context.is_mirrored = context.is_mirrored && !part.built_in && node.traits.translates;
        context.is_revealed = node.is_revealed;
        return context;
    }

    /// Runs a behaviour's code, so that a fault disables its component. The built-in ones need no guard.
    template <class Code>
    static void guarded(const TreePart& part, std::string_view callback, const Code& code) {
        part.built_in ? code()
                      : static_cast<void>(PluginAccess::call(*part.component, callback, std::cref(code)));
    }

    /// Returns the rectangle to which a node's anchor refers.
    [[nodiscard]] PixelRect frame_around(const TreeNode& node) const;

    [[nodiscard]] PixelRect input_rect_of(const TreePart& part) const;
    [[nodiscard]] float scale() const { return common_.scale; }
    [[nodiscard]] int layouts() const { return layouts_; }

    /// Returns the indices of the parts that are shown, from back to front.
    [[nodiscard]] std::span<const std::size_t> order() const { return order_; }

    HudTree tree;
    Vec2 reference_size = default_hud_size;
    Entity revealed;  ///< The editor's selection.

private:
    class Children;

    struct Measure {
        float width = 0;
        float height = 0;
        float height_at = -1;  // The width for which `height` is known.
        std::optional<PixelRect> slot{};
        std::size_t first_arranged = 0;  // Its children's place in `arranged_`.
        std::size_t arranged_count = 0;
    };

    /// Parts are painted in the order of these keys.
    struct OrderKey {
        int layer = 0;
        int depth = 0;
        int kind = 0;
        std::size_t rank = 0;
        std::size_t part = 0;
        auto operator<=>(const OrderKey&) const = default;
    };

    /// Asks each behaviour about its component, and returns a hash of all that affects the layout.
    [[nodiscard]] std::uint64_t describe();
    void describe(TreeNode& node, ChangeKey& key);
    void lay_out();
    void list_arranged_children(std::size_t index);
    void measure_width(std::size_t index);
    void place(std::size_t index);
    void sort_parts();
    [[nodiscard]] const TreePart* active_frame(const TreeNode& node) const;
    [[nodiscard]] float height_of(std::size_t index, float width);
    [[nodiscard]] std::optional<PixelRect> anchored(const HudElement& element, const PixelRect& frame,
                                                    const std::function<Vec2()>& size) const;

    World* world_;
    HudScreen* screen_;
    View view_;
    HudPart common_;
    std::vector<Measure> measures_;
    std::vector<std::size_t> arranged_;  // The nodes that their parents place.
    std::vector<OrderKey> order_keys_;   // In the order of the parts.
    std::vector<std::size_t> order_;
    std::uint64_t key_ = 0;
    bool is_new_ = false;  // Whether the nodes have been made anew since the last layout.
    int layouts_ = 0;
    int measuring_depth_ = 0;
};

}  // namespace tenon
