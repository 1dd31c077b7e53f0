#include "world/loading/scene_loading.hpp"

#include "document/codec.hpp"
#include "document/json/value_pool.hpp"
#include "world/loading/new_plugins.hpp"

namespace tenon {
namespace {

/// Creates entities and their components. The entities must be added in depth-first order.
class TreeBuilder {
public:
    TreeBuilder(EntityRecord& parent, EntityRecord* previous, std::pmr::memory_resource& memory)
        : plugins(*parent.scene->world, memory), scene_(parent.scene), ancestors_(&memory), ids_(&memory) {
        constexpr std::size_t usual_depth = 8;
        ancestors_.reserve(usual_depth);
        ancestors_.assign({&parent, previous});
    }

    EntityRecord& add(Id id, const Value& fields, bool active, int depth) {
        EntityRecord& record = scene_->world->graph().add_record(*scene_, id);
        record.name = fields["name"];
        record.active = active;
        scene_->graph->set_prefab(record, fields["prefab"]);
        record.set_pose(decode_pose(fields));
        place(record, depth);
        for_each_type(fields, [&](const Member& type, bool is_kind) { plugins.add(record, type, is_kind); });
        return record;
    }

    /// `stored` is the instance as it is stored in its file.
    EntityRecord& add_root(PrefabStamp::Part& part, const ResolvedEntity& stored,
                           const FoldedInstance& instance, int depth) {
        if (part.source->refers_to_entities) {
            const ResolvedEntity root = instance.root(stored);
            return add(root.id, root.fields, root.active(), depth);
        }
        const EntityOverride changes{instance.root_override, instance.prefab->schema, stored.fields};
        const Pose pose = decode_pose(changes.field("position"), changes.field("rotation"),
                                      changes.field("scale"), part.pose);
        const Value& name = changes.field("name");
        const Value& active = changes.field("active");
        EntityRecord& record = scene_->world->graph().add_record(*scene_, stored.id);
        record.name = name ? name : part.name;
        scene_->graph->set_prefab(record, stored.fields["prefab"]);
        record.active = stored.is_active_with(active ? active : part.source->entity.fields["active"]);
        record.set_pose(pose,
                        pose.angles == part.pose.angles ? part.rotation : from_euler_angles(pose.angles));
        place(record, depth);
        record.slots.reserve(part.components.size(), scene_->graph->slot_memory());
        for (PrefabStamp::Component& component : part.components) {
            if (Value values = changes.values_of(component.type.text(), component.loader.values())) {
                plugins.add(record, {.key = component.type, .value = std::move(values)}, component.is_kind);
            } else {
                plugins.add(record, component);
            }
        }
        return record;
    }

    /// Computes and prefetches the ids for add_parts(). It works best if called a little earlier.
    void plan_parts(std::span<const PrefabStamp::Part> parts, Id root) {
        ids_.resize(parts.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            ids_[index] = join(root, parts[index].source->entity.id);
            scene_->by_id.prefetch(ids_[index]);
        }
    }

    /// `depth` is the depth of the instance's root.
    void add_parts(std::span<PrefabStamp::Part> parts, Id root, const FoldedInstance& instance, int depth) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            add(parts[index], ids_[index], instance, depth).source = root;
        }
    }

    NewPlugins plugins;

private:
    EntityRecord& add(PrefabStamp::Part& part, Id id, const FoldedInstance& instance, int depth) {
        if (part.source->refers_to_entities || instance.overrides) {
            if (const Value fields = instance.fields_of(*part.source);
                !fields.same_as(part.source->entity.fields)) {
                return add(id, fields, fields["active"].as_bool() != false, depth + part.depth);
            }
        }
        EntityRecord& record = scene_->world->graph().add_record(*scene_, id);
        record.name = part.name;
        if (part.prefab) {
            scene_->graph->set_prefab(record, part.prefab);
        }
        record.active = part.active;
        record.set_pose(part.pose, part.rotation);
        place(record, depth + part.depth);
        record.slots.reserve(part.components.size(), scene_->graph->slot_memory());
        for (PrefabStamp::Component& component : part.components) {
            plugins.add(record, component);
        }
        return record;
    }

    void place(EntityRecord& record, int depth) {
        const auto level = static_cast<std::size_t>(depth);
        ancestors_.resize(level + 2);
        scene_->world->hierarchy().place(record, *ancestors_[level],
                                         std::exchange(ancestors_[level + 1], &record));
    }

    SceneRecord* scene_;
    std::pmr::vector<EntityRecord*> ancestors_;  // Ends with the most recent sibling.
    std::pmr::vector<Id> ids_;
};

struct QueuedEntity {
    const ResolvedEntity* entity = nullptr;
    const FoldedInstance* folded = nullptr;
    int depth = 0;
};

/// Values are laid out in memory by id, which is random, but entities are created in hierarchy order. So each
/// nesting level of an entity's values is prefetched a few entities before it is needed.
void prefetch_ahead(std::span<const QueuedEntity> rest, const SceneRecord& scene) {
    if (constexpr std::size_t step = 2; rest.size() > 4 * step) {
        __builtin_prefetch(rest[4 * step].entity);
        __builtin_prefetch(&rest[4 * step].entity->fault);
        __builtin_prefetch(rest[4 * step].folded);
        rest[3 * step].entity->fields.prefetch();
        for (const Member& field : rest[2 * step].entity->fields.members()) {
            field.value.prefetch();
        }
        scene.by_id.prefetch(rest[2 * step].entity->id);
        const QueuedEntity& near = rest[step];
        for (const Member& type :
             (near.folded != nullptr ? near.folded->root_override["set"] : near.entity->fields["components"])
                 .members()) {
            type.value.prefetch();
        }
        if (const FoldedInstance* folded = rest[3 * step].folded) {
            folded->root_override.prefetch();
        }
        if (const FoldedInstance* folded = rest[2 * step].folded) {
            folded->root_override["set"].prefetch();
        }
    }
}

}  // namespace

