// Tests each kind of clean merge and conflict, on branches that are made with the editor's commands.
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/test_stage.hpp"
#include "document/merge/diff/changes.hpp"
#include "document/merge/diff/version.hpp"
#include "document/merge/three_way/merge.hpp"
#include "document/resolve/embedding.hpp"
#include "document/schema/check.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Work = std::function<void()>;

struct Branches : ::testing::Test, TestStage {
    Branches() {
        prefab("crate", R"("root": {"name": "Crate", "components": {"Health": {"points": 5}}},
            "a": {"name": "Lid", "parent": "root", "components": {"Health": {"points": 1}}})",
               "c");
        open(R"("1": {"name": "Hall", "order": "a"},
            "2": {"name": "Lamp", "parent": "1", "order": "a", "components": {"Health": {"points": 5}, "Light": {}, "Camera": {}}},
            "3": {"name": "Chair", "parent": "1", "order": "b"},
            "4": {"name": "Room", "order": "b", "components": {"Health": {}}},
            "5": {"name": "Box", "order": "c", "prefab": {"$asset": "crate.prefab", "id": "c"}})");
        base = saved();
    }

    Document saved() {
        Document document = *scene->document();
        document.set_embedded_prefabs(prefab_copies(document, scene->resolved()));
        return document;
    }

    Document branch(const Work& work) {
        work();
        Document document = saved();
        while (stage.history().done() > 0) {
            stage.undo();
        }
        return document;
    }

    /// Returns the conflicts, and stores the result in `merged`. A clean merge must give the same result in
    /// both directions.
    std::vector<std::string> merge(const Work& our_work, const Work& their_work) {
        const Document ours = branch(our_work);
        const Document theirs = branch(their_work);
        const Merged<Document> outcome = merge_documents(base, ours, theirs);
        merged = must(Document::parse(outcome.content.text()));
        EXPECT_EQ(merged.text(), outcome.content.text());
        if (outcome.conflicts.empty()) {
            EXPECT_EQ(merge_documents(base, theirs, ours).content.text(), merged.text());
        }
        return {std::from_range, std::views::transform(conflicts_in(merged), &Conflict::about)};
    }

    /// Resolves every conflict in favour of `side`, and returns the changes in the result.
    [[nodiscard]] std::string changes(Side side = Side::ours) const {
        Document document = merged;
        for (const Conflict& conflict : conflicts_in(merged)) {
            for (const auto& [id, entity] : take_side(document, conflict, side)) {
                document.put(id, entity);
            }
        }
        return summarise_changes(base, document);
    }

    Work points(const char* name, const char* value) {
        return [=, this] { set(name, {"components", "Health", "points"}, value); };
    }
    Work refer(const char* name, const char* chain) {
        return [=, this] {
            set(name, {"components", "Health", "healer"}, concat(R"({"$entity": ")", chain, "\"}"));
        };
    }
    Work move(const char* name, const char* parent) {
        return [=, this] { must(attempt(&Edit::move, all({name}), Location{.parent = (*this)[parent]})); };
    }
    Work destroy(const char* name) {
        return [=, this] { must(attempt(&Edit::destroy, all({name}))); };
    }
    Work add(const char* name, const char* parent) {
        return [=, this] {
            must(attempt(&Edit::create, make_object({{"name", Value::string(name)}}),
                         Location{.parent = (*this)[parent]}));
        };
    }
    Work strip(const char* name) {
        return [=, this] { must(attempt(&Edit::remove_component, (*this)[name], "Health")); };
    }
    Work with_prefabs(const std::function<Result<>(PrefabEdit&)>& command) {
        return [=, this] {
            must(stage.edit("Prefab", [&](StageEdit& edit) { return edit.prefabs(scene->live(), command); }));
        };
    }
    Work unpack() {
        return with_prefabs([](PrefabEdit& edit) { return edit.unpack(Id{5}, Unpack::one_level); });
    }
    Work make_prefab() {
        return with_prefabs([this](PrefabEdit& edit) {
            std::filesystem::remove(folder / "hall.prefab");
            return edit.create_prefab(std::array{Id{1}}, folder / "hall.prefab").transform([](Id) {});
        });
    }
    static Work both(const Work& first, const Work& second) {
        return [=] {
            first();
            second();
        };
    }

    Document base{root_id};
    Document merged{root_id};
};

