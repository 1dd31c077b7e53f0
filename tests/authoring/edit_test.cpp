#include "authoring/hierarchy/clip.hpp"
#include "authoring/test_stage.hpp"
#include "document/codec.hpp"

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Editing : ::testing::Test, TestStage {
    Editing() {
        prefab("crate",
               R"("root": {"name": "Crate", "position": [0, 9, 0], "components": {"Health": {"points": 5}}},
                           "a": {"name": "Lid", "parent": "root", "order": "a0", "components": {"Health": {"healer": {"$entity": "root"}}}})",
               "c0");
    }

    static constexpr std::string_view crate =
        R"("c": {"name": "Box", "order": "a5", "prefab": {"$asset": "crate.prefab", "id": "c0"}})";
};

std::size_t differing_lines(const std::string& before, const std::string& after) {
    const auto lines = [](const std::string& text) {
        return std::ranges::to<std::vector<std::string>>(std::views::split(text, '\n'));
    };
    const std::vector<std::string> old = lines(before);
    return static_cast<std::size_t>(std::ranges::count_if(
        lines(after), [&](const std::string& line) { return !std::ranges::contains(old, line); }));
}

TEST_F(Editing, ChangingAValueChangesOneLineAndUndoClearsTheModifiedMark) {
    open(
        R"("1": {"name": "A", "position": [0.1, 0.123456789012345678, 0], "components": {"Health": {"points": 1, "regeneration": 0.1}}})");
    const std::string before = text();
    const auto* instance = (*this)["A"].read<Health>();
    set("A", {"components", "Health", "points"}, "2");
    EXPECT_EQ(differing_lines(before, text()), 1);
    EXPECT_EQ(text().size(), before.size());
    EXPECT_EQ((*this)["A"].read<Health>(), instance);
    EXPECT_EQ(instance->points, 2);
    EXPECT_TRUE(scene->modified());
    stage.undo();
    EXPECT_FALSE(scene->modified());
}

TEST_F(Editing, AValueSetToItsDefaultIsWrittenAndAResetRemovesIt) {
    open(R"("1": {"name": "A", "components": {"Everything": {}}})");
    set("A", {"components", "Everything", "home", "wait"}, "10");
    EXPECT_EQ(stored("A")["components"], json(R"({"Everything": {"home": {"wait": 10}}})"));
    set("A", {"components", "Everything", "home", "wait"}, "");
    EXPECT_EQ(stored("A")["components"], json(R"({"Everything": {}})"));
}

TEST_F(Editing, OnePartOfAVectorOrListIsWrittenWithTheRest) {
    open(R"("1": {"name": "A", "components": {"Everything": {"route": [{"note": 1}, {}]}}})");
    set("A", {"scale", "1"}, "3");
    set("A", {"components", "Everything", "route", "0", "place", "2"}, "4");
    EXPECT_EQ(stored("A")["scale"], json("[1, 3, 1]"));
    EXPECT_EQ(stored("A")["components"]["Everything"]["route"],
              json(R"([{"note": 1, "place": [0, 0, 4]}, {}])"));
}

TEST_F(Editing, ARefusedCommandLeavesNothingOfItsStep) {
    open(R"("1": {"name": "A", "components": {"Health": {}}})");
    const Result<> result = stage.edit("Two", [&](Edit& edit) {
        return edit.set((*this)["A"], {"active"}, json("false")).and_then([&] {
            return edit.set((*this)["A"], {"components", "Health", "points"}, json("0.5"));
        });
    });
    EXPECT_THAT(error_of(result), HasSubstr("points should be a whole number"));
    EXPECT_FALSE(scene->modified());
    EXPECT_TRUE(stage.history().steps().empty());
}

TEST_F(Editing, UnclaimedValuesStayThroughEditsUntilDroppedOnRequest) {
    open(
        R"("1": {"name": "A", "mine": 1, "components": {"Health": {"gone": [1], "regeneration": "x"}, "Mystery": {"a": 1}}})");
    set("A", {"components", "Health", "points"}, "2");
    EXPECT_EQ(
        stored("A"),
        json(
            R"({"name": "A", "mine": 1, "components": {"Health": {"gone": [1], "points": 2, "regeneration": "x"}, "Mystery": {"a": 1}}})",
            Shape::entity));
    set("A", {"components", "Health", "gone"}, "");
    EXPECT_FALSE(stored("A")["components"]["Health"]["gone"]);
}

