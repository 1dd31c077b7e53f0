// Editing, overriding and merging maps, optionals and variants.
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/test_stage.hpp"
#include "document/codec.hpp"
#include "document/merge/diff/changes.hpp"
#include "document/merge/fields.hpp"
#include "support/types/container_types.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct LoadoutEdits : ::testing::Test, TestStage {
    LoadoutEdits() {
        prefab("kit",
               R"("root": {"name": "Kit", "components": {"Loadout": {"pouches": {"1": {"count": 5}, "2": {}},
            "arm": {"$type": "Bow", "damage": 8}}}})",
               "c0");
        prefab(
            "big",
            R"("root": {"prefab": {"$asset": "kit.prefab", "id": "c0"}, "overrides": {"root": {"set": {"Loadout": {
            "ammo": {"bolts": {"$removed": true}}, "pouches": {"1": {"$removed": true}, "3": {"limit": 2}}, "spare": {"count": 4}}}}}})",
            "c1");
        open(R"("1": {"name": "Plain", "components": {"Loadout": {}}},
            "2": {"name": "Kit", "prefab": {"$asset": "kit.prefab", "id": "c0"}},
            "3": {"name": "Big", "prefab": {"$asset": "big.prefab", "id": "c1"}})");
    }

    static FieldPath within(const FieldPath& path) {
        FieldPath whole{"components", "Loadout"};
        whole.append_range(path);
        return whole;
    }

    void edit(std::string_view name, const FieldPath& path, std::string_view value) {
        set(name, within(path), value);
    }

    Value written(std::string_view name) {
        const Value fields = stored(name);
        return (fields["prefab"] ? fields["overrides"]["root"]["set"] : fields["components"])["Loadout"];
    }

    Value effective(std::string_view name) {
        return effective_fields(scene->resolved().find((*this)[name].id())->fields,
                                test_registry()->schema())["components"]["Loadout"];
    }

    Result<> on_prefabs(const std::function<Result<>(PrefabEdit&)>& commands) {
        return stage.edit("Prefab",
                          [&](StageEdit& change) { return change.prefabs(scene->live(), commands); });
    }

    std::vector<Override> overrides_of(std::string_view name) {
        std::vector<Override> items = list_overrides(scene->resolved(), (*this)[name].id());
        std::erase_if(items, is_placement_or_orphan);
        return items;
    }

    void run(const std::function<void()>& code) {
        must(attempt(
            &Edit::run_code,
            [&] {
                code();
                return Result<>{};
            },
            CodeRerun{}));
    }
};

TEST_F(LoadoutEdits, AnEditStoresWhatIsNeededToKeepTheRest) {
    edit("Plain", {"ammo", "bolts"}, "3");
    edit("Plain", {"arm", "damage"}, "6");
    edit("Plain", {"slots", "1"}, "9");
    edit("Plain", {"turn", "1"}, "90");
    EXPECT_EQ(written("Plain"),
              json(R"({"ammo": {"bolts": 3, "stones": 7}, "arm": {"$type": "Sword", "damage": 6},
        "slots": [1, 9, 3], "turn": [0, 90, 0]})"));
    EXPECT_EQ(dump_world(stage.world()), fresh_dump());
}

TEST_F(LoadoutEdits, AResetKeepsAnEntryOrAValueThatWouldOtherwiseVanish) {
    edit("Plain", {"pouches", "4"}, R"({"count": 2})");
    edit("Plain", {"spare"}, R"({"count": 2})");
    edit("Plain", {"arm", "damage"}, "6");
    for (const FieldPath& path :
         {FieldPath{"pouches", "4", "count"}, {"spare", "count"}, {"arm", "damage"}}) {
        edit("Plain", path, "");
    }
    EXPECT_EQ(written("Plain"), json(R"({"pouches": {"4": {}}, "spare": {}})"));
}

TEST_F(LoadoutEdits, WhatDoesNotFitIsRefused) {
    const auto refusal = [&](const FieldPath& path, std::string_view value) {
        return error_of(attempt(&Edit::set, (*this)["Plain"], within(path), json(value)));
    };
    EXPECT_THAT(refusal({"spare", "count"}, "1"), HasSubstr("spare has no value"));
    EXPECT_THAT(refusal({"pouches", "x"}, "{}"), HasSubstr("the key 'x' should be a whole number"));
    EXPECT_THAT(refusal({"arm", "damage"}, "0.5"), HasSubstr("damage should be a whole number"));
    EXPECT_THAT(refusal({"slots"}, "[1]"), HasSubstr("a list of 3 items"));
}

