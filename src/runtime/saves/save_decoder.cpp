#include "runtime/saves/save_decoder.hpp"

#include "document/codec.hpp"
#include "document/schema/former_names.hpp"
#include "document/shape.hpp"
#include "runtime/saves/plugin_entry.hpp"
#include "runtime/saves/save_file.hpp"
#include "runtime/saves/scene_baseline.hpp"
#include "world/loading/prefab_stamp.hpp"

#include <tenon/text.hpp>

#include <set>

namespace tenon {
namespace {

std::vector<Id> decode_ids(const Value& list) {
    return {std::from_range,
            std::views::transform(list.items(), [](const Value& id) { return *parse_id(id.text()); })};
}

void apply_pose(SavedEntity& entity, const Value& entry, const Value& fields, bool keeps_place) {
    const Pose given = decode_pose(fields);
    const std::span<const Value> settled_from = entry["settled_from"].items();
    keeps_place = keeps_place && (settled_from.empty() || (decode_vec3(settled_from[0]) == given.position &&
                                                           decode_vec3(settled_from[1]) == given.angles));
    const Value& rotation = keeps_place ? entry["rotation"] : absent_value;
    entity.position = decode_vec3(keeps_place ? entry["position"] : absent_value).value_or(given.position);
    entity.scale = decode_vec3(entry["scale"]).value_or(given.scale);
    entity.angles = rotation ? decode_vec3(rotation) : given.angles;
    entity.rotation = decode_quat(rotation).value_or(entity.rotation);
}

class SceneDecoder {
public:
    SceneDecoder(const Value& saved, SavedScene& scene, SceneBaseline baseline, const Schema& schema)
        : scene_(&scene), baseline_(std::move(baseline)), schema_(&schema) {
        if (scene.is_unloaded) {
            baseline_.keep_only(decode_ids(saved["kept"]));
        }
        for (const Id id : decode_ids(saved["destroyed"])) {
            destroyed_.insert(id);
            if (baseline_.find(id) == nullptr) {
                unclaimed_->destroyed.push_back(id);
            }
        }
        read_started(saved["started"]);
        append_children(std::nullopt, saved["appended"]);
        for (const auto& [key, entry] : saved["entities"].members()) {
            const Id id = *parse_id(key.text());
            entries_[id] = entry;
            append_children(id, entry["appended"]);
        }
    }

    void decode_scene() {
        std::vector<Placed> placed = arrange();
        if (put_back_stranded(placed)) {
            placed = arrange();
        }
        scene_->entities.reserve(placed.size());
        for (const Placed& each : placed) {
            add_entity(each);
            entries_.erase(each.id);
        }
        unclaimed_->entities = std::move(entries_);
        scene_->unclaimed = unclaimed_;
    }

private:
    struct Placed {
        Id id;
        std::optional<Id> parent;
    };

    void read_started(const Value& started) {
        for (const auto& [name, ids] : started.members()) {
            if (const TypeSchema* type = schema_->find_current_or_former(name.text())) {
                started_[type].insert_range(decode_ids(ids));
            } else {
                unclaimed_->started = with_member(unclaimed_->started, name.text(), ids);
            }
        }
    }

    void append_children(std::optional<Id> parent, const Value& ids) {
        for (const Id id : decode_ids(ids)) {
            if (moved_.insert(id).second) {
                (parent ? appended_[*parent] : appended_roots_).push_back(id);
            }
        }
    }

    [[nodiscard]] const Value& entry_of(Id id) const {
        const auto found = entries_.find(id);
        return found != entries_.end() ? found->second : absent_value;
    }

    [[nodiscard]] bool exists(Id id) const {
        return baseline_.find(id) != nullptr ? !destroyed_.contains(id)
                                             : entry_of(id)["created"].as_bool() == true;
    }

    /// Returns the entities that can be reached from the roots, depth first. Each has only one parent, so no
    /// loop can be reached.
    [[nodiscard]] std::vector<Placed> arrange() const {
        std::vector<Placed> placed;
        std::vector<Placed> pending;
        const auto push_children = [&](std::optional<Id> parent, std::span<const Id> appended) {
            for (const Id id : std::views::reverse(appended)) {
                if (moved_.contains(id) && exists(id)) {
                    pending.emplace_back(id, parent);
                }
            }
            for (const Id id : std::views::reverse(baseline_.children(parent))) {
                if (!moved_.contains(id) && exists(id)) {
                    pending.emplace_back(id, parent);
                }
            }
        };
        push_children(std::nullopt, appended_roots_);
        while (!pending.empty()) {
            const Id id = placed.emplace_back(pending.back()).id;
            pending.pop_back();
            const auto appended = appended_.find(id);
            push_children(id, appended != appended_.end() ? appended->second : std::span<const Id>{});
        }
        return placed;
    }

