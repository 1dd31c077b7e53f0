#include "hud/layout.hpp"

#include <tenon/content.hpp>
#include <tenon/world.hpp>

#include <algorithm>
#include <ranges>
#include <stdexcept>

namespace tenon {
namespace {

/// Returns a length that is finite and not negative.
float usable_length(float length) {
    return length > 0 ? std::min(length, 1e7F) : 0;
}

int limited_layer(const HudElement* element) {
    return element != nullptr ? std::clamp(element->layer, -10'000, 10'000) : 0;
}

bool is_in_flow(const HudTree& tree, const TreeNode& node) {
    return !node.traits.hidden && !node.traits.floats && !node.traits.on_screen &&
           std::ranges::any_of(tree.parts_of(node), [](const TreePart& part) {
               return part.element != nullptr && part.is_enabled;
           });
}

}  // namespace

class HudLayoutEngine::Children final : public HudChildren {
public:
    Children(HudLayoutEngine& engine, const TreePart& frame)
        : engine_(&engine), node_(frame.node), context_(engine.context_of(frame)),
          nodes_(std::span{engine.arranged_}.subspan(engine.measures_[node_].first_arranged,
                                                     engine.measures_[node_].arranged_count)) {}

    [[nodiscard]] const HudPart& context() const { return context_; }

    [[nodiscard]] std::size_t size() const override { return nodes_.size(); }
    [[nodiscard]] float grow(std::size_t child) const override {
        return usable_length(engine_->tree.nodes[node_of(child)].traits.grow);
    }
    [[nodiscard]] bool is_revealed(std::size_t child) const override {
        return engine_->tree.nodes[node_of(child)].is_revealed;
    }
    [[nodiscard]] float width(std::size_t child) const override {
        return engine_->measures_[node_of(child)].width;
    }
    [[nodiscard]] float height(std::size_t child, float width) override {
        return engine_->height_of(node_of(child), width);
    }
    void set_extent(const Vec2& extent) override { engine_->tree.nodes[node_].extent = extent; }

    void place(std::size_t child, const PixelRect& rect) override {
        engine_->measures_[node_of(child)].slot = context_.mirrored(rect);
    }

private:
    [[nodiscard]] std::size_t node_of(std::size_t child) const {
        return child < nodes_.size() ? nodes_[child] : throw std::out_of_range{"there is no such child"};
    }

