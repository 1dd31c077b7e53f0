// Tests the glTF reader on files that each cover one part of the specification. tools/model_check compares
// complete public files with an independent implementation.
#include "assets/models.hpp"
#include "support/models/gltf_builder.hpp"
#include "support/replaced.hpp"
#include "support/test_game.hpp"

#include <tenon/components/camera.hpp>
#include <tenon/text.hpp>

#include <meshoptimizer.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view one_triangle =
    R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])";

class Gltf : public Models {
protected:
    std::shared_ptr<const Model> build(std::string_view members) {
        file.write(folder, "model", members);
        refresh();
        return load("model.gltf");
    }

    static std::vector<Vec3> corners(const Model& model, std::size_t part = 0) {
        const std::vector<Vec3> positions = model.rest.positions_of(model.parts.at(part));
        return {std::from_range,
                std::views::transform(model.parts.at(part).mesh->indices,
                                      [&](std::uint32_t index) { return positions.at(index); })};
    }

    GltfBuilder file;
};

TEST_F(Gltf, IntegerAccessorsAreConvertedAndNormalizedOnesBecomeFractions) {
    file.add<std::int16_t>("VEC3", {0, 0, 0, -300, 0, 0, 0, 7, 0});
    file.add<std::int8_t>("VEC3", {0, 0, 127, 0, 0, -128, 0, 0, 127}, R"(, "normalized": true)");
    file.add<std::uint16_t>("VEC2", {0, 0, 65535, 0, 0, 0}, R"(, "normalized": true)");
    file.add<std::uint8_t>("VEC3", {0, 0, 0, 255, 51, 0, 0, 0, 0}, R"(, "normalized": true)");
    const auto model =
        build(R"("extensionsRequired": ["KHR_mesh_quantization"], "nodes": [{"mesh": 0}], "meshes":
        [{"primitives": [{"attributes": {"POSITION": 1, "NORMAL": 2, "TEXCOORD_0": 3, "COLOR_0": 4}}]}])");
    EXPECT_EQ(model->parts.at(0).mesh->vertices.at(1), (Vertex{.position = {-300, 0, 0},
                                                               .normal = {0, 0, -1},
                                                               .uv = {1, 0},
                                                               .color = {1, 0.2F, 0, 1},
                                                               .second_uv = {1, 0}}));
    EXPECT_EQ(log.text(), "");
}

TEST_F(Gltf, ASparseAccessorReplacesSomeElements) {
    file.add<std::uint8_t>("SCALAR", {2});
    file.add<float>("VEC3", {0, 9, 0});
    file.add<float>(
        "VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0},
        R"(, "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 2}})");
    EXPECT_EQ(build(replaced(std::string{one_triangle}, R"("POSITION": 0)", R"("POSITION": 3)"))->bounds.max,
              Vec3(1, 9, 0));
}

TEST_F(Gltf, StripsAndFansKeepTheirWindingAndLinesGetAWarning) {
    file.add<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0});
    file.add<std::uint32_t>("SCALAR", {0, 1, 3, 2});
    const auto model = build(R"("nodes": [{"mesh": 0}], "meshes": [{"primitives": [
        {"mode": 5, "attributes": {"POSITION": 1}}, {"mode": 6, "indices": 2, "attributes": {"POSITION": 1}},
        {"mode": 1, "attributes": {"POSITION": 1}}]}])");
    ASSERT_EQ(model->parts.size(), 2U);
    for (const ModelPart& part : model->parts) {
        EXPECT_EQ(part.mesh->indices.size(), 6U);
        EXPECT_THAT(part.mesh->vertices, ::testing::Each(::testing::Field(&Vertex::normal, Vec3{0, 0, 1})));
    }
    EXPECT_THAT(log.text(), HasSubstr("warning: its points and lines are not drawn"));
}

TEST_F(Gltf, EncodedNamesAndEmbeddedDataAreDecoded) {
    file.write(folder, "My Tree", one_triangle);
    EXPECT_EQ(load("My Tree.gltf")->bounds.max, Vec3(1, 1, 0));
    folder.write("inside.gltf", replaced(folder.read("My Tree.gltf"), "My%20Tree.bin",
                                         "data:application/octet-stream;base64,"
                                         "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAQEAAAAAA"));
    EXPECT_EQ(load("inside.gltf")->bounds.max, Vec3(2, 3, 0));
}

