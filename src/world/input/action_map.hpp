// Input by name: works out the state of a project's actions and axes from the state of the devices.
#pragma once

#include "base/log.hpp"
#include "world/input/input_map.hpp"

#include <bitset>
#include <set>

namespace tenon {

/// The functions that share a name with one of Input's have the same meaning.
class ActionMap {
public:
    /// Only keys, buttons and axes are read from `devices`. `log` may be null.
    ActionMap(const Input& devices, Log* log) : devices_(&devices), log_(log) {}

    // A copy would still read the devices of the original's owner.
    ActionMap(const ActionMap&) = delete;
    ActionMap& operator=(const ActionMap&) = delete;
    ~ActionMap() = default;

    void configure(InputSettings settings);
    [[nodiscard]] const InputSettings& settings() const { return settings_; }
    [[nodiscard]] bool knows(std::string_view name) const { return actions_.contains(name); }
    [[nodiscard]] std::vector<std::string> names() const;

    /// Call it after each change of a device.
    void update();

    [[nodiscard]] bool held(std::string_view action) const;
    [[nodiscard]] bool pressed(std::string_view action) const;
    [[nodiscard]] bool released(std::string_view action) const;
    [[nodiscard]] float axis(std::string_view name) const;

    [[nodiscard]] std::vector<std::string> bindings(std::string_view name) const;
    bool rebind(std::string_view name, const std::vector<std::string>& controls);

    /// Returns the bindings that differ from the settings.
    [[nodiscard]] Bindings changed_bindings() const;

    void consume_press(const Control& control);
    void consume_keyboard();

    void begin_fixed_step() { in_fixed_step_ = true; }
    void end_fixed_step() {
        unseen_by_step_ = {};
        in_fixed_step_ = false;
    }
    void end_frame() {
        unseen_by_frame_ = {};
        is_keyboard_consumed_ = false;
    }

private:
    using Bits = std::bitset<InputSettings::most_names>;

    struct Action {
        std::size_t bit = 0;
        std::vector<Control> controls;
    };

    struct Changes {
        Bits pressed;
        Bits released;
    };

    [[nodiscard]] const Changes& unseen() const {
        return in_fixed_step_ ? unseen_by_step_ : unseen_by_frame_;
    }

    /// Returns nothing unless `name` is the name of a control. An action with the same name takes priority.
    [[nodiscard]] std::optional<Control> control_named(std::string_view name) const;

    /// Returns nothing unless `name` is the name of a key or a button.
    template <class Ask>
    [[nodiscard]] std::optional<bool> ask_button(std::string_view name, Ask ask) const;

    [[nodiscard]] const Action* find_action(std::string_view name) const;
    [[nodiscard]] bool is_hidden(const Control& control) const {
        return is_keyboard_consumed_ && control.device == Control::Device::key;
    }
    [[nodiscard]] float value_of(const Control& control) const;
    [[nodiscard]] bool is_down(const Action& action) const;
    [[nodiscard]] float movement_of(const Action& action) const;

    const Input* devices_;
    Log* log_;
    InputSettings settings_;
    std::map<std::string, Action, std::less<>> actions_;
    mutable std::set<std::string, std::less<>> unknown_names_;

    Bits held_;
    Bits consumed_;  // The actions that are held only by a press that a user interface has handled.
    Changes unseen_by_frame_;
    Changes unseen_by_step_;
    bool in_fixed_step_ = false;
    bool is_keyboard_consumed_ = false;
};

}  // namespace tenon
