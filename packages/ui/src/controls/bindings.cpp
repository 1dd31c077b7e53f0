#include "controls/bindings.hpp"

#include <tenon/hud_screen.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

std::string_view unsigned_control(std::string_view control) {
    return control.substr(control.starts_with('-') ? 1 : 0);
}

std::string reversed_control(std::string_view control) {
    return control.starts_with('-') ? std::string{control.substr(1)} : concat("-", control);
}

bool is_stick(std::string_view control) {
    return unsigned_control(control).starts_with("gamepad.") &&
           (control.ends_with("_x") || control.ends_with("_y"));
}

/// Returns the control as the action stores it, which is with the opposite sign for a negative direction.
std::string as_stored(const HudKeyBinding& binding, const std::string& control) {
    return binding.negative ? reversed_control(control) : control;
}

/// Finds the control that a binding shows. A stick serves both directions of an axis, and is shown for one
/// that has no button.
auto find_slot(const HudKeyBinding& binding, std::vector<std::string>& controls) {
    const auto button = std::ranges::find_if(controls, [&](const std::string& each) {
        return suits_device(each, binding.device) && !is_stick(each) &&
               each.starts_with('-') == binding.negative;
    });
    return button != controls.end() ? button : std::ranges::find_if(controls, [&](const std::string& each) {
        return suits_device(each, binding.device) && is_stick(each);
    });
}

/// `keeps_stick` is for a stick that the axis' other direction still needs.
void replace_control(const HudKeyBinding& binding, const std::string& control, bool keeps_stick) {
    std::vector<std::string> controls = binding.input().bindings(binding.action);
    auto place = find_slot(binding, controls);
    if (place != controls.end() && !(keeps_stick && is_stick(*place))) {
        place = controls.erase(place);
    }
    if (!control.empty()) {
        controls.insert(place, as_stored(binding, control));
    }
    if (is_stick(control)) {
        const std::string stick = as_stored(binding, control);
        std::erase_if(controls, [&](const std::string& each) { return is_stick(each) && each != stick; });
    }
    binding.input().rebind(binding.action, controls);
}

/// Takes a control from an action, wherever it is among its controls.
void remove_control(const HudKeyBinding& binding, const std::string& control) {
    std::vector<std::string> controls = binding.input().bindings(binding.action);
    if (std::erase(controls, as_stored(binding, control)) > 0) {
        binding.input().rebind(binding.action, controls);
    }
}

/// Returns the other bindings for the same device that are shown.
std::vector<const HudKeyBinding*> others_on_screen(const HudKeyBinding& binding) {
    std::vector<const HudKeyBinding*> others;
    binding.world().each<const HudKeyBinding>([&](Entity entity, const HudKeyBinding& other) {
        const bool is_same = other.action == binding.action && other.negative == binding.negative;
        if (!is_same && other.device == binding.device && !other.action.empty() &&
            binding.world().service<HudScreen>()->rect_of(entity)) {
            others.push_back(&other);
        }
    });
    return others;
}

}  // namespace

bool suits_device(std::string_view control, HudKeyBinding::Device device) {
    const std::string_view name = unsigned_control(control);
    const bool is_movement = name == "mouse.x" || name == "mouse.y" || name.starts_with("mouse.wheel");
    return !name.empty() && !is_movement &&
           name.starts_with("gamepad.") == (device == HudKeyBinding::Device::gamepad);
}

std::string bound_control(const HudKeyBinding& binding) {
    std::vector<std::string> controls =
        binding.action.empty() ? std::vector<std::string>{} : binding.input().bindings(binding.action);
    const auto slot = find_slot(binding, controls);
    return slot == controls.end() ? "" : as_stored(binding, *slot);
}

void bind_control(const HudKeyBinding& binding, const std::string& control) {
    const std::vector<const HudKeyBinding*> others = others_on_screen(binding);
    const std::string before = bound_control(binding);
    const bool keeps_stick = is_stick(before) && !is_stick(control) &&
                             std::ranges::any_of(others, [&](const HudKeyBinding* other) {
                                 return other->action == binding.action && is_stick(bound_control(*other));
                             });
    for (const HudKeyBinding* other : others) {
        if (other->action == binding.action && is_stick(control)) {
            continue;
        }
        if (bound_control(*other) == control) {
            replace_control(*other, keeps_stick ? "" : before, false);
        } else {
            remove_control(*other, control);
        }
    }
    if (control != before) {
        remove_control(binding, control);
        replace_control(binding, control, keeps_stick);
    }
}

std::string control_title(std::string_view control) {
    const std::string_view name = control.substr(control.find('.') + 1);
    if (is_stick(control)) {
        constexpr std::array arrows{"→", "←", "↑", "↓"};
        return concat(name.starts_with("left") ? "Left Stick " : "Right Stick ",
                      arrows.at((name.ends_with("_y") ? 2U : 0U) + (control.starts_with('-') ? 1U : 0U)));
    }
    if (name.starts_with("dpad_")) {
        return concat("D-pad ", spelled_out(name.substr(5)));
    }
    return concat(unsigned_control(control).starts_with("mouse.") ? "Mouse " : "",
                  name.starts_with("digit") ? std::string{name.substr(5)} : spelled_out(name));
}

}  // namespace tenon::ui
