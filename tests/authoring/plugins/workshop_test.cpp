// Tests the plugin API through the workshop example.
#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/hierarchy/entity_commands.hpp"
#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/custom_layout.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/plugins/plugin_menus.hpp"
#include "authoring/plugins/representation.hpp"
#include "support/playground.hpp"

#include <tenon/tenon.hpp>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Workshop : ::testing::Test, LiveProject {
    Workshop() { start(copy_workshop(folder)); }

    Entity entity(std::string_view name) { return (*this)[name]; }
    float width_of(std::string_view name) { return world_bounds(entity(name), workspace->models()).size().x; }

    void create(std::string_view row) {
        const std::vector<Blueprint> all = blueprints(workspace->schema());
        create_entities(*workspace, {&std::ranges::find(all, row, &Blueprint::name)->fields, 1},
                        {.scene = scene().live()});
    }
};

TEST_F(Workshop, KindsStandOnTheirShelvesAndAreToldOnceThatTheyWereCreated) {
    EXPECT_EQ(said(), "info: loaded 1 component (PlayerController), 4 kinds (MatchRules, SpawnPointEntity, "
                      "SplineTubeEntity, Torus) and 1 menu (RingTool)\n");
    std::vector<std::string> rows;
    for (const Blueprint& each : blueprints(workspace->schema())) {
        if (each.fields["kind"]) {
            rows.push_back(concat(each.shelf, '/', each.name, ' ', each.icon));
        }
    }
    EXPECT_THAT(rows, ElementsAre("Primitives/Spline Tube bezier-curve", "Primitives/Torus life-ring",
                                  "Entities/Cloth rug", "Entities/Match Rules scale-balanced",
                                  "Entities/Rope bezier-curve", "Entities/Spawn Point flag"));

    expect_one_step([&] { create("Torus"); });
    EXPECT_EQ(stored("Torus")["kind"], json(R"({"Torus": {}})"));
    EXPECT_EQ(stored("Torus")["components"], json(R"({"Collider": {"shape": "mesh"}})"));

    // Neither a copy nor a load brings the collider back.
    must(workspace->edit("Remove",
                         [&](Edit& edit) { return edit.remove_component(entity("Torus"), "Collider"); }));
    duplicate_selection(*workspace);
    EXPECT_FALSE(workspace->selection().primary().has<Collider>());
    workspace->play_mode().play();
    EXPECT_FALSE(entity("Torus").has<Collider>());
    EXPECT_TRUE(workspace->world().instantiate("Torus").has<Collider>());
    EXPECT_EQ(said(), "");
}

TEST_F(Workshop, GeometryFollowsItsAttributesAndKeepsItsMaterial) {
    create("Torus");
    EXPECT_NEAR(width_of("Torus"), 1.3, 0.01);
    EXPECT_TRUE(workspace->fields_of(entity("Torus"))["components"]["MeshRenderer"]);
    expect_one_step([&] { set("Torus", {"components", "MeshRenderer", "color"}, "[1, 0, 0, 1]"); });
    set("Torus", {"kind", "Torus", "ring_radius"}, "2");
    EXPECT_NEAR(width_of("Torus"), 4.3, 0.01);
    EXPECT_THAT(
        error_of(workspace->edit(
            "Remove", [&](Edit& edit) { return edit.remove_component(entity("Torus"), "MeshRenderer"); })),
        HasSubstr("the mesh is part of the Torus"));

    // Change the package, which is outside the project's folder.
    const std::string before = text();
    std::string header = folder.read("shapes/src/shapes/torus.hpp");
    save("shapes/src/shapes/torus.hpp", header.replace(header.find("0.15F"), 5, "0.5F"));
    EXPECT_NEAR(width_of("Torus"), 5, 0.01) << said();
    EXPECT_EQ(entity("Torus").read<MeshRenderer>()->color, (Color{1, 0, 0, 1}));
    EXPECT_EQ(text(), before);

    workspace->undo();
    workspace->undo();
    EXPECT_NEAR(width_of("Torus"), 2, 0.01);
    EXPECT_EQ(entity("Torus").read<MeshRenderer>()->color, Color{});
}

