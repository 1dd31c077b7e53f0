// Runs random prefab commands on two scenes and the prefabs that are created from them. One file is open at a
// time.
#include "authoring/prefabs/family.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/test_stage.hpp"
#include "document/codec.hpp"
#include "document/listing.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;

/// The resolved values of each entity, with its references joined. Components are keyed by name, because
/// Apply may reorder them.
using Snapshot = std::map<std::string, Value>;

Snapshot snapshot(const ResolvedScene& scene) {
    Snapshot entities;
    std::map<std::string, std::int64_t> children;
    for (const Value& entity : list_scene(scene)["entities"].items()) {
        const Value place =
            Value::number(entity["parent"].is_null() ? 0 : children[std::string{entity["parent"].text()}]++);
        entities.emplace(entity["id"].text(), with_member(json(to_json(entity)), "place", place));
    }
    return entities;
}

struct RandomPrefabs : ::testing::TestWithParam<std::uint64_t>, TestStage {
    [[nodiscard]] const ResolvedScene& resolved() const { return scene->resolved(); }

    Id any() { return random.pick(stage.world().graph().all_records())->id; }
    Entity live(Id entity) { return scene->live().find(entity); }

    std::optional<Id> any_instance() {
        std::vector<Id> instances;
        for (const auto& [entity, stored] : scene->document()->entities()) {
            if (stored.fields["prefab"]) {
                instances.push_back(entity);
            }
        }
        return instances.empty() ? std::nullopt : std::optional{random.pick(instances)};
    }

    std::vector<AssetRef> files_of(AssetCategory category) {
        std::vector<AssetRef> found;
        for (const auto& [path, entry] : assets.index().entries()) {
            if (entry.category == category) {
                found.push_back({.path = path, .id = entry.id});
            }
        }
        return found;
    }

    Snapshot on_disk(const fs::path& file) {
        return snapshot(must(ResolvedScene::read(file, assets, &test_registry()->schema())));
    }

    bool command(const char* name, const std::function<Result<>(PrefabEdit&)>& commands) {
        trace += concat(name, ' ');
        const Result<> done =
            stage.edit(name, [&](StageEdit& edit) { return edit.prefabs(scene->live(), commands); });
        succeeded[name] += done ? 1 : 0;
        refusal = done ? "" : done.error().message;
        return done.has_value();
    }

    void edit_something() {
        const Entity target = live(any());
        const Value number = Value::number(std::uint64_t{random.below(100)});
        const char* type = random.pick(std::array{"Health", "Mystery"});
        const std::vector<AssetRef> prefabs = files_of(AssetCategory::prefab);
        const Location under{.parent = target};
        std::ignore = stage.edit(
            "Edit",
            random.pick(std::vector<EditFunction>{
                [&](Edit& edit) {
                    return edit.create(json(R"({"name": "N", "components": {"Health": {}}})", Shape::entity),
                                       under);
                },
                [&](Edit& edit) {
                    return prefabs.empty() || resolved().entities().size() > 40
                               ? Result<>{}
                               : edit.create(make_object({{"prefab", encode(random.pick(prefabs))}}), under);
                },
                [&](Edit& edit) {
                    return edit.set(target, {random.pick(std::array{"position", "scale"}), "0"}, number);
                },
                [&](Edit& edit) { return edit.set(target, {"components", type, "points"}, number); },
                [&](Edit& edit) {
                    return edit.set(
                        target, {"components", type, "healer"},
                        encode_entity_ref(chain_of(*resolved().find(any()), resolved().document())));
                },
                [&](Edit& edit) { return edit.add_component(target, type, Value::object()); },
                [&](Edit& edit) { return edit.remove_component(target, type); },
                [&](Edit& edit) {
                    return target.parent() && random.one_in(2) ? edit.destroy({&target, 1}) : Result<>{};
                },
            }));
    }

    /// Create and Unpack must not change any resolved value, in this file or in any closed file that uses it.
    void restructure() {
        must(scene->save());
        std::map<fs::path, Snapshot> before;
        for (const AssetCategory category : {AssetCategory::scene, AssetCategory::prefab}) {
            for (const AssetRef& file : files_of(category)) {
                before.emplace(folder / file.path, on_disk(folder / file.path));
            }
        }
        const Id top = any();
        const std::optional<Id> instance = any_instance();
        const bool is_nested = resolved().find(top)->part && resolved().find(top)->fields["prefab"];
        if (is_nested || (instance && random.one_in(3))) {
            command("unpack", [&](PrefabEdit& edit) {
                return edit.unpack(is_nested ? top : *instance,
                                   random.one_in(3) ? Unpack::completely : Unpack::one_level);
            });
        } else {
            command("create", [&](PrefabEdit& edit) {
                return edit.create_prefab({&top, 1}, folder / concat('p', ++made, ".prefab"))
                    .transform([](Id) {});
            });
        }
        must(scene->save());
        for (const auto& [file, entities] : before) {
            ASSERT_EQ(on_disk(file), entities) << file;
        }
    }

