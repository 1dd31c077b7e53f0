#include "support/programs.hpp"
#include "ui/ui_game.hpp"

#include <tenon/components/light.hpp>
#include <tenon/store.hpp>
#include <tenon/ui/binding.hpp>
#include <tenon/ui/menus.hpp>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class UiControls : public UiGame {
protected:
    ui::HudLayout& column() { return add<ui::HudLayout>(nullptr, Vec2{200, 0}); }

    void bind(const std::map<std::string, std::vector<std::string>>& actions) {
        for (const auto& [name, controls] : actions) {
            settings.input.bindings[name] = must(parse_controls(controls));
        }
    }

    void focus(const Plugin& element) const {
        screen().set_focus(element.entity());
        run();
    }

    void shortcut(char letter, const std::string& clipboard = {}) const {
        input().press_shortcut(letter, [&] { return clipboard; });
        run();
    }
};

TEST_F(UiControls, ASliderFollowsThePointerKeysAndAHeldStickAndTellsScripts) {
    folder.write("watcher.lua", R"(local Watcher = tenon.component { name = "Watcher" }
        function Watcher:on_start() self:listen("HudChanged", function(event) self.entity.name = string.format("%.2f", event.value) end) end
        return Watcher)");
    write_scene(R"("1": {"name": "Quiet", "components": {"Watcher": {}}})");
    auto& slider = add<ui::HudSlider>(nullptr, Vec2{200, 20});
    const Entity watcher = (*this)["Quiet"];
    slider.minimum = 10;
    slider.maximum = 30;
    slider.value = 10;
    // The knob's centre moves from 18 to 182.
    click({18, 10});
    EXPECT_EQ(slider.value, 10) << "a press on the knob does not move it";
    drag({18, 10}, {141, 300});
    EXPECT_EQ(slider.value, 25);
    EXPECT_EQ(watcher.name(), "25.00");
    focus(slider);
    tap("key.left", 2);
    EXPECT_EQ(slider.value, 23);
    set("gamepad.left_x", 1);
    run(90);
    EXPECT_EQ(slider.value, 30);
    set("gamepad.left_x", 0);
    slider.step = 5;
    click({60, 10});
    EXPECT_EQ(slider.value, 15);
}

TEST_F(UiControls, TheFocusFollowsTheLayoutAndMixesWithTheBuiltInButton) {
    auto& grid = column();
    grid.direction = ui::HudLayout::Direction::grid;
    grid.size.x = 0;
    const auto& toggle = add<ui::HudToggle>(&grid);
    const auto& old_button = add<HudButton>(&grid);
    add<ui::HudPushButton>(&grid);
    const auto& last = add<ui::HudPushButton>(&grid);
    tap("gamepad.dpad_down");
    tap("gamepad.south");
    EXPECT_TRUE(toggle.on);
    tap("gamepad.dpad_right");
    EXPECT_TRUE(old_button.focused());
    tap("key.down");
    EXPECT_EQ(screen().focus(), last.entity());
    tap("key.tab");
    tap("key.space");
    EXPECT_FALSE(toggle.on);
}

TEST_F(UiControls, AWidgetLeavesARunningGameTheControlsThatItUses) {
    bind({{"move", {"gamepad.left_x", "key.right"}}, {"jump", {"gamepad.south"}}, {"map", {"key.tab"}}});
    const auto& toggle = add<ui::HudToggle>();
    for (const char* control : {"gamepad.left_x", "key.right", "key.tab", "gamepad.south"}) {
        tap(control);
    }
    EXPECT_FALSE(toggle.on);
    tap("gamepad.dpad_down");
    EXPECT_EQ(screen().focus(), toggle.entity());
    tap("gamepad.east");
    EXPECT_FALSE(screen().focus());
    world().set_paused(true);
    tap("gamepad.left_x");
    EXPECT_EQ(screen().focus(), toggle.entity());
}

