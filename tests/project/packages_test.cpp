#include "base/file.hpp"
#include "base/os/machine.hpp"
#include "project/code/loading.hpp"
#include "project/code/toolchain.hpp"
#include "project/templates/scaffolding.hpp"
#include "support/manual.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"

#include <tenon/physics_backend.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Packages : ::testing::Test {
    Project project(std::string_view packages = R"({"path": "../a"})") const {
        return must(
            Project::find(folder.write("game/tenon.json", concat("{\"packages\": [\n", packages, "]}"))));
    }

    void manifest(std::string_view name, std::string_view members) const {
        folder.write(concat(name, "/tenon-package.json"), concat(R"({"id": ")", name, "\",\n", members, "}"));
    }

    [[nodiscard]] std::string problems() const {
        std::string text;
        for (const Diagnostic& problem : PackageGraph::of(project()).source_problems) {
            text += to_string(problem) + '\n';
        }
        return text;
    }

    Scratch folder;
    RecordingLog log;
};

TEST_F(Packages, EachFaultNamesItsFileLineAndCause) {
    EXPECT_THAT(problems(), HasSubstr("game/tenon.json:2: error: there is no package folder"));
    folder.write("a/src/a.cpp", "");
    EXPECT_THAT(problems(), HasSubstr("is not a package, because it has no tenon-package.json"));
    for (const auto& [members, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("module": })", "a/tenon-package.json:2: error: "},
             {R"("module": "a b")", "a/tenon-package.json:2: error: 'module' names"},
             {R"("runtime_sources": 3)", ":2: error: 'runtime_sources' must be a folder or a list"},
             {R"("editor_sources": "nowhere")",
              ":2: error: 'editor_sources' names 'nowhere', which the package does not have"},
             {R"("runtime_sources": ["../game"])", "which is outside the package"},
             {R"("runtime_source": "src")", "did you mean 'runtime_sources'?"},
             {R"("dependencies": [])", "list those under 'packages'"},
             {R"("packages": [{"path": "../gone"}])",
              "a/tenon-package.json:2: error: there is no package folder"},
             {R"("packages": [{"path": "."}])", "in a loop: a needs a"}}) {
        manifest("a", members);
        EXPECT_THAT(problems(), HasSubstr(message)) << members;
    }
    manifest("a", R"("packages": [{"path": "../b"}])");
    manifest("b", R"("packages": [{"path": "../a"}])");
    EXPECT_THAT(
        problems(),
        HasSubstr(
            "b/tenon-package.json:2: error: the packages depend on each other in a loop: a needs b needs a"));
    manifest("b", R"("module": "a")");
    EXPECT_THAT(problems(), HasSubstr("has the same module"));
}

TEST_F(Packages, UseEachOtherAndOutsideLibrariesAndKeepEditorCodeFromTheGame) {
    // A diamond: the game uses a and b, and a uses b.
    manifest(
        "a",
        R"("runtime_sources": "src", "editor_sources": "src/editor", "packages": [{"path": "../b"}, {"id": "tenon.jolt"}])");
    manifest("b", R"("runtime_sources": ["sum.cpp"])");
    folder.write("b/include/sum.hpp", "int sum();");
    folder.write("b/sum.cpp", "#include <zlib.h>\nint sum() { return int(adler32(7, nullptr, 0)) + 41; }");
    folder.write("b/CMakeLists.txt",
                 "find_package(ZLIB REQUIRED)\ntarget_link_libraries(b PRIVATE ZLIB::ZLIB)");
    folder.write("a/src/a.cpp", "#include <tenon/tenon.hpp>\n#include \"sum.hpp\"\n"
                                "struct A : tenon::ComponentPlugin { int x = sum(); TENON_ATTRIBUTES(x) "
                                "};\nTENON_COMPONENT(A, \"A\");");
    folder.write(
        "a/src/editor/tool.cpp",
        "#include <tenon/tenon.hpp>\nstruct Tool : tenon::EditorMenuPlugin {};\nTENON_EDITOR_MENU(Tool);\n"
        "#ifndef TENON_EDITOR\n#error\n#endif");
    const Project game = project(R"({"path": "../a"}, {"path": "../b"})");

    const auto in_game = load_project_code(game, log);
    ASSERT_EQ(in_game->summary(), "1 component (A)") << log.text();
    EXPECT_EQ(in_game->schema().find("A")->value->initial["x"].as_int64(), 42);
    EXPECT_EQ(in_game->extensions(type_key<PhysicsBackendPlugin>).size(), 1);
    EXPECT_EQ(load_project_code(game, log, {.for_editor = true})->summary(),
              "1 component (A) and 1 menu (Tool)");
    EXPECT_THAT(folder.read("game/.tenon/build/compile_commands.json"), HasSubstr("sum.cpp"));
    EXPECT_EQ(log.text(), "");

    folder.write("game/plugins/again.cpp", "#include <tenon/tenon.hpp>\nnamespace mine { struct A : "
                                           "tenon::ComponentPlugin {};\nTENON_COMPONENT(A, \"A\"); }");
    std::ignore = load_project_code(game, log);
    EXPECT_THAT(log.text(), ::testing::AllOf(HasSubstr("the type name A is already taken"),
                                             HasSubstr("again.cpp:3"), HasSubstr("a.cpp:4")));
}

