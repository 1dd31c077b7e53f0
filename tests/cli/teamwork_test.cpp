// merge, diff, resolve, remerge and git-setup, with real git.
#include "support/clone.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// The mass and the layer are on adjacent lines, so git's own merge would report a conflict.
std::string level(int mass, int layer, std::string_view lamp = "") {
    return must(Document::parse(concat(
                    R"({"tenon": 1, "id": "5", "entities": {"2": {"name": "Hall"}, "3": {"name": "Lamp")",
                    lamp, R"(}, "1": {"name": "Crate 1", "components": {"RigidBody": {"mass": )", mass,
                    R"(, "layer": )", layer, "}}}}}")))
        .text();
}

struct Team : ::testing::Test {
    static constexpr const char* scene = "my levels/it's é.scene";

    Team() {
        folder.write("tenon.json", "{\n  \"tenon\": 1\n}\n");
        folder.write(scene, level(5, 0));
    }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    void diverge(const std::string& ours, const std::string& theirs) const {
        clone.diverge([&] { folder.write(scene, ours); }, [&] { folder.write(scene, theirs); });
    }

    Scratch folder;
    Clone clone{folder};
};

struct TeamCommand : Team, ::testing::WithParamInterface<const char*> {};

TEST_P(TeamCommand, CombinesEditsToNeighbouringLinesOnceGitIsSetUp) {
    diverge(level(7, 0), level(5, 2));
    EXPECT_NE(clone.git({GetParam(), "theirs"}).exit_code, 0);
    clone.succeed({GetParam(), "--abort"});

    EXPECT_THAT(tenon({"git-setup"}).output, HasSubstr("Added to .gitattributes"));
    EXPECT_THAT(tenon({"git-setup"}).output, Not(HasSubstr("Added")));
    clone.succeed({GetParam(), "theirs"});
    EXPECT_EQ(folder.read(scene), level(7, 2));
}

TEST_P(TeamCommand, StopsAtAConflictWithAFileThatOpensAndGoesOnOnceItIsResolved) {
    tenon({"git-setup"});
    diverge(level(7, 1), level(9, 2));
    const Outcome stopped = clone.git({GetParam(), "theirs"});
    EXPECT_NE(stopped.exit_code, 0);
    const char* const values = std::string_view{GetParam()} == "rebase"
                                   ? "9 in ours (theirs) and 7 in theirs (main)"
                                   : "7 in ours (main) and 9 in theirs (theirs)";
    EXPECT_THAT(stopped.errors,
                AllOf(HasSubstr(concat(scene, ": error: conflict ")),
                      HasSubstr(concat("Crate 1: RigidBody.mass is ", values, "; it was 5"))));
    EXPECT_EQ(tenon({"tree", scene}).exit_code, 0);
    EXPECT_EQ(tenon({"fmt", "--check", "."}).exit_code, 0);

    const Outcome listed = tenon({"resolve", "--json"});
    EXPECT_EQ(listed.exit_code, 1);
    const Value conflicts = json(listed.output)["conflicts"];
    const Value& mass = conflicts.items()[conflicts.items()[0]["text"].text().contains("mass") ? 0 : 1];
    EXPECT_EQ(tenon({"resolve", scene, "--theirs", "--only", std::string{mass["key"].text()}}).exit_code, 0);
    EXPECT_THAT(tenon({"check"}).errors,
                AllOf(HasSubstr("error: 'Crate 1': merge conflict"), Not(HasSubstr("mass"))));
    EXPECT_EQ(tenon({"resolve", "--ours"}).exit_code, 0);
    EXPECT_EQ(tenon({"check"}).exit_code, 0);

    clone.succeed({"add", "--all"});
    clone.succeed({GetParam(), "--continue"});
    // In a rebase, "ours" is the branch that is rebased onto.
    EXPECT_EQ(folder.read(scene), std::string_view{GetParam()} == "rebase" ? level(7, 2) : level(9, 1));
}

INSTANTIATE_TEST_SUITE_P(Git, TeamCommand, ::testing::Values("merge", "rebase", "cherry-pick"));

TEST_F(Team, AConflictNamesTheBranchThatWasMergedEvenIfOthersHaveTheSameCommit) {
    tenon({"git-setup"});
    diverge(level(7, 0), level(9, 0));
    clone.succeed({"branch", "backup", "theirs"});
    clone.succeed({"branch", "lighting", "theirs"});
    EXPECT_THAT(clone.git({"merge", "lighting"}).errors,
                HasSubstr("7 in ours (main) and 9 in theirs (lighting)"));
    clone.succeed({"merge", "--abort"});

    clone.succeed({"remote", "add", "origin", folder.path()});
    clone.succeed({"branch", "--delete", "--force", "backup", "theirs"});
    clone.succeed({"update-ref", "refs/published/lighting", "lighting"});
    clone.succeed({"branch", "--delete", "--force", "lighting"});
    EXPECT_THAT(
        clone.git({"pull", "--no-rebase", "origin", "refs/published/lighting:refs/remotes/origin/lighting"})
            .errors,
        HasSubstr("9 in theirs (origin/lighting)"));
}