TEST_F(UiControls, RebindingLeavesNoHiddenClashAndNoDirectionWithoutAControl) {
    using Controls = std::vector<std::string>;
    bind({{"move", {"-key.a", "key.d", "-key.left", "gamepad.left_x"}},
          {"jump", {"key.space", "gamepad.south"}}});
    const Entity menu = column().entity();
    menu.add<ui::HudControlsMenu>();
    run(2);
    const auto rebind = [&](const char* row, const char* device, const char* control) {
        focus(*menu.find(row).find(device).read<ui::HudKeyBinding>());
        tap("key.enter");
        tap(control);
    };
    rebind("Jump", "Keyboard", "key.left");
    rebind("Move +", "Gamepad", "gamepad.south");
    EXPECT_EQ(input().bindings("jump"), Controls{"key.left"});
    EXPECT_EQ(input().bindings("move"), (Controls{"-key.a", "key.d", "gamepad.south", "gamepad.left_x"}));
    rebind("Move +", "Gamepad", "gamepad.right_x");
    EXPECT_EQ(input().bindings("move"), (Controls{"-key.a", "key.d", "gamepad.right_x"}));
}

TEST_F(UiControls, APauseMenuFollowsTheProjectsPauseAction) {
    bind({{"pause", {"key.p"}}});
    auto& dialog = add<ui::HudDialog>();
    dialog.opened_by_pause = true;
    tap("key.escape");
    EXPECT_FALSE(dialog.open);
    tap("key.p");
    EXPECT_TRUE(dialog.open);
    tap("key.p");
    EXPECT_FALSE(dialog.open);
}

TEST_F(UiControls, TabsShareTheirWidthByTheirTitlesAndEndReachesTheLastOption) {
    auto& tabs = add<ui::HudTabs>(nullptr, Vec2{400, 0});
    tabs.titles = {"A title that needs most of the room", "B"};
    tabs.selected = 1;
    click({300, 20});
    EXPECT_EQ(tabs.selected, 0);
    tabs.entity().destroy();
    auto& dropdown = add<ui::HudDropdown>();
    dropdown.options.assign(40, "Option");
    click({20, 20});
    tap("key.end");
    tap("key.enter");
    EXPECT_EQ(dropdown.selected, 39);
}

TEST_F(UiControls, CheckFindsTheNamesThatWidgetsGetWrong) {
    folder.write("look.data",
                 R"({"tenon": 1, "type": "HudTheme", "values": {"styles": {"danger": {"bold": true}}}})");
    write_scene(
        R"("1": {"components": {"HudSlider": {"style": "dangr"}, "HudBinding": {"name": "Light.intensty"}}},
        "2": {"components": {"HudKeyBinding": {"action": "jmup", "style": "danger"}}},
        "3": {"components": {"HudDialog": {"opened_by": "key.i key.escap"}}},
        "4": {"components": {"HudLabel": {"markup": true, "text": "[icon=coin]"}, "HudBinding": {"name": "Light.color.r"}}})");
    const Outcome checked = run_tenon(folder.path(), {"check"});  // It also warns that the scene has no id.
    for (const char* problem : {"HudSlider.style: no theme has the style 'dangr'",
                                "HudBinding.name: Light has no attribute 'intensty'",
                                "HudKeyBinding.action: there is no input action or axis 'jmup'",
                                "HudDialog.opened_by: there is no control 'key.escap'",
                                "no theme has the icon 'coin'", "6 warnings"}) {
        EXPECT_THAT(checked.output + checked.errors, HasSubstr(problem));
    }
}

TEST_F(UiControls, AGameplayTestTypesIntoAField) {
    write_scene(R"("1": {"name": "Name", "components": {"HudTextField": {}}})");
    folder.write("name.test.lua", R"(tenon.test("typing", { scene = "main.scene" }, function(t)
            t.click("Name")
            t.type("Zoë")
            t.expect_equal(t.find("Name"):get("HudTextField").text, "Zoë")
        end)
        tenon.test("no field", { scene = "main.scene" }, function(t) t.type("a") end))");
    const Outcome outcome = run_tenon(folder.path(), {"test"});
    EXPECT_THAT(outcome.output + outcome.errors,
                ::testing::AllOf(HasSubstr("1 passed"), HasSubstr("text input is off")));
}