TEST_F(Packages, RegistrationsSurviveAnOptimisedDeadStrippedStaticLink) {
    folder.write("game/plugins/coin.cpp", "#include <tenon/tenon.hpp>\nstruct Coin : tenon::ComponentPlugin "
                                          "{};\nTENON_COMPONENT(Coin, \"Coin\");\n"
                                          "long unused() { return 0x64656465656e6e75; }");
    folder.write("game/main.cpp", R"(#include <tenon/registration.hpp>
#include <cstdio>
extern "C" const tenon::Module* tenon_module();
struct Printer : tenon::Registrar {
    void add_type(const tenon::PluginType& type) override { std::puts(std::string{type.name}.c_str()); }
} printer;
int main() {
    for (auto* entry = tenon_module()->registrations; entry != nullptr; entry = entry->previous) { entry->run(printer); }
})");
    folder.write("game/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.29)
project(Game CXX)
find_package(Tenon REQUIRED)
add_compile_options(-O2 -ffunction-sections -fdata-sections)
tenon_add_plugins(STATIC)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE plugins)
target_link_options(game PRIVATE LINKER:--gc-sections -s))");
    const Toolchain tools = must(Toolchain::of_engine(os::engine_folder()));
    for (const std::vector<std::string>& arguments :
         {std::vector<std::string>{"-G", "Ninja", "-B", "out", "--toolchain", tools.sdk / "toolchain.cmake"},
          {"--build", "out"}}) {
        const Outcome step =
            run_program({.program = tools.cmake, .arguments = arguments, .folder = folder / "game"});
        ASSERT_EQ(step.exit_code, 0) << step;
    }
    EXPECT_EQ(run_program({.program = folder / "game/out/game"}).output, "Coin\n");
    // The bytes of the number spell this word. A string would not work, because sanitizers keep every string.
    EXPECT_TRUE(folder.read("game/out/libplugins.a").contains("unneeded"));
    EXPECT_FALSE(folder.read("game/out/game").contains("unneeded"));
}

TEST_F(Packages, EachMisuseOfAMacroGetsOneErrorThatSaysWhatToDo) {
    const std::vector<std::pair<std::string, std::string>> misuses{
        {"struct A {};\nTENON_COMPONENT(A, \"A\");", "Derive the class publicly from tenon::ComponentPlugin"},
        {"class A : tenon::ComponentPlugin {};\nTENON_COMPONENT(A, \"A\");", "Derive the class publicly"},
        {"struct B; struct A : tenon::ComponentPlugin { static void describe(tenon::Description<B>&); "
         "};\nTENON_COMPONENT(A, \"A\");",
         "the Description of its own class"},
        {"struct A : tenon::EntityPlugin {};\nTENON_COMPONENT(A, \"A\");",
         "a tenon::EntityPlugin with TENON_KIND"},
        {"struct A : tenon::ComponentPlugin {};\nTENON_COMPONENT(A);",
         "takes the class and its place in the Add Component menu"},
        {"struct A : tenon::EntityPlugin {};\nTENON_KIND(A, \"A\");", "TENON_KIND takes the class alone"},
        {"struct A : tenon::EntityPlugin { A(int); };\nTENON_KIND(A);",
         "needs a public constructor without parameters"},
        {"struct A : tenon::EntityPlugin {\nTENON_KIND(A); };", "put this macro after the class"},
        {"struct A : tenon::EntityPlugin {\nint* p; TENON_ATTRIBUTES(p) };",
         "member 'p': This type cannot be an attribute"},
        {"#include <map>\nstruct A { int a; std::vector<std::map<float, int>> b; TENON_ATTRIBUTES(a, b) };",
         "member 'b': The key of a map attribute must be"},
        {"struct A : tenon::EntityPlugin { void describe(tenon::Description<A>&); };\nTENON_KIND(A);",
         "Make describe() static"},
        {"struct A {};\nTENON_EDITOR_MENU(A);", "derived publicly from tenon::EditorMenuPlugin"},
    };
    for (std::size_t index = 0; index < misuses.size(); ++index) {
        folder.write(concat("game/plugins/", index, ".cpp"),
                     "#include <tenon/tenon.hpp>\n" + misuses[index].first);
    }
    std::ignore = load_project_code(project(""), log);
    for (std::size_t index = 0; index < misuses.size(); ++index) {
        std::vector<Diagnostic> errors = log.diagnostics;
        std::erase_if(errors, [&](const Diagnostic& each) {
            return each.severity != Severity::error || each.file.stem() != concat(index);
        });
        ASSERT_EQ(errors.size(), 1) << index << '\n' << log.text();
        EXPECT_THAT(errors[0].message, HasSubstr(misuses[index].second));
        EXPECT_EQ(errors[0].line, 3);
        EXPECT_LT(errors[0].message.size(), 200);
    }
}