TEST_F(LoadoutEdits, AnOverrideHoldsOnlyTheEntriesThatChange) {
    edit("Kit", {"ammo"}, R"({"stones": 7, "darts": 1})");
    edit("Kit", {"pouches"}, R"({"1": {"count": 5, "limit": 3}, "2": {}, "7": {}})");
    edit("Kit", {"arm", "range"}, "2");
    EXPECT_EQ(written("Kit"), json(R"({"ammo": {"bolts": {"$removed": true}, "darts": 1},
        "pouches": {"1": {"limit": 3}, "7": {}}, "arm": {"$type": "Bow", "range": 2}})"));
    EXPECT_THAT(std::ranges::to<std::vector>(std::views::transform(overrides_of("Kit"), label_of)),
                ElementsAre("Loadout.ammo.bolts", "Loadout.ammo.darts", "Loadout.arm.range",
                            "Loadout.pouches.1.limit", "Loadout.pouches.7"));
    for (const Override& item : overrides_of("Kit")) {
        must(on_prefabs([&](PrefabEdit& change) { return change.revert({&item, 1}); }));
    }
    EXPECT_FALSE(stored("Kit")["overrides"]);
}

TEST_F(LoadoutEdits, AValueIsNotAppliedToAPrefabThatLacksItsEntry) {
    edit("Big", {"pouches", "3", "count"}, "9");
    const Override item = overrides_of("Big").at(0);
    const std::vector<PrefabLevel> levels = levels_of(scene->resolved(), item.instance, item.part);
    EXPECT_TRUE(can_apply(scene->resolved(), item, levels.at(0)));
    EXPECT_THAT(error_of(can_apply(scene->resolved(), item, levels.at(1))),
                HasSubstr("its Loadout.pouches.3 does not come from there"));
}

TEST_F(LoadoutEdits, ChangesThatCodeMakesReachTheDocument) {
    edit("Plain", {"ammo"}, R"({"a": 1, "b": 2, "bad": "x", "zoo": 4})");
    run([&] {
        (*this)["Plain"].get<Loadout>()->ammo.erase("a");
        Loadout& kit = *(*this)["Kit"].get<Loadout>();
        kit.pouches.erase(2);
        kit.pouches[1].limit = 6;
        kit.arm = Sword{};
        kit.zoom = 2;
    });
    EXPECT_EQ(written("Plain"), json(R"({"ammo": {"b": 2, "bad": "x", "zoo": 4}})"));
    EXPECT_EQ(written("Kit"), json(R"({"pouches": {"1": {"limit": 6}, "2": {"$removed": true}},
        "arm": {"$type": "Sword", "damage": 3}, "zoom": 2})"));
}

TEST_F(LoadoutEdits, ADuplicateRefersToItself) {
    edit("Plain", {"foes", "ice"}, R"({"$entity": "1"})");
    edit("Plain", {"arm"}, R"({"$type": "Bow", "aim": {"$entity": "1"}})");
    must(attempt(&Edit::duplicate, all({"Plain"})));
    const Entity copy = selection.primary();
    ASSERT_NE(copy.id(), Id{1});
    EXPECT_EQ(copy.read<Loadout>()->foes.at(Harm::ice), copy);
    EXPECT_EQ(std::get<Bow>(copy.read<Loadout>()->arm).aim, copy);
}

struct RandomLoadoutEdits : LoadoutEdits, ::testing::WithParamInterface<int> {
    /// Makes one edit, and checks that it changed just what it should.
    void edit_at_random(std::string_view name) {
        static const std::vector<std::pair<FieldPath, std::vector<const char*>>> choices{
            {{"ammo", "bolts"}, {"1", "9"}},
            {{"ammo", "$$x"}, {"4"}},
            {{"ammo"}, {"{}", R"({"stones": 7, "z": 1})"}},
            {{"pouches", "1"}, {R"({"count": 2, "limit": null, "icon": null, "inner": {}})"}},
            {{"pouches", "1", "limit"}, {"null", "3"}},
            {{"pouches", "3", "count"}, {"6"}},
            {{"pouches", "2", "inner", "k"}, {R"({"count": 7, "limit": 1, "icon": null, "inner": {}})"}},
            {{"spare"}, {"null", R"({"count": 3, "limit": null, "icon": null, "inner": {}})"}},
            {{"spare", "count"}, {"8"}},
            {{"arm"},
             {R"({"$type": "None"})", R"({"$type": "Sword", "damage": 2})",
              R"({"$type": "Bow", "aim": null, "arrows": {"hot": 1}, "damage": 2, "range": 3})"}},
            {{"arm", "damage"}, {"11"}},
            {{"arm", "arrows", "plain"}, {"12"}},
        };
        const auto [path, values] = random.pick(choices);
        const Value before = effective(name);
        const FieldPath outer{path.begin(), path.end() - 1};
        const bool is_entry =
            !outer.empty() &&
            std::ranges::contains(std::array<std::string_view, 4>{"ammo", "pouches", "inner", "arrows"},
                                  outer.back());
        if (!field_at(before, outer).is_object() || (!is_entry && !field_at(before, path))) {
            return;
        }
        const Value value = is_entry && random.one_in(3) ? Value{} : json(random.pick(values));
        must(attempt(&Edit::set, (*this)[name], within(path), value ? value : removal_mark()));
        EXPECT_EQ(effective(name), with_field(before, path, value)) << name << ' ' << join_text(path, ".");
    }

