// Types that share a name, and the `rename` key of a package's entry in tenon.json.
#include "authoring/inspector/components/package_offers.hpp"
#include "document/json/json.hpp"
#include "support/prebuilt_package.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view sparks_renamed =
    R"({"id": "test.sparks", "rename": {"Sprite": "Spark", "Flare": "Rocket"}})";

/// A project whose Lua script defines a Sprite, as the package test.sparks does.
struct TypeNames : ::testing::Test {
    TypeNames() {
        folder.write("game/sprite.lua", R"(
            local Sprite = tenon.component { name = "Sprite", attributes = { { "seen", 0 } } }
            function Sprite:on_start() self.seen = tenon.world.find("Target"):get("Spark").frames end)");
        write_scene(R"({"Spark": {"frames": 9}})");
    }

    void write_scene(std::string_view target_components) const {
        folder.write("game/main.scene", concat(R"({"tenon": 1, "id": "5", "entities": {
            "1": {"name": "Both", "order": "a0", "components": {"Sprite": {}, "Igniter": {"target": {"$entity": "2"}}}},
            "2": {"name": "Target", "order": "a1", "components": )",
                                               target_components, "}}}"));
    }

    std::filesystem::path list_packages(std::string_view entries) const {
        return folder.write("game/tenon.json",
                            concat(R"({"tenon": 1, "name": "play", "start_scene": "main.scene",)",
                                   "\n\"packages\": [{\"id\": \"tenon.lua\"},\n", entries, "]}"));
    }

    std::string load_messages(std::string_view entries) {
        std::ignore = load_project_code(must(Project::find(list_packages(entries))), log);
        return log.text();
    }

    [[nodiscard]] Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder / "game", std::move(arguments));
    }

    PrebuiltPackage sparks;
    Scratch folder;
    RecordingLog log;
};

TEST_F(TypeNames, AClashNamesBothTypesAndTheCure) {
    EXPECT_THAT(load_messages(R"({"id": "test.sparks"})"),
                AllOf(HasSubstr("sprite.lua:2: error: the type name Sprite is already taken"),
                      ::testing::ContainsRegex("sparks.cpp:[0-9]+ in the package 'test.sparks'"),
                      HasSubstr(R"("rename": {"Sprite": "NewName"})")));
}

TEST_F(TypeNames, ARenameThatMatchesNoTypeGetsAWarning) {
    EXPECT_THAT(
        load_messages(R"({"id": "test.sparks", "rename": {"Sprite": "Spark", "Flar": "Rocket"}})"),
        HasSubstr("tenon.json:3: warning: the package 'test.sparks' has no type 'Flar' to rename; did "
                  "you mean 'Flare'?"));
}

TEST_F(TypeNames, ARenameMustGiveIdentifiers) {
    for (const char* rename : {"[]", R"("Spark")", R"({"Sprite": 1})", R"({"Sprite": ""})",
                               R"({"Sprite": "a.b"})", R"({"Sprite": "2d"})"}) {
        const Result<Project> project =
            Project::find(list_packages(concat(R"({"id": "test.sparks", "rename": )", rename, "}")));
        ASSERT_FALSE(project) << rename;
        EXPECT_THAT(to_string(project.error()), HasSubstr("tenon.json:3: error: 'rename' must")) << rename;
    }
}

TEST_F(TypeNames, APackageCannotRenameItsDependencies) {
    folder.write("a/tenon-package.json", concat(R"({"id": "a", "packages": [)", sparks_renamed, "]}"));
    EXPECT_THAT(Package::read(folder / "a").error().message,
                HasSubstr("only a project's tenon.json can rename"));
}

TEST_F(TypeNames, AComponentRefWantsTheRenamedTypeOrASubclass) {
    list_packages(sparks_renamed);
    EXPECT_EQ(tenon({"check"}).errors, "");
    write_scene(R"({"Flipbook": {}})");
    EXPECT_EQ(tenon({"check"}).errors, "");
    write_scene(R"({"Sprite": {}})");
    EXPECT_THAT(tenon({"check"}).errors, HasSubstr("Spark"));
}

TEST_F(TypeNames, ScenesLuaAndCppAllReachTheRenamedType) {
    list_packages(sparks_renamed);
    const Outcome played = tenon({"run", "--headless", "--frames", "1", "--dump", "-"});
    ASSERT_EQ(played.errors, "");
    const Value dump = must(parse_json(played.output)).value;
    const Value& both = dump["entities"].items().front()["components"];
    EXPECT_EQ(both["Sprite"]["seen"].as_int64(), 9);
    EXPECT_EQ(both["Igniter"]["target_frames"].as_int64(), 9);
    EXPECT_EQ(both["Igniter"]["made_flare"].as_bool(), true);
    EXPECT_EQ(both["Spark"]["frames"].as_int64(), 4);
}

