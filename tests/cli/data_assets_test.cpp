// The commands on data assets and file asset types.
#include "authoring/plugins/live_project.hpp"
#include "base/text.hpp"
#include "support/clone.hpp"
#include "support/playground.hpp"
#include "support/replaced.hpp"

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// No code defines the type of its data assets.
struct DataCommands : ::testing::Test {
    DataCommands() {
        folder.write("tenon.json", "{\n  \"tenon\": 1\n}\n");
        write_rifle(1, 2);
        folder.write("sniper.data",
                     R"({"tenon": 1, "id": "b2", "type": "Weapon", "base": {"$asset": "rifle.data"},
            "values": {"parts": [{"spare": {"$asset": "rifle.data"}}], "next": "rifle.data"}})");
        folder.write("table.data", "one\ntwo\nthree\nfour\n");
    }

    void write_rifle(int lead, int salt) const {
        folder.write("rifle.data",
                     concat(R"({"tenon": 1, "id": "a1", "type": "Weapon", "values": {"ammo": {"lead": )",
                            lead, R"(, "salt": )", salt, "}}}"));
    }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    Scratch folder;
};

TEST_F(DataCommands, RefsMvFmtAndCheckNeedNoTypeAndLeavePlainFilesAlone) {
    EXPECT_EQ(tenon({"refs", "rifle.data"}).output,
              "sniper.data:1: base\nsniper.data:2: parts[0].spare\nsniper.data:2: next\n");
    EXPECT_EQ(tenon({"mv", "rifle.data", "rifle.txt"}).exit_code, 1);
    EXPECT_EQ(tenon({"mv", "rifle.data", "guns/long.data"}).exit_code, 0);
    EXPECT_THAT(folder.read("sniper.data"), Not(HasSubstr("rifle")));
    EXPECT_EQ(tenon({"fmt", "."}).exit_code, 0);
    const Outcome checked = tenon({"check", "--fix"});
    EXPECT_THAT(checked.output, HasSubstr("Checked 2 files: 0 errors, 2 warnings")) << checked;
    EXPECT_EQ(json(folder.read("guns/long.data"))["values"], json(R"({"ammo": {"lead": 1, "salt": 2}})"));
    EXPECT_EQ(folder.read("table.data"), "one\ntwo\nthree\nfour\n");
}

TEST_F(DataCommands, GitMergesDataAssetsByValueAndPlainFilesByLine) {
    Clone clone{folder};
    tenon({"git-setup"});
    clone.diverge(
        [&] {
            write_rifle(5, 2);
            folder.write("table.data", "ONE\ntwo\nthree\nfour\n");
        },
        [&] {
            write_rifle(1, 6);
            folder.write("table.data", "one\ntwo\nthree\nFOUR\n");
        });
    clone.succeed({"merge", "theirs"});
    EXPECT_EQ(json(folder.read("rifle.data"))["values"], json(R"({"ammo": {"lead": 5, "salt": 6}})"));
    EXPECT_EQ(folder.read("table.data"), "ONE\ntwo\nthree\nFOUR\n");
    const Outcome diff = tenon({"diff", "HEAD~1"});
    EXPECT_EQ(diff.exit_code, 0) << diff;
    EXPECT_THAT(diff.output, AllOf(HasSubstr("salt"), Not(HasSubstr("table.data"))));
}

constexpr std::string_view weather_vane = R"(#include "weather/climate.hpp"
#include "weather/forecast.hpp"
struct Vane : tenon::ComponentPlugin {
    tenon::DataRef<Climate> climate;
    tenon::FileRef<Forecast> forecast;
    TENON_ATTRIBUTES(climate, forecast)
    void on_start() override {
        const float wind = climate->mean_wind_speed * tenon::load_asset(world(), forecast)->strength_at(50);
        log_info("wind " + std::to_string(int(wind)) + " toward " + std::to_string(int(climate->wind_direction.x)));
    }
    void on_detach() override { log_info("was " + std::to_string(int(climate->mean_wind_speed))); }
};
TENON_COMPONENT(Vane, "Vane");
)";

TEST(WeatherExample, ItsAssetsHotReloadMoveAndWorkInAnExportedGame) {
    LiveProject live;
    const Scratch& folder = live.folder;
    std::filesystem::copy(source_folder() / "examples/weather", folder / "weather",
                          std::filesystem::copy_options::recursive);
    std::filesystem::rename(folder / "weather/samples", folder / "game");
    folder.write(
        "game/tenon.json",
        R"({"tenon": 1, "name": "Windy", "start_scene": "a.scene", "packages": [{"path": "../weather"}]})");
    folder.write("game/plugins/vane.cpp", weather_vane);
    folder.write("game/a.scene", scene_text(R"("1": {"name": "Vane", "components": {"Vane": {
        "climate": {"$asset": "coastal.data"}, "forecast": {"$asset": "storm.forecast"}}}})"));
    live.start(folder / "game").play_mode().play();
    live.workspace->play_mode().step();
    EXPECT_THAT(live.said(), AllOf(HasSubstr("1 data type (Climate) and 1 asset type (Forecast)"),
                                   HasSubstr("wind 27 toward 1"), Not(HasSubstr("error"))));

    // The new member moves the others, so old code that was given a new object would read 77.
    std::string header = replaced(folder.read("weather/src/weather/climate.hpp"), "{1, 0}", "{2, 0}");
    live.save(
        "weather/src/weather/climate.hpp",
        replaced(header, "    float mean_wind_speed", "    float first = 77;\n    float mean_wind_speed"));
    live.workspace->play_mode().step();
    EXPECT_THAT(live.said(),
                AllOf(HasSubstr("was 9"), HasSubstr("wind 27 toward 2"), Not(HasSubstr("was 77"))));
    live.workspace.reset();

    const Outcome moved = run_tenon(folder / "game", {"mv", "calm_morning.forecast", "parts/calm.forecast"});
    ASSERT_EQ(moved.exit_code, 0) << moved;
    const Outcome exported = run_tenon(folder / "game", {"export", "-o", folder / "out"});
    ASSERT_EQ(exported.exit_code, 0) << exported;
    std::filesystem::remove_all(folder / "game");
    const Outcome played =
        run_program({.program = folder / "out/windy", .arguments = {"--headless", "--frames", "1"}});
    EXPECT_THAT(played.output + played.errors, HasSubstr("wind 27 toward 2")) << played;
}

}  // namespace
}  // namespace tenon::testing
