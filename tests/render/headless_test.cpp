#include "assets/image.hpp"
#include "render/headless.hpp"
#include "render/stage.hpp"

#include <cstdlib>
#include <iostream>

namespace tenon::testing {
namespace {

using Screenshots = RenderStage;
using ::testing::HasSubstr;

TEST_F(Screenshots, ShowASceneFileThroughItsCamera) {
    load(R"("1": {"components": {"MeshRenderer": {"mesh": "sphere", "color": [1, 0, 0, 1]}}},
            "2": {"position": [0, 0, 2], "components": {"Camera": {"field_of_view": 40}}},
            "3": {"components": {"Light": {"type": "directional"}}})",
         "ball.scene");
    const Image image = must(capture_headless(world, models, {64, 48}));
    ASSERT_EQ(image.pixels.size(), 64U * 48U);
    EXPECT_GT(image.at(40, 24).r, 2 * image.at(40, 24).b);
    EXPECT_LT(image.at(0, 0).r, image.at(0, 0).b);
    EXPECT_EQ(log.text(), "");
}

TEST(Drivers, ARendererNeedsAContext) {
    EXPECT_THAT(error_of(Renderer::create()), HasSubstr("there is no OpenGL context"));
}

/// Drivers are chosen once per process, so this function must run in a new process.
[[noreturn]] void start_with(const char* variable, const char* value) {
    ::setenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json", 1);
    ::setenv(variable, value, 1);
    std::cerr << error_of(HeadlessContext::create());
    std::_Exit(0);
}

TEST(Drivers, AMissingOneIsNamedWithItsCure) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(start_with("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json"), ::testing::ExitedWithCode(0),
                "no OpenGL driver.*install");
}

TEST(Drivers, AnOldOneIsNamedWithItsCure) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(start_with("MESA_GL_VERSION_OVERRIDE", "3.3"), ::testing::ExitedWithCode(0),
                "too old.*4.1.*update");
}

}  // namespace
}  // namespace tenon::testing
