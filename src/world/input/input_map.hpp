// Actions and axes, and the controls that they are bound to.
#pragma once

#include <tenon/diagnostic.hpp>
#include <tenon/input.hpp>

#include <map>
#include <span>

namespace tenon {

struct Control {
    enum class Device : std::uint8_t { key, mouse_button, mouse_axis, gamepad_button, gamepad_axis };
    enum class MouseAxis : std::uint8_t { x, y, wheel, wheel_x };

    Device device = Device::key;
    int code = 0;  ///< A value of the device's enum.
    bool negated = false;

    bool operator==(const Control&) const = default;
};

/// Parses a name such as "key.space", "mouse.left", "mouse.x", "gamepad.south" or "gamepad.left_x". A leading
/// "-" negates the control.
[[nodiscard]] Result<Control> parse_control(std::string_view text);
[[nodiscard]] Result<std::vector<Control>> parse_controls(std::span<const std::string> texts);

/// Returns an empty string for a key that has no name.
[[nodiscard]] std::string to_string(const Control& control);

using Bindings = std::map<std::string, std::vector<Control>, std::less<>>;

/// Explains that a name is none of the project's `actions`, nor a control, and suggests the nearest.
[[nodiscard]] std::string unknown_input_message(std::string_view name,
                                                std::span<const std::string_view> actions);

struct InputSettings {
    static constexpr std::size_t most_names = 256;

    /// The fraction of a stick's range in which it counts as centred.
    float dead_zone = 0.2F;

    Bindings bindings;  ///< Holds both actions and axes.
};

}  // namespace tenon