TEST_F(UiControls, ADropdownOpensOverWhatIsBelowIt) {
    const auto& parent = column();
    auto& dropdown = add<ui::HudDropdown>(&parent);
    const auto& toggle = add<ui::HudToggle>(&parent);
    dropdown.options = {"A", "B", "C"};
    dropdown.selected = 2;
    click({50, 20});
    click({50, 70});
    EXPECT_EQ(dropdown.selected, 0);
    EXPECT_FALSE(toggle.on);
    focus(dropdown);
    for (const char* ending : {"gamepad.east", "gamepad.south"}) {
        EXPECT_EQ(dropdown.selected, 0);
        tap("gamepad.south");
        tap("gamepad.dpad_down", 5);
        tap(ending);
    }
    EXPECT_EQ(dropdown.selected, 2);
    EXPECT_EQ(screen().focus(), dropdown.entity());
}

TEST_F(UiControls, AFieldEditsWholeGraphemesWithASelectionAndTheClipboard) {
    auto& field = add<ui::HudTextField>();
    field.max_length = 14;
    click({200, 20});
    type("[b]ne\u0301 two");
    tap("key.left", 4);
    tap("key.backspace");
    EXPECT_EQ(field.text, "[b]n two");
    set("key.left_shift", 1);
    tap("key.end");
    set("key.left_shift", 0);
    shortcut('x');
    EXPECT_EQ(input().take_copied_text(), " two");
    tap("key.home");
    shortcut('v', "日本語 0123456789");
    EXPECT_EQ(field.text, "日本語 012345[b]n");
    drag({1, 20}, {239, 20});
    type("new");
    tap("key.enter");
    EXPECT_EQ(field.text, "new");
    EXPECT_FALSE(input().text_input());

    field.secret = true;
    tap("key.enter");
    shortcut('c');
    EXPECT_EQ(input().take_copied_text(), std::nullopt);
    type("oops");
    tap("key.escape");
    EXPECT_EQ(field.text, "new");
}

TEST_F(UiControls, AnInputMethodKeepsTheKeysUntilItsTextArrives) {
    auto& field = add<ui::HudTextField>();
    click({200, 20});
    type("a");
    const std::size_t plain = quads().size();
    input().set_composition("ni");
    tap("key.backspace");
    tap("key.enter");
    EXPECT_EQ(field.text, "a");
    EXPECT_EQ(quads().size(), plain + 1) << "the composition is underlined";
    input().set_composition("");
    type("你");
    EXPECT_EQ(field.text, "a你");
    field.entity().destroy();
    run(2);
    EXPECT_FALSE(input().text_input());
}

TEST_F(UiControls, AGamepadPassesOverAFieldOrSpellsInIt) {
    const auto& parent = column();
    const auto& field = add<ui::HudTextField>(&parent);
    const auto& below = add<ui::HudPushButton>(&parent);
    tap("gamepad.dpad_down", 2);
    EXPECT_EQ(screen().focus(), below.entity());
    tap("gamepad.dpad_up");
    tap("gamepad.south");
    tap("gamepad.dpad_up", 2);
    tap("gamepad.dpad_right");
    tap("gamepad.dpad_up", 4);
    tap("gamepad.south");
    EXPECT_EQ(field.text, "Be");
    EXPECT_FALSE(screen().captured());
}

TEST_F(UiControls, AScrollViewFollowsTheWheelItsBarAndTheFocus) {
    const auto& view = add<ui::HudScrollView>(nullptr, Vec2{200, 100});
    const ui::HudToggle* last = nullptr;
    for (int row = 0; row < 10; ++row) {
        last = &add<ui::HudToggle>(&view);
    }
    EXPECT_EQ(rect(*last), Vec4(0, 504, 186, 44));
    click({50, 520});
    EXPECT_FALSE(last->on);
    point({50, 20});
    input().turn_wheel({0, -2});
    run();
    EXPECT_EQ(rect(*last).y, 384);
    drag({193, 30}, {193, -50});
    EXPECT_EQ(view.scrolled(), 0);
    tap("gamepad.dpad_down", 12);
    tap("gamepad.south");
    EXPECT_TRUE(last->on);
    EXPECT_EQ(rect(*last).y, 56);
}

