// HudControlsMenu.
#include "controls/bindings.hpp"
#include "menus/menus.hpp"

#include <tenon/asset_check.hpp>
#include <tenon/text.hpp>
#include <tenon/ui/containers.hpp>
#include <tenon/ui/labels.hpp>
#include <tenon/ui/menus.hpp>
#include <tenon/ui/modifiers.hpp>

#include <algorithm>

namespace tenon::ui {
namespace {

using Device = HudKeyBinding::Device;

/// Adds a label and a binding for each device. `sign` tells the two directions of an axis apart.
void add_row(Entity menu, const HudControlsMenu::Row& row, std::string_view sign, World& world) {
    const Entity line = world.create(concat(row.label, sign.empty() ? "" : " ", sign), menu);
    HudLayout& layout = *line.add<HudLayout>();
    layout.direction = HudLayout::Direction::row;
    layout.align = HudLayout::Align::center;
    const Entity label = world.create("Label", line);
    label.add<HudLabel>()->text = row.label;
    label.add<HudLayoutItem>();
    if (!sign.empty()) {
        world.create("Direction", line).add<HudLabel>()->text = sign;
    }
    for (const Device device : {Device::keyboard_and_mouse, Device::gamepad}) {
        HudKeyBinding& binding =
            *world.create(device == Device::gamepad ? "Gamepad" : "Keyboard", line).add<HudKeyBinding>();
        binding.action = row.action;
        binding.device = device;
        binding.negative = row.negative;
        binding.prompt = menu.get<HudControlsMenu>()->prompt;
    }
}

/// An axis with a negative control gets two rows. One that only follows the mouse gets none.
void add_rows_for_all_actions(Entity menu, World& world) {
    const auto is_fixed = [](const std::string& control) {
        return !suits_device(control, Device::gamepad) && !suits_device(control, Device::keyboard_and_mouse);
    };
    for (const std::string& action : world.input().actions()) {
        const std::vector<std::string> controls = world.input().bindings(action);
        if (!controls.empty() && std::ranges::all_of(controls, is_fixed)) {
            continue;
        }
        const bool has_two_ways =
            std::ranges::any_of(controls, [](const std::string& each) { return each.starts_with('-'); });
        add_row(menu, {spelled_out(action), action}, has_two_ways ? "+" : "", world);
        if (has_two_ways) {
            add_row(menu, {spelled_out(action), action, true}, "−", world);
        }
    }
}

void check_rows(const HudControlsMenu& menu, AssetCheck& check) {
    for (std::size_t index = 0; index < menu.rows.size(); ++index) {
        if (const std::string problem = check.input_problem(menu.rows[index].action); !problem.empty()) {
            check.warning({"rows", std::to_string(index), "action"}, problem);
        }
    }
}

}  // namespace

void fill_controls_menus(World& world) {
    world.each<const HudControlsMenu>([&](Entity entity, const HudControlsMenu& menu) {
        if (!menu.is_filled) {
            entity.get<HudControlsMenu>()->is_filled = true;
            if (menu.rows.empty()) {
                add_rows_for_all_actions(entity, world);
            }
            for (const HudControlsMenu::Row& row : menu.rows) {
                add_row(entity, row, "", world);
            }
        }
    });
}

void HudControlsMenu::Row::describe(Description<Row>& type) {
    type.attribute(&Row::label).translated();
    type.attribute(&Row::negative).tooltip("Binds the negative direction of an axis.");
}

void HudControlsMenu::describe(Description<HudControlsMenu>& type) {
    type.check(check_rows);
    type.icon("gamepad");
    type.attribute(&HudControlsMenu::rows)
        .defaults_to_actions()
        .tooltip("If there are none, all of the project's actions and axes are listed.");
    type.attribute(&HudControlsMenu::prompt).translated();
    type.function("reset", &HudControlsMenu::reset).tooltip("Restores the project's own bindings.");
}

TENON_COMPONENT(HudControlsMenu, "UI/Controls Menu");

}  // namespace tenon::ui
