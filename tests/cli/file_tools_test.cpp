// tree, fmt, check, types, refs and mv, run as a user would.
#include "assets/image.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/values.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

struct FileTools : ::testing::Test {
    FileTools() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": "levels/main.scene"})");
        folder.write("art/wood.png", must(encode_png(Image{1, 1})));
        folder.write(
            "art/crate.prefab",
            scene_text(
                R"("root": {"name": "Crate", "components": {"MeshRenderer": {"texture": {"$asset": "art/wood.png"}}}},
            "a": {"name": "Lid", "parent": "root", "position": [0, 1, 0]})"));
        folder.write("levels/main.scene",
                     scene_text(R"("1": {"position": [2, 0, 0], "prefab": {"$asset": "art/crate.prefab"}})"));
    }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    void expect_clean() const {
        const Outcome outcome = tenon({"check", "--strict"});
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
        EXPECT_EQ(tenon({"fmt", "--check", "."}).output, "");
    }

    Scratch folder;
};

TEST_F(FileTools, TreeExpandsPrefabsWithoutBuildingAnything) {
    folder.write("plugins/broken.cpp", "#error");
    const Outcome text = tenon({"tree", "levels/main.scene"});
    EXPECT_EQ(text.output, "Crate  0000000000000001  [MeshRenderer]  (art/crate.prefab)\n  Lid  " +
                               to_string(id("1/a")) + "\n");
    EXPECT_EQ(text.errors, "");
    EXPECT_EQ(json(tenon({"tree", "levels/main.scene", "--json"}).output)["entities"].items()[1],
              json(R"({"id": ")" + to_string(id("1/a")) +
                   R"(", "parent": "0000000000000001", "name": "Lid", "active": true, "position": [0, 1, 0],
                      "rotation": [0, 0, 0], "scale": [1, 1, 1], "world_position": [2, 1, 0], "components": {}})"));
}

TEST_F(FileTools, TreeListsWhatItCanOfAFaultyFileAndExitsOne) {
    folder.write("bad.scene", scene_text("\"1\": {\"name\": \"A\"},\n\"1\": {\"name\": \"B\"}, \"2\": "
                                         "{\"name\": \"C\", \"parent\": \"2\"}"));
    const Outcome outcome = tenon({"tree", "bad.scene", "--json"});
    EXPECT_EQ(outcome.exit_code, 1);
    EXPECT_EQ(json(outcome.output)["entities"].items().size(), 3);
    EXPECT_THAT(outcome.errors,
                AllOf(HasSubstr("bad.scene:3: error: 'B': duplicate id"), HasSubstr("parent loop")));
}

TEST_F(FileTools, FmtChecksThenRewritesAndKeepsComments) {
    const std::string messy =
        "{\"entities\": {\"B\": {\"position\": [1.0, 0, 0,]}}, // note\r\n\"tenon\": 1}";
    folder.write("a.scene", messy);
    const Outcome checked = tenon({"fmt", "--check", "a.scene"});
    EXPECT_EQ(std::pair(checked.exit_code, checked.output), std::pair(1, std::string{"a.scene\n"}));
    EXPECT_EQ(folder.read("a.scene"), messy);
    const Outcome done = tenon({"fmt", "a.scene"});
    EXPECT_EQ(done.exit_code, 0);
    EXPECT_EQ(done.errors, "");
    EXPECT_EQ(folder.read("a.scene"),
              "{\n  \"tenon\": 1,\n  \"entities\": { // note\n    \"000000000000000b\": {\n  "
              "    \"position\": [1, 0, 0]\n    }\n  }\n}\n");
}

TEST_F(FileTools, NoToolWritesOverAFileThatItCannotRead) {
    for (const std::string& content : {std::string{"{\n=======\n}"}, std::string{R"({"tenon": 9})"},
                                       scene_text(R"("1": {"name": "a", "name": "b"})")}) {
        folder.write("levels/main.scene", content);
        EXPECT_EQ(tenon({"fmt", "."}).exit_code, 1);
        EXPECT_EQ(tenon({"check", "--fix"}).exit_code, 1);
        EXPECT_EQ(folder.read("levels/main.scene"), content);
    }
}

