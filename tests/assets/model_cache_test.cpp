#include "assets/import/model_import.hpp"
#include "assets/models.hpp"
#include "support/waiting.hpp"

#include <set>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::set<fs::path> files_of(const fs::path& model) {
    return {std::from_range, std::views::values(outside_files({.file = model}))};
}

TEST_F(Models, AnEmptyReferenceGivesNothingAndEqualOnesShare) {
    write_square(folder, "square");
    EXPECT_EQ(models.model({}), nullptr);
    EXPECT_EQ(models.texture({}), nullptr);
    EXPECT_EQ(models.model({.primitive = Primitive::cone}), models.model({.primitive = Primitive::cone}));
    EXPECT_EQ(load("square.gltf"), load("square.gltf"));
    EXPECT_FALSE(refresh());
    EXPECT_EQ(log.text(), "");
}

TEST_F(Models, WithoutWaitingEachFileArrivesOnce) {
    write_square(folder, "square");
    folder.write("broken.gltf", "{");
    assets.refresh();
    const MeshRef square{.model = {.path = "square.gltf"}};
    std::shared_ptr<const Model> first;
    std::shared_ptr<const Model> broken;
    const auto request = [&] {
        first = models.model(square);
        broken = models.model({.model = {.path = "broken.gltf"}});
    };
    ASSERT_TRUE(wait_until([&] {
        models.without_waiting(request, std::chrono::milliseconds{0});
        models.poll();
        return first && broken;
    }));
    EXPECT_TRUE(models.loading().empty());
    EXPECT_EQ(models.model(square), first);
    EXPECT_TRUE(broken->is_placeholder);
    EXPECT_EQ(log.errors(), 1);
}

TEST_F(Models, NodeTransformsComposeAndARepeatedMeshIsShared) {
    write_square(folder, "pair",
                 {.nodes = R"({"translation": [0, 10, 0], "scale": [2, 2, 2], "children": [1, 2]},
                                              {"mesh": 0, "translation": [3, 0, 0]}, {"mesh": 0})"});
    const auto model = load("pair.gltf");
    ASSERT_EQ(model->parts.size(), 2U);
    EXPECT_EQ(model->parts[0].mesh, model->parts[1].mesh);
    EXPECT_EQ(model->bounds, (Bounds{.min = {-1, 9, 0}, .max = {7, 11, 0}}));
}

TEST_F(Models, EachPartKeepsItsMaterialAndVertexColours) {
    write_square(
        folder, "two",
        {
            .nodes = R"({"mesh": 0, "children": [1]}, {"mesh": 1})",
            .materials =
                R"({"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.25, 0, 1], "roughnessFactor": 0.25}},
                        {"doubleSided": true})",
            .vertex_colors = true,
        });
    const auto model = load("two.gltf");
    ASSERT_EQ(model->parts.size(), 2U);
    EXPECT_EQ(model->parts[0].material.base_color, (Vec4{0.5, 0.25, 0, 1}));
    EXPECT_EQ(model->parts[0].material.roughness, 0.25F);
    EXPECT_FALSE(model->parts[0].material.double_sided);
    EXPECT_TRUE(model->parts[1].material.double_sided);
    EXPECT_EQ(Vec3{model->parts[0].mesh->vertices[0].color}, (Vec3{0, 0.5, 0}));
    EXPECT_EQ(model->parts[0].mesh->vertices[0].normal, (Vec3{0, 0, 1}));
}

TEST_F(Models, AnOutsideTextureIsFoundByItsUriAndShared) {
    write_image("art/côté 1.png", quarters());
    write_square(folder, "models/square", textured_square("../art/c%C3%B4t%C3%A9%201.png"));
    const auto texture = load("models/square.gltf")->parts.at(0).material.base_color_map.image;
    EXPECT_EQ(*texture, quarters());
    EXPECT_EQ(texture, models.texture({.path = "art/côté 1.png"}));
}

