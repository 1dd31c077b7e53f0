// These tests really compile and load libraries. They share sources where possible, so that most compiles are
// ccache hits.
#include "base/os/folder_watcher.hpp"
#include "document/json/json.hpp"
#include "project/code/reloader.hpp"
#include "support/test_world.hpp"
#include "support/waiting.hpp"

#include <tenon/physics_backend.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

constexpr std::string_view spinner = R"(#include <tenon/tenon.hpp>

class Spinner : public tenon::ComponentPlugin {
public:
    float speed = 90;  // degrees a second
    tenon::EntityRef target;
    TENON_ATTRIBUTES(speed, target)

    void on_update(float dt) override { transform().rotate({0, speed * dt, 0}); }
};
TENON_COMPONENT(Spinner, "Game/Motion/Spinner");
)";

/// A version with a different layout and behaviour. Its inline static variable shows which revision is
/// running.
std::string climber(int revision) {
    return concat(R"(#include <tenon/tenon.hpp>
inline int& revision() { static int number = )",
                  revision, R"(; return number; }
struct Spinner : tenon::ComponentPlugin {
    std::string added = "new";
    float speed = 1;
    TENON_ATTRIBUTES(added, speed)
    void on_update(float) override {
        thread_local std::string with_destructor(100, 'x');
        transform().set_position({0, speed, revision()});
    }
};
TENON_COMPONENT(Spinner, "Game/Motion/Spinner");
)");
}

/// A minimal project that has only tenon.json and plugins/.
class Reloading : public ::testing::Test {
protected:
    void save(std::string_view source) {
        folder.write("plugins/spinner.cpp", source);
        reloader.files_changed(watcher.take_changes());
    }

    std::shared_ptr<const Registry> reload(std::string_view source) {
        save(source);
        return reloader.wait();
    }

    /// Returns the errors for a source file that must not replace the running code.
    std::string refusal_of(std::string_view source) {
        const auto before = reloader.registry();
        log.diagnostics.clear();
        EXPECT_EQ(reload(source), nullptr);
        EXPECT_EQ(reloader.state(), Reloader::State::failed);
        EXPECT_EQ(reloader.registry(), before);
        return log.text();
    }

    /// Returns the revision of the loaded code, which is the number that was passed to climber().
    float running_revision() {
        TestWorld test{reloader.registry()};
        test.world.start();
        const Entity entity = test.load(R"("1": {"components": {"Spinner": {}}})").find(Id{1});
        test.run_frames(1);
        return entity.transform().position().z;
    }

    Scratch folder;
    RecordingLog log;
    Project project = must(Project::find(folder.write("tenon.json", R"({"tenon": 1})")));
    os::FolderWatcher watcher = must(os::FolderWatcher::start(folder.path()));
    Reloader reloader{project, log};
};

TEST(FirstBuild, ScriptsWaitForItOnlyIfOneRunsInEditModeAndLoadEvenIfItFails) {
    for (const std::string_view in_edit_mode : {"true", "false"}) {
        const Scratch folder;
        RecordingLog log;
        folder.write("plugins/broken.cpp", "#error broken");
        folder.write("a.lua",
                     concat("tenon.component { name = 'Early', runs_in_edit_mode = ", in_edit_mode, " }"));
        Reloader reloader{
            must(Project::find(folder.write("tenon.json", R"({"packages": [{"id": "tenon.lua"}]})"))), log};
        EXPECT_EQ(reloader.registry()->schema().find("Early") == nullptr, in_edit_mode == "true");
        reloader.wait();
        EXPECT_NE(reloader.registry()->schema().find("Early"), nullptr);
    }
}

TEST_F(Reloading, NewCodeTakesOverARunningWorldWithItsValues) {
    ASSERT_NE(reload(spinner), nullptr) << log.text();
    EXPECT_EQ(reloader.registry()->schema().find("Spinner")->source_file, "plugins/spinner.cpp");

    TestWorld test{reloader.registry()};
    test.world.start();
    const Entity entity = test.load(R"("1": {"components": {"Spinner": {"speed": 30}}})").find(Id{1});
    test.run_frames(60);
    EXPECT_NEAR(entity.transform().euler_angles().y, 30, 0.01);

    for (const int revision : {1, 2}) {
        ASSERT_NE(reload(climber(revision)), nullptr) << log.text();
        test.world.set_registry(reloader.registry());
        test.run_frames(10);
        EXPECT_EQ(entity.transform().position(), Vec3(0, 30, revision));
    }
    EXPECT_NEAR(entity.transform().euler_angles().y, 30, 0.01);
    EXPECT_EQ(log.text() + test.log.text(), "");
}

