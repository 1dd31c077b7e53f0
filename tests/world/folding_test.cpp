// When a scene is only played, the parts of most instances are left unresolved (folded). This must have no
// visible effect.
#include "support/values.hpp"
#include "world/dump.hpp"
#include "world/loading/scene_loading.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct Folding : ::testing::Test, TestFiles {
    Folding() {
        prefab("crate",
               R"("root": {"name": "Crate", "components": {"Health": {"hp": 3, "healer": {"$entity": "b"}}}},
            "a": {"name": "Lid", "parent": "root", "order": "a1", "rotation": [10, 20, 30], "components": {"Everything": {"single": 1.5, "tiny": 999, "text": "a long string", "stance": "walk"}}},
            "b": {"name": "Hinge", "parent": "a", "active": false, "kind": {"Ring": {"radius": 2}}, "components": {"Mystery": {"x": 1}}},
            "c": {"name": "Base", "parent": "root", "order": "a0"})");
        prefab(
            "tied",
            R"("root": {}, "a": {"name": "A", "parent": "root"}, "b": {"name": "B", "parent": "root"}, "c": {"name": "C", "parent": "root"})");
    }

    /// Loads the scene with and without folding, compares the results, and returns how many instances were
    /// folded.
    std::ptrdiff_t folded_in(std::string_view more) {
        const std::filesystem::path file = folder.write(
            "a.scene",
            scene_text(concat(
                R"("1": {"prefab": {"$asset": "crate.prefab"}}, "2": {"name": "Second", "prefab": {"$asset": "crate.prefab"}, )",
                R"("overrides": {"root": {"set": {"Health": {"hp": 9}}}, "a": {"name": "Top", "remove": ["Everything"]}}})",
                more)));
        assets.refresh();
        const auto load = [&](const ResolvedScene& scene) {
            RecordingLog log;
            LiveWorld world{test_registry(), assets, log, 1};
            load_scene(world, scene);
            std::string all = to_json(dump_world(world));
            for (const Diagnostic& problem : check_scene_and_prefabs(scene)) {
                all += to_string(problem);
            }
            return all;
        };
        const Schema* schema = &test_registry()->schema();
        const ResolvedScene folded = must(ResolvedScene::read_folded(file, assets, schema));
        EXPECT_EQ(load(folded), load(must(ResolvedScene::read(file, assets, schema)))) << more;
        return std::ranges::count_if(
            folded.entities(), [&](const auto& entry) { return folded.folded(entry.first) != nullptr; });
    }
};

TEST_F(Folding, GivesTheSameWorldAndMessagesAsResolvingEverything) {
    const std::string lid = spell_id(id("1/a"));
    EXPECT_EQ(folded_in(""), 2);
    EXPECT_EQ(folded_in(R"(, "5": {"parent": "1", "order": "a0V"})"), 1);
    EXPECT_EQ(folded_in(R"(, "5": {"parent": "1/a"})"), 1);
    EXPECT_EQ(folded_in(R"(, "5": {"components": {"Everything": {"victim": {"$entity": "2/b"}}}})"), 1);
    EXPECT_EQ(
        folded_in(R"(, "5": {"prefab": {"$asset": "crate.prefab"}, "overrides": {"a": {"removed": true}}})"),
        2);
    EXPECT_EQ(
        folded_in(
            R"(, "5": {"prefab": {"$asset": "tied.prefab"}}, "6": {"prefab": {"$asset": "gone.prefab"}})"),
        2);
    EXPECT_EQ(folded_in(concat(R"(, "5": {"parent": ")", lid, R"("})")), 0);
    EXPECT_EQ(folded_in(concat(R"(, ")", lid, R"(": {"name": "Usurper"})")), 0);
    EXPECT_EQ(folded_in(R"(, "5": {"parent": "1/d"})"), 0);
}

TEST_F(Folding, TheRootTakesWhatTheInstanceSaysOfIt) {
    prefab(
        "lamp",
        R"("root": {"name": "Lamp", "active": false, "position": [1, 2, 3], "rotation": [0, 40, 0], "scale": [2, 2, 2],
        "kind": {"Ring": {"radius": 2}}, "components": {"Health": {"hp": 3}, "Everything": {"single": 1.5, "tiny": 4}}})");
    const auto folded_with = [&](std::string_view fields) {
        return folded_in(concat(R"(, "5": {"prefab": {"$asset": "lamp.prefab"})", fields, "}")) - 2;
    };
    EXPECT_EQ(folded_with(""), 1);
    EXPECT_EQ(folded_with(R"(, "name": "Mine", "active": true, "rotation": [5, 6, 7], "scale": [1, 1, 3])"),
              1);
    EXPECT_EQ(folded_with(R"(, "name": 7, "active": "no", "position": "here", "scale": [1])"), 1);
    EXPECT_EQ(folded_with(R"(, "active": true, "parent": "99x")"), 1);
    EXPECT_EQ(
        folded_with(
            R"(, "overrides": {"root": {"set": {"Ring": {"radius": 5}, "Everything": {"tiny": 999}, "Gone": {"a": 1}}}})"),
        1);
    EXPECT_EQ(folded_with(R"(, "overrides": {"root": {"name": "By override"}})"), 0);
    EXPECT_EQ(folded_with(R"(, "overrides": {"root": {"remove": ["Health"]}})"), 0);
    EXPECT_EQ(folded_with(R"(}, "6": {"components": {"Everything": {"victim": {"$entity": "5"}}})"), 1);
}

}  // namespace
}  // namespace tenon::testing
