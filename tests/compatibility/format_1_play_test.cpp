// Saved games in format 1, and recordings with edits and checksums, still load completely.
#include "document/json/json.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Format1Play : ::testing::Test {
    Format1Play() { copy_test_data("format-1-play", folder.path()); }

    /// Runs the game, and returns its entities by name.
    std::map<std::string, Value> run(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"run", "--headless", "--dump", "-"});
        outcome = run_tenon(folder.path(), std::move(arguments));
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
        const Value dump = must(parse_json(outcome.output)).value;
        std::map<std::string, Value> entities;
        for (const Value& entity : dump["entities"].items()) {
            entities[std::string{entity["name"].text()}] = entity;
        }
        return entities;
    }

    Scratch folder;
    Outcome outcome;
};

TEST_F(Format1Play, ASavedGameGoesOn) {
    std::map<std::string, Value> entities = run({"--load-state", "half_a_second.save", "--frames", "62"});
    EXPECT_FALSE(entities.contains("Doomed"));
    EXPECT_EQ(to_json_line(entities["Door"]["position"]), "[0, 4, 0]");
    EXPECT_NEAR(entities["Ball"]["position"].items().front().as_float().value(), 9, 0.5);
    EXPECT_THAT(outcome.errors, ::testing::ContainsRegex("7.3.key.Door.3"));
}

TEST_F(Format1Play, ARecordingRepeatsItsEditsAndItsChecksumsHold) {
    std::map<std::string, Value> entities = run({"--replay", "edited.recording"});
    EXPECT_TRUE(entities.contains("Gate"));
    EXPECT_EQ(entities["Keeper"]["components"]["Keeper"]["coins"].as_int64(), 9);
    EXPECT_THAT(outcome.errors, ::testing::Not(HasSubstr("differ")));
}

}  // namespace
}  // namespace tenon::testing