TEST_F(FileTools, CheckGivesFindingsAsJsonAndWarningsPassUnlessStrict) {
    tenon({"check", "--fix"});
    folder.write("b.scene", "{\"id\": \"b\", \"entities\": {\"1\": {\"components\": {\n\"Lihgt\": {}}}}}");
    const Outcome outcome = tenon({"check", "--json"});
    EXPECT_EQ(outcome.exit_code, 0);
    EXPECT_EQ(
        json(outcome.output),
        json(
            R"({"files": 3, "errors": 0, "warnings": 1, "fixed": [], "diagnostics": [{"severity": "warning", "file": "b.scene",
        "line": 2, "entity": "0000000000000001", "message": "entity 0000000000000001: unknown type 'Lihgt', whose values are kept; did you mean 'Light'?"}]})"));
    EXPECT_EQ(tenon({"check", "--strict"}).exit_code, 1);
    EXPECT_EQ(tenon({"check", "levels", "--strict"}).exit_code, 0);
    EXPECT_EQ(tenon({"check", "nowhere.scene"}).exit_code, 1);
}

TEST_F(FileTools, FixGivesIdsSoThatReferencesSurviveAMoveByOtherMeans) {
    EXPECT_EQ(tenon({"check", "--fix"}).exit_code, 0);
    expect_clean();
    EXPECT_THAT(tenon({"check", "--fix"}).output, Not(HasSubstr("Fixed")));

    fs::rename(folder / "art", folder / "props");
    fs::rename(folder / "levels", folder / "maps");
    fs::remove_all(folder / ".tenon");
    const Outcome played = tenon({"run", "--headless", "--frames", "1", "--dump", "-"});
    EXPECT_EQ(played.errors, "");
    EXPECT_THAT(played.output, HasSubstr("Lid"));
    EXPECT_THAT(tenon({"check"}).errors, AllOf(HasSubstr("should be 'props/wood.png'"),
                                               HasSubstr("tenon.json:"), Not(HasSubstr("error"))));
    tenon({"check", "--fix"});
    expect_clean();
}

TEST_F(FileTools, ACopyThatSharesAnIdIsReportedAndEachReferenceStaysWithItsPath) {
    tenon({"check", "--fix"});
    const Id shared = *must(Document::read(folder / "art/crate.prefab")).id();
    std::string copy = folder.read("art/crate.prefab");
    folder.write("art/copy.prefab", copy.replace(copy.find("Lid"), 3, "Cap"));
    folder.write("b.scene", scene_text(R"("1": {"prefab": {"$asset": "art/copy.prefab", "id": ")" +
                                       to_string(shared) + "\"}}"));
    EXPECT_THAT(tenon({"check"}).errors, HasSubstr("'art/copy.prefab' and 'art/crate.prefab'"));
    for (int round = 0; round < 2; ++round) {
        EXPECT_THAT(tenon({"tree", "b.scene"}).output, HasSubstr("Cap"));
        EXPECT_THAT(tenon({"tree", "levels/main.scene"}).output, HasSubstr("Lid"));
        tenon({"check", "--fix"});
    }
    EXPECT_EQ(must(Document::read(folder / "art/crate.prefab")).id(), shared);
    expect_clean();
}

TEST_F(FileTools, FixAppliesFormerNamesAndNamedReferencesAndDropsNothing) {
    folder.write("plugins/a.cpp", R"(#include <tenon/tenon.hpp>
        struct Turner : tenon::ComponentPlugin {
            float speed = 2; tenon::EntityRef target; TENON_ATTRIBUTES(speed, target)
            static void describe(tenon::Description<Turner>& type) { type.formerly("Rotor").attribute(&Turner::speed).formerly("rate"); }
        };
        TENON_COMPONENT(Turner, "Game/Turner");)");
    folder.write(
        "b.scene",
        scene_text(
            R"("1": {"name": "A", "components": {"Rotor": {"rate": 5, "odd": 1, "target": {"$name": "B"}}}}, "1": {"name": "B"})"));
    EXPECT_EQ(tenon({"check", "--fix"}).exit_code, 0);
    const Document fixed = must(Document::read(folder / "b.scene"));
    const Value values = fixed.find(Id{1})->fields["components"]["Turner"];
    EXPECT_EQ(with_member(values, "target", {}), json(R"({"odd": 1, "speed": 5})"));
    EXPECT_EQ(fixed.find(id(values["target"]["$entity"].text()))->fields["name"].text(), "B");
    EXPECT_THAT(tenon({"types"}).output,
                HasSubstr("Turner  (Game/Turner)\n  speed: float = 2\n  target: entity = null\n"));
    EXPECT_EQ(json(tenon({"types", "--json"}).output)["types"].items().back()["attributes"].items()[0],
              json(R"({"name": "speed", "type": "float", "default": 2, "former_names": ["rate"]})"));
}

