// A project that was written for Tenon 0.1.0 still works, unchanged. Its components check the API themselves.
// Every expected line here is what that release printed.
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/plugins/plugin_menus.hpp"
#include "authoring/plugins/representation.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view played = R"(info: 'Attributes': AttributeChecks: 15 checks passed
info: 'Entities': EntityChecks: 23 checks passed
info: 'Lua Entities': LuaEntityChecks: 23 checks passed
info: 'Entities': Lifecycle: callbacks asefuldp
info: 'Lua Box': LuaServiceChecks: 24 checks passed
info: 'Ball': PhysicsChecks: 17 checks passed
info: 'Services': ServiceChecks: 21 checks passed
)";

/// Each check is a function instead of a separate test, because compiling the project takes most of the time.
struct Release01 : ::testing::Test, LiveProject {
    Release01() { copy_test_data("release-0.1", folder.path()); }

    Outcome tenon(std::vector<std::string> arguments) const { return run_tenon(game, std::move(arguments)); }

    void expect_clean_check() const {
        const Outcome checked = tenon({"check", "--strict"});
        EXPECT_EQ(checked.exit_code, 0) << checked;
        EXPECT_EQ(checked.errors, "");
        EXPECT_EQ(tenon({"fmt", "--check", "."}).exit_code, 0);
    }

    static void expect_played(const Outcome& run) {
        EXPECT_EQ(run.exit_code, 0);
        EXPECT_EQ(run.errors, played);
    }

    void expect_export_to_play() {
        const Outcome exported = tenon({"export", "-o", folder / "out"});
        ASSERT_EQ(exported.exit_code, 0) << exported;
        expect_played(run_program({.program = folder / "out/release-sample",
                                   .arguments = {"--headless", "--frames", "400"},
                                   .environment = {{"XDG_DATA_HOME", folder / "data"}}}));
    }

    void expect_files_unchanged() {
        const fs::path original = test_data("release-0.1");
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator{original}) {
            if (const fs::path name = entry.path().lexically_relative(original); entry.is_regular_file()) {
                EXPECT_EQ(folder.read(name.native()), must(read_file(entry))) << name;
            }
        }
    }

    void expect_batch_edit_to_work() const {
        const Outcome script = tenon({"script", "tools/build_yard.lua", "3", "--seed", "1"});
        EXPECT_EQ(script.exit_code, 0) << script;
        EXPECT_EQ(script.output,
                  "prefabs/lamp.prefab\t4\n3 scenes\n"
                  "Saved prefabs/lamp.prefab\nSaved scenes/main.scene\nSaved scenes/yard.scene\n");
        EXPECT_THAT(tenon({"tree", "scenes/main.scene", "--json"}).output, HasSubstr(R"("mass": 70)"));
    }

    void expect_kind_to_work() {
        const Entity ramp = (*this)["Ramp"];
        EXPECT_EQ(represent(ramp).find({.entity = ramp, .path = {"kind", "RampEntity", "top"}}),
                  Vec3(7, 1, 0));
        const std::vector<LayoutRow> rows = custom_layout(ramp, "RampEntity").value();
        EXPECT_THAT((std::vector{std::from_range, std::views::transform(rows, &LayoutRow::text)}),
                    ElementsAre("Size", "width", "Rise", "top", "Drag the dot to move the top.", "Flatten"));
        expect_one_step([&] { must(run_action(*workspace, std::array{ramp}, "RampEntity", "Widen")); });
        EXPECT_EQ(stored("Ramp")["kind"], json(R"({"RampEntity": {"width": 4}})"));
    }

    void expect_menu_to_work() {
        PluginMenus menus{*workspace};
        const PluginMenus::Entry& add_ramps = *menus.find("Tools/Kit/Add Ramps");
        workspace->selection().clear();
        EXPECT_FALSE(PluginMenus::is_enabled(add_ramps));
        menus.activate(*menus.find("Tools/Kit/Size"), "wide");
        menus.activate(*menus.find("Debug/Report Ramps"));
        workspace->selection().set(std::array{(*this)["Dummy"]});
        expect_one_step([&] { menus.activate(add_ramps); });
        EXPECT_EQ((*this)["New Ramp"].parent(), (*this)["Dummy"]);
        EXPECT_EQ(stored("New Ramp")["kind"], json(R"({"RampEntity": {"width": 6}})"));
        EXPECT_THAT(said(), HasSubstr("info: RampMenu: loaded\ninfo: RampMenu: Kit/Size\n"
                                      "info: RampMenu: Report Ramps\ninfo: RampMenu: added 1\n"));
    }

    fs::path game = folder / "game";
};

TEST_F(Release01, AProjectBuildsChecksPlaysExportsAndIsEdited) {
    const Outcome built = tenon({"build"});
    ASSERT_EQ(built.exit_code, 0) << built;
    EXPECT_EQ(built.errors, "");
    expect_clean_check();
    expect_played(tenon({"run", "--headless", "--frames", "400"}));
    expect_export_to_play();

    start(game);
    expect_kind_to_work();
    expect_menu_to_work();
    EXPECT_EQ(log.errors(), 0);
    workspace.reset();

    expect_files_unchanged();
    expect_batch_edit_to_work();
}

}  // namespace
}  // namespace tenon::testing