TEST_F(Workshop, ActionsAndOwnLayoutsAreUndoneLikeAnyEdit) {
    expect_one_step(
        [&] { must(run_action(*workspace, std::array{entity("Player")}, "PlayerController", "Respawn")); });
    EXPECT_EQ(stored("Player")["position"], stored("Red Spawn")["position"]);
    expect_one_step(
        [&] { must(run_action(*workspace, std::array{entity("Arch")}, "SplineTubeEntity", "Extend")); });
    EXPECT_EQ(stored("Arch")["kind"]["SplineTubeEntity"]["points"].items().back(), json("[7, -3.2, 0]"));

    const auto rows = [&] { return custom_layout(entity("Ring 1"), "Torus").value(); };
    const auto texts = [&] {
        return std::vector{std::from_range, std::views::transform(rows(), &LayoutRow::text)};
    };
    EXPECT_THAT(texts(), ElementsAre("ring_radius", "tube_radius", "Hole", "Detail", "ring_segments",
                                     "tube_segments", "1920 triangles", "Make Coarse"));
    workspace->selection().set(std::array{entity("Ring 2"), entity("Ring 1")});
    expect_one_step([&] { BulkEdit{*workspace}.enter_number({"layout", "Torus", "Hole"}, "0"); });
    EXPECT_EQ(stored("Ring 2")["kind"]["Torus"], json(R"({"ring_radius": 0.15})"));
    EXPECT_NEAR(width_of("Ring 2"), 0.6, 0.01);
    EXPECT_THAT(texts()[3], HasSubstr("fills the hole"));
    expect_one_step([&] { must(press_layout_button(*workspace, "Torus", rows().back())); });
    EXPECT_EQ(texts()[7], "64 triangles");
    EXPECT_FALSE(custom_layout(entity("Player"), "PlayerController"));

    workspace->play_mode().play();
    EXPECT_TRUE(entity("Player").call("PlayerController.Jump"));
    workspace->play_mode().step();
    EXPECT_GT(entity("Player").read<RigidBody>()->velocity.y, 5);
    EXPECT_FALSE(entity("Player").call("PlayerController.Jmup"));
    EXPECT_THAT(
        said(),
        HasSubstr("there is no action 'PlayerController.Jmup'; did you mean 'PlayerController.Jump'?"));
}

TEST_F(Workshop, RepresentationsAreInTheWorldsSpaceAndNeverInPlay) {
    const Representation shown = represent(workspace->world());
    ASSERT_EQ(shown.icons.size(), 2);
    EXPECT_EQ(shown.icons[0].position, Vec3(-3, 0.6, 3));
    EXPECT_NE(shown.icons[0].tint, shown.icons[1].tint);
    EXPECT_EQ(shown.lines.at(0).positions.size(), 5);
    const PointHandle second{.entity = entity("Arch"), .path = {"kind", "SplineTubeEntity", "points", "1"}};
    EXPECT_EQ(shown.find(second), Vec3(-3, 2.6, -4.5));

    set("Arch", second.path, "[-3, 5, 0]");
    EXPECT_EQ(represent(entity("Arch")).find(second), Vec3(-3, 5, -4.5));
    EXPECT_GT(world_bounds(entity("Arch"), workspace->models()).max.y, 5);
    set("Arch", {"active"}, "false");
    EXPECT_TRUE(represent(workspace->world()).dots.empty());
    workspace->play_mode().play();
    EXPECT_TRUE(represent(workspace->world()).icons.empty());
}

TEST_F(Workshop, AMenuCommandIsOneStepAndItsOptionsAreRemembered) {
    std::optional<PluginMenus> menus{*workspace};
    const auto item = [&](std::string_view title) { return *menus->find(concat("Tools/Rings/", title)); };
    EXPECT_FALSE(PluginMenus::is_enabled(item("Put Around Selection")));
    EXPECT_EQ(item("Size").item->choices.at(2).title, "Huge (2 m)");
    menus->activate(item("Size"), "huge");
    EXPECT_FALSE(scene().modified());

    menus.reset();
    start(folder / "workshop");
    menus.emplace(*workspace);
    workspace->selection().set(std::array{entity("Red Spawn"), entity("Blue Spawn")});
    expect_one_step([&] { menus->activate(item("Put Around Selection")); });
    ASSERT_EQ(workspace->selection().entities().size(), 2);
    EXPECT_EQ(workspace->selection().primary().parent(), entity("Blue Spawn"));
    EXPECT_EQ(stored("Ring")["kind"], json(R"({"Torus": {"ring_radius": 2}})"));
    EXPECT_EQ(stored("Ring")["components"], json(R"({"Collider": {"shape": "mesh"}})"));
    EXPECT_NEAR(width_of("Ring"), 4.3, 0.01);
}

}  // namespace
}  // namespace tenon::testing