TEST_F(Branches, DifferentFieldsAdditionsAndAMoveAgainstAnEditMergeCleanly) {
    EXPECT_THAT(
        merge(both(points("Lamp", "7"), add("Rug", "Hall")), both(move("Lamp", "Room"), add("Vase", "Hall"))),
        IsEmpty());
    EXPECT_EQ(changes(), "Hall/Lamp moved under Room; Room/Lamp: Health.points 5 → 7; Rug added under Hall; "
                         "Vase added under Hall");

    const auto gain = [this](const char* type) {
        return [=, this] { must(attempt(&Edit::add_component, (*this)["Chair"], type, Value::object())); };
    };
    EXPECT_THAT(merge(gain("Light"), gain("Camera")), IsEmpty());
    EXPECT_EQ(changes(), "Hall/Chair: Camera added; Hall/Chair: Light added");
}

TEST_F(Branches, OneFieldSetDifferentlyKeepsAllThreeValuesAndFailsACheck) {
    EXPECT_THAT(
        merge(both(points("Lamp", "7"), points("Lid", "2")), both(points("Lamp", "9"), points("Lid", "3"))),
        ElementsAre("Hall/Lamp: Health.points is 7 in ours and 9 in theirs; it was 5",
                    "Box/Lid: Health.points is 2 in ours and 3 in theirs; it was 1"));
    EXPECT_EQ(changes(Side::theirs), "Box/Lid: Health.points 1 → 3; Hall/Lamp: Health.points 5 → 9");
    EXPECT_EQ(conflicts_in(merged).front().disputes.front().values.base, json("5"));

    const ResolvedScene opened = must(resolve_alone(merged.entities(), merged.header()["prefabs"]));
    const auto errors = [&](bool thorough) {
        return std::ranges::count(check_scene(opened, {.thorough = thorough}), Severity::error,
                                  &Diagnostic::severity);
    };
    EXPECT_EQ(errors(true), 2);
    EXPECT_EQ(errors(false), 0);
}

TEST_F(Branches, ADeletionAgainstAnyRelianceIsOneConflictOverAllThatWent) {
    EXPECT_THAT(
        merge(destroy("Hall"), both(points("Lamp", "7"), add("Rug", "Hall"))),
        ElementsAre(
            "ours deleted Hall, but theirs changed Hall/Lamp (Health.points 5 → 7) and added Rug under it"));
    EXPECT_EQ(changes(Side::ours), "Hall removed; Hall/Chair removed; Hall/Lamp removed");
    EXPECT_EQ(changes(Side::theirs), "Hall/Lamp: Health.points 5 → 7; Rug added under Hall");

    EXPECT_THAT(
        merge(both(refer("Room", "2"), move("Box", "Hall")), destroy("Hall")),
        ElementsAre("theirs deleted Hall, but ours made Room refer to Hall/Lamp and moved Box under it"));
    EXPECT_EQ(changes(Side::theirs), "Hall removed; Hall/Chair removed; Hall/Lamp removed");

    EXPECT_THAT(merge(destroy("Lid"), add("Knob", "Lid")),
                ElementsAre("ours deleted Box/Lid, but theirs added Knob under it"));
    EXPECT_EQ(changes(Side::ours), "Box/Lid removed");
    EXPECT_THAT(merge(destroy("Hall"), destroy("Lamp")), IsEmpty());
}

TEST_F(Branches, RemovingAComponentAgainstEditingItConflicts) {
    EXPECT_THAT(merge(both(strip("Lamp"), strip("Lid")), both(points("Lamp", "7"), points("Lid", "2"))),
                ElementsAre("Hall/Lamp: ours removed Health, but theirs changed it (Health.points 5 → 7)",
                            "Box/Lid: ours removed Health, but theirs changed it (Health.points 1 → 2)"));
    EXPECT_EQ(changes(Side::ours), "Box/Lid: Health removed; Hall/Lamp: Health removed");
    EXPECT_EQ(changes(Side::theirs), "Box/Lid: Health.points 1 → 2; Hall/Lamp: Health.points 5 → 7");
}

TEST_F(Branches, TwoMovesConflictIfTheyDisagreeOrCloseALoop) {
    EXPECT_THAT(merge(move("Lamp", "Room"), move("Lamp", "Lid")),
                ElementsAre("Hall/Lamp: ours moved it under Room, and theirs moved it under Box/Lid"));
    EXPECT_THAT(
        merge(move("Hall", "Lid"), move("Box", "Lamp")),
        ElementsAre("ours moved Hall under Box/Lid, and theirs moved Box under Hall/Lamp, which would make "
                    "a loop of parents"));
    EXPECT_EQ(changes(Side::ours), "Hall moved under Box/Lid");
    EXPECT_EQ(changes(Side::theirs), "Box moved under Hall/Lamp");
}

