#include "containers/dialog_stack.hpp"

#include <tenon/hud_screen.hpp>
#include <tenon/ui/containers.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::ui {
namespace {

bool is_pause_pressed(const Input& input) {
    return std::ranges::contains(input.actions(), "pause")
               ? input.pressed("pause")
               : input.pressed(Key::escape) || input.pressed(GamepadButton::start);
}

bool is_asked_for(const HudDialog& dialog) {
    return (dialog.opened_by_pause && is_pause_pressed(dialog.input())) ||
           std::ranges::any_of(std::views::split(dialog.opened_by, ' '), [&](const auto& name) {
               return !name.empty() && dialog.input().pressed(std::string_view{name});
           });
}

/// Returns the open dialogs from the bottom up. One inside a closed dialog is not open.
std::vector<Entity> open_dialogs(const World& world) {
    std::vector<Entity> open;
    world.each<const HudDialog>([&](Entity entity, const HudDialog& dialog) {
        bool is_open = dialog.open;
        for (Entity above = entity.parent(); is_open && above; above = above.parent()) {
            const auto* outer = above.read_enabled<HudDialog>();
            is_open = outer == nullptr || outer->open;
        }
        if (is_open) {
            open.push_back(entity);
        } else if (dialog.depth != 0) {
            entity.get<HudDialog>()->depth = 0;
        }
    });
    std::ranges::stable_sort(open, {}, [](Entity entity) {
        const int depth = entity.read<HudDialog>()->depth;
        return depth > 0 ? depth : INT_MAX;
    });
    return open;
}

}  // namespace

void DialogStack::follow_input(World& world) const {
    const HudScreen& screen = *world.service<HudScreen>();
    if (was_captured || screen.captured()) {
        return;
    }
    if (screen.is_modal()) {
        // The HUD has already given the cancel buttons to the dialog that was on top.
        const bool cancels = world.input().pressed(Key::escape) || world.input().pressed(GamepadButton::east);
        const std::vector<Entity> open = open_dialogs(world);
        const HudDialog* top = open.empty() || cancels ? nullptr : open.back().read<HudDialog>();
        if (top != nullptr && top->cancellable && top->depth > 0 && is_asked_for(*top)) {
            open.back().get<HudDialog>()->close();
            top->on_cancelled.invoke(*top, open.back());
        }
        return;
    }
    world.each<const HudDialog>([](Entity entity, const HudDialog& dialog) {
        if (is_asked_for(dialog)) {
            entity.get<HudDialog>()->show();
        }
    });
}

void DialogStack::close_cancellable(World& world) {
    world.each<HudDialog>(
        [](Entity /*entity*/, HudDialog& dialog) { dialog.open = dialog.open && !dialog.cancellable; });
}

void DialogStack::update(World& world) {
    const std::vector<Entity> open = open_dialogs(world);
    was_captured = static_cast<bool>(world.service<HudScreen>()->captured());
    bool pauses = false;
    for (int depth = 0; const Entity entity : open) {
        const HudDialog& dialog = *entity.read<HudDialog>();
        pauses = pauses || dialog.pauses_game;
        if (dialog.depth != ++depth) {
            entity.get<HudDialog>()->depth = depth;
        }
    }
    if (pauses ? !world.paused() : has_paused) {
        world.set_paused(has_paused = pauses);
    }
    if (Input& input = world.input(); open.empty() ? has_unlocked : input.cursor_locked()) {
        has_unlocked = !open.empty();
        input.set_cursor_locked(open.empty());
    }
}

}  // namespace tenon::ui
