// Saves a system's state to the store, and restores it.
#include "world/live_world.hpp"

#include <tenon/store.hpp>

namespace tenon {
namespace {

/// Presents the members of TENON_STATE as the attributes of a struct.
struct SystemState {
    SystemPlugin* system = nullptr;

    void serialize(Archive& archive) const {
        LiveWorld::of(system->world()).plugins().type_of(*system).code.serialize_state(*system, archive);
    }
};

}  // namespace

void SystemPlugin::save_state(std::string_view key) {
    SystemState state{this};
    world().store().write(key, value_type<SystemState>(), &state);
}

bool SystemPlugin::restore_state(std::string_view key) {
    SystemState state{this};
    world().store().read(key, value_type<SystemState>(), &state);
    return world().store().has(key);
}

}  // namespace tenon