TEST_F(Reloading, ATaskNamesTheLineOfAFaultAndNeverResumesInReplacedCode) {
    const auto source = [](int revision) {
        return concat(R"(#include <tenon/tenon.hpp>
struct Spinner : tenon::ComponentPlugin {
    int fault = 0;
    TENON_ATTRIBUTES(fault)
    static tenon::Task rename(tenon::Entity entity) {
        co_await tenon::wait(1);
        entity.set_name("Revision )",
                      revision, R"(");
    }
    tenon::Task fail() {
        co_await tenon::wait(0.1F);
        if (fault == 1) { log_info(std::vector<std::string>{}.at(0)); }
        if (fault == 2) { *static_cast<volatile int*>(nullptr) = 1; }
    }
    void on_start() override {
        if (!reloading()) { start(fail()); }
        if (auto* light = entity().get<tenon::Light>(); light && !reloading()) { light->start(rename(entity())); }
    }
};
TENON_COMPONENT(Spinner, "Spinner");
)");
    };
    ASSERT_NE(reload(source(1)), nullptr) << log.text();
    TestWorld test{reloader.registry()};
    test.world.start();
    const Scene scene = test.load(R"("1": {"name": "Lamp", "components": {"Light": {}, "Spinner": {}}},
        "2": {"components": {"Spinner": {"fault": 1}}}, "3": {"components": {"Spinner": {"fault": 2}}})");
    test.world.run_timers(0.5F);
    EXPECT_THAT(test.log.text(), HasSubstr("plugins/spinner.cpp:11: error: "));
    EXPECT_THAT(test.log.text(), HasSubstr("plugins/spinner.cpp:12: error: "));

    ASSERT_NE(reload(source(2)), nullptr) << log.text();
    test.world.set_registry(reloader.registry());
    test.world.run_timers(1);
    EXPECT_EQ(scene.find(Id{1}).name(), "Lamp");
    EXPECT_THAT(test.log.text(),
                HasSubstr("the hot reload ended a task that waited at plugins/spinner.cpp:6"));

    const Scene later = test.load(R"("1": {"components": {"Light": {}, "Spinner": {}}})", "later.scene");
    test.world.run_timers(1);
    EXPECT_EQ(later.find(Id{1}).name(), "Revision 2");
}

TEST_F(Reloading, EachFailureKeepsTheOldCodeAndSaysWhy) {
    ASSERT_NE(reload(climber(1)), nullptr) << log.text();

    EXPECT_THAT(refusal_of("\nint speed = sped;"),
                HasSubstr("plugins/spinner.cpp:2: error: 'sped' was not declared"));
    EXPECT_THAT(refusal_of("\nint missing();\nint value = missing();"),
                HasSubstr("plugins/spinner.cpp:2: error: 'missing()' is used but never defined"));
    EXPECT_THAT(
        refusal_of(
            "#include <tenon/tenon.hpp>\n#include <stdexcept>\n"
            "struct Spinner : tenon::ComponentPlugin { Spinner() { throw std::runtime_error{\"no\"}; } };\n"
            "TENON_COMPONENT(Spinner, \"Spinner\");"),
        AllOf(HasSubstr(concat(folder.path().native(), "/plugins/spinner.cpp:4: error: ")),
              HasSubstr("Spinner")));
    EXPECT_EQ(running_revision(), 1);

    EXPECT_NE(reload(climber(2)), nullptr);
    EXPECT_EQ(reloader.state(), Reloader::State::idle);
    EXPECT_EQ(running_revision(), 2);
}

TEST_F(Reloading, ATruncatedLibraryIsRefusedAndThenLinkedAnew) {
    ASSERT_NE(reload(climber(1)), nullptr) << log.text();
    const fs::path library = folder / ".tenon/build/libplugins.so";
    fs::resize_file(library, fs::file_size(library) / 2);

    reloader.sources_changed();
    EXPECT_EQ(reloader.wait(), nullptr);
    EXPECT_THAT(log.text(), HasSubstr("truncated"));

    reloader.sources_changed();
    EXPECT_NE(reloader.wait(), nullptr);
}

