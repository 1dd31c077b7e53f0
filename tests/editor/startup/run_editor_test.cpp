// Tests the editor's executable, in cases where it cannot start or must restart.
#include "editor/support/virtual_display.hpp"
#include "support/programs.hpp"
#include "support/scratch.hpp"
#include "support/waiting.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

class EditorStart : public ::testing::Test {
protected:
    void SetUp() override { folder.write("tenon.json", R"({"tenon": 1})"); }

    /// Runs the editor, and returns the error that it printed before it exited.
    std::string refusal(decltype(os::ProcessSettings::environment) environment = {}) {
        const Outcome outcome = run_program({.program = built_program("tenon-editor"),
                                             .arguments = {folder.path()},
                                             .folder = folder.path(),
                                             .environment = std::move(environment)});
        EXPECT_EQ(outcome.exit_code, 1) << outcome;
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome;
        return outcome.errors;
    }

    Scratch folder;
};

TEST_F(EditorStart, ForAFolderThatIsNoProjectItSaysHowToMakeOne) {
    std::filesystem::remove(folder / "tenon.json");
    EXPECT_THAT(refusal(), AllOf(HasSubstr("no tenon.json"), HasSubstr("tenon new")));
}

TEST_F(EditorStart, WithNoDisplayItSuggestsPlayingHeadless) {
    EXPECT_THAT(refusal({{"DISPLAY", std::nullopt}}),
                AllOf(HasSubstr("neither DISPLAY nor WAYLAND_DISPLAY is set"), HasSubstr("--headless")));
}

TEST_F(EditorStart, ADisplayThatCannotBeReachedIsNamed) {
    EXPECT_THAT(refusal({{"DISPLAY", "nonsense"}}), HasSubstr("cannot connect to the display 'nonsense'"));
}

TEST_F(EditorStart, ADisplayWithoutOpenGlAsksForADriver) {
    const VirtualDisplay display{{"-extension", "GLX"}};
    EXPECT_THAT(refusal({{"DISPLAY", display.name()}, {"__EGL_VENDOR_LIBRARY_DIRS", folder.path()}}),
                AllOf(HasSubstr("OpenGL 4.1"), HasSubstr("Mesa")));
}

TEST_F(EditorStart, ADriverThatIsTooOldAsksForANewerOne) {
    EXPECT_THAT(refusal({{"MESA_GL_VERSION_OVERRIDE", "3.3"}}),
                AllOf(HasSubstr("OpenGL 4.1"), HasSubstr("driver")));
}

TEST_F(EditorStart, AFaultThatCannotBeSurvivedRestartsItAndIsNamed) {
    folder.write("tenon.json", R"({"tenon": 1, "start_scene": "a.scene"})");
    folder.write("a.scene",
                 R"({"tenon": 1, "entities": {"1": {"name": "A", "components": {"Quitter": {}}}}})");
    folder.write("plugins/quitter.cpp", R"(#include <tenon/tenon.hpp>
        struct Quitter : tenon::ComponentPlugin { void on_attach() override { std::exit(0); } };
        TENON_COMPONENT(Quitter, "Quitter");)");
    os::Process editor =
        must(os::Process::start({.program = built_program("tenon-editor"), .arguments = {folder.path()}}));
    ASSERT_TRUE(wait_until([&] { return editor.poll(50) || editor.errors().contains("plugins are off"); }));
    EXPECT_EQ(editor.exit_code(), std::nullopt);
    EXPECT_THAT(editor.errors(),
                ::testing::ContainsRegex(
                    "'A': Quitter called exit.* so the editor restarted; your work was recovered"));
}

}  // namespace
}  // namespace tenon::testing