    /// Apply must not change the instance that it is used on, and undo must restore every file.
    void apply(Id instance, const std::vector<Override>& items) {
        const Snapshot before = snapshot(resolved());
        const std::string scene_before = text();
        const std::string files_before = prefab_texts();
        const Override item = random.pick(items);
        const bool all = random.one_in(3);
        const std::vector<PrefabLevel> levels = levels_of(resolved(), instance, all ? instance : item.part);
        if (levels.empty()) {
            return;
        }
        const PrefabLevel level = random.pick(levels);
        const std::size_t steps = stage.history().done();
        if (!command("apply", [&](PrefabEdit& edit) {
                return all ? edit.apply_all(instance, level).transform([](const auto&) {})
                           : edit.apply({&item, 1}, level);
            })) {
            ASSERT_EQ(text() + prefab_texts(), scene_before + files_before);
        } else if (stage.history().done() > steps) {
            expect_same_within(level, before);
            stage.undo();
            ASSERT_EQ(text() + prefab_texts(), scene_before + files_before);
            stage.redo();
        }
    }

    /// Other instances of the prefab do change, so this compares only the entities of this one instance.
    void expect_same_within(const PrefabLevel& level, const Snapshot& before) const {
        const Snapshot after = snapshot(resolved());
        for (const auto& [own_id, part] : resolved().catalog().find(level.reference).parts) {
            const std::string key = to_string(join(level.scope, own_id));
            ASSERT_EQ(after.contains(key), before.contains(key)) << key;
            for (const char* field : {"name", "active", "position", "scale", "components"}) {
                const bool is_own = after.contains(key) && resolved().find(id(key))->fault == Fault::none;
                ASSERT_EQ(is_own ? after.at(key)[field] : Value{}, is_own ? before.at(key)[field] : Value{})
                    << key << ' ' << field;
            }
        }
    }

    void use_instance(Id instance) {
        const std::vector<Override> items = list_overrides(resolved(), instance);
        const Value overrides = scene->document()->find(instance)->fields["overrides"];
        if (random.one_in(4)) {
            const AssetRef other = random.pick(
                family_of(*decode_asset(scene->document()->find(instance)->fields["prefab"]), assets));
            command("switch", [&](PrefabEdit& edit) { return edit.switch_prefab(instance, other); });
            ASSERT_EQ(scene->document()->find(instance)->fields["overrides"], overrides);
        } else if (!items.empty() && random.one_in(4)) {
            const Override item = random.pick(items);
            const bool reverted =
                command("revert", [&](PrefabEdit& edit) { return edit.revert({&item, 1}); });
            ASSERT_TRUE(reverted ||
                        (item.kind == Override::Kind::removed_part && refusal.contains("was unpacked")));
            if (const ResolvedEntity* entity = resolved().find(item.entity);
                entity != nullptr && item.kind == Override::Kind::value && item.path.size() == 1) {
                ASSERT_EQ(field_at(effective_fields(entity->fields, test_registry()->schema()), item.path),
                          item.before);
            }
        } else if (!items.empty()) {
            apply(instance, items);
        }
    }

    std::string prefab_texts() {
        std::string texts;
        for (const AssetRef& file : files_of(AssetCategory::prefab)) {
            texts += folder.read(file.path);
        }
        return texts;
    }

    void open_another() {
        must(scene->save());
        stage.close(*scene);
        const std::vector<AssetRef> prefabs = files_of(AssetCategory::prefab);
        const AssetRef file =
            random.pick(!prefabs.empty() && random.one_in(2) ? prefabs : files_of(AssetCategory::scene));
        trace += concat("open:", file.path, ' ');
        scene = &stage.add(must(OpenScene::read(stage.world(), folder / file.path)));
    }

    Random random{GetParam()};
    int made = 0;
    std::string trace;
    std::string refusal;
    std::map<std::string, int> succeeded;
};

TEST_P(RandomPrefabs, NoCommandBreaksAReferenceOrChangesWhatItShouldNot) {
    constexpr std::string_view start =
        R"("1": {"name": "Top", "components": {"Health": {"healer": {"$entity": "3"}}}},
        "2": {"name": "A", "parent": "1", "components": {"Health": {"healer": {"$entity": "1"}}}}, "3": {"name": "B", "parent": "2", "components": {"Mystery": {}}})";
    folder.write("other.scene", scene_text(start));
    open(start);
    for (int step = 0; step < 160 && !HasFailure(); ++step) {
        const std::size_t choice = random.below(20);
        if (choice < 11) {
            edit_something();
        } else if (choice < 13) {
            restructure();
        } else if (choice < 14) {
            open_another();
        } else if (const std::optional<Id> instance = any_instance()) {
            use_instance(*instance);
        }
        EXPECT_EQ(dump_world(stage.world()), fresh_dump());
    }
    EXPECT_FALSE(HasFailure()) << trace;
    EXPECT_GT(succeeded["create"] + succeeded["unpack"] + succeeded["apply"], 3);
    EXPECT_EQ(log.text(), "");
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPrefabs, ::testing::Range<std::uint64_t>(0, 24));

}  // namespace
}  // namespace tenon::testing