    HudLayoutEngine* engine_;
    std::size_t node_;
    HudPart context_;
    std::span<const std::size_t> nodes_;
};

float hud_scale(PixelSize size, const Vec2& reference) {
    return std::max(
        std::min(static_cast<float>(size.width) / reference.x, static_cast<float>(size.height) / reference.y),
        1e-4F);
}

Vec2 share_of(Anchor anchor) {
    const int index = std::to_underlying(anchor < Anchor::fill ? anchor : Anchor::center);
    return Vec2{glm::ivec2{index % 3, index / 3}} / 2.0F;
}

void HudLayoutEngine::update(const View& view) {
    if (!has_work()) {
        return;
    }
    view_ = view;
    auto* translator = tree.nodes.empty() ? nullptr : world_->service<HudTranslator>();
    const float scale = hud_scale(view.size, reference_size);
    common_ = {.world = world_,
               .screen = screen_,
               .translator = translator,
               .texts = world_->service<TextLayout>(),
               .screen_size = Vec2(view.size.width, view.size.height) / scale,
               .scale = scale,
               .is_mirrored = translator != nullptr && translator->is_right_to_left()};
    if (const std::uint64_t key = describe(); std::exchange(key_, key) != key || is_new_) {
        lay_out();
    }
}

std::uint64_t HudLayoutEngine::describe() {
    ChangeKey key;
    key.add(common_.screen_size, common_.scale, world_->content().revision(),
            common_.translator != nullptr ? common_.translator->revision() : 0);
    Entity shown = revealed;
    while (shown && tree.find(shown) == no_hud_node) {
        shown = shown.parent();
    }
    const std::size_t selected = tree.find(shown);
    key.add(selected);
    for (std::size_t index = 0; index < tree.nodes.size();) {
        TreeNode& node = tree.nodes[index];
        node.is_revealed = tree.is_at_or_below(selected, index);
        describe(node, key);
        index = node.traits.hidden ? node.end : index + 1;
    }
    return key.value();
}

/// Code may change a component through a pointer that it has kept, so the values are read in each frame.
void HudLayoutEngine::describe(TreeNode& node, ChangeKey& key) {
    const HudTraits above = node.parent != no_hud_node ? tree.nodes[node.parent].traits : HudTraits{};
    HudTraits& traits = node.traits = {.opacity = above.opacity,
                                       .disabled = above.disabled,
                                       .translates = above.translates,
                                       .on_top = above.on_top,
                                       .theme = above.theme};
    // The modifiers come first, so that an element sees its own entity's theme.
    for (TreePart& part : std::views::reverse(tree.parts_of(node))) {
        part.is_enabled = part.component->enabled();
        part.role = {};
        if (part.is_enabled) {
            guarded(part, "describe", [&] {
                part.role = part.behavior->describe_any(*part.component, context_of(part), traits);
            });
        }
        key.add(part.is_enabled);
        if (const HudElement* element = part.element) {
            key.add(Vec4{element->offset, element->size},
                    glm::ivec2{std::to_underlying(element->anchor), element->layer});
            if (element->anchor == Anchor::world) {
                key.add(view_.to_screen(element->entity().read_transform().world_position())
                            .value_or(Vec2{HUGE_VALF}));
            }
        }
    }
    key.add(std::array{traits.translates, traits.hidden, traits.clips, traits.floats, traits.on_screen,
                       traits.on_top},
            traits.theme, traits.layer, traits.grow, traits.shift, traits.layout.value());
}

const TreePart* HudLayoutEngine::active_frame(const TreeNode& node) const {
    const TreePart& first = tree.parts[node.first_part];
    return first.element != nullptr && first.is_enabled && !first.built_in ? &first : nullptr;
}

float HudLayoutEngine::height_of(std::size_t index, float width) {
    constexpr int deepest = 200;  // Each level is a few calls on the stack.
    Measure& measure = measures_[index];
    if (std::exchange(measure.height_at, width) != width) {
        const TreeNode& node = tree.nodes[index];
        measure.height = usable_length(tree.parts[node.first_part].element->size.y);
        if (const TreePart* frame = measuring_depth_ < deepest ? active_frame(node) : nullptr) {
            Children children{*this, *frame};
            ++measuring_depth_;
            guarded(*frame, "content_height", [&] {
                measure.height =
                    std::max(measure.height, usable_length(frame->behavior->height_of_any(
                                                 *frame->component, children.context(), children, width)));
            });
            --measuring_depth_;
        }
    }
    return measure.height;
}

PixelRect HudLayoutEngine::frame_around(const TreeNode& node) const {
    return node.parent != no_hud_node && !node.traits.on_screen ? tree.nodes[node.parent].rect
                                                                : PixelRect{.size = common_.screen_size};
}

std::optional<PixelRect> HudLayoutEngine::anchored(const HudElement& element, const PixelRect& frame,
                                                   const std::function<Vec2()>& size) const {
    if (element.anchor == Anchor::fill) {
        return frame.inset(element.offset);
    }
    const Vec2 share = share_of(element.anchor);
    const std::optional<Vec2> point =
        element.anchor == Anchor::world
            ? view_.to_screen(element.entity().read_transform().world_position())
                  .transform([this](const Vec2& pixel) { return pixel / scale(); })
            : frame.corner + frame.size * share;
    return point.transform([&](const Vec2& at) {
        const Vec2 own = size();
        return PixelRect{.corner = at + element.offset - own * share, .size = own};
    });
}

void HudLayoutEngine::list_arranged_children(std::size_t index) {
    Measure& measure = measures_[index];
    measure.first_arranged = arranged_.size();
    for (std::size_t child = index + 1; child < tree.nodes[index].end; child = tree.nodes[child].end) {
        if (TreeNode& node = tree.nodes[child]; is_in_flow(tree, node)) {
            node.is_arranged = true;
            arranged_.push_back(child);
        }
    }
    measure.arranged_count = arranged_.size() - measure.first_arranged;
}

/// Its descendants must have been measured.
void HudLayoutEngine::measure_width(std::size_t index) {
    const TreeNode& node = tree.nodes[index];
    const HudElement* element = tree.parts[node.first_part].element;
    float& width = measures_[index].width = element != nullptr ? usable_length(element->size.x) : 0;
    if (const TreePart* frame = node.traits.hidden ? nullptr : active_frame(node)) {
        if (frame->arranges_children) {
            list_arranged_children(index);
        }
        Children children{*this, *frame};
        guarded(*frame, "content_width", [&] {
            width = std::max(width, usable_length(frame->behavior->width_of_any(
                                        *frame->component, children.context(), children)));
        });
    }
}

void HudLayoutEngine::lay_out() {
    ++layouts_;
    is_new_ = false;
    measures_.assign(tree.nodes.size(), {});
    arranged_.clear();
    std::vector<std::size_t> unhidden;
    for (std::size_t index = 0; index < tree.nodes.size();
         index = tree.nodes[index].traits.hidden ? tree.nodes[index].end : index + 1) {
        unhidden.push_back(index);
    }
    std::ranges::for_each(tree.nodes, [](TreeNode& node) { node.is_shown = node.is_arranged = false; });
    std::ranges::for_each(tree.parts, [](TreePart& part) { part.is_shown = false; });
    std::ranges::for_each(std::views::reverse(unhidden), [this](std::size_t index) { measure_width(index); });
    std::ranges::for_each(unhidden, [this](std::size_t index) { place(index); });
    sort_parts();
}

void HudLayoutEngine::place(std::size_t index) {
    TreeNode& node = tree.nodes[index];
    static const TreeNode screen{.is_shown = true};
    const TreeNode& parent = node.parent != no_hud_node ? tree.nodes[node.parent] : screen;
    const Measure& measure = measures_[index];
    if (!parent.is_shown || node.traits.hidden || (node.is_arranged && !measure.slot)) {
        return;
    }
    const PixelRect around = frame_around(node);
    const TreePart& first = tree.parts[node.first_part];
    const std::optional<PixelRect> rect =
        first.element == nullptr ? around
        : measure.slot ? PixelRect{measure.slot->corner + first.element->offset, measure.slot->size}
                       : anchored(*first.element, around,
                                  [&] { return Vec2{measure.width, height_of(index, measure.width)}; });
    node.is_shown = rect.has_value();
    node.rect = rect.value_or(PixelRect{});
    node.rect.corner += node.traits.shift;
    node.clip = node.traits.on_screen || node.traits.on_top ? no_clipping
                : parent.traits.clips                       ? parent.clip.within(parent.rect)
                                                            : parent.clip;
    node.layer = parent.layer + limited_layer(first.element) + std::clamp(node.traits.layer, -10'000, 10'000);
    node.depth = parent.depth + (first.element != nullptr ? 1 : 0);

    // The built-in components of one entity each have a place of their own.
    for (TreePart& part : tree.parts_of(node)) {
        const bool shares = &part == &first || part.element == nullptr || node.is_arranged || !first.built_in;
        const std::optional<PixelRect> own =
            shares ? rect
                   : anchored(*part.element, around, [&] { return glm::max(part.element->size, 0.0F); });
        part.is_shown = part.is_enabled && own;
        part.rect = own.value_or(PixelRect{});
        part.rect.corner += node.traits.shift;
        part.layer = shares ? node.layer : parent.layer + limited_layer(part.element);
    }
    if (const TreePart* frame = active_frame(node);
        node.is_shown && frame != nullptr && frame->arranges_children) {
        Children children{*this, *frame};
        guarded(*frame, "arrange",
                [&] { frame->behavior->arrange_any(*frame->component, children.context(), children); });
    }
}

void HudLayoutEngine::sort_parts() {
    std::vector<OrderKey> keys;
    keys.reserve(tree.parts.size());
    for (std::size_t index = 0; index < tree.parts.size(); ++index) {
        if (const TreePart& part = tree.parts[index]; part.is_shown) {
            keys.push_back({.layer = part.layer,
                            .depth = tree.nodes[part.node].depth,
                            .kind = part.built_in.value_or(part.element != nullptr ? -1 : 9),
                            .rank = part.built_in ? part.age : index,
                            .part = index});
        }
    }
    // Most changes only move or resize elements.
    if (keys != order_keys_) {
        order_keys_ = keys;
        std::ranges::sort(keys);
        order_.assign_range(std::views::transform(keys, &OrderKey::part));
    }
}

PixelRect HudLayoutEngine::input_rect_of(const TreePart& part) const {
    const HudPart context = context_of(part);
    PixelRect rect = part.rect;
    guarded(part, "input_rect",
            [&] { rect = context.mirrored(part.behavior->input_rect_of_any(*part.component, context)); });
    return rect;
}

}  // namespace tenon
