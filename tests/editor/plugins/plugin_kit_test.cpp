// What a project's code adds to the editor, in the real window.
#include "authoring/plugins/plugin_menus.hpp"
#include "document/json/json.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"
#include "support/playground.hpp"

#include <gmock/gmock.h>

#include <QCheckBox>
#include <QLineEdit>
#include <QMenuBar>

namespace tenon::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

class WithWorkshop : public EditorTest {
protected:
    void SetUp() override { open(copy_workshop(folder)); }

    editor::SceneView& view() { return find_in<editor::SceneView>("scene"); }
    Spot at(const Vec3& point) { return {view(), position_in(view(), point).value()}; }
    std::size_t undo_steps() { return workspace().stage().history().done(); }
    std::string text() { return workspace().stage().scenes()[0]->document()->text(); }
    std::string value_at(std::string_view name, const FieldPath& path) {
        return to_json_line(field_at(workspace().fields_of(entity(name)), path));
    }
    float top_of(std::string_view name) { return world_bounds(entity(name), workspace().models()).max.y; }

    Spot grip(Handle handle) {
        const std::vector<HandleShape> shapes = handle_shapes(view().gizmo().value(), view().state().view());
        const Vec2 pixel = std::ranges::find(shapes, handle, &HandleShape::handle)->grip;
        return {view(), {pixel.x, pixel.y}};
    }
};

TEST_F(WithWorkshop, DraggingAHandleReshapesItsEntityInOneStep) {
    const std::string before = text();
    const Vec3 point{0, 1.9F, -4.5F};
    press("E");
    click(at(point), {.button = Qt::RightButton});
    EXPECT_EQ(context().selection().primary(), entity("Arch"));
    EXPECT_EQ(view().gizmo()->tool, Tool::move);
    EXPECT_EQ(view().gizmo()->origin, point);

    const Spot arrow = grip({Handle::Kind::axis, 1});
    drag(arrow, arrow.moved(0, -90), {}, [&] { EXPECT_GT(top_of("Arch"), 3.6); });
    screenshot(window(), "dragged");
    const Vec3 moved = view().gizmo()->origin;
    EXPECT_EQ(Vec2(moved.x, moved.z), Vec2(0, -4.5));
    EXPECT_EQ(entity("Arch").transform().position(), Vec3(0, 0, -4.5));
    EXPECT_EQ(undo_steps(), 1);

    press("Del");
    ASSERT_TRUE(entity("Arch"));
    EXPECT_EQ(value_at("Arch", {"kind", "SplineTubeEntity", "points"}),
              "[[-5, 0, 0], [-3, 2.6, 0], [3, 3.2, 0], [5, 0, 0]]");
    press("Ctrl+Z");

    press("E");
    EXPECT_EQ(view().gizmo()->origin, entity("Arch").transform().position());
    press("Ctrl+Z");
    EXPECT_EQ(text(), before);
    EXPECT_LT(top_of("Arch"), 3.6);

    // The dot itself can be dragged too, and an icon selects its entity.
    drag(at(point), at(point).moved(40, 0));
    EXPECT_GT(view().gizmo()->origin.x, 0.3);
    click(at(entity("Blue Spawn").transform().position()));
    EXPECT_EQ(context().selection().primary(), entity("Blue Spawn"));
}

TEST_F(WithWorkshop, ShelvesBlocksButtonsAndMenusDoWhatTheCodeSays) {
    auto& shelves = find_in<QAbstractItemView>("shelves");
    EXPECT_THAT(rows_of(shelves),
                ::testing::IsSupersetOf({"Torus", "Spline Tube", "Entities", "Spawn Point", "Match Rules"}));
    drag(row(shelves, "Torus"), at({-5, 0, 0}));
    ASSERT_TRUE(entity("Torus"));
    EXPECT_EQ(value_at("Torus", {"components", "Collider", "shape"}), R"("mesh")");
    EXPECT_FALSE(find("components.MeshRenderer").findChild<QWidget*>("components.MeshRenderer.mesh"));

    enter(find("layout.Torus.Hole"), "2.7");
    EXPECT_EQ(value_at("Torus", {"kind", "Torus", "ring_radius"}), "1.5");
    click(find("kind.Torus:Make Coarse"));
    EXPECT_EQ(find<QLineEdit>("kind.Torus.ring_segments").text(), "8");
    screenshot(window(), "torus");
    EXPECT_EQ(undo_steps(), 3);

    select("Player");
    click(find("components.PlayerController:Respawn"));
    EXPECT_EQ(entity("Player").transform().position(), entity("Red Spawn").transform().position());
    choose({"Tools", "Rings", "Size", "Huge (2 m)"});
    press("Ctrl+Alt+R");
    screenshot(window(), "ring");
    EXPECT_EQ(entity("Ring").parent(), entity("Player"));
    EXPECT_EQ(value_at("Ring", {"kind", "Torus", "ring_radius"}), "2");
    EXPECT_EQ(undo_steps(), 5);
    EXPECT_EQ(log.errors() + log.warnings(), 0);
}

using CodeMenu = EditorTest;

TEST_F(CodeMenu, GivesAProjectWithoutCodeAKindAndAMenuThatComeAndGo) {
    open_scene("{}");
    const auto shelved = [&] { return rows_of(find_in<QAbstractItemView>("shelves")); };
    const auto menus = [&] {
        return std::vector{std::from_range,
                           std::views::transform(window().menuBar()->actions(), &QAction::text)};
    };
    const auto create = [&](const char* item, const char* name) {
        dialogs.expect_dialog([&, name](QWidget&) {
            click(find("open_source"));
            enter(find("class_name"), name);
        });
        choose({"Code", item});
    };
    EXPECT_THAT(menus(), Not(Contains("Tools")));
    create("New Kind of Entity…", "Waypoint");
    create("New Editor Menu…", "LevelTools");
    ASSERT_TRUE(eventually([&] { return !context().plugin_menus().entries().empty(); }));
    EXPECT_THAT(log.text(), HasSubstr("loaded 1 kind (Waypoint) and 1 menu (LevelTools)"));
    EXPECT_THAT(shelved(), Contains("Waypoint"));
    EXPECT_THAT(menus(), Contains("Tools"));

    std::string source = folder.read("plugins/waypoint.cpp");
    folder.write("plugins/waypoint.cpp", source.replace(source.find("flag"), 4, "no-such-icon"));
    source = folder.read("plugins/level_tools.cpp");
    folder.write("plugins/level_tools.cpp", source.insert(source.find(".enabled"), R"(.shortcut("Ctrl+S"))"));
    ASSERT_TRUE(eventually([&] { return log.text().contains("'Ctrl+S' is taken by 'Save"); }));
    EXPECT_THAT(log.text(), HasSubstr("Waypoint asks for the icon 'no-such-icon'"));

    choose({"Code", "Run Plugins"});
    ASSERT_TRUE(eventually([&] { return context().plugin_menus().entries().empty(); }));
    EXPECT_THAT(shelved(), Not(Contains("Waypoint")));
    EXPECT_THAT(menus(), Not(Contains("Tools")));
}

}  // namespace
}  // namespace tenon::testing
