#include "world/saving/restore_world.hpp"

#include "document/codec.hpp"
#include "document/shape.hpp"
#include "world/saving/saved_activities.hpp"
#include "world/saving/script_groups.hpp"
#include "world/scheduling/scheduler.hpp"
#include "world/types/scene_serial.hpp"
#include "world/types/script_value.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

Scene home_of(const Plugin& plugin) {
    return SceneGraph::handle(*PluginState::record(plugin).scene);
}

class WorldRestorer {
public:
    WorldRestorer(LiveWorld& world, const SavedWorld& saved) : world_(&world), saved_(&saved) {}

    void run() {
        restore_clock();
        world_->unclaimed_systems = saved_->unclaimed_systems;
        {
            const CallbackScope nothing_starts{world_->calls()};
            add_systems();
            add_scenes();
            world_->calls().call_each(plugins_, "serialize",
                                      [this](std::size_t index) { load_values(index); });
            load_script_fields();
            for (const auto& [plugin, entry] : std::views::zip(plugins_, entries_)) {
                for (const auto flag :
                     {PluginState::reloading, PluginState::resumes, PluginState::restored}) {
                    PluginState::set(*plugin, flag, entry->has_started);
                }
                restore_activities(*world_, *plugin, in_this_world(entry->timers),
                                   in_this_world(entry->tweens));
            }
            world_->lifecycle().attach(plugins_);
        }
        if (saved_->step_seconds) {
            world_->set_fixed_step_seconds(*saved_->step_seconds);
        }
        world_->systems().start_first();
        world_->lifecycle().start_pending();
        // The game continues with the numbers that it would have had, whatever on_start has drawn again.
        world_->random() = Random{saved_->random_state};
    }

private:
    void restore_clock() {
        PlayClock& clock = world_->clock();
        clock.time = saved_->clock.time;
        clock.real_time = saved_->clock.real_time;
        clock.frame = saved_->clock.frame;
        clock.paused = saved_->clock.paused;
        world_->set_time_scale(saved_->clock.time_scale);
        world_->random() = Random{saved_->random_state};
        world_->graph().id_source() = IdSource{saved_->id_state};
        world_->input().set_cursor_locked(saved_->cursor_locked);
        // Saved state may hold the handles of activities that have ended. No new activity may get one of
        // those.
        constexpr unsigned handles_per_frame_bits = 24;
        world_->scheduler().activities().reserve_ids_up_to((clock.frame + 1) << handles_per_frame_bits);
    }

    void add_systems() {
        for (Plugin* system : world_->systems().construct_missing()) {
            const auto found = std::ranges::find(saved_->systems, Reflection::type_of(*system),
                                                 [](const SavedPlugin& each) { return each.type.text(); });
            plugins_.push_back(system);
            entries_.push_back(found != saved_->systems.end() ? &*found : &new_system_);
        }
    }

    void add_scenes() {
        std::vector<SceneRecord*> records;
        for (const SavedScene& saved : saved_->scenes) {
            SceneRecord& scene =
                world_->graph().add_scene(saved.document && !saved.is_unloaded ? saved.document->file() : "");
            scene.origin = saved.document;
            scene.unclaimed = saved.unclaimed;
            scene.by_id.reserve(saved.entities.size());
            serials_[saved.serial] = Value::number(SceneSerial::of(SceneGraph::handle(scene)));
            records.push_back(&scene);
            for (const SavedEntity& entity : saved.entities) {
                add_entity(scene, entity, saved.plugins_of(entity));
            }
        }
        for (const auto& [scene, saved] : std::views::zip(records, saved_->scenes)) {
            for (const Member& stand_in : saved.stand_ins.members()) {
                const Entity target =
                    load_entity_ref(in_this_world(stand_in.value), SceneGraph::handle(*scene));
                scene->stand_ins[parse_id(stand_in.name()).value_or(Id{})] = target;
            }
        }
    }

    void add_entity(SceneRecord& scene, const SavedEntity& entity, std::span<const SavedPlugin> plugins) {
        EntityRecord& parent = entity.parent ? *scene.by_id.find(*entity.parent) : scene.root;
        EntityRecord& record = world_->graph().add_record(scene, entity.id);
        record.source = entity.source;
        record.name = entity.name;
        record.active = entity.active;
        record.set_position(entity.position);
        entity.angles ? record.set_euler_angles(*entity.angles) : record.set_rotation(entity.rotation);
        record.set_scale(entity.scale);
        world_->graph().set_prefab(record, entity.prefab);
        world_->hierarchy().place(record, parent, parent.last_child);
        if (entity.lifetime) {
            world_->scheduler().destroy_after(record.handle(), *entity.lifetime);
        }
        for (const SavedPlugin& saved : plugins) {
            if (Plugin* plugin =
                    world_->components().add_slot(record, saved.type, saved.given, saved.is_kind).plugin) {
                plugins_.push_back(plugin);
                entries_.push_back(&saved);
            }
        }
    }

    /// Gives each entity reference the serial number that its scene has now.
    [[nodiscard]] Value in_this_world(const Value& value) const {
        return map_references(value, [this](const Value& reference) {
            if (!reference[scene_key]) {
                return reference;
            }
            const auto serial = serials_.find(reference[scene_key].as_uint64().value_or(UINT64_MAX));
            return serial != serials_.end() ? with_member(reference, scene_key, serial->second)
                                            : Value::null();
        });
    }

    void load_values(std::size_t index) const {
        Plugin& plugin = *plugins_[index];
        const SavedPlugin& saved = *entries_[index];
        const PluginType& code = world_->plugins().type_of(plugin).code;
        const auto load = [&plugin](void (*serialize)(Plugin&, Archive&), const Value& values) {
            if (ValueLoader loader{values, home_of(plugin)}; values) {
                serialize(plugin, loader);
            }
        };
        PluginState::set(plugin, PluginState::switched_off, !saved.enabled);
        load(code.serialize, saved.given);
        load(code.serialize, in_this_world(saved.values));
        load(code.serialize_state, code.saves == nullptr ? in_this_world(saved.state) : Value{});
    }

    [[nodiscard]] ScriptValue script_value(const Value& saved, Scene home) const {
        return to_script_value(in_this_world(saved), [home](const Value& reference, Id /*id*/) {
            return load_entity_ref(reference, home).entity();
        });
    }

    void load_script_fields() const {
        for (const ScriptGroup& group : group_by_language(*world_, plugins_)) {
            ScriptState state{.shared = script_value(saved_->shared_script_values[group.language->name],
                                                     home_of(*group.instances.front()))};
            for (const std::size_t index : group.indices) {
                state.fields.push_back(script_value(entries_[index]->state, home_of(*plugins_[index])));
            }
            std::vector<ScriptStateProblem> problems;
            if (const auto failure = world_->calls().call(
                    [&] { group.language->restore(group.instances, state, problems); })) {
                world_->log().error(concat("cannot restore the fields of the scripts: ", failure->cause));
            }
            for (const auto& [plugin, message] : problems) {
                plugin != nullptr ? plugin->log_warning(message) : world_->log().warning(message);
            }
        }
    }

    LiveWorld* world_;
    const SavedWorld* saved_;
    SavedPlugin new_system_;
    std::map<std::uint64_t, Value> serials_;
    std::vector<Plugin*> plugins_;
    std::vector<const SavedPlugin*> entries_;  // One for each of `plugins_`.
};

}  // namespace

void restore_world(LiveWorld& world, const SavedWorld& saved) {
    WorldRestorer{world, saved}.run();
}

}  // namespace tenon
