#include "runtime/saves/save_encoder.hpp"

#include "document/codec.hpp"
#include "document/shape.hpp"
#include "runtime/saves/plugin_entry.hpp"
#include "runtime/saves/scene_baseline.hpp"
#include "world/loading/prefab_stamp.hpp"
#include "world/types/value_archive.hpp"

#include <set>

namespace tenon {
namespace {

Value list_or_nothing(std::vector<Value> items) {
    return items.empty() ? Value{} : Value::array(items);
}

Value encode_ids(const std::ranges::range auto& ids) {
    return list_or_nothing(
        {std::from_range, std::views::transform(ids, [](Id id) { return Value::string(spell_id(id)); })});
}

Value true_if(bool condition) {
    return condition ? Value::boolean(true) : Value{};
}

/// Adds an id to the reference, so that it still works when the file has moved.
Value lasting_reference(const AssetRef& asset, const AssetLibrary& assets) {
    const Result<const AssetEntry*> entry = assets.index().find(asset);
    return encode(entry ? AssetRef{.path = (*entry)->path, .id = (*entry)->id} : asset);
}

/// The entities that a load will bring back, scene by scene. References to any others are saved as null.
class ReferenceTargets {
public:
    void add_scene(std::uint64_t serial, std::unordered_set<Id> entities) {
        const std::uint64_t index = scenes_.size();
        scenes_[serial] = {.index = index, .entities = std::move(entities)};
    }

    /// Makes each reference name its scene by its index in the file, unless that scene is `home`.
    [[nodiscard]] Value encode(const Value& value, std::optional<std::uint64_t> home) const {
        return map_references(value, [&](const Value& reference) {
            const std::optional<std::uint64_t> serial = reference[scene_key].as_uint64();
            if (!serial) {
                return reference;
            }
            const auto scene = scenes_.find(*serial);
            if (scene == scenes_.end() ||
                !scene->second.entities.contains(decode_entity_ref(reference).value_or(Id{}))) {
                return Value::null();
            }
            return with_member(reference, scene_key,
                               serial == home ? Value{} : Value::number(scene->second.index));
        });
    }

    [[nodiscard]] SavedPlugin encode(SavedPlugin plugin, std::optional<std::uint64_t> home) const {
        for (Value* part : {&plugin.values, &plugin.state, &plugin.tweens}) {
            *part = encode(*part, home);
        }
        plugin.timers = encode(plugin.timers, std::nullopt);  // Their arguments have no home scene.
        return plugin;
    }

private:
    struct SceneTargets {
        std::uint64_t index = 0;
        std::unordered_set<Id> entities;
    };

    std::map<std::uint64_t, SceneTargets> scenes_;
};

/// Returns the fields of a transform that differ from the scene's.
std::vector<Member> changed_pose(const SavedEntity& entity, const SceneBaseline::Node* node) {
    const Pose given = node != nullptr ? decode_pose(node->fields) : Pose{};
    const Quat given_rotation = given.angles == Vec3{0} ? Quat{1, 0, 0, 0} : from_euler_angles(given.angles);
    const bool has_moved = entity.position != given.position;
    const bool has_turned =
        entity.angles ? *entity.angles != given.angles : entity.rotation != given_rotation;

    // A body that has only settled should still follow the level if a later version moves it.
    constexpr float settling_metres = 0.05F;
    constexpr float cosine_of_half_a_degree = 0.99996F;
    const bool has_settled = node != nullptr && !node->is_spawned_root && (has_moved || has_turned) &&
                             glm::distance(entity.position, given.position) < settling_metres &&
                             std::abs(glm::dot(entity.rotation, given_rotation)) > cosine_of_half_a_degree;
    std::array given_pose{encode(given.position), encode(given.angles)};
    return {{Value::string("position"), has_moved ? encode(entity.position) : Value{}},
            {Value::string("rotation"), !has_turned     ? Value{}
                                        : entity.angles ? encode(*entity.angles)
                                                        : encode(entity.rotation)},
            {Value::string("scale"), entity.scale != given.scale ? encode(entity.scale) : Value{}},
            {Value::string("settled_from"), has_settled ? Value::array(given_pose) : Value{}}};
}

/// Only these types can tell whether they are being restored. Leaving out the others keeps scenery out of the
/// file.
bool notices_restoring(const RegisteredType& type) {
    return !type.built_in || type.code.attaches || type.code.starts || type.code.enables;
}

class SceneEncoder {
public:
    SceneEncoder(const SavedScene& scene, SceneBaseline baseline, const Registry& registry)
        : scene_(&scene), baseline_(std::move(baseline)), registry_(&registry) {
        static const UnclaimedValues none;
        unclaimed_ = scene.unclaimed ? scene.unclaimed.get() : &none;
        for (const SavedEntity& entity : scene.entities) {
            present_.insert(entity.id);
            (entity.parent ? children_[*entity.parent] : roots_).push_back(entity.id);
        }
        for (const Id id : scene.left_out) {
            if (baseline_.find(id) != nullptr) {
                present_.insert(id);
            }
        }
        if (scene.is_unloaded) {
            keep_persistent_entities();
        }
    }

