// Tests importing each format (units, skins, clips, maps and settings), the import cache, and invalid files.
#include "assets/image.hpp"
#include "assets/import/model_import.hpp"
#include "assets/models.hpp"
#include "support/models/rigged_files.hpp"
#include "support/test_game.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <fstream>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

class Importing : public Models {
protected:
    /// Returns the position, at `time` in the first clip, of the vertex whose rest position is `at`.
    static Vec3 moved(const Model& model, const Vec3& at, float time) {
        std::vector<NodePose> local{std::from_range, std::views::transform(model.nodes, &ModelNode::rest)};
        for (const Track& track : model.clips.at(0).tracks) {
            track.apply(time, local.at(model.find_node(track.node).value()));
        }
        const std::vector<Vec3> resting = model.rest.positions_of(model.parts.at(0));
        const auto found =
            std::ranges::find_if(resting, [&](const Vec3& each) { return bool{near(each, at)}; });
        return model.pose(local)
            .positions_of(model.parts.at(0))
            .at(static_cast<std::size_t>(found - resting.begin()));
    }

    void set_import(const std::string& file, std::string_view settings) const {
        folder.write(file + ".meta",
                     concat(R"({"tenon": 1, "id": "5",)", '\n', R"("import": {)", settings, "}}"));
    }
};

TEST_F(Importing, ASkinnedVertexFollowsItsBonesInEachFormatWhateverItsUnitsAndUpAxis) {
    write_image("skin.png", quarters());
    write_gltf_strip(folder, "strip");
    write_fbx_strip(folder, "metres", false);
    write_fbx_strip(folder, "centimetres", true);
    for (const char* file : {"strip.gltf", "metres.fbx", "centimetres.fbx"}) {
        SCOPED_TRACE(file);
        const auto model = load(file);
        ASSERT_EQ(log.text(), "");
        EXPECT_TRUE(near(model->bounds.min, {-0.5, 0, 0}) && near(model->bounds.max, {0.5, 2, 0}));
        EXPECT_EQ(model->clips.at(0).name, "bend");
        EXPECT_NEAR(model->clips.at(0).duration, 1, 1e-3);
        EXPECT_TRUE(near(moved(*model, {0.5, 2, 0}, 1), {-1, 1.5, 0}));
        EXPECT_TRUE(near(moved(*model, {0.5, 1, 0}, 1), {0.25, 1.25, 0}));
        EXPECT_TRUE(near(moved(*model, {0.5, 0, 0}, 1), {0.5, 0, 0}));
        EXPECT_TRUE(near(moved(*model, {0.5, 2, 0}, 0.5), {-0.3536, 2.0607, 0}));
        for (const ModelNode& node : model->nodes) {
            EXPECT_TRUE(near(node.rest.scale, Vec3{1})) << node.name;
        }
    }
}

TEST_F(Importing, StepsJumpAndSplinesEase) {
    write_gltf_strip(folder, "step", {.interpolation = "STEP"});
    write_gltf_strip(folder, "spline", {.interpolation = "CUBICSPLINE"});
    EXPECT_TRUE(near(moved(*load("step.gltf"), {0.5, 2, 0}, 0.99F), {0.5, 2, 0}));
    EXPECT_TRUE(near(moved(*load("step.gltf"), {0.5, 2, 0}, 1), {-1, 1.5, 0}));
    // At t = 1/4 the Hermite weight is 5/32, which gives a rotation of 13.2 degrees.
    EXPECT_TRUE(near(moved(*load("spline.gltf"), {0.5, 2, 0}, 0.25), {0.2583, 2.0878, 0}));
}

TEST_F(Importing, TextureTransformsAreThoseOfTheSpecification) {
    write_image("skin.png", quarters());
    write_square(folder, "square",
                 {.materials = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
        {"KHR_texture_transform": {"offset": [0.1, 0.2], "rotation": 0.5, "scale": [2, 3]}}}}}, {})",
                  .image_uri = "skin.png"});
    const Vec2 uv{0.25, 0.75};
    const Vec2 scaled = uv * Vec2{2, 3};
    const Vec3 expected{(std::cos(0.5) * scaled.x) + (std::sin(0.5) * scaled.y) + 0.1,
                        (std::cos(0.5) * scaled.y) - (std::sin(0.5) * scaled.x) + 0.2, 0};
    EXPECT_TRUE(near({load("square.gltf")->parts.at(0).material.base_color_map.transform * Vec3{uv, 1}, 0},
                     expected, 1e-4F));

    write_fbx_strip(folder, "strip", false);
    const Material paint = load("strip.fbx")->parts.at(0).material;
    EXPECT_EQ(paint.name, "paint");
    EXPECT_EQ(*paint.base_color_map.image, quarters());
    EXPECT_TRUE(near({paint.base_color_map.transform * Vec3{uv, 1}, 0}, {0.75, 0.75, 0}, 1e-4F));
}

