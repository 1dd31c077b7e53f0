// HudSaveSlots.
#include "menus/menus.hpp"

#include <tenon/change_key.hpp>
#include <tenon/registration.hpp>
#include <tenon/text.hpp>
#include <tenon/ui/controls.hpp>
#include <tenon/ui/menus.hpp>
#include <tenon/ui/translator.hpp>

#include <algorithm>
#include <map>

namespace tenon::ui {
namespace {

void list_slots(HudSaveSlots& menu, HudList& list) {
    constexpr int most_slots = 100;
    Translator& translator = *menu.world().service<Translator>();
    const std::vector<SaveSlot> saved = menu.world().saves().slots();
    HudSaveSlots::Listing& listing = menu.listing;
    listing.slots.clear();
    list.items.clear();
    const auto add = [&](const std::string& name, std::string title, const SaveSlot* slot) {
        HudListItem item{.text = std::move(title),
                         .detail = slot != nullptr ? slot->problem.value_or(slot->date)
                                                   : translator.tr(menu.empty_text)};
        item.icon = slot != nullptr ? slot->thumbnail : TextureRef{};
        if (std::ssize(list.items) == list.selected && (!listing.error.empty() || listing.doomed == name)) {
            item.detail = listing.error.empty() ? translator.tr(menu.overwrite_text) : listing.error;
        }
        list.items.push_back(std::move(item));
        listing.slots.push_back(name);
    };
    std::map<std::string, std::string> titles;
    for (int number = 1; number <= std::min(menu.slots, most_slots); ++number) {
        const std::string name = concat("slot ", number);
        titles[name] = translator.tr(menu.slot_text, {{"number", concat(number)}});
        if (menu.mode == HudSaveSlots::Mode::save || saved.empty()) {
            const auto found = std::ranges::find(saved, name, &SaveSlot::name);
            add(name, titles[name], found != saved.end() ? &*found : nullptr);
        }
    }
    // Empty slots must not push a checkpoint or a quick save out of sight.
    for (const SaveSlot& slot : menu.mode == HudSaveSlots::Mode::load ? saved : std::vector<SaveSlot>{}) {
        add(slot.name, titles.contains(slot.name) ? titles[slot.name] : translator.tr(slot.name), &slot);
    }
}

}  // namespace

void fill_save_slots(World& world) {
    world.each<const HudSaveSlots, const HudList>(
        [&](Entity entity, const HudSaveSlots& /*menu*/, const HudList& list) {
            HudSaveSlots& menu = *entity.get_unmarked<HudSaveSlots>();
            HudSaveSlots::Listing& listing = menu.listing;
            if (!world.service<HudScreen>()->rect_of(entity)) {
                listing = {};
                return;
            }
            const auto selected = static_cast<std::size_t>(list.selected);
            if (selected >= listing.slots.size() || listing.slots[selected] != listing.doomed) {
                listing.doomed.clear();
            }
            const std::uint64_t key = ChangeKey{}
                                          .add(menu.mode, menu.slots, listing.doomed, listing.error,
                                               world.service<Translator>()->revision())
                                          .value();
            if (std::exchange(listing.key, key) != key) {
                list_slots(menu, *entity.get<HudList>());
            }
        });
}

void use_save_slot(const HudSubmitted& event) {
    auto* menu = event.widget->get<HudSaveSlots>();
    if (menu == nullptr || event.index >= std::ssize(menu->listing.slots)) {
        return;
    }
    Saves& saves = menu->world().saves();
    const std::string slot = menu->listing.slots.at(static_cast<std::size_t>(event.index));
    menu->listing.error.clear();
    if (menu->mode == HudSaveSlots::Mode::load) {
        std::ignore = saves.has(slot) && saves.load(slot);
    } else if (!saves.has(slot) || std::exchange(menu->listing.doomed, slot) == slot) {
        menu->listing.doomed.clear();
        saves.save(slot);
    }
}

void note_saved_games(World& world, const std::optional<std::string>& error) {
    world.each<HudSaveSlots>([&](Entity /*entity*/, HudSaveSlots& menu) {
        menu.listing.error = error.value_or("");
        menu.listing.key = 0;
    });
}

void HudSaveSlots::describe(Description<HudSaveSlots>& type) {
    type.icon("floppy-disk");
    type.attribute(&HudSaveSlots::slots)
        .range(1, 100)
        .tooltip("For saving. Loading lists all saved games, newest first.");
    type.attribute(&HudSaveSlots::slot_text).translated();
    type.attribute(&HudSaveSlots::empty_text).translated();
    type.attribute(&HudSaveSlots::overwrite_text).translated();
}

TENON_COMPONENT(HudSaveSlots, "UI/Save Slots");

}  // namespace tenon::ui
