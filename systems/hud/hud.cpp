#include "hud/hud.hpp"

#include <tenon/world.hpp>

#include <algorithm>

namespace tenon {
namespace {

Entity entity_of(const PlacedElement& placed) {
    return placed.element->entity();
}

}  // namespace

std::vector<PlacedElement> Hud::usable_buttons() const {
    if (world_->entities_with<HudButton>().empty()) {
        return {};
    }
    std::vector<PlacedElement> buttons = lay_out_hud(*world_, game_view(*world_));
    std::erase_if(buttons, [](const PlacedElement& each) {
        return !std::holds_alternative<const HudButton*>(each.component);
    });
    const int top = buttons.empty() ? 0 : buttons.back().layer;
    std::erase_if(buttons, [top](const PlacedElement& each) { return each.layer < top; });
    return buttons;
}

Vec2 Hud::direction_pressed() {
    const Input& input = world_->input();
    const auto pressed = [&](Key key, GamepadButton button) {
        return input.pressed(key) || input.pressed(button) ? 1.0F : 0.0F;
    };
    const Vec2 stick = glm::round(Vec2{input.axis(GamepadAxis::left_x), -input.axis(GamepadAxis::left_y)});
    if (std::exchange(stick_, stick) == Vec2{0} && stick != Vec2{0}) {
        return stick;
    }
    return {pressed(Key::right, GamepadButton::dpad_right) - pressed(Key::left, GamepadButton::dpad_left),
            pressed(Key::down, GamepadButton::dpad_down) - pressed(Key::up, GamepadButton::dpad_up)};
}

void Hud::move_focus(std::span<const PlacedElement> buttons, const Vec2& direction) {
    const auto from = std::ranges::find(buttons, focus_, &entity_of);
    if (from == buttons.end()) {
        focus_ = entity_of(std::ranges::min(buttons, {}, [](const PlacedElement& each) {
            return std::pair{each.rect.corner.y, each.rect.corner.x};
        }));
        return;
    }
    float best = std::numeric_limits<float>::infinity();
    for (const PlacedElement& button : buttons) {
        const Vec2 way = button.rect.center() - from->rect.center();
        const float ahead = glm::dot(way, direction);
        const float cost = ahead + (3 * std::abs(glm::dot(way, Vec2{-direction.y, direction.x})));
        if (ahead > 1 && cost < best) {
            best = cost;
            focus_ = entity_of(button);
        }
    }
}

Entity Hud::follow_pointer(std::span<const PlacedElement> buttons) {
    const Input& input = world_->input();
    Entity under;
    for (const PlacedElement& button : buttons) {
        under = !input.cursor_locked() && button.rect.contains(input.mouse_position()) ? entity_of(button)
                                                                                       : under;
    }
    // While the mouse is not moving, only the keyboard and gamepad change the focus.
    if (input.mouse_delta() != Vec2{0} || input.pressed(MouseButton::left)) {
        const bool has_left =
            !under && focus_ == hovered_ && hovered_ && !hovered_.read<HudButton>()->takes_focus;
        focus_ = under || has_left ? under : focus_;
        hovered_ = under;
    }
    pressed_ = input.pressed(MouseButton::left) ? under : pressed_;
    return input.released(MouseButton::left) && std::exchange(pressed_, {}) == under ? under : Entity{};
}

void Hud::update() {
    const std::vector<PlacedElement> buttons = usable_buttons();
    const Vec2 direction = direction_pressed();
    hovered_ = std::ranges::contains(buttons, hovered_, &entity_of) ? hovered_ : Entity{};
    if (!std::ranges::contains(buttons, focus_, &entity_of)) {
        const auto eager = std::ranges::find_if(buttons, [](const PlacedElement& each) {
            return std::get<const HudButton*>(each.component)->takes_focus;
        });
        focus_ = eager != buttons.end() ? entity_of(*eager) : Entity{};
    }
    if (buttons.empty()) {
        return;
    }
    if (direction != Vec2{0}) {
        move_focus(buttons, direction);
    }
    Input& input = world_->input();
    Entity clicked = follow_pointer(buttons);
    const auto takes = [&](bool wanted, auto button) {
        if (wanted && input.pressed(button)) {
            input.consume_press(button);
        }
        return wanted && input.pressed(button);
    };
    takes(bool{pressed_} || bool{clicked}, MouseButton::left);
    if (takes(bool{focus_}, Key::enter) || takes(bool{focus_}, GamepadButton::south)) {
        clicked = clicked ? clicked : focus_;
    }
    click(clicked);
}

void Hud::click(Entity entity) {
    if (const auto* button = entity.read<HudButton>()) {
        if (const std::string action = button->action; !action.empty()) {
            (button->target ? button->target.entity() : entity).call(action);
        }
        world_->emit(ButtonClicked{.button = entity});
    }
}

}  // namespace tenon
