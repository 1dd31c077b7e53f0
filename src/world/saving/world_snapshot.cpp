#include "world/saving/world_snapshot.hpp"

#include "document/shape.hpp"
#include "world/saving/script_groups.hpp"
#include "world/scheduling/scheduler.hpp"
#include "world/types/scene_serial.hpp"
#include "world/types/script_value.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// With this as their home, all references name their scene.
Scene scene_of_systems(LiveWorld& world) {
    return world.scene_with_serial(0);
}

bool is_marked_not_saved(const LiveWorld& world, const EntityRecord& record) {
    return std::ranges::any_of(record.slots, [&world](const Slot& slot) {
        return slot.plugin != nullptr && world.plugins().type_of(*slot.plugin).schema->not_saved;
    });
}

Value encode_stand_ins(const SceneRecord& scene, Scene home) {
    std::vector<Member> members;
    members.reserve(scene.stand_ins.size());
    for (const auto& [id, entity] : scene.stand_ins) {
        members.emplace_back(Value::string(spell_id(id)), save_entity_ref(entity, home));
    }
    sort_members(members, Shape::plain);
    return members.empty() ? Value{} : Value::object(members);
}

}  // namespace

WorldSnapshot::WorldSnapshot(LiveWorld& world)
    : saved_{.clock = world.clock(),
             .random_state = world.random().state(),
             .id_state = world.graph().id_source().state(),
             .cursor_locked = world.input().cursor_locked(),
             .unclaimed_systems = world.unclaimed_systems} {
    const CallbackScope nothing_is_freed{world.calls()};
    if (saved_.clock.fixed_step_seconds != saved_.clock.initial_step_seconds) {
        saved_.step_seconds = saved_.clock.fixed_step_seconds;
    }
    for (const SystemInstance& system : world.systems().instances()) {
        if (!system.type->type.schema->not_saved) {
            saved_.systems.push_back(describe(*system.plugin, Value::string(system.type->name()),
                                              world.systems().settings_of(*system.type)));
        }
    }
    const std::unordered_map<Entity, double> lifetimes = world.scheduler().lifetimes();
    for (const Scene& scene : world.scenes()) {
        add_scene(world, *SceneGraph::record(scene), lifetimes);
    }

    entries_.reserve(plugins_.size());
    const auto list_entries = [this](std::vector<SavedPlugin>& plugins) {
        for (SavedPlugin& plugin : plugins) {
            if (plugin.has_code) {
                entries_.push_back(&plugin);
            }
        }
    };
    list_entries(saved_.systems);
    std::ranges::for_each(saved_.scenes, list_entries, &SavedScene::plugins);

    copy_attributes(world);
    copy_script_fields(world);
    for (const auto& [plugin, entry] : std::views::zip(plugins_, entries_)) {
        if (PluginState::has(*plugin, PluginState::subscribes)) {
            save_activities(world, *plugin, *entry, unsaved);
        }
    }
}

SavedPlugin WorldSnapshot::describe(Plugin& plugin, Value type, Value given) {
    plugins_.push_back(&plugin);
    return {.type = std::move(type),
            .given = std::move(given),
            .enabled = !PluginState::has(plugin, PluginState::switched_off),
            .has_started = PluginState::has(plugin, PluginState::started) ||
                           PluginState::has(plugin, PluginState::resumes)};
}

void WorldSnapshot::add_scene(LiveWorld& world, const SceneRecord& scene,
                              const std::unordered_map<Entity, double>& lifetimes) {
    SavedScene& saved = saved_.scenes.emplace_back();
    saved.serial = SceneSerial::of(SceneGraph::handle(scene));
    saved.file = scene.origin ? project_reference(world.assets(), scene.origin->file()) : AssetRef{};
    saved.document = saved.file ? scene.origin : nullptr;
    saved.is_unloaded = saved.file && scene.file.empty();
    saved.stand_ins = encode_stand_ins(scene, scene_of_systems(world));
    saved.unclaimed = scene.unclaimed;

    constexpr std::size_t usual_plugins = 4;  // Memory that is reserved but not used costs nothing.
    saved.entities.reserve(scene.by_id.size());
    saved.plugins.reserve(scene.by_id.size() * usual_plugins);
    for (EntityRecord* record = scene.root.first_child; record != nullptr;) {
        const bool is_saved = !is_marked_not_saved(world, *record);
        if (is_saved) {
            add_entity(world, *record, saved);
            if (const auto lifetime = lifetimes.find(record->handle()); lifetime != lifetimes.end()) {
                saved.entities.back().lifetime = lifetime->second;
            }
        }
        for (const EntityRecord* below = record; !is_saved && below != nullptr;
             below = below->next_below(*record)) {
            saved.left_out.push_back(below->id);
        }
        record = record->next_below(scene.root, is_saved);
    }
}

