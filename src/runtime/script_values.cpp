// Gives script languages access to the save data, and to the fields of saved games.
#include "document/json/json.hpp"
#include "runtime/file_store.hpp"
#include "runtime/saves/saved_games.hpp"
#include "runtime/saves/stored_references.hpp"
#include "world/types/script_value.hpp"

#include <tenon/script_tests.hpp>

namespace tenon {
namespace {

Value script_value_to_store(const World& world, const ScriptValue& value) {
    return to_value(
        value, [&world](const Entity& entity) { return stored_reference(LiveWorld::of(world), entity); });
}

ScriptValue script_value_from_store(const World& world, const Value& value) {
    return to_script_value(value, [&world](const Value& reference, Id id) {
        return find_stored(LiveWorld::of(world), reference, id);
    });
}

}  // namespace

std::string to_json_text(const ScriptValue& value) {
    return to_json_line(to_value(value, [](const Entity& /*entity*/) { return Value::null(); }));
}

ScriptValue Reflection::stored(const World& world, std::string_view key) {
    return script_value_from_store(world, static_cast<FileStore&>(world.store()).value_of(key));
}

void Reflection::store(World& world, std::string_view key, const ScriptValue& value) {
    static_cast<FileStore&>(world.store()).put_checked(key, script_value_to_store(world, value));
}

bool Reflection::save_game(World& world, std::string_view slot, const ScriptValue& fields) {
    return static_cast<SavedGames&>(world.saves()).request_save(slot, script_value_to_store(world, fields));
}

ScriptValue Reflection::saved_fields(World& world, std::string_view slot) {
    return script_value_from_store(world, static_cast<SavedGames&>(world.saves()).fields_of(slot));
}

}  // namespace tenon