TEST_F(FileTools, FixDoesNotGuessWhichOfTwoFilesAReferenceMeans) {
    tenon({"check", "--fix"});
    fs::copy(folder / "art/crate.prefab", folder / "art/z.prefab");
    fs::rename(folder / "art/crate.prefab", folder / "art/a.prefab");
    fs::create_symlink("main.scene", folder / "levels/link.scene");
    const Outcome outcome = tenon({"check", "--fix"});
    EXPECT_THAT(outcome.output, Not(HasSubstr("Fixed")));
    EXPECT_THAT(outcome.errors,
                AllOf(HasSubstr("put the path of the one that you mean"), Not(HasSubstr("link.scene"))));
}

TEST_F(FileTools, CheckLoadsModelsAndKnowsTheKeysOfTheProjectFile) {
    folder.write("tenon.json", "{\n\"start_scen\": 1}");
    folder.write("art/cone.glb", "hi");
    folder.write(
        "b.scene",
        scene_text(
            R"("1": {"components": {"MeshRenderer": {"mesh": {"$asset": "art/cone.glb"}, "texture": {"$asset": "art/wod.png"}}}},
        "2": {"components": {"MeshRenderer": {"mesh": "spere"}}})"));
    EXPECT_THAT(tenon({"check"}).errors,
                AllOf(HasSubstr("tenon.json:2: warning"), HasSubstr("did you mean 'start_scene'?"),
                      HasSubstr("art/cone.glb: error"), HasSubstr("did you mean 'art/wood.png'?"),
                      HasSubstr("did you mean 'sphere'?")));
}

TEST_F(FileTools, RunNeverWritesItsResultsOverAScene) {
    const std::string scene = folder.read("levels/main.scene");
    for (const char* flag : {"--dump", "--screenshot"}) {
        EXPECT_EQ(tenon({"run", "--headless", "--frames", "1", flag, "levels/main.scene"}).exit_code, 2);
    }
    EXPECT_EQ(folder.read("levels/main.scene"), scene);
}

TEST_F(FileTools, MvKeepsTheCommentsOfTheFilesThatItRewrites) {
    tenon({"check", "--fix"});
    for (const char* file : {"levels/main.scene", "tenon.json"}) {
        folder.write(file, "// mine\n" + folder.read(file));
    }
    EXPECT_EQ(tenon({"mv", "art", "props"}).exit_code, 0);
    EXPECT_EQ(tenon({"mv", "levels", "maps"}).exit_code, 0);
    EXPECT_THAT(folder.read("maps/main.scene"), AllOf(HasSubstr("// mine"), HasSubstr("props/crate.prefab")));
    EXPECT_THAT(folder.read("tenon.json"), AllOf(HasSubstr("// mine"), HasSubstr("maps/main.scene")));
}

TEST_F(FileTools, RefsNamesFileLineEntityAndAttribute) {
    EXPECT_EQ(tenon({"refs", "art/wood.png"}).output, "art/crate.prefab:2: 'Crate': MeshRenderer.texture\n");
    EXPECT_EQ(tenon({"refs", "levels/main.scene"}).output, "tenon.json:1: start_scene\n");
    EXPECT_EQ(json(tenon({"refs", "art/", "--json"}).output)["references"].items().size(), 2);
    fs::remove(folder / "art/wood.png");
    EXPECT_THAT(tenon({"refs", "art/wood.png"}).output, HasSubstr("crate.prefab:2"));
    EXPECT_EQ(tenon({"refs", "art/typo.png"}).exit_code, 1);
}

TEST_F(FileTools, MvTakesTheMetaAlongAndUpdatesReferencesThatHadOnlyAPath) {
    for (const auto& [from, to] :
         {std::pair{"art/wood.png", "tëx tures/"}, {"art", "props"}, {"levels/main.scene", "first.scene"}}) {
        const Outcome outcome = tenon({"mv", from, to});
        EXPECT_EQ(std::pair(outcome.exit_code, outcome.errors), std::pair(0, std::string{})) << outcome;
    }
    EXPECT_TRUE(fs::exists(folder / "tëx tures/wood.png.meta"));
    expect_clean();
}

TEST_F(FileTools, MvRefusesWhatWouldLoseSomething) {
    folder.write("art/other.png", "");
    for (const auto& [from, to, message] : {std::tuple{"art/wood.png", "art/other.png", "already there"},
                                            {"art/wood.png", "../wood.png", "outside the project"},
                                            {"art", "art/inner", "into itself"},
                                            {"art/crate.prefab", "crate.txt", "should still end in"},
                                            {"art/none.png", "a.png", "no such file"}}) {
        const Outcome outcome = tenon({"mv", from, to});
        EXPECT_EQ(outcome.exit_code, 1);
        EXPECT_THAT(outcome.errors, HasSubstr(message));
    }
}

TEST(Playground, IsCanonicalAndPassesAStrictCheck) {
    const Scratch folder;
    const fs::path project = copy_playground(folder);
    for (const Outcome& outcome :
         {run_tenon(project, {"fmt", "--check", "."}), run_tenon(project, {"check", "--strict"})}) {
        EXPECT_EQ(outcome.exit_code, 0) << outcome;
    }
}

TEST_F(FileTools, RefsAndMvKnowPathsInCodeAndInStringAttributes) {
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": "levels/main.scene", "packages": [{"id": "tenon.lua"}],
                                   "settings": {"export": {"include": ["art/crate.prefab"]}}})");
    folder.write("spawn.lua", R"(tenon.component { name = "Spawn", attributes = { { "what", "" } } }
return { "art/crate.prefab", './art/crate.prefab', [[Art/Crate.prefab]], "other/art/crate.prefab" })");
    folder.write("levels/two.scene",
                 scene_text(R"("1": {"components": {"Spawn": {"what": "art/crate.prefab"}}})"));
    EXPECT_THAT(tenon({"refs", "art/crate.prefab"}).output,
                AllOf(HasSubstr("spawn.lua:2"), HasSubstr("two.scene"), HasSubstr("tenon.json")));

    folder.write("plugins/paths.hpp", R"(constexpr auto crate = "art/crate.prefab";)");
    const Outcome moved = tenon({"mv", "art/crate.prefab", "props/box.prefab"});
    ASSERT_EQ(moved.exit_code, 0) << moved;
    EXPECT_THAT(
        folder.read("spawn.lua"),
        HasSubstr(
            R"({ "props/box.prefab", 'props/box.prefab', [[props/box.prefab]], "other/art/crate.prefab" })"));
    for (const char* file : {"plugins/paths.hpp", "levels/two.scene", "tenon.json"}) {
        EXPECT_THAT(folder.read(file), AllOf(HasSubstr("props/box.prefab"), Not(HasSubstr("crate.prefab"))))
            << file;
    }
}

