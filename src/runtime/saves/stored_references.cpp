#include "runtime/saves/stored_references.hpp"

#include "document/codec.hpp"
#include "world/types/value_archive.hpp"

namespace tenon {
namespace {

/// Returns the scene that entity references are relative to in the archives. It is empty if the world has no
/// scene, and so no entity to refer to.
Scene home_scene(const LiveWorld& world) {
    const std::vector<Scene> scenes = world.scenes();
    return scenes.empty() ? Scene{} : scenes.front();
}

/// Returns null for a scene with no file, such as the scene that keeps persistent entities after their level.
const AssetEntry* file_of(const LiveWorld& world, const Scene& scene) {
    return world.assets().index().at_path(scene.path());
}

}  // namespace

Entity find_stored(const LiveWorld& world, const Value& reference, Id id) {
    const std::optional<AssetRef> file = decode_asset(reference["scene"]);
    const AssetEntry* wanted = file ? world.assets().index().find(*file).value_or(nullptr) : nullptr;
    Entity persistent;
    for (const Scene& scene : world.scenes()) {
        const Entity entity = scene.find(id);
        if (entity && (!file || (wanted != nullptr && file_of(world, scene) == wanted))) {
            return entity;
        }
        persistent = !persistent && scene.path().empty() ? entity : persistent;
    }
    return persistent;
}

Value stored_reference(const LiveWorld& world, const Entity& target) {
    if (!target) {
        return Value::null();
    }
    const AssetEntry* file = file_of(world, target.scene());
    return with_member(encode_entity_ref(spell_id(target.id())), "scene",
                       file != nullptr ? encode(AssetRef{.path = file->path, .id = file->id}) : Value{});
}

Value save_for_store(const LiveWorld& world, const ValueType& type, void* object) {
    const Scene home = home_scene(world);
    return map_references(ValueSaver::save(type, object, home), [&](const Value& reference) {
        const Entity target = load_entity_ref(reference, home);
        return target ? stored_reference(world, target) : reference;
    });
}

void load_from_store(const LiveWorld& world, const Value& stored, const ValueType& type, void* object) {
    const Scene home = home_scene(world);
    const Value live = map_references(stored, [&](const Value& reference) {
        const std::optional<Id> id = decode_entity_ref(reference);
        return id ? save_entity_ref(find_stored(world, reference, *id), home) : reference;
    });
    load_value(live, type, object, home);
}

}  // namespace tenon