TEST_F(UiControls, AListOfTenThousandRowsPaintsOnlyThoseInView) {
    auto& list = add<ui::HudList>();
    for (int row = 0; row < 10'000; ++row) {
        list.items.push_back({concat("Row ", row)});
    }
    const auto& marker = add<HudImage>(&list, Vec2{1});
    list.on_submitted.calls = {{.entity = marker.entity(), .call = "entity.deactivate"}};
    click({50, 100});
    EXPECT_EQ(list.selected, 2);
    tap("key.end");
    tap("gamepad.dpad_up");
    EXPECT_EQ(list.selected, 9998);
    EXPECT_LT(quads().size(), 20U);
    EXPECT_TRUE(marker.entity().active());
    click({50, 180});
    EXPECT_FALSE(marker.entity().active());
    drag({350, 220}, {350, 120});
    click({50, 120});
    EXPECT_NEAR(list.selected, 5000, 10);
}

TEST_F(UiControls, ADialogIsModalPausesAndGivesTheFocusBack) {
    const auto& toggle = add<ui::HudToggle>();
    auto& second = add<ui::HudDialog>();
    const auto& answer = add<ui::HudPushButton>(&second);
    auto& first = add<ui::HudDialog>();
    add<ui::HudPushButton>(&first);
    auto& opener = add<ui::HudPushButton>(&first);
    first.anchor = second.anchor = Anchor::center;
    first.opened_by = "key.escape gamepad.start";
    first.pauses_game = true;
    opener.on_click.calls = {{.entity = second.entity(), .call = "HudDialog.show"}};
    input().set_cursor_locked(true);
    tap("key.escape");
    EXPECT_TRUE(first.open && world().paused() && !input().cursor_locked());
    click({20, 20});
    EXPECT_FALSE(toggle.on);
    tap("key.down");
    tap("key.enter");
    EXPECT_EQ(screen().focus(), answer.entity());
    tap("key.escape");
    EXPECT_TRUE(first.open && !second.open);
    EXPECT_EQ(screen().focus(), opener.entity());
    tap("gamepad.start");
    EXPECT_TRUE(!first.open && !world().paused() && input().cursor_locked());
}

TEST_F(UiControls, TheKeyThatClosesAWidgetDoesNotOpenADialog) {
    add<ui::HudDropdown>().options = {"One", "Two"};
    auto& dialog = add<ui::HudDialog>();
    dialog.opened_by = "key.escape";
    click({20, 20});
    ASSERT_TRUE(screen().captured());
    tap("key.escape");
    EXPECT_FALSE(dialog.open);
    tap("key.escape");
    EXPECT_TRUE(dialog.open);
}

TEST_F(UiControls, ATooltipAppearsAfterItsDelayAndStaysOnTheScreen) {
    add<HudImage>(nullptr, Vec2{20, 20}).entity().add<ui::HudTooltip>()->text = "A long explanation";
    point({10, 10});
    EXPECT_EQ(quads().size(), 1U);
    run(40);
    ASSERT_GT(quads().size(), 1U);
    EXPECT_GT(quads().back().center.x - (quads().back().size.x / 2), 0);
}

TEST_F(UiControls, ItemsAreDraggedBetweenSlotsByPointerAndByGamepad) {
    auto& row = add<ui::HudLayout>();
    row.direction = ui::HudLayout::Direction::row;
    row.gap = 0;
    std::vector<Entity> slots;
    for (const char* accepts : {"", "", "ring", "sword"}) {
        slots.push_back(add<HudImage>(&row, Vec2{100, 100}).entity());
        slots.back().add<ui::HudDropTarget>()->accepts = accepts;
    }
    const Entity sword = add<HudImage>(slots[0].read<HudImage>(), Vec2{80, 80}).entity();
    const Entity stone = add<HudImage>(slots[1].read<HudImage>(), Vec2{80, 80}).entity();
    sword.add<ui::HudDraggable>()->tag = "sword";
    stone.add<ui::HudDraggable>();
    drag({40, 40}, {250, 40});
    EXPECT_EQ(sword.parent(), slots[0]);
    drag({40, 40}, {150, 40});
    EXPECT_EQ(sword.parent(), slots[1]);
    EXPECT_EQ(rect(*stone.read<HudImage>()), Vec4(0, 0, 80, 80));
    focus(*sword.read<HudImage>());
    for (const char* ending : {"gamepad.east", "gamepad.south"}) {
        EXPECT_EQ(rect(*sword.read<HudImage>()), Vec4(100, 0, 80, 80));
        tap("gamepad.south");
        tap("gamepad.dpad_right");
        tap(ending);
    }
    EXPECT_EQ(sword.parent(), slots[3]);
}

