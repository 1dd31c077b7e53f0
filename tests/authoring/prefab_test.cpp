#include "authoring/prefabs/embedded_copies.hpp"
#include "authoring/prefabs/family.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/test_stage.hpp"
#include "document/codec.hpp"

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

/// The stack prefab contains a heavy crate, which is a variant of the crate prefab.
struct Prefabs : ::testing::Test, TestStage {
    Prefabs() {
        write_crate(5);
        prefab(
            "heavy",
            R"("root": {"prefab": {"$asset": "crate.prefab", "id": "c0"}, "overrides": {"a": {"set": {"Health": {"points": 6}}}}})",
            "c1");
        prefab(
            "stack",
            R"("root": {"name": "Stack"}, "e": {"parent": "root", "order": "a0", "prefab": {"$asset": "heavy.prefab", "id": "c1"}})",
            "c2");
        for (const char* name : {"crate.prefab", "heavy.prefab", "stack.prefab"}) {
            folder.write(name, must(Document::read(folder / name)).text());
        }
    }

    void write_crate(int points, std::string_view lid = R"("name": "Lid", "parent": "root")") {
        const std::string part = R"(, "a": {)" + std::string{lid} +
                                 R"(, "components": {"Health": {"points": )" + std::to_string(points) + "}}}";
        prefab("crate",
               R"("root": {"name": "Crate"}, "b": {"name": "Base", "parent": "root", "order": "z"})" +
                   (lid.empty() ? "" : part),
               "c0");
        stage.resolve_again();
    }