    /// If the parent that the game gave to one of the scene's entities is gone, that entity returns to its
    /// place in the scene. A spawned instance that nothing lists becomes a root. Returns whether there were
    /// any.
    bool put_back_stranded(std::span<const Placed> placed) {
        const std::unordered_set<Id> reached{std::from_range, std::views::transform(placed, &Placed::id)};
        const std::size_t roots = appended_roots_.size();
        for (const auto& [id, node] : baseline_.nodes()) {
            if (node.is_spawned_root && moved_.insert(id).second) {
                appended_roots_.push_back(id);
            } else if (!node.is_spawned_root && !reached.contains(id) && moved_.erase(id) > 0) {
                put_back_.insert(id);
            }
        }
        return !put_back_.empty() || appended_roots_.size() > roots;
    }

    void add_entity(const Placed& placed) {
        const SceneBaseline::Node* node = baseline_.find(placed.id);
        const Value& fields = node != nullptr ? node->fields : absent_value;
        const Value& entry = entry_of(placed.id);
        SavedEntity entity{.id = placed.id,
                           .source = node != nullptr ? node->source : placed.id,
                           .parent = placed.parent,
                           .name = entry["name"] ? entry["name"] : fields["name"],
                           .prefab = fields["prefab"],
                           .active = entry["active"].as_bool().value_or(node == nullptr || node->active),
                           .lifetime = entry["lifetime"].as_double(),
                           .first_plugin = static_cast<std::uint32_t>(scene_->plugins.size())};
        apply_pose(entity, entry, fields, !put_back_.contains(placed.id));
        std::vector<SavedPlugin> plugins = list_plugins(fields, entry);
        apply_components(placed.id, plugins, entry["components"]);
        entity.plugin_count = static_cast<std::uint32_t>(plugins.size());
        scene_->plugins.append_range(std::views::as_rvalue(plugins));
        scene_->entities.push_back(std::move(entity));
    }

    [[nodiscard]] Value current_name(const Value& name) const {
        const TypeSchema* type = schema_->find_current_or_former(name.text());
        return type != nullptr && type->name != name.text() ? Value::string(type->name) : name;
    }

    [[nodiscard]] std::vector<SavedPlugin> list_plugins(const Value& fields, const Value& entry) const {
        std::vector<SavedPlugin> plugins;
        for_each_type(fields, [&](const Member& type, bool is_kind) {
            plugins.push_back({.type = type.key, .given = type.value, .is_kind = is_kind});
        });
        for (const Value& name : entry["removed"].items()) {
            std::erase_if(plugins, [removed = current_name(name)](const SavedPlugin& each) {
                return each.type == removed;
            });
        }
        std::set<std::string, std::less<>> listed;
        const auto add = [&](const Value& name, bool is_kind) {
            if (listed.emplace(name.text()).second && !plugin_values(fields, name.text())) {
                plugins.insert(is_kind ? plugins.begin() : plugins.end(), {.type = name, .is_kind = is_kind});
            }
        };
        if (entry["kind"] && !std::ranges::any_of(plugins, &SavedPlugin::is_kind)) {
            add(current_name(entry["kind"]), true);
        }
        for (const Value& name : entry["added"].items()) {
            add(current_name(name), false);
        }
        return plugins;
    }

    void apply_components(Id id, std::span<SavedPlugin> plugins, const Value& entries) {
        std::map<std::string, Value, std::less<>> unclaimed;
        for (const auto& [name, entry] : entries.members()) {
            const TypeSchema* type = claimant(*schema_, entries, name.text());
            unclaimed.emplace(type != nullptr ? std::string_view{type->name} : name.text(), entry);
        }
        for (SavedPlugin& plugin : plugins) {
            const TypeSchema* type = schema_->find(plugin.type.text());
            const auto entry = unclaimed.find(plugin.type.text());
            const Value rest =
                apply_plugin_entry(plugin, entry != unclaimed.end() ? entry->second : absent_value, type);
            if (entry != unclaimed.end()) {
                entry->second = rest;
            }
            const auto started = started_.find(type);
            plugin.has_started = started != started_.end() && started->second.contains(id);
        }
        std::vector<Member> members;
        members.reserve(unclaimed.size());
        for (const auto& [name, entry] : unclaimed) {
            members.emplace_back(Value::string(name), entry);
        }
        if (Value kept = sparse_object(std::move(members))) {
            unclaimed_->components[id] = std::move(kept);
        }
    }