TEST_F(Branches, ComponentsKeepTheOrderOfTheSideThatChangedIt) {
    const auto to_front = [this](const char* type) {
        return [=, this] { must(attempt(&Edit::move_component, (*this)["Lamp"], type, 0)); };
    };
    EXPECT_THAT(merge(to_front("Light"), points("Lamp", "7")), IsEmpty());
    EXPECT_EQ(changes(), "Hall/Lamp: Health.points 5 → 7; Hall/Lamp: components reordered");
    EXPECT_THAT(merge(to_front("Light"), to_front("Camera")),
                ElementsAre("Hall/Lamp: the order of the components is Light, Health, Camera in ours but "
                            "Camera, Health, Light in theirs"));
    const IdMap<StoredEntity> taken = take_side(merged, conflicts_in(merged).front(), Side::theirs);
    EXPECT_EQ(taken.at(Id{2}).fields["components"],
              json(R"({"Camera": {}, "Health": {"points": 5}, "Light": {}})", Shape::components));
}

TEST_F(Branches, AnOverrideFollowsAnUnpackOrConflicts) {
    EXPECT_THAT(merge(unpack(), both(points("Lid", "2"), strip("Box"))), IsEmpty());
    EXPECT_EQ(merged.find(id("5/a"))->fields["components"], json(R"({"Health": {"points": 2}})"));
    EXPECT_EQ(merged.find(Id{5})->fields["components"]["Health"], Value{});
    EXPECT_FALSE(merged.header()["prefabs"]);

    EXPECT_THAT(merge(both(unpack(), points("Lid", "3")), points("Lid", "2")),
                ElementsAre(HasSubstr("Health.points is 3 in ours and 2 in theirs")));
    EXPECT_THAT(merge(both(unpack(), destroy("Lid")), points("Lid", "2")),
                ElementsAre("ours unpacked Box, and the edits in theirs cannot be carried over "
                            "(Box/Lid: Health.points 1 → 2)"));
    EXPECT_EQ(changes(Side::theirs), "Box/Lid: Health.points 1 → 2");

    // The value equals the prefab's, but the other side must still not overwrite it silently.
    EXPECT_THAT(merge(both(unpack(), points("Lid", "3")), points("Lid", "1")),
                ElementsAre(HasSubstr("cannot be carried over")));
}

TEST_F(Branches, AnUnpackKeepsAValueThatTheOtherSideApplied) {
    points("Lid", "7")();
    base = saved();
    unpack()();
    const Document ours = saved();
    stage.undo();
    with_prefabs([this](PrefabEdit& edit) {
        return edit.apply_all(Id{5}, levels_of(scene->resolved(), Id{5}, Id{5}).front())
            .transform([](const auto&) {});
    })();
    const Merged<Document> outcome = merge_documents(base, ours, saved());
    EXPECT_TRUE(outcome.conflicts.empty());
    EXPECT_EQ(outcome.content.find(id("5/a"))->fields["components"], json(R"({"Health": {"points": 7}})"));
}

TEST_F(Branches, TheChangesOfANestedUnpackNameItAndTheEditsBesideIt) {
    prefab("pair", R"("root": {"name": "Pair"},
        "1": {"name": "Left", "parent": "root", "prefab": {"$asset": "crate.prefab", "id": "c"}},
        "2": {"name": "Right", "parent": "root", "prefab": {"$asset": "crate.prefab", "id": "c"}})",
           "d");
    must(attempt(&Edit::create, json(R"({"prefab": {"$asset": "pair.prefab", "id": "d"}})"), top()));
    base = saved();
    const Id left = (*this)["Left"].id();
    with_prefabs([&](PrefabEdit& edit) { return edit.unpack(left, Unpack::one_level); })();
    points("Right", "8")();
    EXPECT_THAT(summarise_changes(base, saved()), ::testing::AllOf(HasSubstr("Left unpacked in Pair"),
                                                                   HasSubstr("Right: Health.points 5 → 8")));
}

TEST_F(Branches, AnOverrideThatWentIntoAVariantStillMeetsTheOtherSides) {
    const Work make_variant = with_prefabs([this](PrefabEdit& edit) {
        return edit.create_prefab(std::array{Id{5}}, folder / "variant.prefab").transform([](Id) {});
    });
    EXPECT_THAT(merge(both(points("Lid", "2"), make_variant), points("Lid", "3")),
                ElementsAre("Box/Lid: Health.points is 2 in ours and 3 in theirs; it was 1"));
}

