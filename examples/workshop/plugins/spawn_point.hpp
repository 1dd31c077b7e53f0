// An entity kind that is shown as an icon in the editor, and is invisible in the game.
#pragma once

#include <tenon/tenon.hpp>

#include <cstdint>

enum class Team : std::uint8_t { red, blue };

class SpawnPointEntity : public tenon::EntityPlugin {
public:
    Team team = Team::red;
    TENON_ATTRIBUTES(team)

    static void describe(tenon::Description<SpawnPointEntity>& type) { type.icon("flag"); }

    void on_represent(tenon::EditorRepresentation& view) const override {
        view.icon("flag", team == Team::red ? tenon::Color{1, 0.4F, 0.35F} : tenon::Color{0.4F, 0.65F, 1});
    }
};
TENON_KIND(SpawnPointEntity);
