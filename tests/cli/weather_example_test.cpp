// Tests the weather example as an external package, in the editor's workspace and in an exported game.
#include "authoring/plugins/live_project.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/replaced.hpp"

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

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

/// Every frame, this script logs the result of the system's function, and whether the wind has moved the
/// kite.
constexpr std::string_view kite_script = R"(local Kite = tenon.component { name = "Kite" }
tenon.system { name = "Log", after = { "Weather" } }  -- Scripts load before the C++ is built.
function Kite:on_late_update()
    local weather = tenon.service("Weather")
    local wind = weather:wind_at(vec3(0, 0, 0))
    print(("Lua: wind %.0f, blown %s"):format(wind.x, self.entity.position.x > 0))
end
)";

TEST(WeatherExample, HotReloadsFollowsMovesAndWorksInAnExportedGame) {
    LiveProject live;
    const Scratch& folder = live.folder;
    std::filesystem::copy(source_folder() / "examples/weather", folder / "weather",
                          std::filesystem::copy_options::recursive);
    std::filesystem::rename(folder / "weather/samples", folder / "game");
    folder.write(
        "game/tenon.json",
        R"({"tenon": 1, "name": "Windy", "start_scene": "a.scene", "packages": [{"path": "../weather"},
            {"id": "tenon.jolt"}, {"id": "tenon.lua"}], "settings": {"systems": {"Weather": {
            "climate": {"$asset": "steady.data"}}}}})");
    folder.write("game/steady.data", R"({"tenon": 1, "id": "5", "type": "Climate",
        "values": {"mean_wind_speed": 12, "gustiness": 0}})");
    folder.write("game/kite.lua", kite_script);
    folder.write("game/plugins/vane.cpp", weather_vane);
    folder.write("game/a.scene", scene_text(R"("1": {"name": "Vane", "components": {"Vane": {
        "climate": {"$asset": "coastal.data"}, "forecast": {"$asset": "storm.forecast"}}}},
        "2": {"name": "Kite", "components": {"Kite": {}, "Sail": {}, "RigidBody": {}, "Collider": {}}})"));
    live.start(folder / "game").play_mode().play();
    live.workspace->play_mode().step();
    EXPECT_THAT(
        live.said(),
        AllOf(HasSubstr("1 data type (Climate), 1 asset type (Forecast) and 2 systems (Log, Weather)"),
              HasSubstr("wind 27 toward 1"), HasSubstr("Lua: wind 12, "), Not(HasSubstr("error"))));

    // The new member shifts the other members, so old code that was given a new object would read 77.
    std::string header = replaced(folder.read("weather/src/weather/climate.hpp"), "{1, 0}", "{2, 0}");
    live.save(
        "weather/src/weather/climate.hpp",
        replaced(header, "    float mean_wind_speed", "    float first = 77;\n    float mean_wind_speed"));
    live.workspace->play_mode().step();
    EXPECT_THAT(live.said(),
                AllOf(HasSubstr("was 9"), HasSubstr("wind 27 toward 2"), Not(HasSubstr("was 77"))));

    live.save("weather/src/weather/weather.cpp", replaced(folder.read("weather/src/weather/weather.cpp"),
                                                          "return direction *", "return 2.0F * direction *"));
    live.workspace->play_mode().step();
    EXPECT_THAT(live.said(), AllOf(HasSubstr("Lua: wind 24, blown true"), Not(HasSubstr("error"))));
    live.workspace.reset();

    EXPECT_THAT(run_tenon(folder / "game", {"refs", "steady.data"}).output,
                HasSubstr("tenon.json:3: Weather.climate"));
    ASSERT_EQ(run_tenon(folder / "game", {"mv", "steady.data", "parts/steady.data"}).exit_code, 0);

    const Outcome moved = run_tenon(folder / "game", {"mv", "calm_morning.forecast", "parts/calm.forecast"});
    ASSERT_EQ(moved.exit_code, 0) << moved;
    const Outcome exported = run_tenon(folder / "game", {"export", "-o", folder / "out"});
    ASSERT_EQ(exported.exit_code, 0) << exported;
    std::filesystem::remove_all(folder / "game");
    const Outcome played =
        run_program({.program = folder / "out/windy", .arguments = {"--headless", "--frames", "3"}});
    EXPECT_THAT(played.output + played.errors,
                AllOf(HasSubstr("wind 27 toward 2"), HasSubstr("Lua: wind 24, blown true")))
        << played;
}

}  // namespace
}  // namespace tenon::testing