TEST_F(Team, AConflictNamesAStashAndFilesMergedByNameHaveNoBranch) {
    tenon({"git-setup"});
    clone.commit();
    folder.write(scene, level(9, 0));
    clone.succeed({"stash"});
    folder.write(scene, level(7, 0));
    clone.commit();
    EXPECT_THAT(clone.git({"stash", "pop"}).errors, HasSubstr("7 in ours (main) and 9 in theirs (stash)"));

    folder.write("base", level(5, 0));
    folder.write("ours", level(7, 0));
    folder.write("theirs", level(9, 0));
    EXPECT_THAT(tenon({"merge", "base", "ours", "theirs"}).errors,
                HasSubstr("7 in ours and 9 in theirs; it was 5"));
}

TEST_F(Team, AFileLeftWithMarkersIsMergedAgainFromTheIndex) {
    diverge(level(7, 0), level(5, 2));
    clone.git({"merge", "theirs"});
    const std::string marked = folder.read(scene);
    EXPECT_THAT(tenon({"check"}).errors, HasSubstr("`tenon remerge`"));
    EXPECT_EQ(tenon({"remerge"}).exit_code, 0);
    EXPECT_EQ(folder.read(scene), level(7, 2));
    EXPECT_EQ(folder.read(concat(".git/tenon-remerge/", scene)), marked);
    EXPECT_THAT(tenon({"remerge"}).errors, HasSubstr("no unfinished merge"));
}

TEST_F(Team, BranchesThatMergedEachOtherLoseNoLaterEditAndNoDisagreement) {
    tenon({"git-setup"});
    const auto cross = [&](const std::string& ours, const std::string& theirs) {
        clone.succeed({"tag", "--force", "before"});
        for (const auto& [branch, other, text] :
             {std::tuple{"main", "theirs", ours}, {"theirs", "before", theirs}}) {
            clone.succeed({"switch", "--quiet", branch});
            clone.git({"merge", "--no-commit", other});
            folder.write(scene, text);
            clone.commit();
        }
        clone.succeed({"switch", "--quiet", "main"});
        return clone.git({"merge", "theirs"});
    };
    diverge(level(7, 0), level(5, 2));
    EXPECT_EQ(cross(level(7, 0), level(5, 2)).exit_code, 0);  // Each branch reverts the other's edit.
    EXPECT_EQ(folder.read(scene), level(5, 0));

    clone.succeed({"branch", "--delete", "theirs"});
    diverge(level(7, 0), level(9, 0));
    EXPECT_THAT(cross(level(7, 0), level(9, 0)).errors,
                HasSubstr("mass is 7 in ours (main) and 9 in theirs (theirs)"));
}

TEST_F(Team, AFileThatAFailedDriverLeftIsMergedAgainByName) {
    tenon({"git-setup"});
    clone.succeed({"config", "merge.tenon.driver", "false"});
    diverge(level(7, 0), level(5, 2));
    clone.git({"merge", "theirs"});
    EXPECT_EQ(tenon({"remerge", scene}).exit_code, 0);
    EXPECT_EQ(folder.read(scene), level(7, 2));
}

TEST_F(Team, SettingsMergeByFieldAndTheirConflictsFailACheck) {
    tenon({"git-setup"});
    const auto write = [&](const char* project, const char* meta) {
        folder.write("tenon.json", project);
        folder.write("a.png", "");
        folder.write("a.png.meta", meta);
    };
    clone.diverge([&] { write(R"({"tenon": 1, "name": "A"})", R"({"id": "7", "x": 1})"); },
                  [&] { write(R"({"tenon": 1, "name": "B"})", R"({"id": "7", "y": 2})"); });
    EXPECT_NE(clone.git({"merge", "theirs"}).exit_code, 0);
    EXPECT_EQ(json(folder.read("a.png.meta")), json(R"({"id": "0000000000000007", "x": 1, "y": 2})"));
    EXPECT_THAT(tenon({"check"}).errors,
                HasSubstr(R"(name is "A" in ours (main) and "B" in theirs (theirs))"));
    tenon({"resolve", "--theirs"});
    EXPECT_EQ(json(folder.read("tenon.json")), json(R"({"tenon": 1, "name": "B"})"));
}