TEST_F(FileTools, MvChangesNothingIfOneFileCannotBeRewritten) {
    const fs::path locked = folder.write("z.scene", folder.read("levels/main.scene"));
    fs::permissions(locked, fs::perms::owner_read);
    const std::string before = folder.read("levels/main.scene");
    EXPECT_EQ(tenon({"mv", "art/crate.prefab", "art/box.prefab"}).exit_code, 1);
    EXPECT_EQ(folder.read("levels/main.scene"), before);
    EXPECT_TRUE(fs::exists(folder / "art/crate.prefab"));
}

TEST_F(FileTools, MvKeepsARelativeLinkWorking) {
    const Scratch outside;
    const fs::path shared = outside.write("rock.prefab", scene_text(R"("root": {"name": "Rock"})"));
    fs::create_symlink(shared.lexically_relative(folder.path()), folder / "rock.prefab");
    ASSERT_EQ(tenon({"mv", "rock.prefab", "art/deep/rock.prefab"}).exit_code, 0);
    EXPECT_TRUE(fs::equivalent(folder / "art/deep/rock.prefab", shared));
    EXPECT_TRUE(fs::read_symlink(folder / "art/deep/rock.prefab").is_relative());
}

TEST_F(FileTools, CheckWarnsOfComponentsThatCannotWorkAndOfCodeThatIsNotCompiled) {
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": "levels/main.scene", "packages": [{"id": "tenon.lua"}]})");
    folder.write(
        "menu.lua",
        R"(local Menu = tenon.component { name = "Menu", actions = { "Resume" } } function Menu:Resume() end)");
    folder.write("plugins/noise.c", "int noise;");
    folder.write("levels/main.scene", scene_text(R"(
        "1": {"name": "Typo", "components": {"HudButton": {"action": "Menu.Resum"}, "Menu": {}}},
        "2": {"name": "Hinge", "components": {"HingeJoint": {}}}, "3": {"name": "Ghost", "components": {"RigidBody": {}}},
        "4": {"name": "Fine", "components": {"HudButton": {"action": "Menu.Resume"}, "Menu": {}, "RigidBody": {}}},
        "5": {"name": "Fine Too", "parent": "4", "components": {"Collider": {}, "HingeJoint": {}}})"));
    const Outcome outcome = tenon({"check"});
    EXPECT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("'Typo': its button runs 'Menu.Resum'"),
                                      HasSubstr("'Hinge': its joint has no body"),
                                      HasSubstr("'Ghost': its dynamic RigidBody has no collider"),
                                      HasSubstr("noise.c: warning"), Not(HasSubstr("Fine"))));
}

}  // namespace
}  // namespace tenon::testing