void WorldSnapshot::add_entity(LiveWorld& world, EntityRecord& record, SavedScene& scene) {
    scene.entities.push_back(
        {.id = record.id,
         .source = record.source,
         .parent = record.parent->is_scene_root() ? std::nullopt : std::optional{record.parent->id},
         .name = record.name,
         .prefab = world.graph().own_prefab(record),
         .position = record.position(),
         .rotation = record.rotation(),
         .angles = record.exact_angles(),
         .scale = record.scale(),
         .active = record.active,
         .first_plugin = static_cast<std::uint32_t>(scene.plugins.size()),
         .plugin_count = static_cast<std::uint32_t>(record.slots.size())});
    for (const Slot& slot : record.slots) {
        scene.plugins.push_back(
            slot.plugin != nullptr
                ? describe(*slot.plugin, slot.type, {})
                : SavedPlugin{.type = slot.type, .values = slot.values, .has_code = false});
        scene.plugins.back().is_kind = slot.is_kind;
    }
}

void WorldSnapshot::copy_attributes(LiveWorld& world) {
    AttributeTape& tape = tape_.emplace(2 * plugins_.size(), scene_of_systems(world));
    std::size_t copied = 0;
    world.calls().call_each(plugins_, "serialize", [&](std::size_t index) {
        Plugin& plugin = *plugins_[index];
        const PluginType& code = world.plugins().type_of(plugin).code;
        const std::size_t type = PluginState::pool(plugin);
        tape.begin(2 * index, 2 * type);
        code.serialize(plugin, tape);
        tape.end();
        if (code.saves == nullptr) {
            tape.begin((2 * index) + 1, (2 * type) + 1);
            code.serialize_state(plugin, tape);
            tape.end();
        }
        ++copied;
    });
    if (copied < plugins_.size()) {
        failure_ = Diagnostic{.message = "the serialize() function of a component or a system has failed"};
    }
}

void WorldSnapshot::copy_script_fields(LiveWorld& world) {
    const std::function refer_to = [home = scene_of_systems(world)](const Entity& entity) {
        return save_entity_ref(entity, home);
    };
    for (const ScriptGroup& group : group_by_language(world, plugins_)) {
        ScriptState state;
        std::vector<ScriptStateProblem> problems;
        if (const auto failure =
                world.calls().call([&] { state = group.language->save(group.instances, problems); })) {
            failure_ =
                Diagnostic{.message = concat("the fields of the scripts cannot be read: ", failure->cause)};
        }
        for (const auto& [index, fields] : std::views::zip(group.indices, state.fields)) {
            entries_[index]->state = to_value(fields, refer_to);
        }
        if (const Value shared = to_value(state.shared, refer_to); !shared.is_null()) {
            saved_.shared_script_values =
                with_member(saved_.shared_script_values, group.language->name, shared);
        }
        for (const auto& [plugin, message] : problems) {
            unsaved.push_back({.entity = plugin != nullptr ? plugin->entity() : Entity{},
                               .message = plugin != nullptr
                                              ? concat(Reflection::type_of(*plugin), ": ", message)
                                              : message});
        }
    }
}

Result<SavedWorld> WorldSnapshot::finish() {
    if (failure_) {
        return std::unexpected{*failure_};
    }
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        entries_[index]->values = tape_->decode(2 * index);
        if (Value state = tape_->decode((2 * index) + 1)) {
            entries_[index]->state = std::move(state);
        }
    }
    return std::move(saved_);
}

}  // namespace tenon