TEST_F(Branches, AConflictIsNeitherDuplicatedNorCarriedIntoAPrefab) {
    merge(points("Lamp", "7"), points("Lamp", "9"));
    folder.write("test.scene", merged.text());
    must(stage.revert(*scene));
    must(attempt(&Edit::duplicate, all({"Hall"})));
    EXPECT_EQ(conflicts_in(*scene->document()).size(), 1);
    EXPECT_THAT([this] { make_prefab()(); },
                ::testing::ThrowsMessage<std::exception>(HasSubstr("first resolve the merge conflict")));
}

TEST_F(Branches, AnEditFollowsACreatePrefabAsAnOverride) {
    EXPECT_THAT(merge(make_prefab(), both(both(points("Lamp", "7"), destroy("Chair")), add("Bulb", "Lamp"))),
                IsEmpty());
    const ResolvedScene result = must(resolve_alone(merged.entities(), merged.header()["prefabs"]));
    EXPECT_EQ(outline(result), "Hall(Lamp(Bulb)) Room Box(Lid)");
    EXPECT_EQ(result.find(Id{2})->values_of("Health"), json(R"({"points": 7})"));
    EXPECT_EQ(merged.find(Id{2}), nullptr);

    EXPECT_THAT(merge(both(add("Bulb", "Lamp"), make_prefab()), destroy("Hall")),
                ElementsAre(HasSubstr("cannot be carried over")));
    EXPECT_THAT(
        merge(move("Lamp", "Room"), make_prefab()),
        ElementsAre(::testing::StartsWith(
            "theirs made a prefab of Hall, and the edits in ours cannot be carried over (Hall/Lamp moved")));
}

Merged<Document> merge_files(std::string_view base, std::string_view ours, std::string_view theirs) {
    const auto read = [](std::string_view rest) {
        return must(Document::parse(concat(R"({"tenon": 1, )", rest, "}")));
    };
    return merge_documents(read(base), read(ours), read(theirs));
}

TEST(MergeFiles, ALongPathIsShortenedAndALoopOfParentsEnds) {
    const Document document = must(Document::parse(R"({"tenon": 1, "entities": {
        "1": {"name": "A", "parent": "2"}, "2": {"name": "B\nC", "parent": "1"},
        "3": {"name": "Orphan", "parent": "9"}, "4": {"parent": "3"}}})"));
    EXPECT_EQ(Version{document}.path("1"), R"(…/B\nC/A/B\nC/A/B\nC/A)");
    EXPECT_EQ(Version{document}.path("4"), "Orphan/entity 4");
}

TEST(MergeFiles, OneIdAddedTwiceConflictsUnlessAlike) {
    const char* const lamp = R"("entities": {"1": {"name": "Lamp"}})";
    EXPECT_THAT(merge_files(R"("entities": {})", lamp, lamp).conflicts, IsEmpty());
    EXPECT_EQ(merge_files(R"("entities": {})", lamp, R"("entities": {"1": {"active": false}})")
                  .conflicts.at(0)
                  .type,
              "addition");
}

TEST(MergeFiles, WithoutThePrefabsCopyAnOverrideAgainstAnUnpackConflicts) {
    const Merged<Document> merged = merge_files(
        R"("entities": {"1": {"prefab": {"$asset": "p.prefab"}}})",
        R"("entities": {"1": {}, "1/a": {"parent": "1"}})",
        R"("entities": {"1": {"prefab": {"$asset": "p.prefab"}, "overrides": {"a": {"name": "Precious"}}}})");
    EXPECT_EQ(merged.conflicts.at(0).type, "prefab");
    EXPECT_THAT(merged.content.text(), HasSubstr("Precious"));
}

TEST(MergeFiles, KeepingARemovedPartKeepsThoseThatWereRemovedBelowIt) {
    const auto scene = [](const char* overrides) {
        return concat(
            R"("entities": {"1": {"prefab": {"$asset": "p.prefab", "id": "c"}, "overrides": {)", overrides,
            R"(}}}, "prefabs": {"c": {"entities": {"root": {}, "a": {"parent": "root"}, "b": {"parent": "a"}}}})");
    };
    const std::string renamed = scene(R"("b": {"name": "B"})");
    const Merged<Document> merged =
        merge_files(scene(""), scene(R"("a": {"removed": true}, "b": {"removed": true})"), renamed);
    ASSERT_EQ(merged.conflicts.size(), 1);
    EXPECT_EQ(take_side(merged.content, merged.conflicts.front(), Side::theirs).at(Id{1}),
              *merge_files(renamed, renamed, renamed).content.find(Id{1}));
}

