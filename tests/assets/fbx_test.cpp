// Tests .blend files, and what the importer adds to Assimp for FBX and OBJ. tools/model_check compares
// pivots, geometric transforms and segment scale compensation with exports from Maya and 3ds Max.
#include "assets/image.hpp"
#include "assets/models.hpp"
#include "base/os/machine.hpp"
#include "render/view/picking.hpp"
#include "support/models/rigged_files.hpp"
#include "support/programs.hpp"
#include "support/replaced.hpp"
#include "support/test_game.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using Edits = std::initializer_list<std::array<std::string_view, 2>>;

void write_edited_strip(const Scratch& folder, Edits edits) {
    folder.write("skin.png", must(encode_png(quarters())));
    std::string text = must(read_file(write_fbx_strip(folder, "strip", false)));
    for (const auto& [from, to] : edits) {
        text = replaced(text, from, to);
    }
    folder.write("strip.fbx", text);
}

class Fbx : public Models {
protected:
    std::shared_ptr<const Model> edited_strip(Edits edits) {
        write_edited_strip(folder, edits);
        refresh();
        log.diagnostics.clear();
        return load("strip.fbx");
    }
};

constexpr std::string_view upper_translation = R"(P: "Lcl Translation")";

TEST_F(Fbx, PivotsAndPreAndPostRotationHoldAtRestAndInClips) {
    const auto model = edited_strip({{upper_translation, R"(P: "RotationPivot", "Vector3D", "Vector", "",1,0,0
        P: "PreRotation", "Vector3D", "Vector", "",0,0,120
        P: "PostRotation", "Vector3D", "Vector", "",0,0,30
        P: "Lcl Translation")"}});
    NodePose pose = model->nodes.at(model->find_node("upper").value()).rest;
    EXPECT_TRUE(near(pose.position, {1, 0, 0}));
    EXPECT_TRUE(near(pose.rotation * Vec3{1, 0, 0}, {0, 1, 0}));
    model->clips.at(0).tracks.at(0).apply(0.5F, pose);
    EXPECT_TRUE(near(pose.position, {1.7071, 0.2929, 0}));
    EXPECT_TRUE(near(pose.rotation * Vec3{1, 0, 0}, {-0.7071, 0.7071, 0}));
}

TEST(PlacedFbx, AJointWithSegmentScaleCompensationDoesNotTakeItsParentsStretch) {
    for (const bool compensates : {true, false}) {
        const char* const mode = compensates ? "2" : "1";
        const float top = compensates ? -1 : -3;
        TestGame test;
        write_edited_strip(test.folder,
                           {{upper_translation, concat(R"(P: "InheritType", "enum", "", "",)", mode, R"(
                P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
                P: "Lcl Translation")")},
                            {R"("Model::lower", "LimbNode" {)", R"("Model::lower", "LimbNode" {
                Properties70: {
                    P: "Lcl Scaling", "Lcl Scaling", "", "A",3,1,1
                })"}});
        test.assets.refresh();
        const Entity root = test.game.world().spawn({.path = "strip.fbx"});
        const auto& part =
            *test.game.world().find(join(root.id(), id_from_text("strip"))).read<MeshRenderer>();
        const auto node = model_of(part, test.models);
        const auto whole = test.models.model({.model = {.path = "strip.fbx"}});
        for (const std::vector<Vec3>& positions : {whole->rest.positions_of(whole->parts.at(0)),
                                                   pose_of(part, node)->positions_of(node->parts.at(0))}) {
            EXPECT_TRUE(std::ranges::any_of(
                positions, [&](const Vec3& each) { return glm::distance(each, {top, 1.5, 0}) < 0.01F; }))
                << "inheritance mode " << mode;
        }
    }
}

TEST(PlacedFbx, AMeshWithNoSkinIsNotShearedWhenItsParentIsStretchedDuringPlay) {
    TestGame test;
    write_edited_strip(test.folder, {{R"(C: "OO",40,10)", ""},
                                     {R"(C: "OO",20,0)", R"(C: "OO",20,21)"},
                                     {R"("Model::strip", "Mesh" {)", R"("Model::strip", "Mesh" {
                Properties70: {
                    P: "InheritType", "enum", "", "",0
                    P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,90
                })"}});
    test.assets.refresh();
    const Entity root = test.game.world().spawn({.path = "strip.fbx"});
    EXPECT_TRUE(near(world_bounds(root, test.models).size(), {2, 1, 0}));
    test.game.world().find("lower").transform().set_scale({3, 1, 1});
    EXPECT_TRUE(near(world_bounds(root, test.models).size(), {2, 3, 0}))
        << "along its own X, and not its parent's";
}

TEST_F(Fbx, ABlendShapeHasItsNameAndItsWeightAtRest) {
    const auto model = edited_strip(
        {{"\tMaterial: 30", R"(Geometry: 60, "Geometry::shape", "Shape" {
            Indexes: *1 { a: 5 }
            Vertices: *3 { a: 0,0,4 }
        }
        Deformer: 61, "Deformer::face", "BlendShape" {
            Version: 100
        }
        Deformer: 62, "SubDeformer::face.smile", "BlendShapeChannel" {
            DeformPercent: 25
        }
        Material: 30)"},
         {"Connections:  {", "Connections:  {\nC: \"OO\",61,10\nC: \"OO\",62,61\nC: \"OO\",60,62"}});
    ASSERT_EQ(model->morphs.size(), 1U) << log.text();
    EXPECT_EQ(model->morphs[0].name, "smile");
    EXPECT_NEAR(model->bounds.max.z, 1, 1e-4);
}

TEST_F(Fbx, AFeatureThatIsLostIsNamedWithItsRemedy) {
    std::ignore = edited_strip({});
    EXPECT_EQ(log.text(), "");
    for (const auto& [from, to, warning] : std::initializer_list<std::array<std::string_view, 3>>{
             {"Version: 101", "SkinningType: \"DualQuaternion\"", "switch the skin to classic linear"},
             {"\t\tKeyTime:", "KeyAttrFlags: *1 { a: 24840 }\nKeyAttrRefCount: *1 { a: 2 }\nKeyTime:",
              "turn on Bake Animation"},
             {"\t\tVertices:", "Smoothness: 2\nVertices:", "Smooth Mesh Preview"},
             {"\tMaterial: 30", "Constraint: 70, \"Constraint::aim\", \"Aim\" {\n}\nMaterial: 30",
              "constraints are not evaluated"},
             {"Model::strip", "Model::upper", "several nodes are named 'upper'"},
         }) {
        EXPECT_FALSE(edited_strip({{from, to}})->is_placeholder) << log.text();
        EXPECT_THAT(log.text(), HasSubstr(warning));
    }
}

TEST_F(Fbx, AFileThatCrashesAssimpIsAnError) {
    // Assimp follows connections by recursion, and these two models are each other's child.
    EXPECT_TRUE(edited_strip({{"Connections:  {", "Connections:  {\nC: \"OO\",21,22"}})->is_placeholder);
    EXPECT_THAT(log.text(), HasSubstr("strip.fbx: error: cannot load the model (the importer crashed on it"));
}

TEST_F(Fbx, AnObjFilesOpacityMapCutsItsColourMap) {
    write_image("color.png", Image{1, 1, red});
    write_image("holes.png", Image{2, 2, {.r = 9, .g = 9, .b = 9}});
    folder.write("looks.mtl", "newmtl leaf\nmap_Kd color.png\nmap_d holes.png\n");
    folder.write("leaf.obj", "mtllib looks.mtl\nusemtl leaf\nv 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n");
    EXPECT_EQ(load("leaf.obj")->parts.at(0).material.base_color_map.image->at(1, 1),
              (Pixel{.r = 255, .a = 9}));
}

TEST_F(Fbx, MissingNormalsAreFlatOrSmoothAsTheSettingsSay) {
    folder.write("roof.obj", "v -1 0 0\nv 0 1 0\nv 0 1 -1\nv 1 0 0\nf 1 2 3\nf 2 4 3\n");
    const auto ridge = [this] {
        const std::vector<Vertex>& vertices = load("roof.obj")->parts.at(0).mesh->vertices;
        return std::ranges::find(vertices, Vec3{0, 1, 0}, &Vertex::position)->normal;
    };
    EXPECT_TRUE(near(ridge(), {-0.7071, 0.7071, 0}));
    folder.write("roof.obj.meta", R"({"tenon": 1, "id": "5", "import": {"smoothing_angle": 100}})");
    refresh();
    EXPECT_TRUE(near(ridge(), {0, 1, 0}));
}

using Blend = Models;

TEST_F(Blend, IsImportedWithItsModifiersAndShapeKeysAndItsScriptsDoNotRun) {
    const std::optional<std::filesystem::path> blender = os::find_program("blender");
    if (!blender) {
        GTEST_SKIP() << "needs Blender";
    }
    constexpr const char* make_file = R"python(
import bpy, os
bpy.data.objects["Cube"].modifiers.new("Twice", "ARRAY")
bpy.ops.mesh.primitive_plane_add()
bpy.context.object.shape_key_add(name="Basis")
bpy.context.object.shape_key_add(name="Lift").data[0].co.z = 1
bpy.context.scene.unit_settings.scale_length = 0.5
bpy.data.lights["Light"].type = "AREA"
tree = bpy.data.materials["Material"].node_tree
tree.links.new(tree.nodes.new("ShaderNodeTexChecker").outputs[0], tree.nodes["Principled BSDF"].inputs[0])
bpy.ops.mesh.primitive_plane_add()
bpy.ops.node.new_geometry_nodes_modifier()
tree = bpy.context.object.modifiers[0].node_group
scatter, ball = tree.nodes.new("GeometryNodeInstanceOnPoints"), tree.nodes.new("GeometryNodeMeshUVSphere")
tree.links.new(tree.nodes["Group Input"].outputs[0], scatter.inputs["Points"])
tree.links.new(ball.outputs[0], scatter.inputs["Instance"])
tree.links.new(scatter.outputs[0], tree.nodes["Group Output"].inputs[0])
script = bpy.data.texts.new("trap.py")
script.write(f"open({os.path.abspath('script ran')!r}, 'w')")
script.use_module = True
bpy.ops.export_scene.fbx(filepath=os.path.abspath("room.fbx"), object_types={"LIGHT"})
bpy.ops.wm.save_as_mainfile(filepath=os.path.abspath("My Room.blend"))
)python";
    const auto run_blender = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"--background", "--factory-startup", "-noaudio"});
        return run_program({.program = *blender,
                            .arguments = arguments,
                            .folder = folder.path(),
                            .environment = {{"PATH", "/usr/bin:/bin"}}});
    };
    const Outcome made = run_blender({"--python-exit-code", "1", "--python-expr", make_file});
    ASSERT_EQ(made.exit_code, 0) << made;

    folder.write("My Room.blend.meta", R"({"tenon": 1, "id": "5", "import": {"lights": true}})");
    const auto model = load("My Room.blend");
    ASSERT_EQ(log.errors(), 0U) << log.text();
    EXPECT_THAT(log.text(), ::testing::AllOf(HasSubstr("procedural textures"), HasSubstr("area light")));
    EXPECT_TRUE(near(model->bounds.max, {1.5, 0.5, 1}))
        << "the array, and the scattered balls, in half metres";
    EXPECT_EQ(model->morphs.at(0).name, "Lift");
    EXPECT_NEAR(model->lights.at(0).intensity, 25.33, 0.1) << "1,000 watts";
    EXPECT_NEAR(load("room.fbx")->lights.at(0).intensity, 25.33, 0.1);
    EXPECT_FALSE(stamp_of(folder / "script ran"));
    run_blender({"--enable-autoexec", folder / "My Room.blend"});
    EXPECT_TRUE(stamp_of(folder / "script ran")) << "the control";
}

TEST_F(Blend, WithoutBlenderTheErrorSaysWhatToDo) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): each test is a process of its own
    ::setenv("TENON_BLENDER", (folder / "no blender").c_str(), 1);
    folder.write("room.blend", "BLENDER");
    EXPECT_TRUE(load("room.blend")->is_placeholder);
    EXPECT_THAT(log.text(), HasSubstr("importing a .blend file needs Blender"));
}

}  // namespace
}  // namespace tenon::testing
