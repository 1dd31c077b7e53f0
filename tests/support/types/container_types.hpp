// A component with a map, an optional, a variant and the other compound attribute types.
#pragma once

#include <tenon/curve.hpp>
#include <tenon/flags.hpp>
#include <tenon/tenon.hpp>

#include <map>
#include <unordered_map>

namespace tenon::testing {

enum class Harm : std::uint8_t { fire, ice, poison };

inline void describe(EnumDescription<Harm>& type) {
    type.value<Harm::ice>().formerly("frost");
}

struct Sword {
    int damage = 3;
    TENON_ATTRIBUTES(damage)
};

struct Bow {
    int damage = 1;
    float range = 20;
    EntityRef aim;
    std::map<std::string, int> arrows{{"plain", 5}};
    TENON_ATTRIBUTES(damage, range, aim, arrows)

    static void describe(Description<Bow>& type) {
        type.formerly("Longbow");
        type.attribute(&Bow::range).formerly("reach");
    }
};

struct Pouch {
    int count = 1;
    std::optional<int> limit;
    TextureRef icon;
    std::map<std::string, Pouch> inner;
    TENON_ATTRIBUTES(count, limit, icon, inner)
};

using Arm = std::variant<std::monostate, Sword, Bow>;

struct Loadout : ComponentPlugin {
    std::map<std::string, int> ammo{{"bolts", 2}, {"stones", 7}};
    std::unordered_map<std::int16_t, Pouch> pouches;
    std::map<Harm, EntityRef> foes;
    std::optional<float> zoom;
    std::optional<Pouch> spare;
    Arm arm = Sword{.damage = 4};
    std::vector<Arm> rack;
    std::array<int, 3> slots{1, 2, 3};
    Quat turn{1, 0, 0, 0};
    std::vector<Quat> turns;
    glm::ivec2 cell{4, 5};
    Flags<Harm> resists{Harm::fire};
    Curve falloff = Curve::linear(1, 0);
    Gradient glow;
    TENON_ATTRIBUTES(ammo, pouches, foes, zoom, spare, arm, rack, slots, turn, turns, cell, resists, falloff,
                     glow)
};

}  // namespace tenon::testing
