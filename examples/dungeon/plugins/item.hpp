#pragma once

#include <tenon/tenon.hpp>

#include <string>

/// A weapon, a potion or a treasure. The files in items/ are of this type, and most are variants of another.
struct Item {
    enum class Use : std::uint8_t { keepsake, key, weapon, potion, treasure };

    std::string name;
    tenon::TextureRef icon;
    tenon::MeshRef model;
    Use use = Use::keepsake;
    float damage = 10;
    float reach = 2.2F;
    float swing_speed = 1;
    float heals = 0;
    int gold = 0;
    TENON_ATTRIBUTES(name, icon, model, use, damage, reach, swing_speed, heals, gold)

    static void describe(tenon::Description<Item>& type) {
        type.icon("gem");
        type.attribute(&Item::name).translated();
        type.attribute(&Item::damage).at_least(0).shown_if("use", {"weapon"});
        type.attribute(&Item::reach).at_least(0).shown_if("use", {"weapon"});
        type.attribute(&Item::swing_speed).range(0.25, 3).shown_if("use", {"weapon"});
        type.attribute(&Item::heals).at_least(0).shown_if("use", {"potion"});
        type.attribute(&Item::gold).at_least(0).shown_if("use", {"treasure"});
    }
};