TEST_F(Models, AnEmbeddedTextureIsDecoded) {
    write_square(
        folder, "square",
        textured_square(
            "data:image/"
            "png;base64,"
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12P4z8AAAAMBAQAY3Y2wAAAAAElFTkSuQmCC"));
    EXPECT_EQ(*load("square.gltf")->parts.at(0).material.base_color_map.image, Image(1, 1, red));
    EXPECT_THAT(files_of(folder / "square.gltf"), ElementsAre(folder / "square.bin"));
}

TEST_F(Models, AMissingFileGivesAPlaceholderAndOneMessageUntilItAppears) {
    EXPECT_TRUE(load("late.gltf")->is_placeholder);
    EXPECT_FALSE(refresh());
    EXPECT_TRUE(load("late.gltf")->is_placeholder);
    write_square(folder, "late");
    EXPECT_TRUE(refresh());
    EXPECT_FALSE(load("late.gltf")->is_placeholder);
    EXPECT_EQ(log.diagnostics.size(), 1U);
    EXPECT_THAT(log.text(), HasSubstr("late.gltf"));
}

TEST_F(Models, ABrokenFileGivesAPlaceholderAndOneMessage) {
    folder.write("cut.glb", "glTF\2");
    folder.write("empty.obj", "");
    folder.write("lines.obj", "# Two points and a line\nv 0 0 0\nv 1 0 0\nl 1 2\n");
    for (const char* name : {"cut.glb", "empty.obj", "lines.obj", "cut.glb"}) {
        EXPECT_TRUE(load(name)->is_placeholder) << name;
        EXPECT_THAT(log.text(), HasSubstr(name));
        EXPECT_FALSE(refresh());
    }
    EXPECT_EQ(log.diagnostics.size(), 3U) << log.text();
}

TEST_F(Models, AModelLoadsOnceItsMissingBufferIsBack) {
    write_square(folder, "square");
    fs::rename(folder / "square.bin", folder / "away");
    EXPECT_TRUE(load("square.gltf")->is_placeholder);
    EXPECT_THAT(log.text(), HasSubstr("square.bin"));
    fs::rename(folder / "away", folder / "square.bin");
    EXPECT_TRUE(refresh());
    EXPECT_FALSE(load("square.gltf")->is_placeholder);
}

TEST_F(Models, AMissingTextureCostsOnlyItself) {
    write_square(folder, "one", textured_square("gone.png"));
    write_square(folder, "other", textured_square("gone.png"));
    EXPECT_FALSE(load("one.gltf")->is_placeholder);
    EXPECT_EQ(load("other.gltf")->parts.at(0).material.base_color_map.image->at(0, 0),
              (Pixel{.r = 255, .b = 255}));
    EXPECT_EQ(log.diagnostics.size(), 2U);
    EXPECT_THAT(log.text(), ::testing::ContainsRegex("one.gltf: error: its texture .*gone.png is missing"));
    EXPECT_THAT(log.text(), ::testing::ContainsRegex("other.gltf: error: its texture .*gone.png is missing"));
}

TEST_F(Models, ARefreshReloadsWhatUsesAChangedFileAndNothingElse) {
    write_image("skin.png", Image{1, 1, red});
    write_square(folder, "painted", textured_square("skin.png"));
    write_square(folder, "plain");
    const auto painted = load("painted.gltf");
    const auto plain = load("plain.gltf");
    write_image("skin.png", quarters());
    EXPECT_TRUE(refresh());
    EXPECT_EQ(*load("painted.gltf")->parts.at(0).material.base_color_map.image, quarters());
    EXPECT_EQ(load("plain.gltf"), plain);
    EXPECT_EQ(painted->parts.at(0).material.base_color_map.image->width, 1);
}

TEST_F(Models, AReferenceFollowsItsFileThroughAMove) {
    write_image("old.png", quarters());
    assets.refresh();
    const AssetRef reference = must(assets.reference_to(folder / "old.png"));
    EXPECT_EQ(*models.texture(reference), quarters());
    fs::rename(folder / "old.png", folder / "new.png");
    fs::rename(folder / "old.png.meta", folder / "new.png.meta");
    EXPECT_TRUE(refresh());
    EXPECT_EQ(*models.texture(reference), quarters());
    EXPECT_EQ(log.text(), "");
}

TEST_F(Models, OutsideFilesAreBuffersAndTexturesOfEveryUseEvenMissingOnes) {
    const fs::path file =
        write_square(folder, "models/wall",
                     {.materials = R"({"normalTexture": {"index": 0}}, {})", .image_uri = "../bumps.png"});
    EXPECT_THAT(files_of(file), ElementsAre(folder / "bumps.png", folder / "models/wall.bin"));
    EXPECT_THAT(files_of(folder / "none.glb"), ElementsAre());
}

TEST_F(Models, AnObjFileBringsItsMaterialLibraryAndTexture) {
    write_image("maps/skin.png", quarters());
    folder.write("looks.mtl", "newmtl skin\nKd 1 1 1\nmap_Kd maps\\skin.png\n");
    const fs::path file =
        folder.write("quad.obj", "mtllib looks.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n"
                                 "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
    const ModelPart part = load("quad.obj")->parts.at(0);
    EXPECT_EQ(part.mesh->indices.size(), 6U);
    EXPECT_EQ(part.mesh->vertices[0].uv, (Vec2{0, 1}));
    EXPECT_EQ(*part.material.base_color_map.image, quarters());
    EXPECT_THAT(files_of(file), ElementsAre(folder / "looks.mtl", folder / "maps/skin.png"));
}

TEST_F(Models, TheSampleModelsLoadAndShareTheirTexture) {
    if (public_data("platformer/models").empty()) {
        GTEST_SKIP() << "TENON_TEST_DATA is not set";
    }
    fs::create_directories(folder / "Textures");
    fs::copy_file(public_data("platformer/models") / "Textures/colormap.png",
                  folder / "Textures/colormap.png");
    for (const fs::path& file : fs::directory_iterator{public_data("platformer/models")}) {
        if (file.extension() == ".glb") {
            fs::copy_file(file, folder.path() / file.filename());
            const auto model = load(file.filename());
            EXPECT_EQ(model->parts.at(0).material.base_color_map.image,
                      models.texture({.path = "Textures/colormap.png"}))
                << file;
        }
    }
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