    Random random{static_cast<std::uint64_t>(GetParam())};
};

TEST_P(RandomLoadoutEdits, GiveWhatWasAskedAndSurviveUnpackApplyAndUndo) {
    const std::string original = text();
    for (int step = 0; step < 15; ++step) {
        for (const char* name : {"Plain", "Kit", "Big"}) {
            edit_at_random(name);
        }
    }
    EXPECT_EQ(dump_world(stage.world()), fresh_dump());
    const Value big = effective("Big");
    for (const Unpack depth : {Unpack::one_level, Unpack::completely}) {
        must(on_prefabs([&](PrefabEdit& change) { return change.unpack(Id{3}, depth); }));
        EXPECT_EQ(effective("Big"), big);
        stage.undo();
    }
    for (const char* name : {"Big", "Kit"}) {
        const Value before = effective(name);
        const Id instance = (*this)[name].id();
        must(on_prefabs([&](PrefabEdit& change) {
            return change.apply(overrides_of(name), levels_of(scene->resolved(), instance, instance).front());
        }));
        EXPECT_EQ(effective(name), before) << name;
        EXPECT_TRUE(overrides_of(name).empty()) << name;
    }
    while (stage.history().done() > 0) {
        stage.undo();
    }
    EXPECT_EQ(text(), original);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomLoadoutEdits, ::testing::Range(0, 8));

Value as_loadout_entity(std::string_view values) {
    return json(concat(R"({"components": {"Loadout": )", values, "}}"), Shape::entity);
}

/// Returns the merged values, or the paths of the conflicts if there are any.
std::string merged_loadout(std::string_view base, std::string_view ours, std::string_view theirs) {
    const MergedFields merged = merge_fields(
        {as_loadout_entity(base), as_loadout_entity(ours), as_loadout_entity(theirs)}, Shape::entity);
    std::string places;
    for (const FieldClash& clash : merged.clashes) {
        places += concat("conflict at ", join_text(std::span{clash.path}.subspan(2), "."));
    }
    return places.empty() ? to_json_line(merged.value["components"]["Loadout"]) : places;
}

TEST(LoadoutMerges, MapsMergeKeyByKey) {
    EXPECT_EQ(merged_loadout(R"({"m": {"$$a": 1, "b": 2}})", R"({"m": {"$$a": 5, "b": 2}})",
                             R"({"m": {"$$a": 1, "c": {}}})"),
              R"({"m": {"$$a": 5, "c": {}}})");
    EXPECT_EQ(merged_loadout(R"({"m": {"a": 1, "b": 2}})", R"({"m": {"a": 1}})", R"({"m": {"b": 2}})"),
              R"({"m": {}})");
    EXPECT_EQ(
        merged_loadout(R"({"m": {"a": {"x": 1}}})", R"({"m": {}})", R"({"m": {"a": {"x": 1, "y": 2}}})"),
        "conflict at m.a");
    EXPECT_EQ(merged_loadout("{}", R"({"m": {"a": {"$removed": true}}})", R"({"m": {"a": {"x": 1}}})"),
              "conflict at m.a");
}

TEST(LoadoutMerges, VariantsMergeOnlyWithinOneAlternative) {
    const char* base = R"({"v": {"$type": "A", "x": 1}})";
    const char* edited = R"({"v": {"$type": "A", "x": 1, "y": 2}})";
    EXPECT_EQ(merged_loadout(base, edited, R"({"v": {"$type": "A", "x": 3}})"),
              R"({"v": {"$type": "A", "x": 3, "y": 2}})");
    EXPECT_EQ(merged_loadout(base, edited, R"({"v": {"$type": "B", "x": 1}})"), "conflict at v");
    EXPECT_EQ(merged_loadout(base, edited, "{}"), "conflict at v");
    EXPECT_EQ(merged_loadout(base, edited, R"({"v": null})"), "conflict at v");
}

TEST_F(LoadoutEdits, ADiffNamesEachEntryAndRevertingItKeepsTheOthers) {
    edit("Plain", {"pouches"}, R"({"1": {}})");
    const Document before = *scene->document();
    edit("Plain", {"pouches"}, R"({"1": {"count": 2}, "2": {}})");
    edit("Kit", {"pouches", "2"}, R"({"$removed": true})");
    const Document& after = *scene->document();
    EXPECT_EQ(summarise_changes(before, after),
              "Kit: Loadout.pouches.2 not set → removed; Plain: Loadout.pouches.1.count not set → 2; "
              "Plain: Loadout.pouches.2 not set → {}");
    EXPECT_EQ(must(reverted(before, after, list_changes(before, after).at(1)))
                  .at(Id{1})
                  .fields["components"]["Loadout"],
              json(R"({"pouches": {"1": {}, "2": {}}})"));
}

}  // namespace
}  // namespace tenon::testing