Result<Scene> load_scene_file(LiveWorld& world, const std::filesystem::path& file) {
    const ValuePool::Batch batch;
    const AssetLedger* ledger = world.assets().ledger();
    const std::shared_ptr<const Document> replayed =
        ledger != nullptr && ledger->is_replaying()
            ? ledger->version_of<Document>({AssetLedger::Kind::scene, {.path = file}})
            : nullptr;
    const Schema* schema = &world.registry().schema();
    return (replayed ? ResolvedScene::resolve(replayed, world.assets(), schema)
                     : ResolvedScene::read_folded(file, world.assets(), schema))
        .transform([&](const ResolvedScene& resolved) {
            for (const Diagnostic& problem :
                 check_scene_and_prefabs(resolved, world.assets().check_settings(false))) {
                world.log().report(problem);
            }
            return load_scene(world, resolved);
        });
}

Result<> load_scene_files(LiveWorld& world, std::span<const std::filesystem::path> files) {
    std::optional<CallbackScope> nothing_starts;
    if (files.size() > 1) {
        nothing_starts.emplace(world.calls());
    }
    for (const std::filesystem::path& file : files) {
        if (const Result<Scene> loaded = load_scene_file(world, file); !loaded) {
            return std::unexpected{loaded.error()};
        }
    }
    nothing_starts.reset();
    world.lifecycle().start_pending();
    return {};
}

Scene load_scene(LiveWorld& world, const ResolvedScene& resolved) {
    SceneRecord& scene = world.graph().add_scene(resolved.document().file());
    scene.origin = resolved.shared_document();
    scene.by_id.reserve(resolved.size());
    const Scene handle = SceneGraph::handle(scene);
    load_under(scene.root, nullptr, resolved);
    return handle;
}

Scene load_edited_scene(LiveWorld& world, const ResolvedScene& resolved) {
    const Scene scene = load_scene(world, resolved);
    if (SceneRecord* record = SceneGraph::record(scene)) {
        const ValuePool::Batch batch;
        record->origin = std::make_shared<const Document>(resolved.document());
    }
    return scene;
}

void load_under(EntityRecord& parent, EntityRecord* previous, const ResolvedScene& resolved) {
    const Registry& registry = parent.scene->world->registry();
    const ValuePool::Batch batch;
    std::unordered_map<const Prefab*, PrefabStamp> stamps;
    TreeBuilder builder{parent, previous, *std::pmr::new_delete_resource()};
    builder.plugins.reserve(resolved.size());
    std::vector<QueuedEntity> queued;
    queued.reserve(resolved.entities().size());
    resolved.walk(std::nullopt, [&](const ResolvedEntity& entity, int depth) {
        queued.push_back({.entity = &entity, .folded = resolved.folded(entity.id), .depth = depth});
    });
    for (std::span<const QueuedEntity> rest = queued; !rest.empty(); rest = rest.subspan(1)) {
        prefetch_ahead(rest, *parent.scene);
        const auto [entity, folded, depth] = rest.front();
        if (folded == nullptr) {
            builder.add(entity->id, entity->fields, entity->active(), depth).source = entity->owner;
            continue;
        }
        const std::span parts{
            stamps.try_emplace(folded->prefab, *folded->prefab, registry).first->second.parts};
        builder.plan_parts(parts.subspan(1), entity->id);
        builder.add_root(parts.front(), *entity, *folded, depth);
        builder.add_parts(parts.subspan(1), entity->id, *folded, depth);
    }
    builder.plugins.load_values();
    builder.plugins.attach();
}

Entity spawn_under(EntityRecord& parent, PrefabStamp& stamp, Id id,
                   const std::function<void(EntityRecord&)>& prepare) {
    std::array<std::byte, 1024> enough_for_most;  // NOLINT(*-member-init): it is raw memory
    std::pmr::monotonic_buffer_resource memory{enough_for_most.data(), enough_for_most.size()};
    TreeBuilder builder{parent, parent.last_child, memory};
    builder.plugins.reserve(stamp.parts.size());
    const bool has_references = std::ranges::any_of(
        stamp.parts, [](const PrefabStamp::Part& part) { return part.source->refers_to_entities; });
    const FoldedInstance instance{.prefab = stamp.prefab,
                                  .key = has_references ? Value::string(spell_id(id)) : Value{}};
    builder.plan_parts(stamp.parts, id);
    builder.add_parts(stamp.parts, id, instance, 0);

    // The next spawn is likely to be of the same prefab.
    builder.plan_parts(stamp.parts, IdSource{parent.scene->graph->id_source()}.next());
    EntityRecord& root = *parent.last_child;
    const Entity handle = root.handle();
    builder.plugins.load_values();
    try {
        const CallbackScope nothing_starts{parent.scene->world->calls()};
        prepare(root);
    } catch (...) {
        handle.destroy();
        throw;
    }
    builder.plugins.attach();
    return handle;
}

}  // namespace tenon
