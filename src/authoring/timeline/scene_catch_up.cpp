#include "authoring/timeline/scene_catch_up.hpp"

#include "authoring/edits/field_edit.hpp"
#include "world/loading/edit_commands.hpp"
#include "world/types/scene_serial.hpp"

namespace tenon {
namespace {

/// The version of a scene that a world has been brought up to is noted under this key.
AssetLedger::Key version_key(const Scene& scene) {
    return {AssetLedger::Kind::scene, {.id = Id{SceneSerial::of(scene)}}};
}

Value comparable_fields(const ResolvedEntity* entity, const Schema& schema) {
    if (entity == nullptr) {
        return {};
    }
    const Value parent = entity->parent() ? Value::string(spell_id(*entity->parent())) : Value{};
    const Value fields =
        with_member(effective_fields(entity->fields, schema), "parent", parent, Shape::entity);
    return with_member(fields, "prefab", {}, Shape::entity);  // The parts are entities of their own here.
}

void add_differences(const Scene& scene, const ResolvedScene& then, const ResolvedScene& now,
                     const Schema& schema, std::vector<Value>& commands) {
    now.walk(std::nullopt, [&](const ResolvedEntity& entity, int /*depth*/) {
        const ResolvedEntity* old = then.find(entity.id);
        if (old != nullptr && old->fields == entity.fields && old->parent() == entity.parent()) {
            return;
        }
        const CapturedChange change{.scene = scene,
                                    .id = entity.id,
                                    .before = comparable_fields(old, schema),
                                    .after = comparable_fields(&entity, schema)};
        if (change.before != change.after) {
            commands.push_back(edit_command::change(change));
        }
    });
    then.walk(std::nullopt, [&](const ResolvedEntity& entity, int /*depth*/) {
        if (now.find(entity.id) == nullptr) {
            commands.push_back(edit_command::change({.scene = scene, .id = entity.id}));
        }
    });
}

}  // namespace

std::vector<Value> catch_up_with_scenes(PlayRun& run,
                                        const std::function<const ResolvedScene*(const Scene&)>& find_open) {
    LiveWorld& world = run.game()->world();
    const Schema& schema = world.registry().schema();
    std::vector<std::pair<Scene, ResolvedScene>> replayed;
    for (const Scene& scene : world.scenes()) {
        const HierarchyNode root{scene};
        const auto followed = run.ledger().version_of<Document>(version_key(scene));
        if (const auto& document = followed ? followed : root.scene_origin();
            document && document->file() == root.scene_file()) {  // Otherwise, its level has been left.
            if (Result<ResolvedScene> then = ResolvedScene::resolve(document, world.assets(), &schema)) {
                replayed.emplace_back(scene, *std::move(then));
            }
        }
    }
    run.ledger().end_replay();

    std::vector<Value> commands;
    for (const auto& [scene, then] : replayed) {
        const ResolvedScene* open = find_open(scene);
        const Result<Document> document =
            open != nullptr ? open->document() : Document::read(then.document().file());
        const auto shared = document ? std::make_shared<const Document>(*document) : then.shared_document();
        if (const Result<ResolvedScene> now = ResolvedScene::resolve(shared, world.assets(), &schema)) {
            add_differences(scene, then, *now, schema, commands);
            run.ledger().note(version_key(scene), shared);
        }
    }
    return commands;
}

}  // namespace tenon