TEST_F(UiControls, ASwapIsRefusedIfTheOtherItemWouldLandInASlotThatDoesNotAcceptIt) {
    const auto& slots = column();
    const auto add_slot = [&](const char* accepts, const char* tag) {
        const auto& slot = add<HudImage>(&slots, Vec2{200, 100});
        slot.entity().add<ui::HudDropTarget>()->accepts = accepts;
        add<HudImage>(&slot, Vec2{50, 50}).entity().add<ui::HudDraggable>()->tag = tag;
        return slot.entity();
    };
    const Entity hand = add_slot("weapon", "weapon");
    const Entity bag = add_slot("", "potion");
    const Entity sword = hand.children().front();
    drag({20, 20}, {20, 170});
    EXPECT_EQ(sword.parent(), hand);
    bag.children().front().get<ui::HudDraggable>()->tag = "weapon";
    drag({20, 20}, {20, 170});
    EXPECT_EQ(sword.parent(), bag);
}

TEST_F(UiControls, ABindingWorksBothWaysAndNamesWhatIsWrong) {
    folder.write(
        "door.lua",
        R"(local Door = tenon.component { name = "Door", functions = { { "open_to", parameters = { { "angle", 0.5 } } } } }
        function Door:open_to(angle) self.entity.name = string.format("%.2f", angle) end
        return Door)");
    write_scene(R"("1": {"name": "Lamp", "components": {"Light": {"intensity": 0.25}, "Door": {}}})");
    const auto& parent = column();
    const Entity lamp = (*this)["Lamp"];
    const auto bound = [&](const Plugin& widget, const char* name) -> ui::HudBinding& {
        ui::HudBinding& binding = *widget.entity().add<ui::HudBinding>();
        binding.target = lamp;
        binding.name = name;
        return binding;
    };
    const auto& slider = add<ui::HudSlider>(&parent);
    const auto& dropdown = add<ui::HudDropdown>(&parent);
    const auto& label = add<ui::HudLabel>(&parent);
    ui::HudBinding& binding = bound(slider, "Light.intensity");
    bound(dropdown, "Light.type");
    bound(label, "Light.intensity");
    run();
    EXPECT_EQ(slider.value, 0.25F);
    click({140.5F, 20});  // The knob's centre moves from 19 to 181.
    EXPECT_EQ(lamp.read<Light>()->intensity, 0.75F);
    EXPECT_EQ(label.arguments.at("value"), "0.75");
    click({50, 70});
    tap("key.down", 9);
    tap("key.enter");
    EXPECT_EQ(std::to_underlying(lamp.read<Light>()->type) + 1U, dropdown.options.size());

    binding.name = "Light.intensty";
    run(3);
    EXPECT_THAT(messages(), HasSubstr("intensty"));
    binding.to = ui::HudBinding::Source::function;
    binding.name = "Door.open_to";
    click({100, 20});
    EXPECT_EQ(lamp.name(), "0.50");
    binding.to = ui::HudBinding::Source::store;
    binding.name = "gamma";
    click({59.5F, 20});
    EXPECT_EQ(world().store().get("gamma", 0.0), 0.25);
    world().store().set("gamma", 1);
    lamp.destroy();
    auto& unset = add<ui::HudLabel>(&parent);
    bound(unset, "coins").to = ui::HudBinding::Source::store;
    run(2);
    EXPECT_EQ(slider.value, 1);
    EXPECT_EQ(unset.arguments.at("value"), "");
}

TEST_F(UiControls, AWidgetMayDestroyItselfFromItsOwnCalls) {
    const auto& parent = column();
    add<ui::HudToggle>(&parent).on_changed.calls = {{.instigator = true, .call = "entity.destroy"}};
    add<ui::HudSlider>(&parent).on_changed.calls = {{.entity = parent.entity(), .call = "entity.destroy"}};
    const Entity root = parent.entity();
    click({20, 20});
    drag({20, 20}, {100, 20});
    EXPECT_FALSE(root);
    EXPECT_TRUE(quads().empty());
}

}  // namespace
}  // namespace tenon::testing