TEST_F(Reloading, ALibraryThatDoesNotFitThisEngineIsRefused) {
    folder.write("CMakeLists.txt", "cmake_minimum_required(VERSION 3.29)\nproject(Game CXX)\n"
                                   "add_library(plugins MODULE plugins/spinner.cpp)");
    EXPECT_THAT(
        refusal_of(R"(extern "C" const int* tenon_module() { static int version = 999; return &version; })"),
        HasSubstr("built for version 999 of the plugin API"));
    EXPECT_THAT(refusal_of("int missing(int); int call() { return missing(1); }"),
                HasSubstr("undefined symbol: missing(int)"));
    EXPECT_THAT(refusal_of(""), HasSubstr("not a Tenon plugin"));
}

TEST_F(Reloading, AFaultInCMakeListsIsGivenItsLineAndCanBeMended) {
    const std::string start =
        "cmake_minimum_required(VERSION 3.29)\nproject(Game CXX)\nfind_package(Tenon)\n";
    folder.write("CMakeLists.txt", start + "tenon_add_plugin()");
    EXPECT_THAT(refusal_of(spinner), HasSubstr("CMakeLists.txt:4: error: Unknown CMake command"));
    folder.write("CMakeLists.txt", start);
    EXPECT_THAT(refusal_of(spinner), HasSubstr("add the line 'tenon_add_plugins()'"));
    folder.write("CMakeLists.txt", start + "tenon_add_plugins()");
    EXPECT_NE(reload(spinner), nullptr) << log.text();
}

TEST_F(Reloading, OfFiveQuickSavesTheLastWins) {
    save(climber(2));
    save("not C++");
    ASSERT_TRUE(wait_until([&] { return reloader.poll() != nullptr || reloader.progress().total > 0; }));
    ASSERT_EQ(reloader.state(), Reloader::State::building);
    save(spinner);
    fs::remove(folder / "plugins/spinner.cpp");
    save(climber(2));
    save(climber(1));

    EXPECT_NE(reloader.wait(), nullptr);
    EXPECT_EQ(running_revision(), 1);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Reloading, ABackupThatIsMovedBackIsCompiledThoughItIsOlder) {
    const fs::path backup = folder.write("backup.txt", climber(1));
    ASSERT_NE(reload(climber(2)), nullptr) << log.text();
    fs::rename(backup, folder / "plugins/spinner.cpp");
    reloader.files_changed(watcher.take_changes());
    EXPECT_NE(reloader.wait(), nullptr);
    EXPECT_EQ(running_revision(), 1);
}

TEST_F(Reloading, AChangedHeaderIsFollowed) {
    folder.write("plugins/my types/climber.hpp", climber(1));
    ASSERT_NE(reload(R"(#include "my types/climber.hpp")"), nullptr) << log.text();
    folder.write("plugins/my types/climber.hpp", climber(2));
    reloader.files_changed(watcher.take_changes());
    EXPECT_NE(reloader.wait(), nullptr);
    EXPECT_EQ(running_revision(), 2);
}

TEST_F(Reloading, OnlyChangedCodeGivesANewRegistry) {
    ASSERT_NE(reload(spinner), nullptr) << log.text();

    folder.write("level.scene", "");
    reloader.files_changed(watcher.take_changes());
    EXPECT_EQ(reloader.state(), Reloader::State::idle);

    folder.write("plugins/notes.txt", "");
    reloader.files_changed(watcher.take_changes());
    EXPECT_EQ(reloader.wait(), nullptr);

    fs::remove_all(folder / "plugins");
    reloader.files_changed(watcher.take_changes());
    EXPECT_NE(reloader.wait(), nullptr);
    EXPECT_EQ(reloader.registry()->find("Spinner"), nullptr);
}

TEST_F(Reloading, WithNoSourcesNothingIsBuilt) {
    EXPECT_EQ(reloader.poll(), nullptr);
    EXPECT_EQ(reloader.state(), Reloader::State::idle);
    EXPECT_FALSE(exists(folder / ".tenon"));
}

TEST_F(Reloading, ThePackagesFollowTheProjectFile) {
    const auto list = [&](std::string_view id) {
        folder.write("tenon.json", concat(R"({"tenon": 1, "packages": [{"id": ")", id, R"("}]})"));
        reloader.files_changed(watcher.take_changes());
        return reloader.wait();
    };
    ASSERT_NE(list("tenon.jolt"), nullptr) << log.text();
    EXPECT_EQ(list("tenon.jlot"), nullptr);
    EXPECT_THAT(log.text(), HasSubstr("did you mean 'tenon.jolt'?"));
    EXPECT_EQ(reloader.registry()->extensions(type_key<PhysicsBackendPlugin>).size(), 1);
}

}  // namespace
}  // namespace tenon::testing