TEST_F(Importing, AllOfGltfsMaterialArrives) {
    write_image("skin.png", quarters());
    write_square(
        folder, "square",
        {.nodes = R"({"mesh": 0, "children": [1]}, {"mesh": 1})",
         .materials =
             R"({"name": "Leaf", "alphaMode": "MASK", "alphaCutoff": 0.25, "emissiveFactor": [1, 0.5, 0],
        "pbrMetallicRoughness": {"metallicFactor": 0.5, "metallicRoughnessTexture": {"index": 0}},
        "normalTexture": {"index": 0, "scale": 2}, "occlusionTexture": {"index": 0, "strength": 0.5}, "emissiveTexture": {"index": 0}},
        {"alphaMode": "BLEND", "extensions": {"KHR_materials_unlit": {}}})",
         .image_uri = "skin.png"});
    const auto model = load("square.gltf");
    const Material& leaf = model->parts.at(0).material;
    EXPECT_EQ(std::tuple(leaf.name, leaf.alpha_mode, leaf.alpha_cutoff, leaf.metallic, leaf.normal_scale,
                         leaf.occlusion_strength, leaf.unlit),
              std::tuple("Leaf", AlphaMode::mask, 0.25F, 0.5F, 2.0F, 0.5F, false));
    EXPECT_EQ(leaf.emissive, Vec3(1, 0.5, 0));
    EXPECT_EQ(std::ranges::count_if(material_maps, [&](auto map) { return (leaf.*map).image != nullptr; }),
              4);
    EXPECT_EQ(model->parts.at(1).material.alpha_mode, AlphaMode::blend);
    EXPECT_TRUE(model->parts.at(1).material.unlit);
}

