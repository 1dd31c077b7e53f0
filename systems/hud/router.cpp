#include "hud/router.hpp"

#include <tenon/scripting.hpp>
#include <tenon/world.hpp>

#include <algorithm>

namespace tenon {
namespace {

using InputKind = HudInput::Kind;

Entity entity_of(const HudControls::Control* control) {
    return control != nullptr ? control->entity : Entity{};
}

/// Returns whether the button was pressed, and hides that from the game's actions if `use()` returns true.
bool use_press(Input& input, auto button, const auto& use) {
    if (input.pressed(button) && use()) {
        input.consume_press(button);
    }
    return input.pressed(button);
}

/// Returns whether the player is using a control that moves the focus, and that the game has an action for.
bool is_steering_game(const Input& input) {
    constexpr std::array<std::string_view, 9> buttons{
        "key.up",          "key.down",          "key.left",          "key.right",         "key.tab",
        "gamepad.dpad_up", "gamepad.dpad_down", "gamepad.dpad_left", "gamepad.dpad_right"};
    const auto is_in_use = [&](std::string_view control) {
        control.remove_prefix(control.starts_with('-') ? 1 : 0);
        return std::ranges::contains(buttons, control)
                   ? input.held(control) || input.pressed(control)
                   : (control == "gamepad.left_x" || control == "gamepad.left_y") && input.axis(control) != 0;
    };
    return std::ranges::any_of(input.actions(), [&](const std::string& action) {
        return std::ranges::any_of(input.bindings(action), is_in_use);
    });
}

}  // namespace

HudPart HudRouter::context_of(const TreePart& part) const {
    HudPart context = layout_->context_of(part);
    context.is_captured = captured_ && context.entity == captured_;
    if (context.traits->disabled) {
        context.state = context.previous_state = HudState::disabled;
    } else if (const auto change = std::ranges::find(states_, context.entity, &StateChange::entity);
               change != states_.end()) {
        context.state = change->state;
        context.previous_state = change->previous;
        context.state_seconds = static_cast<float>(world_->real_time() - change->time);
    }
    return context;
}

bool HudRouter::send(Entity entity, HudInput input, bool bubbles) {
    const HudTree& tree = layout_->tree;
    const int layouts = layout_->layouts();
    const Vec2 pointer = world_->input().mouse_position() / layout_->scale();
    const HudInput given = input;
    for (std::size_t node = tree.is_stale() ? no_hud_node : tree.find(entity); node != no_hud_node;
         node = bubbles ? tree.nodes[node].parent : no_hud_node) {
        for (std::size_t index = tree.nodes[node].first_part; index < tree.nodes[node].end_part; ++index) {
            const TreePart part = tree.parts[index];  // A copy, because the game's code may run.
            const HudTraits traits = tree.nodes[node].traits;
            HudPart context = context_of(part);
            context.traits = &traits;
            input.point = context.mirrored({pointer}).corner;
            input.direction.x = context.is_mirrored ? -given.direction.x : given.direction.x;
            input.rect = context.mirrored(given.rect);
            input.extent = tree.nodes[node].extent;
            bool is_used = false;
            if (part.is_enabled && (!part.built_in || input.kind == InputKind::click)) {
                Plugin& component = *Reflection::find(context.entity, part.behavior->type().key, true);
                HudLayoutEngine::guarded(
                    part, "handle", [&] { is_used = part.behavior->handle_any(component, context, input); });
            }
            if (is_used || tree.is_stale() || layout_->layouts() != layouts) {
                return is_used;
            }
        }
        bubbles = bubbles && !tree.nodes[node].traits.is_modal;
    }
    return false;
}

bool HudRouter::send_to_captor(const HudInput& input) {
    if (captured_ && send(captured_, input, false)) {
        return true;
    }
    capture({});
    return false;
}

void HudRouter::set_focus(Entity entity) {
    if (entity != captured_) {
        capture({});
    }
    focus_ = entity;
}

void HudRouter::capture(Entity entity) {
    if (const Entity before = std::exchange(captured_, entity); before != entity) {
        send(before, {InputKind::leave}, false);
        next_repeat_ = HUGE_VAL;  // A direction that is still held must not move the focus.
    }
    focus_ = entity ? entity : focus_;
}

void HudRouter::keep_focus(const HudControls& controls) {
    if (const int before = std::exchange(layer_, controls.layer()); before < layer_) {
        focus_below_[before] = focus_;
    } else if (before > layer_ && is_modal_) {
        focus_ = focus_below_[layer_];
    }
    is_modal_ = controls.is_modal();
    if (controls.focusable(focus_) == nullptr) {
        set_focus(entity_of(controls.eager()));
    }
}

Vec2 HudRouter::direction_pressed(bool repeats) {
    const Input& input = world_->input();
    const auto direction_of = [&](auto is_down) {
        const auto amount = [&](Key key, GamepadButton button) {
            return is_down(key) || is_down(button) ? 1.0F : 0.0F;
        };
        return Vec2{amount(Key::right, GamepadButton::dpad_right) -
                        amount(Key::left, GamepadButton::dpad_left),
                    amount(Key::down, GamepadButton::dpad_down) - amount(Key::up, GamepadButton::dpad_up)};
    };
    const Vec2 stick = glm::round(Vec2{input.axis(GamepadAxis::left_x), -input.axis(GamepadAxis::left_y)});
    const Vec2 pressed = std::exchange(stick_, stick) == Vec2{0} && stick != Vec2{0}
                             ? stick
                             : direction_of([&](auto button) { return input.pressed(button); });
    constexpr double first_repeat = 0.4;
    constexpr double later_repeats = 0.08;
    const double now = world_->real_time();
    if (pressed != Vec2{0}) {
        next_repeat_ = now + first_repeat;
        return held_direction_ = pressed;
    }
    const Vec2 held =
        stick != Vec2{0} ? stick : direction_of([&](auto button) { return input.held(button); });
    if (!repeats || held != held_direction_ || now < next_repeat_) {
        return Vec2{0};
    }
    next_repeat_ = now + later_repeats;
    return held;
}

void HudRouter::follow_keys(const HudControls& controls, const Vec2& direction) {
    Input& input = world_->input();
    // A widget on the screen of a running game must not catch the focus while the player walks around, or it
    // would take the button with which they jump.
    const auto go_to = [&](const HudControls::Control* control) {
        const bool enters_widgets = control != nullptr && !control->is_built_in && !focus_;
        if (enters_widgets && !world_->paused() && is_steering_game(input)) {
            return false;
        }
        set_focus(control != nullptr ? control->entity : focus_);
        hovered_ = {};
        return true;
    };
    if (const HudInput move{.kind = InputKind::move, .direction = direction};
        direction != Vec2{0} && !send_to_captor(move) && !send(focus_, move)) {
        go_to(controls.neighbour(focus_, direction));
    }
    use_press(input, Key::tab, [&] {
        return controls.has_widgets() &&
               go_to(controls.next(focus_, input.held(Key::left_shift) || input.held(Key::right_shift)));
    });
}

void HudRouter::follow_pointer(const HudControls& controls) {
    Input& input = world_->input();
    const HudControls::Control* control =
        input.cursor_locked() ? nullptr : controls.at(input.mouse_position() / layout_->scale());
    const Entity under = entity_of(control);
    const bool is_focusable = controls.focusable(under) != nullptr;
    const bool presses = input.pressed(MouseButton::left);
    if (presses && send_to_captor({.kind = InputKind::press, .by_pointer = true})) {
        input.consume_press(MouseButton::left);
        return;
    }
    // While the mouse is not moving, only the keyboard and gamepad change the focus.
    if (!captured_ && (input.mouse_delta() != Vec2{0} || presses)) {
        const HudControls::Control* before =
            focus_ == hovered_ && !is_modal_ ? controls.focusable(focus_) : nullptr;
        const bool has_left = before != nullptr && !before->role.takes_focus;
        revealed_ = focus_ = is_focusable ? under : has_left ? Entity{} : focus_;
        hovered_ = under;
    }
    pressed_ = presses ? under : pressed_;
    if (presses && under) {
        input.consume_press(MouseButton::left);
        send(under, {.kind = InputKind::press, .by_pointer = true});
    }
    if (const Vec2 wheel = -input.mouse_wheel(); wheel != Vec2{0}) {
        send(captured_ ? captured_ : under,
             {.kind = InputKind::scroll, .direction = {-wheel.x, wheel.y}, .by_pointer = true}, !captured_);
    }
}

void HudRouter::follow_buttons(const HudControls& controls) {
    Input& input = world_->input();
    if (const Entity holder = captured_ ? captured_ : pressed_) {
        const bool is_on_it =
            !captured_ && entity_of(controls.at(input.mouse_position() / layout_->scale())) == holder;
        send(holder, {.kind = InputKind::drag, .by_pointer = true}, !captured_);
        if (input.released(MouseButton::left)) {
            pressed_ = {};
            if (!send(holder, {.kind = InputKind::release, .by_pointer = true}, !captured_) && is_on_it) {
                send(holder, {.kind = InputKind::click, .by_pointer = true});
                return;
            }
        }
    }
    const HudControls::Control* focus = controls.focusable(focus_);
    const bool is_widget = focus != nullptr && !focus->is_built_in && !captured_;
    const auto click = [this] {
        const bool has_focus = static_cast<bool>(focus_);
        send(focus_, {InputKind::click}, false);
        return has_focus;
    };
    const auto cancel = [&] {
        const bool is_used = send_to_captor({InputKind::cancel}) ||
                             send(focus_ ? focus_ : entity_of(controls.at(Vec2{0})), {InputKind::cancel});
        focus_ = is_widget && !is_used && !is_modal_ ? Entity{} : focus_;
        return is_used;
    };
    std::ignore = use_press(input, Key::enter, click) || use_press(input, GamepadButton::south, click) ||
                  (is_widget && use_press(input, Key::space, click)) ||
                  use_press(input, Key::escape, cancel) || use_press(input, GamepadButton::east, cancel);
}

void HudRouter::reveal_focus(const HudControls& controls) {
    if (const HudControls::Control* focus =
            std::exchange(revealed_, focus_) != focus_ ? controls.focusable(focus_) : nullptr) {
        send(focus_, {.kind = InputKind::reveal, .rect = focus->rect});
    }
}

void HudRouter::note_states() {
    constexpr double longest_transition = 10;
    const double now = world_->real_time();
    const Input& input = world_->input();
    for (const Entity entity : {focus_, hovered_, pressed_}) {
        if (entity && !std::ranges::contains(states_, entity, &StateChange::entity)) {
            states_.push_back({entity});
        }
    }
    const bool is_accepting = !captured_ && (input.held(Key::enter) || input.held(GamepadButton::south));
    for (StateChange& each : states_) {
        const HudState state = each.entity == pressed_ || (each.entity == focus_ && is_accepting)
                                   ? HudState::pressed
                               : each.entity == hovered_ && each.entity != captured_ ? HudState::hovered
                               : each.entity == focus_                               ? HudState::focused
                                                                                     : HudState::normal;
        if (state != each.state) {
            each = {each.entity, state, each.state, now};
        }
    }
    constexpr std::size_t most_fading = 16;
    std::erase_if(states_, [&, excess = std::ssize(states_) -
                                        std::ptrdiff_t{most_fading}](const StateChange& each) mutable {
        return each.state == HudState::normal && (now - each.time > longest_transition || excess-- > 0);
    });
}

void HudRouter::update() {
    if (layout_->tree.nodes.empty() && !is_modal_ && focus_ == Entity{}) {
        return;
    }
    const HudControls controls{*layout_};
    const int layouts = layout_->layouts();
    // The game's code may change the elements, and then the rest of the frame's input would go astray.
    const auto is_current = [&] { return !layout_->tree.is_stale() && layout_->layouts() == layouts; };
    const Vec2 direction = direction_pressed(controls.has_widgets());
    keep_focus(controls);
    const Entity captor = captured_;
    // An element that starts or ends a capture, or takes the whole frame, has used its input.
    if (!controls.empty() && !send(focus_, {InputKind::frame}) && captor == captured_) {
        follow_keys(controls, direction);
        for (const auto step :
             {&HudRouter::follow_pointer, &HudRouter::follow_buttons, &HudRouter::reveal_focus}) {
            if (is_current()) {
                (this->*step)(controls);
            }
        }
    }
    pressed_ = world_->input().held(MouseButton::left) ? pressed_ : Entity{};
    note_states();
}

}  // namespace tenon
