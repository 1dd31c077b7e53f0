// HudDialog. DialogStack opens it, and pauses the game.
#include "containers/layout_behavior.hpp"

#include <algorithm>
#include <ranges>

namespace tenon::ui {
namespace {

struct DialogBehavior : LayoutBehaviorOf<HudDialog, StyleKind::dialog> {
    [[nodiscard]] HudRole describe(const HudDialog& dialog, const HudPart& part,
                                   HudTraits& traits) const override {
        constexpr int layers_per_dialog = 100;
        std::ignore = LayoutBehaviorOf::describe(dialog, part, traits);
        traits.hidden = !dialog.open && (!part.is_revealed || dialog.world().playing());
        traits.on_screen = traits.is_modal = true;
        traits.layer = layers_per_dialog * std::clamp(dialog.depth, 1, 100);
        return {.takes_pointer = true, .focusable = true, .yields_focus = true};
    }

    [[nodiscard]] PixelRect input_rect(const HudDialog& /*dialog*/, const HudPart& part) const override {
        return part.mirrored({.size = part.screen_size});
    }

    void paint(const HudDialog& dialog, HudPainter& painter) const override {
        painter.draw({input_rect(dialog, painter.part()),
                      Style{painter.part(), dialog, StyleKind::dialog}.theme().backdrop});
        LayoutBehaviorOf::paint(dialog, painter);
    }

    bool handle(HudDialog& dialog, const HudPart& part, const HudInput& input) const override {
        if (input.kind == InputKind::cancel && dialog.cancellable) {
            dialog.close();
            dialog.on_cancelled.invoke(dialog, part.entity);
        }
        return input.kind == InputKind::cancel;
    }
};

TENON_HUD_BEHAVIOR(DialogBehavior);

void check_dialog(const HudDialog& dialog, AssetCheck& check) {
    check_style(dialog, check);
    for (const auto name : std::views::split(dialog.opened_by, ' ')) {
        if (const std::string problem = check.input_problem(std::string_view{name});
            !name.empty() && !problem.empty()) {
            check.warning({"opened_by"}, problem);
        }
    }
}

}  // namespace

void HudDialog::describe(Description<HudDialog>& type) {
    type.check(check_dialog);
    type.icon("window-restore")
        .shelf(Shelf::ui)
        .preset("Dialog", "window-restore", R"({"size": [420, 160]})");
    type.attribute(&HudDialog::columns).range(1, 20).shown_if("direction", {"grid"});
    type.attribute(&HudDialog::open)
        .heading("Dialog")
        .tooltip("In edit mode, it is also shown while it is selected.");
    type.attribute(&HudDialog::cancellable)
        .tooltip("Escape, the east button or loading a saved game closes it.");
    type.attribute(&HudDialog::opened_by)
        .tooltip("Actions or controls, with spaces between them: key.i gamepad.north");
    type.attribute(&HudDialog::opened_by_pause)
        .tooltip(
            "The action pause opens it. In a project without that action, Escape and the start button do.");
    type.function("show", &HudDialog::show).tooltip("Opens it, above any dialog that is open already.");
    type.function("close", &HudDialog::close).tooltip("Closes it, and gives the focus back.");
}

TENON_COMPONENT(HudDialog, "UI/Dialog");

}  // namespace tenon::ui
