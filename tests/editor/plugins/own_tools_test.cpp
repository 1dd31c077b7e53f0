// The tool, the panel and the handles of the manual, as a project's own code in the real window.
#include "document/codec.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"
#include "support/manual.hpp"
#include "support/replaced.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

class OwnTools : public EditorTest {
protected:
    void wait_for_code(std::size_t tools) {
        ASSERT_TRUE(eventually([&] {
            return context().plugin_menus().instances(MenuType::Role::tool).size() == tools &&
                   workspace().code().reloader().state() == Reloader::State::idle;
        })) << log.text();
        settle();
    }

    editor::SceneView& view() { return find_in<editor::SceneView>("scene"); }
    Spot at(const Vec3& point) { return {view(), position_in(view(), point).value()}; }
    std::size_t meshes() { return workspace().world().entities_with<MeshRenderer>().size(); }
};

TEST_F(OwnTools, TheyWorkAndReloadAndAFaultLosesNothing) {
    const std::string source =
        "#include <tenon/tenon.hpp>\n" + join_text(manual_listings("editor-tools.md", "cpp"), "\n");
    folder.write("plugins/tools.cpp", source);
    open_scene(R"({"1": {"position": [0, 6, 6], "rotation": [-45, 0, 0], "components": {"Camera": {}}},
        "2": {"name": "Sun", "position": [0, 90, 0], "components": {"Light": {"intensity": 3}}},
        "3": {"name": "Gust", "components": {"WindZone": {}}}})");
    wait_for_code(1);

    context().actions().run("plugin.panel.LampPanel");
    click(find("panel.LampPanel:Dim All"));
    EXPECT_EQ(entity("Sun").read<Light>()->intensity, 1.5F);
    press("Ctrl+Z");
    EXPECT_EQ(entity("Sun").read<Light>()->intensity, 3);

    select("Gust");
    view().setFocus();
    press("T");
    drag(at({0, 0, -1}), at({1, 0, 0}));
    const Value wind = live_fields(entity("Gust"))["components"]["WindZone"]["wind"];
    EXPECT_LT(glm::distance(decode_vec3(wind).value(), Vec3{5, 0, 0}), 1);

    press("J");
    press("U");
    drag(at({0, 0, 1}), at({2, 0, 1}));
    EXPECT_GT(meshes(), 1U);
    EXPECT_EQ(entity("Post").transform().position(), Vec3(0, 0.75, 1));
    press("Ctrl+Z");
    EXPECT_EQ(meshes(), 0U);
    EXPECT_EQ(log.errors(), 0U) << log.text();

    // The tool stays active through a reload, and keeps its setting.
    folder.write("plugins/tools.cpp",
                 replaced(replaced(source, R"("Post")", R"("Pole")"), "if (aim_ != before) {",
                          R"(if (aim_ != before) { throw std::runtime_error{"a broken tool"};)") +
                     "struct Second : tenon::EditorToolPlugin { tenon::ToolInfo info() override { return "
                     "{\"Second\"}; } };"
                     "TENON_EDITOR_TOOL(Second);");
    wait_for_code(2);
    click(find("panel.LampPanel:Dim All"));
    EXPECT_EQ(entity("Sun").read<Light>()->intensity, 1.5F);
    EXPECT_EQ(represent(entity("Gust")).grips.size(), 6U + 1);  // The faces of the box, and the arrow.
    click(at({0, 0, 1}));
    EXPECT_EQ(entity("Pole").transform().scale().y, 1.5F);
    drag(at({1, 0, 1}), at({3, 0, 1}));
    EXPECT_THAT(log.text(), ::testing::HasSubstr("a broken tool"));
    EXPECT_EQ(meshes(), 1U);
    EXPECT_EQ(context().active_tool().get(), nullptr);
}

}  // namespace
}  // namespace tenon::testing