TEST_F(Importing, SeparateRoughnessAndMetalMapsBecomeOne) {
    write_image("rough.png", Image{2, 2, {.r = 10, .g = 10, .b = 10}});
    write_image("metal.png", Image{4, 4, {.r = 200, .g = 200, .b = 200}});
    folder.write("looks.mtl", "newmtl skin\nmap_Pr rough.png\nmap_Pm metal.png\nd 0.5\n");
    folder.write("face.obj", "mtllib looks.mtl\nusemtl skin\nv 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
    const Material skin = load("face.obj")->parts.at(0).material;
    EXPECT_EQ(skin.metallic_roughness_map.image->at(1, 1), (Pixel{.r = 255, .g = 10, .b = 200}));
    EXPECT_EQ(skin.alpha_mode, AlphaMode::blend);
}

TEST_F(Importing, SettingsScaleAndTurnAModelAndTakeEffectOnARefresh) {
    folder.write("post.obj", "v 0 0 0\nv 100 0 0\nv 0 0 300\nf 1 2 3\n");
    EXPECT_TRUE(near(load("post.obj")->bounds.max, {100, 0, 300}));
    set_import("post.obj", R"("scale": 0.01, "up_axis": "z", "turn_around": true)");
    EXPECT_TRUE(refresh());
    EXPECT_TRUE(near(load("post.obj")->bounds.min, {-1, 0, 0}) &&
                near(load("post.obj")->bounds.max, {0, 3, 0}));

    set_import("post.obj", R"("scale": -1, "up_axes": "z")");
    refresh();
    EXPECT_TRUE(near(load("post.obj")->bounds.max, {100, 0, 300}));
    EXPECT_THAT(log.text(),
                AllOf(HasSubstr("post.obj.meta:2: error: scale is -1, but should be a number from"),
                      HasSubstr("did you mean 'up_axis'?")));
}

TEST_F(Importing, SettingsShrinkATextureAndSayHowItIsRead) {
    write_image("skin.png", quarters());
    set_import("skin.png", R"("max_size": 3, "filter": "nearest", "wrap": "clamp")");
    assets.refresh();
    const auto image = models.texture({.path = "skin.png"});
    EXPECT_EQ(image->pixels, (std::vector{red, green, blue, yellow}));
    EXPECT_EQ(image->sampling, (Sampling{TextureWrap::clamp, TextureWrap::clamp, TextureFilter::nearest}));
}

TEST_F(Importing, RadianceFilesKeepWhatIsBrighterThanWhite) {
    const auto light = [](int x, int y) {
        return std::array<std::uint8_t, 4>{128, static_cast<std::uint8_t>(x), 0,
                                           static_cast<std::uint8_t>(130 + y)};
    };
    for (const bool packed : {true, false}) {
        const std::string bytes = radiance_file(16, 8, light, packed);
        const HdrImage image = must(read_hdr_image(folder.write("sky.hdr", bytes)));
        EXPECT_EQ(image.pixels.at((16 * 2) + 8), Vec3(8, 0.5, 0));
        for (std::size_t length = 0; length < bytes.size(); length += 7) {
            EXPECT_FALSE(decode_image(bytes.substr(0, length))) << length;
        }
    }
    EXPECT_THAT(error_of(decode_image("#?RADIANCE\n\n-Y 99999 +X 99999\n")),
                HasSubstr("over the limit of 16384"));
}

TEST_F(Importing, AnImportIsKeptUntilItsFilesChange) {
    folder.write(".tenon/.gitignore", "*\n");
    const fs::path file = write_gltf_strip(folder, "strip");
    const auto import_anew = [&] { return ModelCache{assets, log}.model({.model = {.path = "strip.gltf"}}); };
    const auto fresh = import_anew();

    // Corrupt the file without changing its stamp, so that the model can only come from the cache.
    const auto time = fs::last_write_time(file);
    std::fstream{file, std::ios::in | std::ios::out} << "spoilt";
    fs::last_write_time(file, time);
    const auto cached = import_anew();
    ASSERT_FALSE(cached->is_placeholder);
    EXPECT_EQ(moved(*cached, {0.5, 2, 0}, 0.3F), moved(*fresh, {0.5, 2, 0}, 0.3F));
    EXPECT_EQ(cached->parts.at(0).material.base_color, Vec4(1, 0, 0, 1));

    set_import("strip.gltf", R"("scale": 2)");
    EXPECT_EQ(import_anew()->bounds.max.y, 4) << "new settings need no new import";
    fs::last_write_time(file, time + std::chrono::seconds{1});
    EXPECT_TRUE(import_anew()->is_placeholder);
    write_gltf_strip(folder, "strip");
    EXPECT_EQ(import_anew()->bounds.max.y, 4);
    const fs::path entry = *fs::directory_iterator{folder / ".tenon/cache/models"};
    fs::resize_file(entry, fs::file_size(entry) / 2);
    EXPECT_EQ(import_anew()->bounds.max.y, 4);
}

TEST_F(Importing, PointersOfGitLfsAndOversizedFilesAreNamed) {
    const std::string pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n";
    write_square(folder, "parted");
    for (const char* name : {"whole.glb", "parted.bin", "skin.png"}) {
        folder.write(name, pointer);
    }
    fs::resize_file(folder.write("huge.glb", "glTF"), max_file_size + 1);
    for (const char* name : {"whole.glb", "parted.gltf", "huge.glb"}) {
        EXPECT_TRUE(load(name)->is_placeholder) << name;
    }
    EXPECT_EQ(models.texture({.path = "skin.png"})->at(0, 0), (Pixel{.r = 255, .b = 255}));
    for (const char* name : {"whole.glb", "parted.bin", "skin.png"}) {
        EXPECT_THAT(log.text(), HasSubstr(concat(name, ":1: error: this is a Git LFS pointer")));
    }
    EXPECT_THAT(log.text(), HasSubstr("huge.glb: error: the file is over the size limit"));
}

TEST_F(Importing, EveryTruncationOfAModelIsContained) {
    for (const fs::path& file :
         {write_gltf_strip(folder, "a"), folder / "a.bin", write_fbx_strip(folder, "b", true)}) {
        const std::string whole = must(read_file(file));
        for (std::size_t length = 0; length + 40 < whole.size(); length += 1 + (whole.size() / 25)) {
            must(write_scratch_file(file, whole.substr(0, length)));
            SourceStamps sources;
            EXPECT_FALSE(
                import_model({.file = file.extension() == ".bin" ? folder / "a.gltf" : file}, sources))
                << file << " at " << length;
        }
        must(write_scratch_file(file, whole));
    }
}

TEST_F(Importing, AMaterialFileGivesItsValuesAndFollowsItsTextures) {
    write_image("skin.png", quarters());
    folder.write(
        "a.material",
        R"({"tenon": 1, "material": {"base_color": [0.5, 1, 0], "roughness": "matt", "tiling": [2, 3],
        "normal_map": {"$asset": "skin.png"}, "emissive": [1, 1, 1], "emissive_intensity": 4, "alpha_mode": "blend"}})");
    folder.write("broken.material", "{");
    assets.use_types(test_registry()->asset_types());
    assets.refresh();
    const auto material = models.material({.path = "a.material"});
    EXPECT_TRUE(near(material->base_color, {0.214, 1, 0}));
    EXPECT_EQ(std::tuple(material->roughness, material->emissive, material->alpha_mode),
              std::tuple(0.55F, Vec3{4}, AlphaMode::blend));
    EXPECT_EQ(material->normal_map.transform * Vec3{1}, Vec2(2, 3));
    write_image("skin.png", Image{1, 1, red});
    refresh();
    EXPECT_EQ(models.material({.path = "a.material"})->normal_map.image->width, 1);
    EXPECT_TRUE(models.material({.path = "broken.material"})->is_placeholder);
    EXPECT_TRUE(models.material({.path = "gone.material"})->is_placeholder);
    EXPECT_EQ(log.errors(), 3U);
    EXPECT_THAT(log.text(),
                ::testing::HasSubstr(R"(a.material:1: error: roughness is "matt", but should be)"));
}

}  // namespace
}  // namespace tenon::testing