TEST_F(Packages, TheTemplatesWorkInAProjectThatHadNoCode) {
    const Project game = project("");
    const Registry engine;
    const Schema& built_in = engine.schema();
    EXPECT_EQ(must(create_plugin_source(game, PluginTemplate::component, "DoorOpener", built_in)),
              folder / "game/plugins/door_opener.cpp");
    must(create_plugin_source(game, PluginTemplate::kind, "Waypoint", built_in));
    must(create_plugin_source(game, PluginTemplate::menu, "Tidy", built_in));
    EXPECT_THAT(error_of(plan_plugin_source(game, PluginTemplate::component, "Tidy", built_in)),
                HasSubstr("the file plugins/tidy.cpp already exists"));
    EXPECT_THAT(error_of(plan_plugin_source(game, PluginTemplate::component, "Light", built_in)),
                HasSubstr("a type called Light already exists"));
    EXPECT_THAT(error_of(plan_plugin_source(game, PluginTemplate::component, "A; rm x", built_in)),
                HasSubstr("give a class name"));

    const auto registry = load_project_code(game, log, {.for_editor = true});
    EXPECT_EQ(registry->summary(), "1 component (DoorOpener), 1 kind (Waypoint) and 1 menu (Tidy)");
    EXPECT_EQ(registry->schema().find("DoorOpener")->menu_path, "Game/Door Opener");
    EXPECT_EQ(log.text(), "");
    EXPECT_THAT(folder.read("game/.clangd"), HasSubstr(".tenon/build"));
}

TEST_F(Packages, EveryListingOfTheGuidesCompilesAndRegisters) {
    int listings = 0;
    std::vector<std::string> pages{
        "components",   "attribute-types", "plugins",          "live-code",  "data-assets", "asset-types",
        "systems",      "functions",       "content",          "drawing",    "tasks",       "tweens",
        "wiring",       "testing",         "saved-games",      "shaders",    "cameras",     "effects",
        "level-design", "editor-tools",    "animation-graphs", "characters", "widgets",     "translation"};
    std::string packages =
        R"({"id": "tenon.characters"}, {"id": "tenon.effects"}, {"id": "tenon.level_tools"}, {"id": "tenon.ui"})";
    if (why_package_is_missing("tenon.navigation").empty()) {
        pages.emplace_back("navigation");
        packages += R"(, {"id": "tenon.navigation"})";
    }
    for (const std::string& page : pages) {
        for (const std::string& listing : manual_listings(concat(page, ".md"), "cpp")) {
            folder.write(concat("game/plugins/", page, ++listings, ".cpp"),
                         "#include <tenon/tenon.hpp>\n" + listing);
        }
    }
    // A game may have classes of its own with the names that tenon.hpp leaves out.
    folder.write(
        "game/plugins/own_names.cpp",
        "#include <tenon/tenon.hpp>\nusing namespace tenon;\n"
        "struct Curve {}; struct Gradient {}; struct Flags {};\n"
        "struct Own { Curve curve; Gradient gradient; Flags flags; };\n"
        "struct Model {}; struct View {}; struct Image {}; struct Bounds {}; struct Clip {};\n"
        "struct Material {}; struct Mesh {}; struct Result {}; struct Pose {}; struct Pixel {};\n"
        "struct Shader {}; struct Quad {};\n"
        "void use(Model, View, Image, Bounds, Clip, Material, Mesh, Result, Pose, Pixel, Shader, Quad);");
    EXPECT_THAT(load_project_code(project(packages), log, {.for_editor = true})->summary(),
                HasSubstr("1 menu"));
    EXPECT_EQ(log.text(), "");
    EXPECT_GE(listings, 11);
}

}  // namespace
}  // namespace tenon::testing