    [[nodiscard]] const std::unordered_set<Id>& present() const { return present_; }

    [[nodiscard]] Value encode_scene(const ReferenceTargets& targets, const AssetLibrary& assets) {
        std::vector<Member> entries;
        entries.reserve(scene_->entities.size());
        for (const SavedEntity& entity : scene_->entities) {
            entries.emplace_back(Value::string(spell_id(entity.id)), encode_entity(entity, targets, assets));
        }
        for (const auto& [id, entry] : unclaimed_->entities) {
            entries.emplace_back(Value::string(spell_id(id)), present_.contains(id) ? Value{} : entry);
        }
        Value started = unclaimed_->started;
        for (const auto& [type, ids] : started_) {
            started = with_member(started, type, encode_ids(ids));
        }
        return make_object({{"file", scene_->file ? encode(scene_->file) : Value{}},
                            {"unloaded", true_if(scene_->is_unloaded)},
                            {"kept", encode_ids(kept_)},
                            {"destroyed", encode_ids(destroyed())},
                            {"appended", appended_children(std::nullopt, roots_)},
                            {"entities", sparse_object(std::move(entries))},
                            {"started", started},
                            {"stand_ins", targets.encode(scene_->stand_ins, scene_->serial)}});
    }

private:
    void keep_persistent_entities() {
        const auto keep_if_top = [this](Id id) {
            const SceneBaseline::Node* node = baseline_.find(id);
            if (node != nullptr && !node->is_spawned_root &&
                (!node->parent || !present_.contains(*node->parent))) {
                kept_.push_back(id);
            }
        };
        std::ranges::for_each(scene_->entities, keep_if_top, &SavedEntity::id);
        std::ranges::for_each(scene_->left_out, keep_if_top);
        baseline_.keep_only(kept_);
    }

    [[nodiscard]] bool is_marked_not_saved(const SceneBaseline::Node& node) const {
        bool is_marked = false;
        for_each_type(node.fields, [&](const Member& type, bool /*is_kind*/) {
            const TypeSchema* schema = registry_->schema().find(type.name());
            is_marked = is_marked || (schema != nullptr && schema->not_saved);
        });
        return is_marked;
    }

    /// An entity that is not saved comes back even if it was destroyed, unless it was dropped as a duplicate.
    [[nodiscard]] std::set<Id> destroyed() const {
        std::set<Id> ids{std::from_range, unclaimed_->destroyed};
        std::vector<std::pair<Id, bool>> pending;
        for (const auto& [id, node] : baseline_.nodes()) {
            if (!node.parent) {
                pending.emplace_back(id, false);
            }
        }
        while (!pending.empty()) {
            const auto [id, is_below_marker] = pending.back();
            pending.pop_back();
            const SceneBaseline::Node& node = *baseline_.find(id);
            const bool is_marked = is_below_marker || is_marked_not_saved(node);
            if (!present_.contains(id) && (!is_marked || sorted_member(scene_->stand_ins, spell_id(id)))) {
                ids.insert(id);
            }
            for (const Id child : node.children) {
                pending.emplace_back(child, is_marked);
            }
        }
        return ids;
    }

    /// Code adds a child at the end. So this returns the children from the first that is not in its old
    /// place.
    [[nodiscard]] Value appended_children(std::optional<Id> parent, std::span<const Id> children) const {
        const std::span<const Id> given = baseline_.children(parent);
        for (auto place = given.begin(); !children.empty(); children = children.subspan(1)) {
            place = std::ranges::find(place, given.end(), children.front());
            if (place == given.end()) {
                break;
            }
        }
        return encode_ids(children);
    }

    [[nodiscard]] Value encode_entity(const SavedEntity& entity, const ReferenceTargets& targets,
                                      const AssetLibrary& assets) {
        const SceneBaseline::Node* node = baseline_.find(entity.id);
        const Value& given = node != nullptr ? node->fields : absent_value;
        std::vector<Member> members = changed_pose(entity, node);
        const auto set = [&members](std::string_view key, Value value) {
            if (value) {
                members.emplace_back(Value::string(key), std::move(value));
            }
        };
        set("created", true_if(node == nullptr));
        if (node != nullptr && node->is_spawned_root) {
            set("prefab", lasting_reference(decode_asset(entity.prefab).value_or(AssetRef{}), assets));
        }
        set("name", entity.name.text() != given["name"].text() ? Value::string(entity.name.text()) : Value{});
        set("active",
            entity.active != (node == nullptr || node->active) ? Value::boolean(entity.active) : Value{});
        set("lifetime", entity.lifetime ? encode_countdown(*entity.lifetime) : Value{});
        if (const auto children = children_.find(entity.id); children != children_.end()) {
            set("appended", appended_children(entity.id, children->second));
        }

        const std::span<const SavedPlugin> plugins = scene_->plugins_of(entity);
        std::vector<Value> added;
        for (const SavedPlugin& plugin : plugins) {
            if (!plugin_values(given, plugin.type.text())) {
                plugin.is_kind ? set("kind", plugin.type) : added.push_back(plugin.type);
            }
        }
        std::vector<Value> removed;
        for_each_type(given, [&](const Member& type, bool /*is_kind*/) {
            if (!std::ranges::contains(plugins, type.key, &SavedPlugin::type)) {
                removed.push_back(type.key);
            }
        });
        set("added", list_or_nothing(std::move(added)));
        set("removed", list_or_nothing(std::move(removed)));
        set("components", encode_components(entity, given, targets));
        return sparse_object(std::move(members));
    }

