// How the commands treat call lists.
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class CliCallLists : public ::testing::Test {
protected:
    CliCallLists() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": "a.scene",
            "packages": [{"id": "tenon.gameplay"}, {"id": "tenon.lua"}]})");
        folder.write("chest.lua", R"(local Chest = tenon.component { name = "Chest", formerly = { "Box" },
            attributes = { { "lock", enum = { "none", "iron" } }, { "loot", struct = { { "gold", 5 } } } },
            functions = { { "fill", formerly = { "stock" },
                parameters = { { "count", 1, type = "integer" }, { "with", type = "prefab" } } } } }
            function Chest:fill() end
            tenon.data { name = "Choice", attributes = { { "on_chosen", type = "calls" } } })");
        folder.write("coin.prefab", scene_text(R"("root": {"name": "Coin"})"));
    }

    void write_calls(std::string_view calls) {
        folder.write("a.scene", scene_text(concat(R"("1": {"name": "Chest", "components": {"Chest": {}}},
            "2": {"name": "Zone", "components": {"Collider": {"trigger": true}, "TriggerZone": {"on_enter": [)",
                                                  calls, "]}}}")));
    }

    Outcome tenon(std::vector<std::string> arguments) {
        return run_tenon(folder.path(), std::move(arguments));
    }

    Scratch folder;
};

TEST_F(CliCallLists, CheckNamesEachBrokenCall) {
    write_calls(R"(
        {"entity": {"$entity": "9"}, "call": "entity.destroy"},
        {"call": "entity.destroy"},
        {"entity": {"$entity": "1"}, "call": "Chest.fil"},
        {"entity": {"$entity": "1"}, "call": "Chst.fill"},
        {"entity": {"$entity": "1"}, "call": "TweenMover.Open"},
        {"entity": {"$entity": "1"}, "call": "Chest.fill", "arguments": {"cont": 1, "with": {"$asset": "no.prefab"}}},
        {"entity": {"$entity": "1"}, "call": "Chest.lock", "arguments": {"value": "gold"}},
        {"call": "tenon.audio.play"}, {})");
    folder.write("yes.data",
                 R"({"tenon": 1, "type": "Choice", "values": {"on_chosen": [{"call": "world.qit"}]}})");
    const Outcome outcome = tenon({"check"});
    EXPECT_EQ(outcome.exit_code, 1);
    for (const char* message :
         {"on_enter[0].entity is a dangling reference",
          "on_enter[1]: cannot call entity.destroy(): its entity is not set",
          "Chest has no action, function or attribute 'fil'; did you mean 'fill'?",
          "did you mean 'Chest.fill'?", "'Chest' has no TweenMover; it has Chest",
          "no parameter 'cont'; did you mean 'count'?", "the argument 'count' is missing", "no.prefab",
          "should be one of none, iron", "did you mean 'system:tenon.audio.play'?",
          "on_enter[8]: no call is chosen", "did you mean 'quit'?"}) {
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
}

TEST_F(CliCallLists, FixRefsAndMvSeeInsideACall) {
    write_calls(R"({"entity": {"$name": "Chest"}, "call": "Box.stock",
        "arguments": {"count": 2, "with": {"$asset": "coin.prefab"}}})");
    EXPECT_THAT(tenon({"check"}).errors, HasSubstr("'Box.stock' is now called 'Chest.fill'"));
    EXPECT_EQ(tenon({"check", "--fix"}).exit_code, 0);
    EXPECT_THAT(tenon({"refs", "coin.prefab"}).output, HasSubstr("a.scene"));
    EXPECT_EQ(tenon({"mv", "coin.prefab", "art/gold.prefab"}).exit_code, 0);
    EXPECT_THAT(folder.read("a.scene"),
                AllOf(HasSubstr("Chest.fill"), HasSubstr("art/gold.prefab"), Not(HasSubstr("coin.prefab"))));
    const Outcome outcome = tenon({"check", "--strict"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
}

TEST_F(CliCallLists, TypesListsWhatAScriptDeclares) {
    write_calls("");
    EXPECT_THAT(tenon({"types"}).output,
                AllOf(HasSubstr(R"(lock: Lock = "none", one of ["none", "iron"])"),
                      HasSubstr("loot: Loot\n    gold: double = 5"), HasSubstr("on_enter: call list"),
                      HasSubstr("Chest.fill(count: int32, with: prefab)")));
}

}  // namespace
}  // namespace tenon::testing
