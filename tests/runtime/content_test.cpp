// What a package can read of a project's content, and what it can draw.
#include "assets/image.hpp"
#include "render/view/view.hpp"
#include "support/models/rigged_files.hpp"
#include "support/types/test_systems.hpp"

#include <tenon/collider_meshes.hpp>
#include <tenon/content.hpp>
#include <tenon/overlay.hpp>
#include <tenon/skin_poses.hpp>

#include <gmock/gmock.h>

#include <numbers>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

struct Content : ::testing::Test, TestGame {
    Content() : TestGame({.playing = false}) {}

    Entity strip() {
        write_gltf_strip(folder, "strip");
        assets.refresh();
        const Entity entity = world.create("Strip");
        entity.add<MeshRenderer>()->mesh = {.model = {.path = "strip.gltf"}};
        return entity;
    }

    World& world = game.world();
    const Bounds everywhere{.min = Vec3{-1000}, .max = Vec3{1000}};
};

/// The volume is negative if the triangles face inwards.
float volume_of(const ColliderMesh& mesh) {
    float volume = 0;
    for (const auto corners : std::views::chunk(mesh.indices, 3)) {
        volume += glm::dot(mesh.vertices[corners[0]],
                           glm::cross(mesh.vertices[corners[1]], mesh.vertices[corners[2]]));
    }
    return volume / 6;
}

TEST_F(Content, GivesBytesPixelsAndSkeletons) {
    folder.write("notes.txt", std::string{"a\0b", 3});
    ASSERT_TRUE(write_png(Image{2, 1, {.r = 10, .g = 20, .b = 30}}, folder / "dot.png"));
    strip();
    EXPECT_EQ(must(world.content().bytes({.path = "notes.txt"})), std::string("a\0b", 3));
    EXPECT_THAT(error_of(world.content().bytes({.path = "none.txt"})), HasSubstr("none.txt"));
    EXPECT_EQ(world.content().image({.path = "dot.png"})->at(1, 0).g, 20);
    const std::shared_ptr<const Model> model = world.content().model(AssetRef{.path = "strip.gltf"});
    EXPECT_EQ(model->nodes.at(model->find_node("upper").value()).rest.position, Vec3(0, 1, 0));
    EXPECT_FALSE(model->parts.at(0).mesh->skin.empty());
}

TEST_F(Content, APoseFromCodeIsDrawnAndHitByRays) {
    const Entity entity = strip();
    const auto hits = [&](float x) { return physics().raycast({x, 1.5F, 5}, {0, 0, -1}).has_value(); };
    EXPECT_TRUE(hits(0.1F));
    EXPECT_FALSE(hits(3.1F));

    const std::shared_ptr<const Model> model = world.content().drawn_model(*entity.read<MeshRenderer>());
    std::vector<NodePose> nodes{std::from_range, std::views::transform(model->nodes, &ModelNode::rest)};
    nodes.at(model->find_node("lower").value()).position.x += 3;
    world.skin_poses().set_pose(entity, model, model->pose(nodes));
    EXPECT_FALSE(hits(0.1F));
    EXPECT_TRUE(hits(3.1F));

    world.skin_poses().clear_pose(entity);
    EXPECT_TRUE(hits(0.1F));
    EXPECT_THROW(world.skin_poses().set_pose(entity, model, {}), std::invalid_argument);
}

TEST_F(Content, InEditModeARayHitsTrianglesAndNotTheirBounds) {
    world.create("Ball").add<MeshRenderer>()->mesh.primitive = Primitive::sphere;
    EXPECT_FALSE(physics().raycast({0.45F, 5, 0.45F}, {0, -1, 0}));
    const std::optional<Hit> hit = physics().raycast({0.3F, 5, 0}, {0, -1, 0});
    ASSERT_TRUE(hit);
    EXPECT_TRUE(near(hit->point, {0.3F, 0.4F, 0}));
    EXPECT_TRUE(near(hit->normal, {0.6F, 0.8F, 0}, 0.15F));
}

TEST_F(Content, ColliderMeshesHaveTheVolumeOfEachShapeAndFaceOutwards) {
    constexpr float pi = std::numbers::pi_v<float>;
    for (const auto& [shape, volume] : {std::pair{ColliderShape::box, 8.0F},
                                        {ColliderShape::sphere, 4 * pi / 3},
                                        {ColliderShape::cylinder, 6 * pi},
                                        {ColliderShape::capsule, (4 * pi) + (4 * pi / 3)},
                                        {ColliderShape::convex_hull, 8.0F},
                                        {ColliderShape::mesh, 8.0F}}) {
        const Entity entity = collider("Shape", {3, 4, 5}, shape);
        entity.add<MeshRenderer>();
        entity.get<Collider>()->height = 3;
        entity.transform().set_scale({-2, 2, 2});
        entity.transform().set_euler_angles({20, 30, 40});
        const std::vector<ColliderMesh> meshes = collider_meshes(world, everywhere);
        ASSERT_EQ(meshes.size(), 1U);
        EXPECT_NEAR(volume_of(meshes[0]), volume, 0.03F * volume) << "shape " << static_cast<int>(shape);
        entity.destroy();
    }
}

