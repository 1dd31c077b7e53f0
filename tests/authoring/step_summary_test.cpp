// The text of each row in the History panel.
#include "authoring/prefabs/closed_files.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/test_stage.hpp"

namespace tenon::testing {
namespace {

struct StepSummary : ::testing::Test, TestStage {
    StepSummary() {
        prefab("crate", R"("root": {"name": "Crate"},
            "a": {"name": "Lid", "parent": "root", "components": {"Health": {"points": 3}}},
            "b": {"name": "Knob", "parent": "a"})",
               "c");
        open(R"("1": {"name": "Hall", "order": "a"},
            "2": {"name": "Lamp", "parent": "1", "order": "a", "components": {"Light": {}, "Health": {}}},
            "3": {"name": "Room", "order": "b"},
            "4": {"name": "Box", "parent": "3", "prefab": {"$asset": "crate.prefab", "id": "c"}})");
    }

    std::string summary() { return stage.history().next_undo()->summary; }

    void with_prefabs(const std::function<Result<>(PrefabEdit&)>& command) {
        must(stage.edit("Prefab", [&](StageEdit& edit) { return edit.prefabs(scene->live(), command); }));
    }
};

TEST_F(StepSummary, AValueShowsThePathAndWhatItReallyWas) {
    set("Lamp", {"components", "Light", "intensity"}, "4");
    EXPECT_EQ(summary(), "Hall/Lamp: Light.intensity 1 → 4");
    set("Lamp", {"components", "Light", "intensity"}, "");
    EXPECT_EQ(summary(), "Hall/Lamp: Light.intensity 4 → 1");
    set("Lid", {"components", "Health", "points"}, "8");
    EXPECT_EQ(summary(), "Room/Box/Lid: Health.points 3 → 8 (override)");
    set("Lamp", {"components", "Health", "healer"}, R"({"$entity": "4/a"})");
    EXPECT_EQ(summary(), "Hall/Lamp: Health.healer null → Room/Box/Lid");
}

TEST_F(StepSummary, ADragShowsItsFirstAndLastValues) {
    stage.begin_gesture("Move");
    for (const char* x : {"1", "2", "3"}) {
        set("Box", {"position", "0"}, x);
    }
    stage.end_gesture();
    EXPECT_EQ(summary(), "Room/Box: position [0, 0, 0] → [3, 0, 0]");
}

TEST_F(StepSummary, ChangesToTheHierarchyNameOnlyTheTopEntity) {
    must(attempt(&Edit::duplicate, all({"Hall"})));
    EXPECT_EQ(summary(), "Hall (1) added");
    must(attempt(&Edit::destroy, all({"Hall (1)"})));
    EXPECT_EQ(summary(), "Hall (1) removed");
    must(attempt(&Edit::move, all({"Lamp"}), Location{.parent = (*this)["Room"]}));
    EXPECT_EQ(summary(), "Hall/Lamp moved under Room");
    must(attempt(&Edit::remove_component, (*this)["Lamp"], "Light"));
    EXPECT_EQ(summary(), "Room/Lamp: Light removed");
    must(attempt(&Edit::destroy, all({"Lid"})));
    EXPECT_EQ(summary(), "Room/Box/Lid removed");
}

TEST_F(StepSummary, PrefabCommandsNameTheInstanceOrTheFile) {
    set("Lid", {"components", "Health", "points"}, "8");
    with_prefabs([this](PrefabEdit& edit) {
        return edit.apply_all(Id{4}, levels_of(scene->resolved(), Id{4}, Id{4}).front())
            .transform([](const auto&) {});
    });
    EXPECT_EQ(summary(), "Lid in crate.prefab: Health.points 3 → 8");
    with_prefabs([](PrefabEdit& edit) { return edit.unpack(Id{4}, Unpack::one_level); });
    EXPECT_EQ(summary(), "Room/Box unpacked");
    with_prefabs([this](PrefabEdit& edit) {
        return edit.create_prefab(std::array{Id{1}}, folder / "hall.prefab").transform([](Id) {});
    });
    EXPECT_EQ(summary(), R"(Hall made an instance of "hall.prefab")");
}

TEST_F(StepSummary, ManyEntitiesAreCounted) {
    must(stage.edit("Hide", [&](Edit& edit) {
        return for_all(all({"Hall", "Lamp", "Room", "Box"}),
                       [&](const Entity& each) { return edit.set(each, {"active"}, Value::boolean(false)); });
    }));
    EXPECT_EQ(summary(),
              "Hall: active true → false; Hall/Lamp: active true → false; Room: active true → false; "
              "and 1 more");
}

TEST_F(StepSummary, AMaterialShowsTheValueThatItInheritedOrHadByDefault) {
    folder.write("base.material", R"({"tenon": 1, "id": "8", "material": {"metallic": 0.5}})");
    const Value before =
        json(R"({"tenon": 1, "id": "9", "base": {"$asset": "base.material"}, "material": {}})");
    const std::filesystem::path file = folder.write("glass.material", to_json(before));
    assets.refresh();
    must(stage.write(
        whole_file_change("Edit", file, Id{9}, before,
                          with_member(before, "material", json(R"({"metallic": 1, "roughness": 0.2})")))));
    EXPECT_EQ(summary(), "glass.material: metallic 0.5 → 1, roughness 0.55 → 0.2");
}

TEST_F(StepSummary, AssetsAreNamedByTheirPaths) {
    stage.record(whole_file_change("Edit", assets.root() / "weapons/sword.data", Id{9},
                                   json(R"({"values": {"damage": 5}})"),
                                   json(R"({"values": {"damage": 7, "range": 2}})")));
    EXPECT_EQ(summary(), "weapons/sword.data: damage 5 → 7, range default → 2");
    stage.record("Move", {{.from = assets.root() / "a.png", .to = assets.root() / "art/a.png"},
                          {.from = assets.root() / "b.png"}});
    EXPECT_EQ(summary(), "a.png → art/a.png; b.png moved to the trash");
}

}  // namespace
}  // namespace tenon::testing
