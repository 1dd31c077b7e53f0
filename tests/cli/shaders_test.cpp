// Shaders get what other files have: check, refs and mv.
#include "base/file.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct ShaderFiles : ::testing::Test {
    ShaderFiles() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"}})");
        folder.write("looks/noise.glsl", "float noise() { return 0.5; }\n");
        folder.write("looks/rock.shader",
                     "#include \"noise.glsl\"\nuniform float wetness;\n"
                     "void surface(inout Surface s) { s.roughness = noise() * wetness; }\n");
        write_material(R"("wetness": 0.5)");
        folder.write(
            "main.scene",
            scene_text(
                R"("1": {"components": {"MeshRenderer": {"material": {"$asset": "rock.material"}}}})"));
        EXPECT_EQ(tenon({"check", "--fix"}).exit_code, 0);
    }

    void write_material(std::string_view parameters) const {
        folder.write("rock.material",
                     concat(R"({"tenon": 1, "material": {"shader": {"$asset": "looks/rock.shader"},
            "parameters": {)",
                            parameters, "}}}"));
    }

    [[nodiscard]] Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    [[nodiscard]] std::string problems() const {
        const Outcome outcome = tenon({"check", "--strict"});
        return outcome.exit_code == 0 ? "" : outcome.output + outcome.errors;
    }

    Scratch folder;
};

TEST_F(ShaderFiles, CheckNamesTheFileAndLineOfAMistake) {
    EXPECT_EQ(problems(), "");
    folder.write("looks/noise.glsl", "float noise() {\n    return vec2(0.5);\n}\n");
    EXPECT_THAT(problems(), HasSubstr("looks/noise.glsl:2"));
    std::filesystem::remove(folder / "looks/noise.glsl");
    EXPECT_THAT(problems(), AllOf(HasSubstr("looks/rock.shader:1"), HasSubstr("noise.glsl")));
}

TEST_F(ShaderFiles, CheckFindsAParameterThatTheShaderDoesNotHave) {
    write_material(R"("wetnes": 0.5)");
    EXPECT_THAT(problems(), AllOf(HasSubstr("rock.material"), HasSubstr("did you mean 'wetness'")));
    write_material(R"("wetness": [1, 2])");
    EXPECT_THAT(problems(), HasSubstr("float"));
}

TEST_F(ShaderFiles, CheckFindsMaterialsParametersAndCamerasThatCanHaveNoEffect) {
    folder.write("grey.shader", "void post_process(inout vec3 color, vec2 uv) { color = color.ggg; }");
    folder.write("grey.material", R"({"tenon": 1, "material": {"shader": {"$asset": "grey.shader"}}})");
    folder.write("main.scene", scene_text(R"(
        "1": {"components": {"MeshRenderer": {"material": {"$asset": "grey.material"}}}},
        "2": {"components": {"MeshRenderer": {"material": {"$asset": "rock.material"},
            "shader_parameters": {"metallic": 1, "wetness": 1, "wetnes": 1}}}},
        "3": {"components": {"Camera": {"output": "texture", "post_effects": [{"material": {"$asset": "rock.material"}},
            {"material": {"$asset": "grey.material"}, "parameters": {"key": 0}}]}}})"));
    std::ignore = tenon({"check", "--fix"});
    EXPECT_THAT(problems(),
                AllOf(HasSubstr("'grey.material' is a full-screen effect"),
                      HasSubstr("did you mean 'wetness'"),
                      HasSubstr("'rock.material' cannot be a post effect"), HasSubstr("no uniform 'key'"),
                      HasSubstr("has no render_texture"), HasSubstr("0 errors, 5 warnings")));
}

TEST_F(ShaderFiles, TheTemplatesCompile) {
    std::filesystem::copy(source_folder() / "templates/shaders", folder / "templates");
    EXPECT_EQ(problems(), "");
}

TEST_F(ShaderFiles, RefsAndMoveFollowMaterialsAndIncludes) {
    EXPECT_THAT(tenon({"refs", "looks/rock.shader"}).output, HasSubstr("rock.material"));
    EXPECT_THAT(tenon({"refs", "looks/noise.glsl"}).output, HasSubstr("looks/rock.shader"));
    EXPECT_EQ(tenon({"mv", "looks/rock.shader", "stone.shader"}).exit_code, 0);
    EXPECT_THAT(folder.read("rock.material"), HasSubstr("stone.shader"));
    EXPECT_EQ(problems(), "");
    EXPECT_EQ(tenon({"mv", "looks/noise.glsl", "looks/random.glsl"}).exit_code, 0);
    EXPECT_THAT(folder.read("stone.shader"), HasSubstr("#include \"looks/random.glsl\"\n"));
    EXPECT_EQ(problems(), "");

    // A line that is typed afterwards means what it says.
    folder.write("noise.glsl", "float grain() { return 1.0; }\n");
    folder.write("stone.shader", "#include \"noise.glsl\"\nuniform float wetness;\n"
                                 "void surface(inout Surface s) { s.roughness = grain() * wetness; }\n");
    EXPECT_EQ(problems(), "");
}

}  // namespace
}  // namespace tenon::testing