TEST_F(Gltf, NodesOfOneNameStayApartAndOneMeshServesTwoSkins) {
    file.add<std::uint8_t>("VEC4", {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
    file.add<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    const auto model =
        build(R"("nodes": [{"name": "Head", "mesh": 0, "skin": 0}, {"name": "Head", "mesh": 0, "skin": 1},
            {"name": "Head", "translation": [10, 0, 0]}, {"name": "Head", "translation": [20, 0, 0]}],
        "skins": [{"joints": [2]}, {"joints": [3]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}])");
    EXPECT_EQ(model->nodes.at(3).name, "Head 4");
    EXPECT_EQ(corners(*model, 0).front(), Vec3(10, 0, 0));
    EXPECT_EQ(corners(*model, 1).front(), Vec3(20, 0, 0));
    EXPECT_EQ(model->parts.at(0).mesh, model->parts.at(1).mesh);
}

TEST_F(Gltf, AMirroredNodeHasThreeNegativeScalesAsScenesExpect) {
    const auto model =
        build(replaced(std::string{one_triangle}, R"("mesh": 0)", R"("mesh": 0, "scale": [-2, 1, 1])"));
    EXPECT_EQ(model->nodes.at(0).rest.scale, Vec3(-2, -1, -1));
    EXPECT_THAT(corners(*model), ElementsAre(Vec3{0}, Vec3{-2, 0, 0}, Vec3{0, 1, 0}));
}

TEST_F(Gltf, EachGpuInstanceIsDrawnAndAMirroredOneStillFacesOut) {
    file.add<float>("VEC3", {5, 0, 0, 0, 7, 0});
    file.add<float>("VEC3", {1, 1, 1, -1, 1, 1});
    const auto model = build(replaced(std::string{one_triangle}, R"("mesh": 0)", R"("mesh": 0,
        "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1, "SCALE": 2}}})"));
    EXPECT_THAT(corners(*model), ElementsAre(Vec3{5, 0, 0}, Vec3{6, 0, 0}, Vec3{5, 1, 0}, Vec3{0, 7, 0},
                                             Vec3{0, 8, 0}, Vec3{-1, 7, 0}));
}

TEST_F(Gltf, MeshoptCompressedViewsAreDecoded) {
    const std::array<float, 9> positions{0, 0, 0, 4, 0, 0, 0, 6, 0};
    std::string packed(meshopt_encodeVertexBufferBound(3, 12), '\0');
    packed.resize(meshopt_encodeVertexBufferLevel(reinterpret_cast<unsigned char*>(packed.data()),
                                                  packed.size(), positions.data(), 3, 12, 2, 0));
    folder.write("packed.bin", packed);
    folder.write("packed.gltf",
                 concat(R"({"asset": {"version": "2.0"}, "extensionsRequired": ["EXT_meshopt_compression"],
        "buffers": [{"uri": "packed.bin"}, {"byteLength": 36}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 1, "byteLength": 36, "extensions": {"EXT_meshopt_compression":
            {"buffer": 0, "byteStride": 12, "count": 3, "mode": "ATTRIBUTES", "byteLength": )",
                        packed.size(), "}}}], ", one_triangle, '}'));
    EXPECT_EQ(load("packed.gltf")->bounds.max, Vec3(4, 6, 0)) << log.text();
}

TEST_F(Gltf, SpecularGlossinessBecomesMetallicRoughness) {
    write_image("shine.png", Image{1, 1, {.r = 255, .g = 255, .b = 255, .a = 51}});
    const auto model =
        build(R"("nodes": [{"mesh": 0}], "images": [{"uri": "shine.png"}], "textures": [{"source": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0},
            {"attributes": {"POSITION": 0}, "material": 1}]}],
        "materials": [{"extensions": {"KHR_materials_pbrSpecularGlossiness":
                {"diffuseFactor": [0.5, 0, 0, 1], "specularFactor": [0.04, 0.04, 0.04], "glossinessFactor": 0.75}}},
            {"emissiveFactor": [1, 0, 0], "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 4},
                "KHR_materials_pbrSpecularGlossiness": {"diffuseFactor": [0, 0, 0, 1], "specularFactor": [1, 1, 0],
                    "specularGlossinessTexture": {"index": 0}}}}])");
    const Material& plastic = model->parts.at(0).material;
    EXPECT_TRUE(near(plastic.base_color, {0.5, 0, 0}));
    EXPECT_TRUE(near({plastic.metallic, plastic.roughness, 0}, {0, 0.25, 0}));
    const Material& gold = model->parts.at(1).material;
    EXPECT_EQ(gold.base_color_map.image->at(0, 0), yellow);
    EXPECT_EQ(gold.metallic_roughness_map.image->at(0, 0), (Pixel{.r = 255, .g = 204, .b = 255}));
    EXPECT_EQ(gold.emissive, Vec3(4, 0, 0));
}

TEST_F(Gltf, AMaterialMayUseAnyTwoUvSets) {
    write_image("skin.png", quarters());
    file.add<float>("VEC2", {0.5, 0.25, 0, 0, 0, 0});
    const auto model =
        build(R"("nodes": [{"mesh": 0}], "images": [{"uri": "skin.png"}], "textures": [{"source": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_3": 1}, "material": 0}]}],
        "materials": [{"emissiveTexture": {"index": 0, "texCoord": 3}, "normalTexture": {"index": 0}}])");
    EXPECT_TRUE(model->parts.at(0).material.emissive_map.second_uv);
    EXPECT_EQ(model->parts.at(0).mesh->vertices.at(0).second_uv, Vec2(0.5, 0.25));
}