TEST_F(Editing, TheBytesAreTheSameWhateverCodeIsLoaded) {
    open(R"("1": {"name": "A", "components": {"Life": {"hp": 7}, "Everything": {"stance": "gone"}}})");
    const std::string before = text();
    for (const auto& registry : {std::make_shared<const Registry>(), test_registry()}) {
        stage.set_registry(registry);
        EXPECT_EQ(text(), before);
    }
    EXPECT_EQ((*this)["A"].read<Health>()->points, 7);
}

TEST_F(Editing, UndoHistoryMadeUnderFormerNamesStillApplies) {
    stage.set_registry(std::make_shared<Registry>());
    open(R"("1": {"name": "A", "components": {"Life": {"hp": 7}}})");
    set("A", {"components", "Life", "hp"}, "8");
    stage.set_registry(test_registry());
    set("A", {"components", "Health", "points"}, "9");
    EXPECT_EQ(stored("A")["components"], json(R"({"Health": {"points": 9}})"));
    for (const int points : {8, 7}) {
        stage.undo();
        EXPECT_EQ((*this)["A"].read<Health>()->points, points);
    }
}

TEST_F(Editing, ReparentingKeepsThePoseAndRefusesACycle) {
    open(
        R"("1": {"name": "A", "position": [1, 0, 0], "rotation": [0, 90, 0], "scale": [2, 2, 2]}, "2": {"name": "B", "position": [1, 0, 4], "rotation": [0, 90, 0]})");
    must(attempt(&Edit::move, all({"B"}), Location{.parent = (*this)["A"]}));
    EXPECT_EQ(decode_pose(stored("B")), (Pose{.position = {-2, 0, 0}, .scale = Vec3{0.5}}));
    EXPECT_THAT(error_of(attempt(&Edit::move, all({"A"}), Location{.parent = (*this)["B"]})),
                HasSubstr("'A' cannot be moved under itself"));
}

TEST_F(Editing, ReorderingTouchesOnlyWhatMovesUnlessKeysLeaveNoRoom) {
    open(
        R"("1": {"name": "A", "order": "a0", "rotation": [90, 90, 90]}, "2": {"name": "B", "order": "a1"}, "3": {"name": "C", "order": "a1"})");
    const std::string before = text();
    must(attempt(&Edit::move, all({"A"}), top()));
    EXPECT_EQ(outline(scene->resolved()), "B C A");
    EXPECT_EQ(differing_lines(before, text()), 1);
    must(attempt(&Edit::move, all({"A"}), Location{.scene = scene->live(), .before = (*this)["C"]}));
    EXPECT_EQ(outline(scene->resolved()), "B A C");
}

TEST_F(Editing, AReferenceToADeletedEntityComesBackWithAnUndo) {
    open(
        R"("1": {"name": "A", "components": {"Health": {"healer": {"$entity": "3"}}}}, "2": {"name": "B"}, "3": {"name": "C", "parent": "2"})");
    must(attempt(&Edit::destroy, all({"B"})));
    EXPECT_FALSE((*this)["A"].read<Health>()->healer);
    stage.undo();
    EXPECT_EQ((*this)["A"].read<Health>()->healer->name(), "C");
}

TEST_F(Editing, DuplicateAndPasteRedirectReferencesWithinAndLeaveThoseOutward) {
    open(std::string{crate} + R"(, "1": {"name": "Out", "order": "a0"},
        "2": {"name": "A", "order": "a1", "components": {"Mystery": {"to": [{"$entity": "3"}, {"$entity": "c/a"}, {"$entity": "1"}, {"$name": "B"}]}}},
        "3": {"name": "B", "parent": "c/a"})");
    const std::string copied = copy_text(scene->resolved(), std::array{id("2"), id("c"), id("3")});
    for (const bool paste : {false, true}) {
        must(paste ? attempt(&Edit::paste, copied, top())
                   : attempt(&Edit::duplicate, all({"A", "Box", "B"})));
        EXPECT_EQ(outline(scene->resolved()),
                  paste ? "Out A Box(Lid(B)) A Box(Lid(B))" : "Out A Box(Lid(B)) A (1) Box (1)(Lid(B))");
        const std::vector<Entity> copies = selection.entities();
        const Entity lid = copies.at(1).children().at(0);
        const std::vector<Id> expected{lid.children().at(0).id(), lid.id(), id("1"),
                                       lid.children().at(0).id()};
        const Value references = scene->resolved().find(copies[0].id())->values_of("Mystery")["to"];
        EXPECT_EQ(std::ranges::to<std::vector>(
                      references.items() |
                      std::views::transform([](const Value& each) { return *decode_entity_ref(each); })),
                  expected);
        EXPECT_NE(lid.id(), id("c/a"));
        stage.undo();
    }
    EXPECT_THAT(error_of(attempt(&Edit::paste, "hello", top())),
                HasSubstr("the clipboard holds no entities"));
}

