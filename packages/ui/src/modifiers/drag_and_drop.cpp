// HudDraggable and HudDropTarget. An item has the capture while it is carried.
#include "theme/painting.hpp"

#include <tenon/ui/modifiers.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

bool is_accepted_by(const HudDropTarget& target, const HudDraggable& item) {
    return target.accepts.empty() || target.accepts == item.tag;
}

/// Handles one input to an item. Its lengths are units on the screen, which are never mirrored.
class Carrying {
public:
    Carrying(HudDraggable& item, const HudPart& part) : item_(&item), drag_(&item.drag), part_(&part) {}

    bool handle(const HudInput& input) {
        const Vec2 pointer = part_->mirrored({input.point}).corner;
        if (!drag_->is_carried) {
            return pick_up(input, pointer);
        }
        switch (input.kind) {
        case InputKind::drag:
            if (drag_->start) {
                drag_->shift = pointer - *drag_->start;
                offer_to(target_at(pointer));
            }
            return true;
        case InputKind::move:
            step({input.direction.x * (part_->is_mirrored ? -1.0F : 1.0F), input.direction.y});
            return true;
        case InputKind::release:
        case InputKind::click:
            drop();
            return true;
        case InputKind::cancel:
            part_->screen->capture({});
            return true;
        case InputKind::leave:
            offer_to({});
            *drag_ = {};
            return true;
        default:
            return false;
        }
    }

private:
    bool pick_up(const HudInput& input, const Vec2& pointer) {
        constexpr float threshold = 6;
        if (input.kind == InputKind::press || input.kind == InputKind::release) {
            drag_->start = input.kind == InputKind::press ? std::optional{pointer} : std::nullopt;
            return false;
        }
        const bool by_pointer = input.kind == InputKind::drag && drag_->start &&
                                glm::distance(*drag_->start, pointer) > threshold;
        // An item that is also a button uses Enter and the south button itself.
        const bool by_key =
            input.kind == InputKind::frame && part_->screen->focus() == part_->entity &&
            !part_->is_captured &&
            (item_->input().pressed(GamepadButton::west) || item_->input().pressed(Key::space));
        if (!by_pointer && !by_key && (input.kind != InputKind::click || input.by_pointer)) {
            return false;
        }
        part_->screen->capture(part_->entity);
        *drag_ = {.start = by_pointer ? drag_->start : std::nullopt,
                  .is_carried = true,
                  .shift = by_pointer ? pointer - *drag_->start : lift};
        return true;
    }

    [[nodiscard]] bool is_taken_by(Entity entity) const {
        const auto* target = entity.read_enabled<HudDropTarget>();
        Entity above = entity;
        while (above && above != part_->entity) {
            above = above.parent();
        }
        if (target == nullptr || above || !is_accepted_by(*target, *item_)) {
            return false;
        }
        const Entity other = displaced_from(*target);
        const auto* home = part_->entity.parent().read_enabled<HudDropTarget>();
        return !other || home == nullptr || is_accepted_by(*home, *other.read<HudDraggable>());
    }

    /// Returns the item that a drop on that target would send to where this one came from, if any.
    [[nodiscard]] Entity displaced_from(const HudDropTarget& target) const {
        if (!target.adopts || !target.swaps || target.entity() == part_->entity.parent()) {
            return {};
        }
        const std::vector<Entity> children = target.entity().children();
        const auto found =
            std::ranges::find_if(children, [](Entity each) { return each.has<HudDraggable>(); });
        return found != children.end() ? *found : Entity{};
    }

    [[nodiscard]] Entity target_at(const Vec2& point) const {
        Entity entity = part_->screen->element_at(point * part_->scale);
        while (entity && !is_taken_by(entity)) {
            entity = entity.parent();
        }
        return entity;
    }

    void offer_to(Entity entity) {
        if (auto* before = std::exchange(drag_->target, entity).get_unmarked<HudDropTarget>()) {
            before->offered = {};
        }
        if (auto* target = entity.get_unmarked<HudDropTarget>()) {
            target->offered = part_->entity;
        }
    }