TEST_F(Gltf, AnUnknownRequiredExtensionIsRefusedAndAnIgnoredOneGetsOneWarning) {
    EXPECT_TRUE(build(concat(R"("extensionsRequired": ["ACME_voxels"], )", one_triangle))->is_placeholder);
    EXPECT_THAT(log.text(), HasSubstr("error: the model requires the glTF extension 'ACME_voxels'"));
    log.diagnostics.clear();

    EXPECT_FALSE(build(concat(R"("extensionsUsed": ["KHR_materials_sheen", "KHR_texture_transform"],
        "extensionsRequired": ["KHR_materials_sheen"], )",
                              one_triangle))
                     ->is_placeholder);
    ASSERT_EQ(log.diagnostics.size(), 1U);
    EXPECT_THAT(log.text(),
                HasSubstr("warning: the glTF extension 'KHR_materials_sheen' is ignored, so cloth lacks"));

    folder.write("model.gltf.meta", R"({"tenon": 1, "id": "5", "import": {"ignore_warnings": true}})");
    EXPECT_TRUE(refresh());
    EXPECT_FALSE(load("model.gltf")->is_placeholder);
    EXPECT_EQ(log.diagnostics.size(), 1U);
}

TEST_F(Gltf, ABadIndexOrLengthIsNamed) {
    file.add<std::uint8_t>("SCALAR", {0, 1, 3});
    const std::string sound = must(read_file(file.write(folder, "model", one_triangle)));
    for (const auto& [from, to, message] : std::initializer_list<std::array<std::string_view, 3>>{
             {R"("mesh": 0)", R"("mesh": 1)", "'mesh' in nodes[0] is 1, but 'meshes' has 1 item"},
             {R"("mesh": 0)", R"("mesh": -1)", "'mesh' in nodes[0] should be a whole number"},
             {R"("mesh": 0)", R"("mesh": 0, "children": [0]}], "scenes": [{"nodes": [0])",
              "nodes[0] is its own ancestor"},
             {R"("attributes")", R"("indices": 1, "attributes")",
              "'indices' in meshes[0] uses vertex 3 of only 3"},
             {R"("count": 3, "type": "VEC3")", R"("count": 4, "type": "VEC3")",
              "accessors[0] does not fit in its buffer view"},
             {R"("count": 3, "type": "VEC3")", R"("count": 60000000, "type": "VEC3")",
              "the limit of 50 million vertices"},
             {R"("byteLength": 36)", R"("byteLength": 360)",
              "bufferViews[0] reaches past the end of its buffer"},
             {R"("VEC3")", R"("VEC2")", "'type' in accessors[0] is 'VEC2', where VEC3 is needed"},
             {"model.bin", "gone.bin", "gone.bin is missing"},
             {R"("2.0")", R"("1.0")", "export it as glTF 2.0"},
         }) {
        folder.write("model.gltf", replaced(sound, from, to));
        refresh();
        log.diagnostics.clear();
        EXPECT_TRUE(load("model.gltf")->is_placeholder) << to;
        EXPECT_THAT(log.text(), AllOf(HasSubstr("model.gltf: error: "), HasSubstr(message)));
    }
}

TEST(PlacedGltf, BringsItsLightsAndCamerasOnlyWhenItsSettingsAsk) {
    TestGame test;
    GltfBuilder{}.write(test.folder, "lamp", R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "nodes": [{"mesh": 0}, {"name": "Bulb", "extensions": {"KHR_lights_punctual": {"light": 0}}},
            {"name": "Eye", "camera": 0}, {"name": "Plan", "camera": 1}],
        "cameras": [{"perspective": {"yfov": 0.5235988, "znear": 0.5}}, {"orthographic": {"ymag": 3, "znear": 1, "zfar": 2}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "intensity": 6.2831853, "range": 4,
            "color": [1, 0, 0], "spot": {"innerConeAngle": 0.2617994, "outerConeAngle": 0.5235988}}]}})");
    LiveWorld& world = test.game.world();
    test.assets.refresh();
    world.spawn({.path = "lamp.gltf"});
    EXPECT_FALSE(world.find("Bulb").has<Light>());
    EXPECT_FALSE(world.find("Eye").has<Camera>());
    world.find("lamp").destroy();

    test.folder.write("lamp.gltf.meta",
                      R"({"tenon": 1, "id": "5", "import": {"lights": true, "cameras": true}})");
    test.assets.refresh();
    world.spawn({.path = "lamp.gltf"});
    const Light& light = *world.find("Bulb").read<Light>();
    EXPECT_EQ(light.type, LightType::spot);
    EXPECT_TRUE(near({light.color.r, light.color.g, light.color.b}, {1, 0, 0}));
    EXPECT_TRUE(near({light.intensity, light.range, 0}, {2, 4, 0}));
    EXPECT_TRUE(near({light.cone_angle, light.cone_softness, 0}, {60, 0.5, 0}));
    const Camera& camera = *world.find("Eye").read<Camera>();
    EXPECT_TRUE(near({camera.field_of_view, camera.near_plane, camera.priority}, {30, 0.5, -1}));
    const Camera& plan = *world.find("Plan").read<Camera>();
    EXPECT_EQ(plan.projection, CameraProjection::orthographic);
    EXPECT_EQ(plan.orthographic_height, 6);
}

}  // namespace
}  // namespace tenon::testing
