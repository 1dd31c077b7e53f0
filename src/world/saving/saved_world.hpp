// A running world as plain values. It is what a snapshot gives, and what restore_world() takes.
//
// An entity reference that has a `$scene` key names the `serial` of a SavedScene. Any other reference is to
// the scene that holds it.
#pragma once

#include "document/document.hpp"
#include "world/calls/play_clock.hpp"

#include <tenon/asset.hpp>
#include <tenon/math.hpp>

namespace tenon {

/// A component, a kind or a system.
struct SavedPlugin {
    Value type;  ///< The type's name.
    /// What the scene gives it, or for a system, the project's settings. Absent if code added the component.
    Value given;
    /// The attributes, which are loaded on top of `given`. A snapshot has all of them.
    Value values;
    Value state;  ///< The members that TENON_STATE lists, or the fields of a script.
    Value timers;
    Value tweens;
    bool is_kind = false;
    bool has_code = true;
    bool enabled = true;
    bool has_started = false;
};

struct SavedEntity {
    Id id;
    Id source;  ///< The root of the outermost prefab instance that it is part of, or else its own id.
    std::optional<Id> parent;
    Value name;
    Value prefab;  ///< Set for the root of an instance.
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};
    std::optional<Vec3> angles;  ///< Set if the rotation was given as Euler angles.
    Vec3 scale{1};
    bool active = true;
    std::optional<double> lifetime;  ///< The seconds until Entity::destroy_after() destroys it.
    std::uint32_t first_plugin = 0;
    std::uint32_t plugin_count = 0;
};

/// The parts of a scene's saved game that this version of the game has no use for. The next save has them
/// again, so a later version can still use them.
struct UnclaimedValues {
    IdMap<Value> components;  ///< For an entity that exists: the unknown attributes and components.
    IdMap<Value> entities;    ///< The whole entry of each entity that does not exist.
    std::vector<Id> destroyed;
    Value started;  ///< The started instances of each unknown type.
};

struct SavedScene {
    std::uint64_t serial = 0;
    AssetRef file;                             ///< Empty if code created the scene.
    std::shared_ptr<const Document> document;  ///< Null if there is no `file`.
    bool is_unloaded = false;           ///< The level has been left, and only persistent entities remain.
    std::vector<SavedEntity> entities;  ///< Depth first.
    std::vector<SavedPlugin> plugins;
    std::vector<Id> left_out;  ///< The entities that exist, but are marked as not saved.
    Value stand_ins;           ///< Maps the id of each dropped duplicate to a reference.
    std::shared_ptr<const UnclaimedValues> unclaimed;

    [[nodiscard]] std::span<const SavedPlugin> plugins_of(const SavedEntity& entity) const {
        return std::span{plugins}.subspan(entity.first_plugin, entity.plugin_count);
    }
};

/// A level that was loading.
struct SavedLevelLoad {
    AssetRef scene;
    bool is_beside = false;
};

struct SavedWorld {
    PlayClock clock;
    std::optional<double> step_seconds;  ///< Set if the game's code has changed the length of a fixed step.
    std::uint64_t random_state = 0;
    std::uint64_t id_state = 0;
    bool cursor_locked = false;
    std::vector<SavedScene> scenes;
    std::vector<SavedPlugin> systems;
    Value unclaimed_systems;
    Value shared_script_values;  ///< By language.
    std::vector<SavedLevelLoad> level_loads;
};

/// Rounds the time that is left of a countdown to a nanosecond. It is the difference of two readings of a
/// clock, so its last digits would otherwise change each time that the game is loaded and saved.
[[nodiscard]] inline Value encode_countdown(double seconds) {
    constexpr double longest = 1e12;
    return Value::number(std::round(std::clamp(seconds, 0.0, longest) * 1e9) / 1e9);
}

}  // namespace tenon