TEST_F(TypeNames, ChangingARenameReloadsTheTypes) {
    Reloader reloader{must(Project::find(list_packages(sparks_renamed))), log};
    reloader.wait();
    reloader.files_changed(
        std::array{list_packages(R"({"id": "test.sparks", "rename": {"Sprite": "Ember"}})")});
    ASSERT_TRUE(reloader.wait()) << log.text();
    EXPECT_EQ(reloader.registry()->summary(),
              "4 components (Ember, Flipbook, Igniter, Sprite) and 1 kind (Flare)");
}

TEST_F(TypeNames, AnOfferedPackageRenamesWhatWouldClashAndLoadsAtOnce) {
    Workspace workspace{must(Project::find(list_packages(""))), log};
    const std::vector<PackageOffer> offers = offered_packages(workspace);
    const auto offer =
        std::ranges::find(offers, "test.sparks", [](const auto& each) { return each.entry.id; });
    ASSERT_NE(offer, offers.end());
    EXPECT_THAT(offer->entry.rename, ElementsAre(std::pair{"Sprite", "SparksSprite"}));
    EXPECT_EQ(workspace.schema().find("SparksSprite"), nullptr);

    must(add_package(workspace, offer->entry));
    EXPECT_NE(workspace.schema().find("SparksSprite"), nullptr);
    EXPECT_EQ(must(Project::find(folder / "game")).packages().back(), offer->entry);
    EXPECT_EQ(offered_packages(workspace).size(), offers.size() - 1);
    EXPECT_EQ(log.errors(), 0) << log.text();
}

TEST_F(TypeNames, APackageThatIsStillLoadedDoesNotClashWithItself) {
    Workspace workspace{
        must(Project::find(list_packages(R"({"id": "test.sparks", "rename": {"Sprite": "SparksSprite"}})"))),
        log};
    ASSERT_NE(workspace.schema().find("Igniter"), nullptr);
    const std::vector<Package> shipped = must(shipped_packages());
    const auto package = std::ranges::find(shipped, "test.sparks", &Package::id);
    ASSERT_NE(package, shipped.end());
    EXPECT_THAT(new_package_entry(workspace, *package).rename,
                ElementsAre(std::pair{"Sprite", "SparksSprite"}));
}

/// These tests compile and export the project.
using RenamedExport = TypeNames;

TEST_F(RenamedExport, KeepsTheNamesOfSourceAndPrebuiltPackages) {
    const auto sprite_in = [](std::string_view space) {
        return concat("#include <tenon/tenon.hpp>\nnamespace ", space,
                      " {\nstruct Sprite : tenon::ComponentPlugin { ", "int ", space,
                      " = 1; TENON_ATTRIBUTES(", space, ") };\nTENON_COMPONENT(Sprite, \"Sprite\");\n}");
    };
    std::filesystem::remove(folder / "game/sprite.lua");
    folder.write("game/plugins/sprite.cpp", sprite_in("mine"));
    folder.write("tiles/src/sprite.cpp", sprite_in("tiles"));
    folder.write("tiles/tenon-package.json", R"({"id": "tiles", "runtime_sources": "src"})");
    list_packages(concat(sparks_renamed, R"(, {"path": "../tiles", "rename": {"Sprite": "Tile"}})"));
    write_scene(R"({"Spark": {}, "Sprite": {"mine": 2}, "Tile": {"tiles": 3}})");
    const Outcome from_source = tenon({"run", "--headless", "--frames", "1", "--dump", "-"});
    ASSERT_EQ(from_source.errors, "");
    EXPECT_THAT(from_source.output, AllOf(HasSubstr(R"("mine": 2)"), HasSubstr(R"("tiles": 3)")));

    const Outcome exported = tenon({"export", "-o", folder / "elsewhere/out"});
    ASSERT_EQ(exported.exit_code, 0) << exported;
    std::filesystem::remove_all(folder / "tiles");
    PrebuiltPackage::hide();
    const Outcome played = run_program({.program = folder / "elsewhere/out/play",
                                        .arguments = {"--headless", "--frames", "1", "--dump", "-"}});
    EXPECT_EQ(played.errors, "");
    EXPECT_EQ(played.output, from_source.output);
}

}  // namespace
}  // namespace tenon::testing