    SavedScene* scene_;
    SceneBaseline baseline_;
    const Schema* schema_;
    std::shared_ptr<UnclaimedValues> unclaimed_ = std::make_shared<UnclaimedValues>();
    IdMap<Value> entries_;
    std::unordered_set<Id> destroyed_;
    std::map<const TypeSchema*, std::unordered_set<Id>> started_;
    std::unordered_set<Id> moved_;  // The entities that are in one of the lists of appended children.
    std::unordered_set<Id> put_back_;
    IdMap<std::vector<Id>> appended_;
    std::vector<Id> appended_roots_;
};

/// Only the asset index turns a reference into a path, so a saved game cannot name a file outside the game.
Result<std::shared_ptr<const Document>> read_saved_scene(const AssetRef& file, const AssetLibrary& assets,
                                                         const OpenSceneFinder& open_scene) {
    const auto share = [](Document document) {
        return std::make_shared<const Document>(std::move(document));
    };
    if (!file) {
        return nullptr;
    }
    return assets.locate(file)
        .and_then([&](const std::filesystem::path& path) {
            const ResolvedScene* open = open_scene ? open_scene(path) : nullptr;
            return (open != nullptr ? Result<Document>{open->document()} : Document::read(path))
                .transform(share);
        })
        .transform_error([&](const Diagnostic& error) {
            return Diagnostic{.message =
                                  concat("its level ", quote(file.path), " cannot be read: ", error.message)};
        });
}

Result<> decode_saved_scene(const Value& saved, SavedScene& scene, LiveWorld& world) {
    std::vector<SceneBaseline::Spawned> instances;
    for (const auto& [key, entry] : saved["entities"].members()) {
        if (const Value& prefab = entry["prefab"]) {
            instances.emplace_back(*parse_id(key.text()), prefab);
        }
    }
    const Schema& schema = world.registry().schema();
    return SceneBaseline::make(scene.document, instances, world.assets(), schema)
        .transform([&](SceneBaseline baseline) {
            std::set<std::string> missing;
            for (const auto& [id, prefab] : instances) {
                if (baseline.find(id) == nullptr && missing.emplace(prefab["$asset"].text()).second) {
                    world.log().warning(
                        concat("the saved game has instances of ", quote(prefab["$asset"].text()),
                               ", which cannot be loaded; they are left out, and their values are kept"));
                }
            }
            SceneDecoder{saved, scene, std::move(baseline), schema}.decode_scene();
        });
}

void decode_systems(const Value& entries, SavedWorld& saved, const Registry& registry) {
    saved.unclaimed_systems = entries;
    for (const RegisteredSystem* system : registry.systems()) {
        const TypeSchema& type = *system->type.schema;
        const auto former = std::ranges::find_if(
            type.former_names, [&](const std::string& name) { return bool{entries[name]}; });
        const std::string& name =
            entries[type.name] || former == type.former_names.end() ? type.name : *former;
        if (const Value& entry = entries[name]; entry && !type.not_saved) {
            SavedPlugin& plugin = saved.systems.emplace_back(Value::string(type.name));
            plugin.has_started = entry["started"].as_bool() == true;
            saved.unclaimed_systems = with_member(with_member(saved.unclaimed_systems, name, {}), type.name,
                                                  apply_plugin_entry(plugin, entry, &type));
        }
    }
}

}  // namespace

Result<SavedWorld> decode_saved_game(const Value& game, LiveWorld& world, const OpenSceneFinder& open_scene) {
    if (const Result<> checked = check_saved_game(game); !checked) {
        return std::unexpected{checked.error()};
    }
    const Value& clock = game["clock"];
    SavedWorld saved{.clock = {.paused = clock["paused"].as_bool() == true,
                               .time_scale = *clock["time_scale"].as_float(),
                               .time = *clock["time"].as_double(),
                               .real_time = *clock["real_time"].as_double(),
                               .frame = *clock["frame"].as_uint64()},
                     .step_seconds = clock["step_seconds"].as_double(),
                     .random_state = *game["random"].as_uint64(),
                     .id_state = *game["ids"].as_uint64(),
                     .cursor_locked = game["cursor_locked"].as_bool() == true,
                     .shared_script_values = game["scripts"]};
    if (constexpr std::size_t most_scenes = 10'000;
        game["scenes"].items().size() + game["level_loads"].items().size() > most_scenes) {
        return fail("it has more than 10,000 scenes");
    }
    for (const Value& entry : game["scenes"].items()) {
        const std::uint64_t index = saved.scenes.size();
        SavedScene& scene =
            saved.scenes.emplace_back(index, decode_asset(entry["file"]).value_or(AssetRef{}));
        scene.is_unloaded = entry["unloaded"].as_bool() == true;
        scene.stand_ins = entry["stand_ins"];
        const Result<> decoded = read_saved_scene(scene.file, world.assets(), open_scene)
                                     .and_then([&](std::shared_ptr<const Document> document) {
                                         scene.document = std::move(document);
                                         return decode_saved_scene(entry, scene, world);
                                     });
        if (!decoded) {
            return std::unexpected{decoded.error()};
        }
    }
    for (const Value& load : game["level_loads"].items()) {
        saved.level_loads.emplace_back(*decode_asset(load["file"]), load["beside"].as_bool() == true);
    }
    decode_systems(game["systems"], saved, world.registry());
    return saved;
}

}  // namespace tenon