    /// Moves it over the nearest target in that direction.
    void step(const Vec2& direction) {
        const Vec2 from = part_->rect.center() - lift;
        const Vec2 home = part_->rect.center() - part_->traits->shift;
        float least = HUGE_VALF;
        for (const Entity entity : item_->world().entities_with<HudDropTarget>()) {
            const std::optional<PixelRect> rect =
                is_taken_by(entity) ? part_->screen->rect_of(entity) : std::nullopt;
            const Vec2 center = rect.value_or(PixelRect{}).center() / part_->scale;
            const float ahead = glm::dot(center - from, direction);
            const float cost = ahead + (3 * glm::length(center - from - direction * ahead));
            if (rect && ahead > 1 && cost < least && !rect->contains(from * part_->scale) &&
                target_at(center) == entity) {
                least = cost;
                drag_->shift = center - home + lift;
                offer_to(entity);
            }
        }
    }

    void drop() {
        const Entity item = part_->entity;
        const Entity from = item.parent();
        const Entity entity = drag_->target;
        part_->screen->capture({});
        const auto* target = entity.read<HudDropTarget>();
        if (target == nullptr) {
            return;
        }
        if (target->adopts && entity != from) {
            if (const Entity other = displaced_from(*target)) {
                other.set_parent(from);
            }
            item.set_parent(entity);
        }
        target->on_dropped.invoke(*target, item);
        part_->world->emit(HudDropped{item, entity, from});
    }

    static constexpr Vec2 lift{6, -6};  // Shows that the item is in the air.

    HudDraggable* item_;
    HudDraggable::Drag* drag_;
    const HudPart* part_;
};

struct DraggableBehavior : HudBehaviorOf<HudDraggable> {
    [[nodiscard]] HudRole describe(const HudDraggable& item, const HudPart& part,
                                   HudTraits& traits) const override {
        if (item.drag.is_carried && part.screen->captured() == part.entity) {
            traits.shift += item.drag.shift;
            traits.on_top = true;
            traits.opacity *= 0.85F;
        }
        return {.takes_pointer = true, .focusable = true};
    }

    void paint(const HudDraggable& item, HudPainter& painter) const override {
        if (const HudPart& part = painter.part(); part.state == HudState::focused && !part.is_captured) {
            paint_focus_ring(painter, part.rect, {part, item.world(), StyleKind::button});
        }
    }

    bool handle(HudDraggable& item, const HudPart& part, const HudInput& input) const override {
        if (item.drag.is_carried && !part.is_captured && input.kind != InputKind::leave) {
            item.drag = {};  // It was hidden while it was carried.
        }
        return Carrying{item, part}.handle(input);
    }
};

struct DropTargetBehavior : HudBehaviorOf<HudDropTarget> {
    void paint(const HudDropTarget& target, HudPainter& painter) const override {
        if (const HudPart& part = painter.part();
            target.offered && target.offered == part.screen->captured()) {
            paint_focus_ring(painter, part.rect, {part, target.world(), StyleKind::button});
        }
    }
};

TENON_HUD_BEHAVIOR(DraggableBehavior);
TENON_HUD_BEHAVIOR(DropTargetBehavior);

}  // namespace

void HudDraggable::describe(Description<HudDraggable>& type) {
    type.icon("hand");
    type.attribute(&HudDraggable::tag).tooltip("A drop target can accept only the items with one tag.");
}

void HudDropTarget::describe(Description<HudDropTarget>& type) {
    type.icon("inbox");
    type.attribute(&HudDropTarget::accepts)
        .tooltip("The tag that an item must have. If it is empty, any will do.");
    type.attribute(&HudDropTarget::adopts).tooltip("Makes the item a child of this entity.");
    type.attribute(&HudDropTarget::swaps)
        .shown_if("adopts", {"true"})
        .tooltip("Sends an item that is already here to where the new one came from.");
}

TENON_COMPONENT(HudDraggable, "UI/Draggable");
TENON_COMPONENT(HudDropTarget, "UI/Drop Target");

}  // namespace tenon::ui
