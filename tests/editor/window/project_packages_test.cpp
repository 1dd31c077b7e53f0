// Tests the list of packages in Project Settings.
#include "editor/support/editor_test.hpp"
#include "support/prebuilt_package.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using PackagesInProjectSettings = EditorTest;

TEST_F(PackagesInProjectSettings, TickingAPackageRenamesItsTypesThatWouldClash) {
    const PrebuiltPackage sparks;
    folder.write("tenon.json",
                 R"({"tenon": 1, "start_scene": "a.scene", "packages": [{"id": "tenon.lua"}]})");
    folder.write("sprite.lua", R"(tenon.component { name = "Sprite" })");
    folder.write("a.scene", R"({"entities": {"1": {"name": "Player"}}})");
    open(folder.path());
    dialogs.expect_dialog([&](QWidget& /*dialog*/) {
        click({find("test.sparks"), {8, 8}});
        press("Return");
    });
    choose({"Edit", "Project Settings…"});
    const std::vector<PackageRef> expected{{.id = "tenon.lua"},
                                           {.id = "test.sparks", .rename = {{"Sprite", "SparksSprite"}}}};
    EXPECT_EQ(must(Project::find(folder.path())).packages(), expected);
}

}  // namespace
}  // namespace tenon::testing