    static std::string instance(std::string_view name, std::string_view asset_id,
                                std::string_view key = "1") {
        return '"' + std::string{key} + R"(": {"prefab": {"$asset": ")" + std::string{name} +
               R"(.prefab", "id": ")" + std::string{asset_id} + "\"}}";
    }

    Result<> command(const std::function<Result<>(PrefabEdit&)>& commands) {
        return stage.edit("Prefab", [&](StageEdit& edit) { return edit.prefabs(scene->live(), commands); });
    }

    Result<> create(std::initializer_list<std::string_view> names, std::string_view file) {
        const auto ids = std::ranges::to<std::vector>(std::views::transform(all(names), &Entity::id));
        return command(
            [&](PrefabEdit& edit) { return edit.create_prefab(ids, folder / file).transform([](Id) {}); });
    }

    std::vector<Override> overrides() { return list_overrides(scene->resolved(), id("1")); }

    Result<> apply(const Override& item, std::size_t level) {
        return command([&](PrefabEdit& edit) {
            return edit.apply({&item, 1}, levels_of(scene->resolved(), item.instance, item.part).at(level));
        });
    }

    int points(std::string_view part) { return scene->live().find(id(part)).read<Health>()->points; }
    std::string files() {
        return folder.read("crate.prefab") + folder.read("heavy.prefab") + folder.read("stack.prefab");
    }
};

TEST_F(Prefabs, RenamingOrReparentingAPartNeedsNoChangeToAClosedScene) {
    open(
        instance("crate", "c0") +
        R"(, "2": {"name": "Tag", "parent": "1/a", "components": {"Health": {"healer": {"$entity": "1/a"}}}})");
    set("Lid", {"components", "Health", "points"}, "7");
    must(scene->save());
    stage.close(*scene);
    write_crate(5, R"("name": "Cover", "parent": "b")");
    scene = &stage.add(must(OpenScene::read(stage.world(), folder / "test.scene")));
    EXPECT_EQ(outline(scene->resolved()), "Crate(Base(Cover(Tag)))");
    EXPECT_EQ((*this)["Tag"].read<Health>()->healer->read<Health>()->points, 7);
    EXPECT_FALSE(scene->modified());
    EXPECT_THAT(prefab_changes(scene->resolved()).at(0).message,
                HasSubstr("crate.prefab has changed since the scene was saved: "
                          "Crate/Base/Cover: name \"Lid\" → \"Cover\"; Crate/Lid moved under Crate/Base"));
}

TEST_F(Prefabs, AnOrphanedOverrideSurvivesSavingAndReattaches) {
    open(instance("crate", "c0"));
    set("Lid", {"components", "Health", "points"}, "7");
    write_crate(5, "");
    must(scene->save());
    EXPECT_EQ(outline(scene->resolved()), "Crate(Base)");
    EXPECT_EQ(overrides().at(0).kind, Override::Kind::orphan);
    write_crate(5);
    EXPECT_EQ(points("1/a"), 7);
}

TEST_F(Prefabs, AnOverrideHoldsUntilRevertedWhateverThePrefabBecomes) {
    open(instance("crate", "c0") + ',' + instance("stack", "c2", "2"));
    const auto* live = (*this)["Lid"].read<Health>();
    set("Lid", {"components", "Health", "points"}, "7");
    write_crate(7);
    write_crate(9);
    EXPECT_EQ(points("1/a"), 7);
    EXPECT_EQ(std::pair(overrides().at(0).before, overrides().at(0).after), std::pair(json("9"), json("7")));
    must(command([&](PrefabEdit& edit) { return edit.revert(overrides()); }));
    EXPECT_EQ(live->points, 9);
    EXPECT_EQ((*this)["Lid"].read<Health>(), live);
    EXPECT_FALSE(stored("Crate")["overrides"]);
}

TEST_F(Prefabs, EditingOneValueOfAPrefabTouchesOnlyThatValue) {
    const auto write = [&](int number) {
        prefab("probe",
               R"("root": {"components": {"Probe": {"number": )" + std::to_string(number) +
                   R"(}}}, "a": {"parent": "root", "components": {"Probe": {}}})",
               "c9");
        stage.resolve_again();
    };
    write(1);
    open(instance("probe", "c9") + ',' + instance("probe", "c9", "2"));
    std::vector<std::string> calls;
    Probe::Listener listener{[&](Probe&, std::string_view callback) { calls.emplace_back(callback); }};
    stage.world().services().install(&listener);
    write(2);
    stage.world().services().install<Probe::Listener>(nullptr);
    EXPECT_EQ(calls, (std::vector<std::string>{"number", "number"}));
}

TEST_F(Prefabs, CreateKeepsIdsLiveObjectsAndLinksInBothDirections) {
    open(
        R"("1": {"name": "Door", "position": [1, 2, 3], "scale": [2, 2, 2], "components": {"Health": {"healer": {"$entity": "2"}}}},
        "2": {"name": "Knob", "parent": "1", "components": {"Health": {"healer": {"$entity": "3"}, "points": 4}}},
        "3": {"name": "Key", "components": {"Health": {"healer": {"$entity": "2"}}}})");
    const Value before = dump_world(stage.world());
    const Entity knob = (*this)["Knob"];
    must(create({"Door"}, "door.prefab"));
    EXPECT_TRUE(knob);
    EXPECT_EQ(scene->document()->entities().size(), 2);
    EXPECT_EQ(fresh_dump(), before);
    EXPECT_EQ(overrides().back().path, (FieldPath{"components", "Health", "healer"}));
    EXPECT_TRUE(
        stored("Key")["components"]["Health"]["healer"]["$entity"].text().starts_with("0000000000000001/"));
    EXPECT_THAT(folder.read("door.prefab"), HasSubstr("\"healer\": null"));
    EXPECT_THAT(error_of(create({"Key"}, "door.prefab")), HasSubstr("already there"));
    EXPECT_THAT(error_of(create({"Knob"}, "knob.prefab")), HasSubstr("open that prefab, or unpack"));
}

TEST_F(Prefabs, SeveralEntitiesGetACommonRootAndAnInstanceGivesAVariant) {
    open(instance("crate", "c0") +
         R"(, "2": {"name": "A", "position": [1, 0, 0]}, "3": {"name": "B", "position": [4, 0, 0]})");
    must(create({"A", "B"}, "Pair.prefab"));
    EXPECT_EQ((*this)["B"].parent().name(), "Pair");
    EXPECT_EQ((*this)["B"].transform().world_position(), Vec3(4, 0, 0));

    set("Lid", {"components", "Health", "points"}, "8");
    must(create({"Crate"}, "mine.prefab"));
    EXPECT_TRUE(is_variant(must(Document::read(folder / "mine.prefab"))));
    EXPECT_EQ(std::pair(points("1/a"), overrides().size()), std::pair(8, 0UL));
    EXPECT_EQ(family_of({.path = "heavy.prefab"}, assets).size(), 3);
}

TEST_F(Prefabs, SwitchingToAVariantKeepsTheOverrides) {
    open(instance("crate", "c0"));
    set("Lid", {"name"}, "\"Mine\"");
    must(create_variant(must(assets.reference_to("heavy.prefab")), folder / "heavier.prefab", assets));
    must(command([&](PrefabEdit& edit) {
        return edit.switch_prefab(id("1"), must(assets.reference_to("heavier.prefab")));
    }));
    EXPECT_EQ((*this)["Mine"].read<Health>()->points, 6);
}

TEST_F(Prefabs, APrefabThatWouldContainItselfIsRefusedWithTheChain) {
    scene = &stage.add(must(OpenScene::read(stage.world(), folder / "crate.prefab")));
    EXPECT_THAT(error_of(attempt(&Edit::create, json(R"({"prefab": {"$asset": "stack.prefab"}})"), top())),
                HasSubstr("crate.prefab contains stack.prefab contains heavy.prefab contains crate.prefab"));
    EXPECT_THAT(error_of(attempt(&Edit::destroy, all({"Crate"}))), HasSubstr("exactly one root"));
    must(attempt(&Edit::create, json(R"({"name": "New"})"), top()));
    EXPECT_EQ((*this)["New"].parent().name(), "Crate");
}

TEST_F(Prefabs, ApplyReachesAnyLevelClearsThoseBetweenAndIsOneUndoStep) {
    open(instance("stack", "c2") + ',' + instance("crate", "c0", "2"));
    const std::string original = files();
    set("Lid", {"components", "Health", "points"}, "7");
    must(apply(overrides().at(0), 2));
    EXPECT_EQ(std::tuple(points("1/e/a"), points("2/a"), overrides().size()), std::tuple(7, 7, 0U));
    EXPECT_THAT(folder.read("heavy.prefab"), ::testing::Not(HasSubstr("points")));
    stage.undo();
    EXPECT_EQ(files(), original);
    EXPECT_EQ(std::tuple(points("1/e/a"), points("2/a"), overrides().size()), std::tuple(7, 5, 1U));
}

TEST_F(Prefabs, UndoingAnApplyLeavesWhatWasDoneToThePrefabSince) {
    open(instance("crate", "c0"));
    set("Lid", {"components", "Health", "points"}, "7");
    must(apply(overrides().at(0), 0));
    write_crate(7, R"("name": "Renamed", "parent": "root")");
    stage.undo();
    EXPECT_THAT(folder.read("crate.prefab"),
                ::testing::AllOf(HasSubstr("Renamed"), HasSubstr("\"points\": 5")));
}

TEST_F(Prefabs, ApplyIsRefusedWhereSomethingDoesNotComeFromThatLevel) {
    open(instance("stack", "c2") + R"(, "2": {"name": "Out"})");
    const std::string original = files();
    set("Lid", {"components", "Health", "healer"}, R"({"$entity": "1"})");
    EXPECT_THAT(
        error_of(apply(overrides().at(0), 1)),
        HasSubstr("cannot be applied to heavy.prefab, as it refers to 'Stack', which is not in that prefab"));
    set("Lid", {"components", "Health", "healer"}, R"({"$entity": "2"})");
    EXPECT_THAT(error_of(apply(overrides().at(0), 0)), HasSubstr("it refers to 'Out'"));

    set("Lid", {"components", "Health", "healer"}, "null");
    set("Lid", {"components", "Health", "points"}, "1");
    fs::permissions(folder / "crate.prefab", fs::perms::owner_read);
    EXPECT_THAT(error_of(apply(overrides().at(1), 2)), HasSubstr("read-only"));
    EXPECT_EQ(files(), original);
    EXPECT_EQ(overrides().size(), 2);
}

TEST_F(Prefabs, ApplyAllTakesAddedChildrenWithTheirIdsAndWhatRefersToThem) {
    open(instance("crate", "c0") + ',' + instance("crate", "c0", "2") +
         R"(, "3": {"name": "Tag", "parent": "1/a"},
        "4": {"name": "Tied", "parent": "1", "components": {"Health": {"healer": {"$entity": "2"}}}})");
    set("Lid", {"components", "Health", "healer"}, R"({"$entity": "3"})");
    must(attempt(&Edit::destroy, all({"Base"})));
    const Entity tag = (*this)["Tag"];
    std::vector<Diagnostic> kept;
    must(command([&](PrefabEdit& edit) {
        return edit.apply_all(id("1"), levels_of(scene->resolved(), id("1"), id("1")).at(0))
            .transform([&](const auto& refusals) { kept = refusals; });
    }));
    EXPECT_EQ(outline(scene->resolved()).size(), std::string{"Crate(Lid(Tag) Tied) Crate(Lid(Tag))"}.size());
    EXPECT_EQ(scene->live().find(id("1/a")).read<Health>()->healer, tag);
    EXPECT_EQ(scene->live().find(id("2/a")).read<Health>()->healer->parent().id(), id("2/a"));
    ASSERT_EQ(kept.size(), 1);
    EXPECT_THAT(kept[0].message, HasSubstr("'Tied': Added cannot be applied"));
}

TEST_F(Prefabs, UnpackRemovesOneLevelAndChangesNothingThatIsSeen) {
    open(instance("stack", "c2") + R"(, "2": {"name": "Tag", "parent": "1/e/a"})");
    set("Lid", {"components", "Health", "regeneration"}, "2");
    const std::string packed = text();
    const Value before = dump_world(stage.world());
    must(command([](PrefabEdit& edit) { return edit.unpack(id("1"), Unpack::one_level); }));
    EXPECT_EQ(fresh_dump(), before);
    EXPECT_EQ(stored("Crate")["overrides"],
              json(R"({"a": {"set": {"Health": {"regeneration": 2}}}})", Shape::overrides));
    stage.undo();
    EXPECT_EQ(text(), packed);
    must(command([](PrefabEdit& edit) { return edit.unpack(id("1"), Unpack::completely); }));
    EXPECT_EQ(fresh_dump(), before);
    EXPECT_THAT(text(), ::testing::Not(HasSubstr("prefab")));
}

TEST_F(Prefabs, ALostPrefabIsRestoredFromTheScenesCopy) {
    open(instance("stack", "c2"));
    set("Stack", {"active"}, "true");
    must(scene->save());
    const std::string original = files();
    fs::remove(folder / "heavy.prefab");
    folder.write("crate.prefab", "{broken");
    assets.refresh();
    stage.resolve_again();
    EXPECT_EQ(points("1/e/a"), 6);
    const std::vector<const Prefab*> lost = lost_prefabs(scene->resolved());
    ASSERT_EQ(lost.size(), 2);
    must(restore_prefab(*lost[0], assets));
    EXPECT_THAT(error_of(restore_prefab(*lost[1], assets)), HasSubstr("exists but is broken"));
    fs::remove(folder / "crate.prefab");
    assets.refresh();
    must(restore_prefab(*lost[1], assets));
    EXPECT_EQ(files(), original);
}

TEST_F(Prefabs, AnInstanceWithNoPrefabAndNoCopySavesUnchanged) {
    open(
        R"("1": {"name": "Gone", "prefab": {"$asset": "gone.prefab"}, "overrides": {"a": {"name": "x"}}}, "2": {"name": "Other"})");
    const Value before = stored("Gone");
    set("Other", {"active"}, "false");
    must(scene->save());
    EXPECT_EQ(must(Document::read(folder / "test.scene")).find(id("1"))->fields, before);
    EXPECT_TRUE(scene->resolved().find(id("1"))->placeholder);
}

TEST_F(Prefabs, EditingOneValueInAPrefabTouchesOnlyThatValueInItsInstances) {
    const auto write_lamp = [this](int number) {
        prefab("lamp",
               R"("root": {"name": "Lamp", "components": {"Probe": {}}},
                  "a": {"name": "Bulb", "parent": "root", "components": {"Health": {"points": 5},
                        "Probe": {"other": {"$entity": "root"}, "number": )" +
                   std::to_string(number) + "}}}",
               "c3");
        stage.resolve_again();
    };
    write_lamp(1);
    open(instance("lamp", "c3") + ',' + instance("lamp", "c3", "2") + ',' + instance("lamp", "c3", "3"));
    const Entity bulb = scene->live().find(id("1/a"));
    must(attempt(&Edit::set, scene->live().find(id("3/a")), FieldPath{"components", "Probe", "number"},
                 json("7")));
    // These values are not in any file, so they would be lost if the component were written again.
    auto* health = bulb.get<Health>();
    health->points = 99;
    bulb.get<Probe>()->other = {};
    bulb.transform().set_position({1, 2, 3});
    std::vector<std::pair<Id, std::string>> calls;
    Probe::Listener listener{
        [&](Probe& probe, std::string_view call) { calls.emplace_back(probe.entity().id(), call); }};
    stage.world().services().install(&listener);
    const std::uint64_t structure = stage.world().structure_revision();

    write_lamp(20);
    EXPECT_THAT(calls, ::testing::UnorderedElementsAre(std::pair{id("1/a"), "number"},
                                                       std::pair{id("2/a"), "number"}));
    EXPECT_EQ(bulb.read<Probe>()->number, 20);
    EXPECT_EQ(bulb.read<Health>(), health);
    EXPECT_TRUE(health->points == 99 && !bulb.read<Probe>()->other);
    EXPECT_EQ(bulb.transform().position(), Vec3(1, 2, 3));
    EXPECT_EQ(stage.world().structure_revision(), structure);
    stage.world().services().install<Probe::Listener>(nullptr);
}

TEST_F(Prefabs, ACopyOfANestedInstanceIsAnInstanceWithAllItsOverrides) {
    open(instance("stack", "c2") + R"(, "2": {"name": "Tag", "parent": "1/e/a"})");
    set("Lid", {"components", "Health", "healer"}, R"({"$entity": "1/e/b"})");
    set("Base", {"scale"}, "[2, 2, 2]");
    must(attempt(&Edit::duplicate, all({"Crate"})));
    const Entity copy = (*this)["Crate (1)"];
    EXPECT_EQ(outline(scene->resolved()), "Stack(Crate(Lid(Tag) Base) Crate (1)(Lid(Tag) Base))");
    EXPECT_EQ(stored("Crate (1)")["prefab"]["$asset"].text(), "heavy.prefab");
    const Entity lid = copy.children().at(0);
    const Entity base = copy.children().at(1);
    EXPECT_EQ(lid.read<Health>()->points, 6);
    EXPECT_EQ(lid.read<Health>()->healer->id(), base.id());
    EXPECT_EQ(base.transform().scale(), Vec3{2});

    write_crate(5, R"("name": "Cover", "parent": "root")");
    EXPECT_EQ(lid.name(), "Cover");
    EXPECT_EQ(dump_world(stage.world()), fresh_dump());
}

TEST_F(Prefabs, ANewPrefabsRootIsNamedAfterItsFileAndTheInstanceKeepsItsName) {
    open(R"json("1": {"name": "Rock (3)"})json");
    must(create({"Rock (3)"}, "Boulder.prefab"));
    EXPECT_EQ(must(Document::read(folder / "Boulder.prefab")).find(root_id)->fields["name"].text(),
              "Boulder");
    EXPECT_TRUE((*this)["Rock (3)"]);
}

/// The stack's root refers to the lid of the crate in it, and the scene has unpacked only that crate.
struct UnpackedCrate : Prefabs {
    UnpackedCrate() {
        prefab("stack",
               R"("root": {"name": "Stack", "components": {"Health": {"healer": {"$entity": "e/a"}}}},
                           "e": {"parent": "root", "order": "a0", "prefab": {"$asset": "heavy.prefab", "id": "c1"}},
                           "f": {"name": "Sticker", "parent": "e/b"},
                           "9": {"name": "Other", "parent": "root", "order": "a1"})",
               "c2");
        open(instance("stack", "c2"));
        set("Base", {"scale"}, "[2, 2, 2]");
        set("Other", {"scale"}, "[3, 3, 3]");
        must(command([](PrefabEdit& edit) { return edit.unpack(id("1/e"), Unpack::completely); }));
    }

    std::vector<std::string> labels() {
        return {std::from_range, std::views::transform(overrides(), [](const Override& item) {
                    return item.entity_name + ' ' + label_of(item);
                })};
    }

    static constexpr std::string_view whole = "Stack(Crate(Lid Base(Sticker)) Other)";
};

TEST_F(UnpackedCrate, TheInstanceAroundItStaysAnInstanceAndNothingSeenChanges) {
    EXPECT_EQ(outline(scene->resolved()), whole);
    EXPECT_THAT(labels(), ::testing::UnorderedElementsAre("Crate Removed", "Crate Added", "Other Scale"));
    EXPECT_EQ((*this)["Stack"].read<Health>()->healer->id(), id("1/e/a"));
    EXPECT_EQ((*this)["Base"].transform().scale(), Vec3{2});
    write_crate(5, R"("name": "Cover", "parent": "root")");
    EXPECT_EQ(outline(scene->resolved()), whole);
    EXPECT_EQ(points("1/e/a"), 6);
    EXPECT_EQ(dump_world(stage.world()), fresh_dump());
}

TEST_F(UnpackedCrate, ThePartComesBackOnlyInPlaceOfTheUnpackedEntities) {
    const std::vector<Override> items = overrides();
    const Override removal = *std::ranges::find(items, Override::Kind::removed_part, &Override::kind);
    EXPECT_THAT(error_of(command([&](PrefabEdit& edit) { return edit.revert({&removal, 1}); })),
                HasSubstr("'Crate' was unpacked"));
    must(command([](PrefabEdit& edit) { return edit.revert_all(id("1")); }));
    EXPECT_EQ(outline(scene->resolved()), whole);
    EXPECT_EQ(scene->document()->entities().size(), 1);
}

TEST_F(UnpackedCrate, ApplyAllUnpacksItInThePrefab) {
    must(command([&](PrefabEdit& edit) {
        return edit.apply_all(id("1"), levels_of(scene->resolved(), id("1"), id("1")).front())
            .transform([](const std::vector<Diagnostic>& refusals) { EXPECT_TRUE(refusals.empty()); });
    }));
    EXPECT_EQ(outline(scene->resolved()), whole);
    EXPECT_TRUE(overrides().empty());
    EXPECT_THAT(folder.read("stack.prefab"), ::testing::Not(HasSubstr("heavy.prefab")));
    EXPECT_EQ((*this)["Stack"].read<Health>()->healer->id(), id("1/e/a"));
}

TEST_F(UnpackedCrate, ACopyOfTheInstanceRefersToItsOwnUnpackedEntities) {
    must(attempt(&Edit::duplicate, all({"Stack"})));
    const Entity copy = (*this)["Stack (1)"];
    ASSERT_TRUE(copy.read<Health>()->healer);
    EXPECT_EQ(copy.read<Health>()->healer->id(), copy.children().at(0).children().at(0).id());
}

}  // namespace
}  // namespace tenon::testing