TEST_F(Editing, EditsToAnInstanceAreOverrides) {
    open(crate);
    set("Box", {"position", "0"}, "1");
    set("Box", {"components", "Health", "points"}, "7");
    set("Lid", {"active"}, "false");
    must(attempt(&Edit::remove_component, (*this)["Lid"], "Health"));
    must(attempt(&Edit::add_component, (*this)["Lid"], "Probe", Value::object()));
    set("Lid", {"components", "Probe", "number"}, "3");
    EXPECT_EQ(stored("Box")["position"], json("[1, 9, 0]"));
    EXPECT_EQ(stored("Box")["overrides"], json(R"({"root": {"set": {"Health": {"points": 7}}},
        "a": {"active": false, "add": {"Probe": {"number": 3}}, "remove": ["Health"]}})",
                                               Shape::overrides));
    set("Box", {"components", "Health", "points"}, "");
    EXPECT_EQ((*this)["Box"].read<Health>()->points, 5);
    EXPECT_FALSE(stored("Box")["overrides"]["root"]);
    EXPECT_THAT(error_of(attempt(&Edit::move, all({"Lid"}), top())), HasSubstr("part of a prefab instance"));
}

TEST_F(Editing, EntitiesMoveBetweenScenesWithTheirIdsInOneStep) {
    const OpenScene& first = open(R"("1": {"name": "A"}, "2": {"name": "B", "parent": "1"})", "first.scene");
    open(R"("3": {"name": "C"})");
    must(attempt(&Edit::move, all({"A"}), Location{.parent = (*this)["C"]}));
    EXPECT_EQ(outline(first.resolved()) + '|' + outline(scene->resolved()), "|C(A(B))");
    EXPECT_EQ((*this)["B"].id(), id("2"));
    stage.undo();
    EXPECT_FALSE(first.modified() || scene->modified());
}

TEST_F(Editing, AGestureIsOneStepAndCanBeCancelled) {
    open(R"("1": {"name": "A"})");
    for (const bool keep : {false, true}) {
        stage.begin_gesture("Drag");
        set("A", {"position", "0"}, "1");
        set("A", {"position", "0"}, "2");
        keep ? stage.end_gesture() : stage.cancel_gesture();
        EXPECT_EQ((*this)["A"].transform().position().x, keep ? 2 : 0);
        EXPECT_EQ(stage.history().steps().size(), keep ? 1 : 0);
    }
}

TEST_F(Editing, WhatAPluginWritesInAnswerJoinsTheStepButNotWhatItWritesOnAttach) {
    std::vector<std::string> told;
    Probe::Listener listener{[&](Probe& probe, std::string_view callback) {
        if (callback == "attach") {
            probe.transform().set_scale(Vec3{5});
        } else if (callback == "number") {
            told.push_back(probe.entity().name());
            if (probe.number == 1 && probe.entity().children().empty()) {
                probe.transform().set_position({0, 1, 0});
                probe.other = probe.world().create("Made", probe.entity());
                probe.other->add<Probe>();
                probe.other->add<Health>()->points = 3;
                probe.world().find("Doomed").destroy();
            }
        }
    }};
    stage.world().services().install(&listener);
    open(R"("1": {"name": "A", "components": {"Probe": {}}}, "2": {"name": "Doomed"})");
    const std::string before = text();
    set("A", {"components", "Probe", "number"}, "1");
    EXPECT_EQ(outline(scene->resolved()), "A(Made)");
    EXPECT_EQ(stored("A")["position"], json("[0, 1, 0]"));
    EXPECT_EQ(decode_entity_ref(stored("A")["components"]["Probe"]["other"]), (*this)["Made"].id());
    EXPECT_EQ(stored("Made")["components"],
              json(R"({"Probe": {}, "Health": {"points": 3}})", Shape::components));
    EXPECT_FALSE(stored("A")["scale"] || stored("Made")["scale"]);
    const std::string after = text();
    stage.undo();
    EXPECT_EQ(text(), before);
    stage.redo();
    EXPECT_EQ(text(), after);
    EXPECT_EQ(told, (std::vector<std::string>{"A", "A", "A"}));
    stage.world().services().install<Probe::Listener>(nullptr);
}

}  // namespace
}  // namespace tenon::testing
