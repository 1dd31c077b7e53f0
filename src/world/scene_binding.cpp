// Loading and spawning. Following edits is in scene_following.cpp.
#include "world/scene_binding.hpp"

#include "document/codec.hpp"
#include "world/new_plugins.hpp"

namespace tenon {
namespace {

/// Makes entities that come depth first, with their components.
class TreeBuilder {
public:
    TreeBuilder(EntityRecord& parent, EntityRecord* previous)
        : plugins(*parent.scene->world), scene_(parent.scene) {
        constexpr std::size_t usual_depth = 8;
        ancestors_.reserve(usual_depth);
        ancestors_.assign({&parent, previous});
    }

    EntityRecord& add(Id id, const Value& fields, bool active, int depth) {
        EntityRecord& record = scene_->world->add_record(*scene_, id);
        record.name = fields["name"];
        record.active = active;
        record.set_pose(decode_pose(fields));
        place(record, depth);
        for_each_type(fields, [&](const Member& type, bool is_kind) { plugins.add(record, type, is_kind); });
        return record;
    }

    /// `depth` is that of the instance's root.
    void add_parts(std::span<PrefabStamp::Part> parts, Id root, const FoldedInstance& instance, int depth) {
        ids_.resize(parts.size());
        for (std::size_t index = 0; index < parts.size(); ++index) {
            ids_[index] = join(root, parts[index].source->entity.id);
            scene_->by_id.prefetch(ids_[index]);
        }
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
        EntityRecord& record = scene_->world->add_record(*scene_, id);
        record.name = part.name;
        record.active = part.active;
        record.set_pose(part.pose, part.rotation);
        place(record, depth + part.depth);
        record.slots.reserve(part.components.size());
        for (PrefabStamp::Component& component : part.components) {
            plugins.add(record, component);
        }
        return record;
    }

    void place(EntityRecord& record, int depth) {
        const auto level = static_cast<std::size_t>(depth);
        ancestors_.resize(level + 2);
        scene_->world->place(record, *ancestors_[level], std::exchange(ancestors_[level + 1], &record));
    }

    SceneRecord* scene_;
    std::vector<EntityRecord*> ancestors_;  // and, at the end, the latest of the siblings
    std::vector<Id> ids_;
};

}  // namespace

Result<Scene> load_scene_file(LiveWorld& world, const std::filesystem::path& file) {
    return ResolvedScene::read_folded(file, world.assets(), &world.registry().schema())
        .transform([&](const ResolvedScene& resolved) {
            for (const Diagnostic& problem :
                 check_scene_and_prefabs(resolved, world.assets().check_settings(false))) {
                world.log().report(problem);
            }
            return load_scene(world, resolved);
        });
}

Scene load_scene(LiveWorld& world, const ResolvedScene& resolved) {
    SceneRecord& scene = world.add_scene(resolved.document().file());
    scene.by_id.reserve(resolved.size());
    const Scene handle = LiveWorld::handle(scene);
    load_under(scene.root, nullptr, resolved);
    return handle;
}

void load_under(EntityRecord& parent, EntityRecord* previous, const ResolvedScene& resolved) {
    const Registry& registry = parent.scene->world->registry();
    std::unordered_map<const Prefab*, PrefabStamp> stamps;
    TreeBuilder builder{parent, previous};
    builder.plugins.reserve(resolved.size());
    resolved.walk(std::nullopt, [&](const ResolvedEntity& entity, int depth) {
        builder.add(entity.id, entity.fields, entity.active(), depth).source = entity.owner;
        if (const FoldedInstance* instance = resolved.folded(entity.id)) {
            PrefabStamp& stamp =
                stamps.try_emplace(instance->prefab, *instance->prefab, registry).first->second;
            builder.add_parts(std::span{stamp.parts}.subspan(1), entity.id, *instance, depth);
        }
    });
    builder.plugins.load_values();
    builder.plugins.attach();
}

Entity spawn_under(EntityRecord& parent, PrefabStamp& stamp, Id id,
                   const std::function<void(EntityRecord&)>& prepare) {
    TreeBuilder builder{parent, parent.last_child};
    builder.plugins.reserve(stamp.parts.size());
    const bool has_references = std::ranges::any_of(
        stamp.parts, [](const PrefabStamp::Part& part) { return part.source->refers_to_entities; });
    const FoldedInstance instance{.prefab = stamp.prefab,
                                  .key = has_references ? Value::string(spell_id(id)) : Value{}};
    builder.add_parts(stamp.parts, id, instance, 0);
    EntityRecord& root = *parent.last_child;
    const Entity handle = root.handle();
    builder.plugins.load_values();
    try {
        const LiveWorld::Batch nothing_starts{*parent.scene->world};
        prepare(root);
    } catch (...) {
        handle.destroy();
        throw;
    }
    builder.plugins.attach();
    return handle;
}

}  // namespace tenon