TEST(MergeFiles, OneValueSetThroughSetAndThroughAddConflicts) {
    const auto with = [](const char* override_fields) {
        return concat(R"("entities": {"1": {"prefab": {"$asset": "p.prefab"}, "overrides": {"root": {)",
                      override_fields, "}}}}");
    };
    EXPECT_EQ(merge_files(with(""), with(R"("add": {"T": {"x": 3}})"), with(R"("set": {"T": {"x": 9}})"))
                  .conflicts.size(),
              1);
    EXPECT_THAT(
        merge_files(with(""), with(R"("add": {"T": {"x": 3}})"), with(R"("set": {"T": {"y": 9}})")).conflicts,
        IsEmpty());
}

TEST(MergeFiles, ANewReferenceByNameFollowsARenameAndContestsADeletion) {
    const char* const base = R"("entities": {"1": {}, "2": {"name": "Lamp"}})";
    const char* const ours =
        R"("entities": {"1": {"components": {"T": {"x": {"$name": "Lamp"}}}}, "2": {"name": "Lamp"}})";
    EXPECT_THAT(merge_files(base, ours, base).content.text(), HasSubstr("$name"));
    EXPECT_THAT(merge_files(base, ours, R"("entities": {"1": {}, "2": {"name": "Torch"}})").content.text(),
                HasSubstr(R"({"$entity": "0000000000000002"})"));
    EXPECT_EQ(merge_files(base, ours, R"("entities": {"1": {}})").conflicts.at(0).type, "deletion");
}

TEST(MergeFiles, EmbeddedCopiesNeverConflictAndStayWhileTheyAreUsed) {
    const auto with_copy = [](const char* entities, const char* name) {
        return concat(R"("entities": {)", entities, R"(}, "prefabs": {"c": {"entities": {"root": {"name": ")",
                      name, "\"}}}}");
    };
    const char* const one = R"("1": {"prefab": {"$asset": "p.prefab", "id": "c"}})";
    const char* const other = R"("2": {"prefab": {"$asset": "p.prefab", "id": "c"}})";
    const auto copy_after = [&](const std::string& ours, const std::string& theirs) {
        const Merged<Document> merged = merge_files(with_copy(one, "M"), ours, theirs);
        EXPECT_THAT(merged.conflicts, IsEmpty());
        return std::string{
            merged.content.header()["prefabs"][spell_id(Id{0xc})]["entities"]["root"]["name"].text()};
    };
    EXPECT_EQ(copy_after(with_copy(one, "M"), with_copy(one, "A")), "A");
    EXPECT_EQ(copy_after(with_copy(one, "B"), with_copy(one, "A")), "B");
    EXPECT_EQ(copy_after(with_copy(one, "A"), with_copy(one, "B")), "B");
    EXPECT_EQ(copy_after(R"("entities": {})", with_copy(other, "M")), "M");
    EXPECT_EQ(copy_after(R"("entities": {})", with_copy(one, "M")), "");
}

TEST(MergeFiles, AnAssetThatWasOnlyMovedYieldsToAnotherAndToADeletion) {
    const auto using_asset = [](const char* path, const char* id) {
        return concat(R"("entities": {"1": {"components": {"T": {"x": {"$asset": ")", path, R"(", "id": ")",
                      id, "\"}}}}}");
    };
    for (const std::string& theirs : {using_asset("b.png", "b"), std::string{R"("entities": {})"}}) {
        const Merged<Document> merged =
            merge_files(using_asset("a.png", "a"), using_asset("art/a.png", "a"), theirs);
        EXPECT_THAT(merged.conflicts, IsEmpty());
        EXPECT_EQ(merged.content.text(), merge_files(theirs, theirs, theirs).content.text());
    }
}

TEST(MergeFiles, SettingsMergeByFieldAndPackagesAsASet) {
    const auto keys = [](const char* text) { return json(text, Shape::file); };
    const Merged<Value> merged = merge_settings(
        {keys(R"({"name": "A", "packages": [{"id": "j"}], "settings": {"physics": {"steps": 1}}})"),
         keys(
             R"({"name": "B", "packages": [{"id": "j"}, {"path": "y"}], "settings": {"physics": {"steps": 2}}})"),
         keys(
             R"({"name": "C", "packages": [{"id": "j"}, {"path": "x"}], "settings": {"physics": {"steps": 1, "g": 3}}})")});
    ASSERT_EQ(merged.conflicts.size(), 1);
    const Value reread = keys(to_json(merged.content).c_str());
    EXPECT_EQ(
        take_side(reread, conflicts_in(reread, std::nullopt).at(0), Side::theirs),
        keys(
            R"({"name": "C", "packages": [{"id": "j"}, {"path": "x"}, {"path": "y"}], "settings": {"physics": {"steps": 2, "g": 3}}})"));
}

}  // namespace
}  // namespace tenon::testing