TEST_F(Content, ColliderMeshesKeepToTheRegionAndTheFilter) {
    const Entity ground = floor();
    const Entity cart = body("Cart", {0, 3, 0});
    const Entity wheel = collider("Wheel", {10, 0, 0}, ColliderShape::box, cart);
    collider("Zone", {0, 1, 0}).get<Collider>()->trigger = true;
    collider("Off", {0, 1, 0}).set_active(false);
    EXPECT_EQ(collider_meshes(world, everywhere).size(), 3U);
    EXPECT_EQ(collider_meshes(world, everywhere, {.triggers = true}).size(), 4U);
    EXPECT_EQ(collider_meshes(world, everywhere, {.exclude = {cart}}).size(), 1U);

    const std::vector<ColliderMesh> meshes =
        collider_meshes(world, {.min = {9, -0.1F, -1}, .max = {11, 9, 1}});
    ASSERT_EQ(meshes.size(), 2U);
    EXPECT_EQ(meshes[0].entity, ground);
    EXPECT_TRUE(meshes[0].is_static);
    EXPECT_EQ(meshes[0].indices.size(), 6U);  // Only its top face.
    EXPECT_EQ(meshes[1].entity, cart);
    EXPECT_EQ(meshes[1].collider, wheel);
    EXPECT_FALSE(meshes[1].is_static);
    EXPECT_TRUE(near(meshes[1].vertices[0], {10, 3, 0}, 0.9F));
}

struct Banner : ComponentPlugin {
    void on_attach() override {
        set_geometry({.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}},
                      .indices = {0, 1, 2},
                      .colors = {{1, 0, 0}, {0, 0.5F, 0}, {0, 0, 1}}});
    }
};
TENON_COMPONENT(Banner, "Tests/Banner");

TEST_F(Content, AComponentSuppliesGeometryWithVertexColorsUntilItIsRemoved) {
    const Entity entity = world.create("Flag");
    entity.add<Banner>();
    const std::shared_ptr<const Model> model = world.content().drawn_model(*entity.read<MeshRenderer>());
    EXPECT_TRUE(near(Vec3{model->parts.at(0).mesh->vertices.at(1).color}, {0, 0.214F, 0}));
    entity.remove<Banner>();
    EXPECT_FALSE(entity.has<MeshRenderer>());
}

struct Crosshair : SystemPlugin {
    std::shared_ptr<const Image> image;

    void on_draw(OverlayCanvas& canvas) override {
        canvas.line({10, 20}, {10, 60}, {1, 0, 0}, 4);
        canvas.draw({.text = "Ammo", .size = 20, .alignment = {0, 0}},
                    {.corner = {100, 50}, .size = {300, 40}});
        canvas.draw({.size = {8, 8}, .image = image});
    }
};

TEST(Drawing, ASystemDrawsLinesTextAndImagesInPlay) {
    TestGame test{{}, registry_with<Crosshair>()};
    test.game.step();
    const std::span<const OverlayQuad> quads = test.game.draw_overlay({}).quads();
    ASSERT_EQ(quads.size(), 3U);
    EXPECT_EQ(quads[0].center, Vec2(10, 40));
    EXPECT_EQ(quads[0].size, Vec2(40, 4));
    EXPECT_EQ(quads[0].across, Vec2(0, 1));
    // The image has a margin. The baseline is 20 pixels below the top, and a capital letter is 14 high.
    const Image& letters = *quads[1].image;
    const auto ink = std::ranges::find_if(letters.pixels, [](const Pixel& each) { return each.a > 127; });
    const std::ptrdiff_t first_row = (ink - letters.pixels.begin()) / letters.width;
    EXPECT_EQ(quads[1].center.y - (quads[1].size.y / 2) + static_cast<float>(first_row), 50 + 20 - 14);
    EXPECT_TRUE(std::ranges::contains(letters.pixels, 255, &Pixel::a));

    TestGame editing{{.playing = false}, registry_with<Crosshair>()};
    EXPECT_TRUE(editing.game.draw_overlay({}).quads().empty());
}

TEST(Drawing, AnImageWithTooFewPixelsIsRefusedBeforeItReachesTheDriver) {
    TestGame test{{}, registry_with<Crosshair>()};
    test.game.step();
    Image damaged{4, 4};
    damaged.pixels.pop_back();
    test.game.world().service<Crosshair>()->image = std::make_shared<const Image>(damaged);
    EXPECT_EQ(test.game.draw_overlay({}).quads().size(), 2U);
    EXPECT_THAT(test.log.text(),
                HasSubstr("Crosshair threw in on_draw and is disabled: cannot draw an image of 4 by 4"));
}

}  // namespace
}  // namespace tenon::testing
