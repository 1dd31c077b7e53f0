// Tests `tenon script` from the command line.
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <gmock/gmock.h>

#include <map>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class ScriptCommand : public ::testing::Test {
protected:
    ScriptCommand() {
        folder.write("tenon.json", R"({"tenon": 1, "packages": [{"id": "tenon.lua"}]})");
        folder.write(
            "door.lua",
            R"(tenon.component { name = "Door", attributes = { { "speed", 1 }, { "key", type = "asset" } } })");
        folder.write(
            "old.scene",
            scene_text(
                R"("1": {"name": "Lamp", "components": {"Light": {"range": 3}, "Unknown": {"kept": 1}}})"));
    }

    Outcome run(std::string_view code, std::vector<std::string> more = {}) {
        folder.write("tools/edit.lua",
                     std::string{"local project, world = tenon.project, tenon.world\n"} + std::string{code});
        more.insert(more.begin(), {"script", "tools/edit.lua"});
        return run_tenon(folder.path(), more);
    }

    [[nodiscard]] std::map<std::string, std::string> assets() const {
        std::map<std::string, std::string> files;
        for (const auto& entry : std::filesystem::directory_iterator{folder.path()}) {
            if (entry.is_regular_file()) {
                files[entry.path().filename()] = folder.read(entry.path().filename().native());
            }
        }
        return files;
    }

    static constexpr std::string_view prefab_work = R"(
        project.create_scene("new.scene")
        local door = world.create("Door")
        door:add("Door", { key = "door.lua" })
        world.create("Knob", { parent = door })
        door = project.create_prefab(door, "door.prefab")
        local other = project.duplicate(door)
        other:get("Door").speed = 5
        project.apply(other)
        other:find("Knob").scale = vec3(2)
        project.create_prefab(other, "big.prefab")
        project.switch_prefab(door, "big.prefab")
        door:get("Door").speed = 9
        project.revert(door)
        print(door:get("Door").speed, door:find("Knob").scale, project.prefab_of(door).path)
        project.unpack(door, true)
        print(project.prefab_of(door))
        project.open("old.scene")
        world.find("Lamp"):get("Light").range = tonumber(arg[1] or 4)
    )";

    Scratch folder;
};

TEST_F(ScriptCommand, EditsScenesAndRunsThePrefabCommands) {
    const Outcome outcome = run(prefab_work, {"8"});
    EXPECT_EQ(outcome.output, "5\tvec3(2, 2, 2)\tbig.prefab\nnil\nSaved big.prefab\nSaved "
                              "door.lua.meta\nSaved door.prefab\nSaved new.scene\nSaved old.scene\n")
        << outcome;
    EXPECT_THAT(folder.read("door.prefab"),
                AllOf(HasSubstr("\"speed\": 5"), HasSubstr(R"({"$asset": "door.lua", "id": ")")));
    EXPECT_THAT(folder.read("big.prefab"), HasSubstr("door.prefab"));
    EXPECT_THAT(folder.read("old.scene"),
                AllOf(HasSubstr("\"range\": 8"), HasSubstr("\"kept\": 1"), Not(HasSubstr("intensity"))));
}

TEST_F(ScriptCommand, AFailureOrADryRunSavesNothing) {
    const auto before = assets();
    for (const auto& [ending, complaint] : std::initializer_list<std::pair<const char*, const char*>>{
             {"error('no')", "tools/edit.lua:21: error: no"},
             {"world.spawn('none.prefab')", "none.prefab"},
             {"project.create_scene('../out.scene')", "within the project"},
             {"project.unpack(world.find('Lamp'))", "tools/edit.lua:21: error: "},
             {"world.find('Lamp'):add('Door', { key = 'none.png' })", "none.png"},
             {"world.find('Lamp'):call('No.Such')", "there were errors"},
         }) {
        const Outcome outcome = run(std::string{prefab_work} + ending);
        EXPECT_EQ(outcome.exit_code, 1);
        EXPECT_THAT(outcome.errors,
                    AllOf(HasSubstr(complaint), HasSubstr("nothing was saved"), Not(HasSubstr("drafts"))));
        EXPECT_EQ(assets(), before);
    }
    EXPECT_THAT(run(prefab_work, {"--dry-run"}).output, HasSubstr("Would save old.scene"));
    EXPECT_THAT(run("world.create('Lost')").errors, HasSubstr("no scene open"));
    EXPECT_EQ(assets(), before);
}

TEST_F(ScriptCommand, ASeedMakesAGeneratedLevelRepeat) {
    constexpr std::string_view code =
        "project.create_scene('new.scene') world.create('Tree ' .. math.random(1000000))";
    EXPECT_EQ(run(code, {"--seed", "3"}).output, "Saved new.scene\n");
    EXPECT_EQ(run(code, {"--seed", "3"}).output, "");
    EXPECT_EQ(run(code, {"--seed", "4"}).output, "Saved new.scene\n");
}

TEST_F(ScriptCommand, EditingOneItemOfAListKeepsWhatIsFaultyOrUnknownInTheOthers) {
    folder.write(
        "path.lua",
        R"(tenon.component { name = "Path", attributes = { { "waits", type = "number", list = true } } })");
    folder.write("old.scene", scene_text(R"("1": {"name": "A", "components": {"Path": {"waits": [1, "2.5"]},
        "Animator": {"events": [{"name": "step", "time": 1, "volume": 0.7}]}}})"));
    run(R"(project.open("old.scene")
        local a = world.find("A")
        a:get("Path").waits[3] = 4
        a:get("Animator").events[1].time = 2)");
    EXPECT_THAT(folder.read("old.scene"),
                AllOf(HasSubstr(R"([1, "2.5", 4])"), HasSubstr(R"("time": 2)"), HasSubstr("volume")));
}

TEST_F(ScriptCommand, SeveralAtOnceLoseNoEdit) {
    folder.write("tools/add.lua", R"(tenon.project.open("old.scene") tenon.world.create(arg[1]))");
    const std::array names{"First", "Second", "Third", "Fourth"};
    std::vector<os::Process> running;
    running.reserve(names.size());
    for (const char* name : names) {
        running.push_back(must(os::Process::start({.program = built_program("tenon"),
                                                   .arguments = {"script", "tools/add.lua", name},
                                                   .folder = folder.path()})));
    }
    for (os::Process& process : running) {
        EXPECT_EQ(wait_for_exit(process), 0) << process.errors();
    }
    for (const char* name : names) {
        EXPECT_THAT(folder.read("old.scene"), HasSubstr(name));
    }
}

}  // namespace
}  // namespace tenon::testing
