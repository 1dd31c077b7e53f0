#include "world/input/input_map.hpp"

#include <tenon/attributes.hpp>
#include <tenon/text.hpp>

namespace tenon {
namespace {

const std::vector<std::pair<std::string, Control>>& named_controls() {
    static const auto all = [] {
        std::vector<std::pair<std::string, Control>> list;
        const auto add = [&](std::string_view prefix, Control::Device device, const ValueType& type) {
            for (const Enumerator& each : type.enumerators()) {
                list.emplace_back(concat(prefix, each.name), Control{device, static_cast<int>(each.value)});
            }
        };
        add("key.", Control::Device::key, value_type<Key>());
        add("mouse.", Control::Device::mouse_button, value_type<MouseButton>());
        add("mouse.", Control::Device::mouse_axis, value_type<Control::MouseAxis>());
        add("gamepad.", Control::Device::gamepad_button, value_type<GamepadButton>());
        add("gamepad.", Control::Device::gamepad_axis, value_type<GamepadAxis>());
        return list;
    }();
    return all;
}

}  // namespace

Result<Control> parse_control(std::string_view text) {
    const bool negated = text.starts_with('-');
    const std::string_view name = text.substr(negated || text.starts_with('+') ? 1 : 0);
    for (const auto& [known, control] : named_controls()) {
        if (known == name) {
            return Control{.device = control.device, .code = control.code, .negated = negated};
        }
    }
    const std::string guess = did_you_mean(
        name, std::vector<std::string_view>{std::from_range, std::views::keys(named_controls())});
    return fail(
        concat("there is no control ", quote(name),
               guess.empty() ? "; use a name such as key.space, mouse.left or gamepad.left_x" : guess));
}

std::string unknown_input_message(std::string_view name, std::span<const std::string_view> actions) {
    const Result<Control> control = parse_control(name);
    if (!control &&
        (name.starts_with("key.") || name.starts_with("mouse.") || name.starts_with("gamepad."))) {
        return control.error().message;
    }
    const std::string guess = did_you_mean(name, actions);
    return concat("there is no input action or axis ", quote(name),
                  guess.empty() ? "; add it to the project's settings" : guess);
}

Result<std::vector<Control>> parse_controls(std::span<const std::string> texts) {
    std::vector<Control> controls;
    for (const std::string& text : texts) {
        const Result<Control> control = parse_control(text);
        if (!control) {
            return std::unexpected{control.error()};
        }
        controls.push_back(*control);
    }
    return controls;
}

std::string to_string(const Control& control) {
    for (const auto& [name, known] : named_controls()) {
        if (known.device == control.device && known.code == control.code) {
            return concat(control.negated ? "-" : "", name);
        }
    }
    return {};
}

}  // namespace tenon