    [[nodiscard]] Value encode_components(const SavedEntity& entity, const Value& given,
                                          const ReferenceTargets& targets) {
        std::vector<Member> entries;
        for (const SavedPlugin& plugin : scene_->plugins_of(entity)) {
            const RegisteredType* type = registry_->find(plugin.type.text());
            entries.emplace_back(plugin.type, encode_plugin_entry(targets.encode(plugin, scene_->serial),
                                                                  plugin_values(given, plugin.type.text()),
                                                                  type != nullptr ? type->schema : nullptr));
            if (plugin.has_started && notices_restoring(*type)) {
                started_[std::string{plugin.type.text()}].insert(entity.id);
            }
        }
        const auto unclaimed = unclaimed_->components.find(entity.id);
        const Value changes = sparse_object(std::move(entries));
        return unclaimed != unclaimed_->components.end() ? overlay(unclaimed->second, changes) : changes;
    }

    const SavedScene* scene_;
    SceneBaseline baseline_;
    const Registry* registry_;
    const UnclaimedValues* unclaimed_;
    std::unordered_set<Id> present_;
    std::vector<Id> roots_;
    IdMap<std::vector<Id>> children_;
    std::vector<Id> kept_;
    std::map<std::string, std::set<Id>> started_;
};

Result<SceneBaseline> baseline_of(const SavedScene& scene, AssetLibrary& assets, const Schema& schema) {
    std::vector<SceneBaseline::Spawned> instances;
    for (const SavedEntity& entity : scene.entities) {
        if (entity.prefab && entity.source == entity.id &&
            (!scene.document || scene.document->find(entity.id) == nullptr)) {
            instances.emplace_back(entity.id, entity.prefab);
        }
    }
    return SceneBaseline::make(scene.document, instances, assets, schema);
}

Value encode_systems(const SavedWorld& world, const ReferenceTargets& targets, const Registry& registry) {
    std::vector<Member> entries;
    entries.reserve(world.systems.size());
    for (const SavedPlugin& system : world.systems) {
        const TypeSchema* type = registry.find_system(system.type.text())->type.schema;
        const Value entry = encode_plugin_entry(targets.encode(system, std::nullopt), system.given, type);
        entries.emplace_back(
            system.type, system.has_started ? with_member(entry, "started", Value::boolean(true)) : entry);
    }
    return overlay(world.unclaimed_systems, sparse_object(std::move(entries)));
}

Value encode_clock(const SavedWorld& world) {
    const PlayClock& clock = world.clock;
    return make_object({{"time", Value::number(clock.time)},
                        {"real_time", Value::number(clock.real_time)},
                        {"frame", Value::number(clock.frame)},
                        {"time_scale", Value::number(clock.time_scale)},
                        {"paused", true_if(clock.paused)},
                        {"step_seconds", world.step_seconds ? Value::number(*world.step_seconds) : Value{}}});
}

}  // namespace

Result<Value> encode_saved_game(const SavedWorld& world, AssetLibrary& assets, const Registry& registry) {
    std::vector<SceneEncoder> encoders;
    ReferenceTargets targets;
    for (const SavedScene& scene : world.scenes) {
        Result<SceneBaseline> baseline = baseline_of(scene, assets, registry.schema());
        if (!baseline) {
            return std::unexpected{baseline.error()};
        }
        targets.add_scene(scene.serial,
                          encoders.emplace_back(scene, *std::move(baseline), registry).present());
    }
    std::vector<Value> scenes;
    scenes.reserve(encoders.size());
    for (SceneEncoder& encoder : encoders) {
        scenes.push_back(encoder.encode_scene(targets, assets));
    }
    std::vector<Value> level_loads;
    level_loads.reserve(world.level_loads.size());
    for (const SavedLevelLoad& load : world.level_loads) {
        level_loads.push_back(
            make_object({{"file", encode(load.scene)}, {"beside", true_if(load.is_beside)}}));
    }
    return make_object({{"clock", encode_clock(world)},
                        {"cursor_locked", true_if(world.cursor_locked)},
                        {"random", Value::number(world.random_state)},
                        {"ids", Value::number(world.id_state)},
                        {"level_loads", list_or_nothing(std::move(level_loads))},
                        {"scenes", Value::array(scenes)},
                        {"systems", encode_systems(world, targets, registry)},
                        {"scripts", targets.encode(world.shared_script_values, std::nullopt)}});
}

}  // namespace tenon
