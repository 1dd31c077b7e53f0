#include "authoring/settings/physics_settings.hpp"

#include "physics/stored_settings.hpp"
#include "runtime/settings/system_settings.hpp"
#include "world/types/value_archive.hpp"

namespace tenon {
namespace {

const RegisteredSystem& physics_system() {
    static const Registry built_in;
    return *built_in.find_system("tenon.physics");
}

}  // namespace

Value encode_physics_settings(const PhysicsSettings& settings) {
    StoredPhysicsSettings stored{settings};
    return ValueSaver::save(value_type<StoredPhysicsSettings>(), &stored);
}

PhysicsSettings read_physics_settings(const Project& project, Log& log) {
    StoredPhysicsSettings stored;
    load_value(read_system_settings(project, physics_system(), log), value_type<StoredPhysicsSettings>(),
               &stored);
    return stored.unpacked();
}

Result<> check_physics_settings(const PhysicsSettings& settings) {
    const Value values = encode_physics_settings(settings);
    for (const AttributeSchema& attribute : physics_system().type.schema->value->attributes) {
        if (Result<> checked = check_system_setting(physics_system(), attribute.name, values[attribute.name]);
            !checked) {
            return checked;
        }
    }
    return {};
}

Result<> save_physics_settings(Project& project, const PhysicsSettings& settings,
                               const std::optional<PhysicsSettings>& start) {
    Log ignored_log;
    return save_system_settings(
        project, physics_system(), encode_physics_settings(settings),
        encode_physics_settings(start ? *start : read_physics_settings(project, ignored_log)));
}

}  // namespace tenon