TEST_F(Team, InputThatCannotBeReadLeavesOursUntouched) {
    folder.write("base", level(5, 0));
    folder.write("ours", level(7, 0));
    for (const char* bad : {R"({"tenon": 1, "entities": {)", "", R"({"tenon": 99, "entities": {}})", "[]"}) {
        folder.write("theirs", bad);
        const Outcome outcome = tenon({"merge", "base", "ours", "theirs"});
        EXPECT_EQ(outcome.exit_code, 1) << bad;
        EXPECT_THAT(outcome.errors, ::testing::StartsWith("theirs")) << bad;
        EXPECT_EQ(folder.read("ours"), level(7, 0));
    }
    folder.write("theirs", level(5, 2));
    EXPECT_EQ(tenon({"merge", "base", "ours", "theirs", "-o", "out"}).exit_code, 0);
    EXPECT_EQ(folder.read("ours") + folder.read("out"), level(7, 0) + level(7, 2));
}

TEST_F(Team, DiffSpeaksOfTheSceneBetweenFilesAndRevisions) {
    tenon({"git-setup"});
    clone.commit();
    folder.write(".old", level(5, 0));
    folder.write(scene, level(7, 0, R"(, "parent": "2")"));
    const std::string expected =
        concat(scene, "\n  Crate 1: RigidBody.mass 5 → 7\n  Lamp moved under Hall\n");
    EXPECT_EQ(tenon({"diff"}).output, expected);
    EXPECT_EQ(tenon({"diff", ".old", scene}).output, expected);
    EXPECT_EQ(tenon({"diff", "HEAD", scene}).output, expected);
    EXPECT_EQ(tenon({"diff", concat("HEAD:", scene), scene}).output, expected);
    EXPECT_EQ(clone.git({"diff"}).output, expected);
    clone.commit();
    EXPECT_EQ(tenon({"diff"}).output, "");
    EXPECT_EQ(tenon({"diff", "HEAD~", "HEAD"}).output, expected);
    EXPECT_THAT(tenon({"diff", "HEAD~", "--color", "always"}).output,
                HasSubstr("\x1b[36mLamp moved under Hall\x1b[m"));
    EXPECT_EQ(
        json(tenon({"diff", "HEAD~", "--json"}).output)["files"].items()[0]["changes"].items()[0],
        json(
            R"({"type": "changed", "entity": "0000000000000001", "field": "RigidBody.mass", "before": 5, "after": 7,
                       "text": "Crate 1: RigidBody.mass 5 → 7"})"));
    std::filesystem::rename(folder / scene, folder / "moved.scene");
    EXPECT_EQ(tenon({"diff"}).output, "");
    EXPECT_THAT(tenon({"diff", "nowhere"}).errors,
                HasSubstr("'nowhere' is neither a file nor a git revision"));
}

TEST(TeamSetUp, ANewProjectNeedsOnlyTheDriversAndAFolderOutsideGitSaysSo) {
    const Scratch folder;
    run_tenon(folder.path(), {"new", "."});
    EXPECT_THAT(run_tenon(folder.path(), {"git-setup"}).errors, HasSubstr("not in a git repository"));
    const Clone clone{folder};
    const Outcome outcome = run_tenon(folder.path(), {"git-setup"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_THAT(outcome.output, Not(HasSubstr("Added")));
}

TEST_F(Team, AConflictIsResolvedByWhatWasTypedOrByCombiningAxes) {
    tenon({"git-setup"});
    diverge(level(7, 0, R"(, "position": [1, 0, 0])"), level(9, 0, R"(, "position": [0, 0, 3])"));
    clone.git({"merge", "theirs"});
    const std::string conflicted = folder.read(scene);
    EXPECT_THAT(tenon({"resolve", "--combine"}).errors, HasSubstr("RigidBody.mass"));
    EXPECT_EQ(folder.read(scene), conflicted);

    const Value conflicts = json(tenon({"resolve", "--json"}).output)["conflicts"];
    const Value& position =
        conflicts.items()[conflicts.items()[0]["text"].text().contains("position") ? 0 : 1];
    EXPECT_EQ(tenon({"resolve", "--combine", "--only", std::string{position["key"].text()}}).exit_code, 0);
    std::string typed = folder.read(scene);
    folder.write(scene, typed.replace(typed.find("\"mass\": 7"), 9, "\"mass\": 8"));
    EXPECT_EQ(tenon({"resolve", "--current"}).exit_code, 0);
    EXPECT_EQ(folder.read(scene), level(8, 0, R"(, "position": [1, 0, 3])"));
}

}  // namespace
}  // namespace tenon::testing
