// Tests a kit of models in the editor: settings, defaults, colliders, materials and the artist's exports.
#include "assets/image.hpp"
#include "assets/import_settings.hpp"
#include "authoring/assets/asset_preview.hpp"
#include "authoring/assets/asset_values.hpp"
#include "authoring/assets/material_commands.hpp"
#include "authoring/hierarchy/blueprints.hpp"
#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/inspector/inspection.hpp"
#include "render/view/picking.hpp"
#include "support/models/gltf_builder.hpp"
#include "support/models/model_files.hpp"
#include "support/models/rigged_files.hpp"
#include "support/programs.hpp"
#include "support/test_game.hpp"
#include "support/values.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

struct Kit : ::testing::Test {
    Kit() {
        folder.write("tenon.json",
                     R"({"tenon": 1, "start_scene": "main.scene", "packages": [{"id": "tenon.jolt"}]})");
        folder.write("kit/skin.png", must(encode_png(quarters())));
        for (const char* name : {"kit/wall", "kit/door"}) {
            write_square(folder, name, textured_square("skin.png"));
        }
    }

    void open(std::string_view entities = "") {
        folder.write("main.scene", scene_text(entities));
        workspace.emplace(must(Project::find(folder.path())), log);
        workspace->documents().open_first_scenes({});
        workspace->code().wait_for_build();
    }

    void set(std::vector<std::string> assets, const FieldPath& path, std::string_view value) {
        workspace->selection().show_assets(std::move(assets));
        BulkEdit{*workspace}.set(path, json(value));
    }

    ModelSettings settings_of(std::string_view model) {
        return read_model_settings(folder / model, log.diagnostics);
    }

    const Material& drawn_material(const std::string& model) {
        return material_of(workspace->models().model({.model = {.path = model}})->parts.at(0),
                           workspace->models());
    }

    /// Returns the z coordinate at which a ray from the front hits a collider.
    std::optional<float> depth_at(float x, float y) {
        return workspace->world()
            .service<Physics>()
            ->raycast({x, y, 50}, {0, 0, -1})
            .transform([](const Hit& hit) { return std::round(hit.point.z * 10) / 10; });
    }

    Scratch folder;
    RecordingLog log;
    std::optional<Workspace> workspace;
};

TEST_F(Kit, ManyFilesAreEditedInOneStepAndEachKeepsItsOtherSettings) {
    open();
    const FieldPath scale{"asset", "model", "scale"};
    set({"kit/door.gltf"}, scale, "3");
    set({"kit/wall.gltf", "kit/door.gltf", "kit/skin.png"}, {"asset", "model", "turn_around"}, "true");
    EXPECT_TRUE(is_mixed(field_at(asset_fields(*workspace), scale)));
    EXPECT_TRUE(asset_fields(*workspace)["asset"]["texture"]);
    BulkEdit{*workspace}.enter_number(scale, "*=2");
    EXPECT_EQ(settings_of("kit/wall.gltf").scale, 2);
    EXPECT_EQ(settings_of("kit/door.gltf").scale, 6);
    EXPECT_TRUE(settings_of("kit/wall.gltf").turn_around);

    workspace->stage().undo();
    workspace->stage().undo();
    EXPECT_EQ(settings_of("kit/door.gltf").scale, 3);
    EXPECT_FALSE(settings_of("kit/wall.gltf").turn_around);
    EXPECT_FALSE(settings_of("kit/door.gltf").turn_around);
    EXPECT_EQ(log.text(), "");
}

TEST_F(Kit, AFoldersDefaultsGoToNewFilesAndNotToThoseInUse) {
    open();
    must(workspace->assets().reference_to("kit/wall.gltf"));
    set({import_defaults_of("")}, {"asset", "model", "scale"}, "2");
    set({import_defaults_of("kit")}, {"asset", "model", "collider"}, R"("box")");
    EXPECT_EQ(settings_of("kit/wall.gltf").scale, 1);
    EXPECT_EQ(settings_of("kit/door.gltf").scale, 2);
    EXPECT_EQ(settings_of("kit/door.gltf").collider, GeneratedCollider::box);

    must(workspace->assets().reference_to("kit/door.gltf"));
    workspace->stage().undo();
    EXPECT_EQ(settings_of("kit/new.gltf").collider, GeneratedCollider::none);
    EXPECT_EQ(settings_of("kit/door.gltf").collider, GeneratedCollider::box);

    folder.write("kit/import-defaults.meta",
                 R"({"tenon": 1, "models": {}, "texture": {"filter": "blurry"}})");
    EXPECT_THAT(
        run_tenon(folder.path(), {"check"}).errors,
        AllOf(HasSubstr("did you mean 'model'?"), HasSubstr("import-defaults.meta:1: error: filter is")));
}

TEST_F(Kit, ABatchScriptGivesNewFilesTheirFoldersDefaults) {
    folder.write("tenon.json", R"({"tenon": 1, "packages": [{"id": "tenon.lua"}]})");
    folder.write("main.scene", scene_text(""));
    folder.write("kit/import-defaults.meta", R"({"tenon": 1, "model": {"scale": 2}})");
    folder.write("tools/place.lua", R"(tenon.project.open("main.scene") tenon.world.spawn("kit/wall.gltf"))");
    const Outcome outcome = run_tenon(folder.path(), {"script", "tools/place.lua"});
    ASSERT_EQ(outcome.exit_code, 0) << outcome;
    EXPECT_THAT(folder.read("kit/wall.gltf.meta"), HasSubstr(R"("scale": 2)"));
}

TEST_F(Kit, CheckLoadsUnusedArtOnRequestAndNamesWhatLiesOutsideTheProject) {
    const Scratch elsewhere;
    folder.write("main.scene", scene_text(""));
    folder.write("kit/cut.glb", "glTF");
    folder.write("kit/junk.wav", "text");
    write_square(folder, "kit/far", textured_square(elsewhere.write("far.png", folder.read("kit/skin.png"))));
    EXPECT_EQ(run_tenon(folder.path(), {"check", "kit"}).errors, "");
    EXPECT_EQ(run_tenon(folder.path(), {"check", "kit/cut.glb"}).exit_code, 1);
    EXPECT_THAT(run_tenon(folder.path(), {"check", "--all-art", "kit"}).errors,
                AllOf(HasSubstr("cut.glb: error: "), HasSubstr("junk.wav: warning: cannot read the sound"),
                      HasSubstr("far.png, which is outside the project")));
}

TEST_F(Kit, AGeneratedColliderHasTheShapeThatWasAskedFor) {
    GltfBuilder{}.write(folder, "shard", R"("nodes": [{"mesh": 0, "translation": [0, 0, 2]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}])");
    open(R"("1": {"prefab": {"$asset": "shard.gltf"}})");
    EXPECT_FALSE(must(fields_placing(workspace->assets(), "shard.gltf", Placing::whole))["prefab"]);
    for (const auto& [collider, inside, beside] :
         std::initializer_list<std::tuple<const char*, std::optional<float>, std::optional<float>>>{
             {R"("none")", {}, {}}, {R"("box")", 2, 2}, {R"("convex")", 2, {}}, {R"("mesh")", 2, {}}}) {
        set({"shard.gltf"}, {"asset", "model", "collider"}, collider);
        workspace->play_mode().play();
        EXPECT_EQ(depth_at(0.2F, 0.2F), inside) << collider;
        EXPECT_EQ(depth_at(0.8F, 0.8F), beside) << collider;
        workspace->play_mode().stop();
    }
    EXPECT_TRUE(must(fields_placing(workspace->assets(), "shard.gltf", Placing::whole))["prefab"]);
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(Kit, ExtractedMaterialsLookTheSameAreSharedAndFollowAMove) {
    open();
    const Material own = drawn_material("kit/wall.gltf");
    workspace->selection().show_assets({"kit/wall.gltf", "kit/door.gltf"});
    must(extract_selected_materials(*workspace));
    const Material& extracted = drawn_material("kit/wall.gltf");
    EXPECT_EQ(&extracted, &drawn_material("kit/door.gltf"));
    EXPECT_EQ(std::tuple(extracted.base_color, extracted.metallic, extracted.roughness,
                         *extracted.base_color_map.image),
              std::tuple(own.base_color, own.metallic, own.roughness, *own.base_color_map.image));

    const std::string file = settings_of("kit/wall.gltf").materials.at(0).material.path;
    set({file}, {"asset", "material", "roughness"}, "0.125");
    EXPECT_EQ(drawn_material("kit/door.gltf").roughness, 0.125F);
    write_square(folder, "kit/late", textured_square("skin.png"));
    workspace->assets().refresh();
    workspace->selection().show_assets({"kit/late.gltf"});
    must(extract_selected_materials(*workspace));
    EXPECT_EQ(drawn_material("kit/late.gltf").roughness, 0.125F) << "a later piece shares the edited file";
    EXPECT_THAT(run_tenon(folder.path(), {"refs", file}).output, HasSubstr("kit/door.gltf.meta:"));
    ASSERT_EQ(run_tenon(folder.path(), {"mv", file, "stone.material"}).exit_code, 0);
    EXPECT_EQ(settings_of("kit/door.gltf").materials.at(0).material.path, "stone.material");
    std::filesystem::remove(folder / "stone.material");
    EXPECT_THAT(run_tenon(folder.path(), {"check"}).errors, HasSubstr("error: materials: "));
}

TEST_F(Kit, ExtractionWritesOutEmbeddedAndConvertedTexturesAndOverwritesNothing) {
    folder.write("odd/shine.png", must(encode_png(quarters())));
    write_square(folder, "odd/box",
                 {.materials = R"({"name": "../Gold", "extensions":
        {"KHR_materials_pbrSpecularGlossiness": {"specularGlossinessTexture": {"index": 0}}}}, {})",
                  .image_uri = "shine.png"});
    folder.write("odd/materials/_Gold.material", R"({"tenon": 1, "id": "77"})");
    open();
    const Material own = drawn_material("odd/box.gltf");
    workspace->selection().show_assets({"odd/box.gltf"});
    must(extract_selected_materials(*workspace));
    EXPECT_EQ(settings_of("odd/box.gltf").materials.at(0).material.path, "odd/materials/_Gold 2.material");
    EXPECT_EQ(drawn_material("odd/box.gltf").metallic_roughness_map.image->pixels,
              own.metallic_roughness_map.image->pixels);
    workspace->stage().undo();
    EXPECT_TRUE(settings_of("odd/box.gltf").materials.empty());
}

TEST_F(Kit, AModelThatIsExportedAgainDuringPlayUpdatesItsPartsAndColliders) {
    const auto export_gate = [this](std::string_view nodes) {
        return GltfBuilder{}.write(folder, "gate",
                                   concat(R"("meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "nodes": [)",
                                          nodes, ']'));
    };
    export_gate(R"({"name": "Post", "mesh": 0}, {"name": "Bar", "mesh": 0, "translation": [2, 0, 0]},
        {"name": "Old", "mesh": 0, "translation": [4, 0, 0]}, {"name": "Shot", "mesh": 0, "translation": [6, 0, 0]})");
    folder.write("gate.gltf.meta", R"({"tenon": 1, "id": "5", "import": {"collider": "mesh"}})");
    open(R"("1": {"prefab": {"$asset": "gate.gltf"}}, "2": {"position": [0, 10, 0],
        "components": {"MeshRenderer": {"mesh": {"$asset": "gate.gltf"}}, "Collider": {"shape": "mesh"}}})");
    workspace->play_mode().play();
    workspace->world().find("Bar").transform().set_position({2, 0, -3});
    workspace->world().find("Shot").destroy();
    workspace->world().spawn({.path = "gate.gltf"}).transform().set_position({0, 20, 0});
    EXPECT_EQ(depth_at(0.2F, 10.2F), 0);

    const std::array changed{
        export_gate(R"({"name": "Post", "mesh": 0, "translation": [0, 0, 1], "children": [3]},
        {"name": "Bar", "mesh": 0, "translation": [2, 0, 1]}, {"name": "Shot", "mesh": 0, "translation": [6, 0, 1]},
        {"name": "New", "mesh": 0, "translation": [8, 0, 0]})")};
    workspace->files_changed(changed);
    workspace->play_mode().step();
    EXPECT_EQ(depth_at(0.2F, 0.2F), 1) << "a placed part";
    EXPECT_EQ(depth_at(0.2F, 10.2F), 1) << "the whole model";
    EXPECT_EQ(depth_at(0.2F, 20.2F), 1) << "a spawned part";
    EXPECT_EQ(depth_at(8.2F, 0.2F), 1) << "a new part";
    EXPECT_EQ(depth_at(4.2F, 0.2F), std::nullopt) << "a part that the artist removed";
    EXPECT_EQ(depth_at(2.2F, 0.2F), -3) << "a part that the game moved";
    EXPECT_EQ(depth_at(6.2F, 0.2F), std::nullopt) << "a part that the game destroyed";
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(Kit, APreviewTakesInAMeshThatArrivesLate) {
    folder.write("slow.obj", "v 0 0 0\nv 9 0 0\nv 0 1 0\nf 1 2 3\n");
    folder.write("pair.prefab", R"({"tenon": 1, "entities": {"root": {"components": {"MeshRenderer": {}}},
        "1": {"parent": "root", "components": {"MeshRenderer": {"mesh": {"$asset": "slow.obj"}}}}}})");
    open();
    AssetPreview preview{*workspace, "pair.prefab"};
    workspace->models().without_waiting([&] { std::ignore = preview.facts(); }, {});
    std::ignore = workspace->models().model({.model = {.path = "slow.obj"}});
    EXPECT_THAT(preview.facts().at(0), HasSubstr("9.5 × 1.5 × 1 m"));
}

TEST_F(Kit, APreviewFramesAllOfAModelFromAnySideAndThroughAClip) {
    write_gltf_strip(folder, "strip");
    open();
    AssetPreview preview{*workspace, "strip.gltf"};
    for (const float seconds : {0.0F, 2.0F}) {
        preview.show_clip("slide", seconds);
        const Bounds drawn = world_bounds(preview.world(), workspace->models());
        for (const Vec2 angles : {Vec2{0, 0}, Vec2{-20, 30}, Vec2{80, 140}}) {
            const Mat4 to_clip = preview.view({.width = 100, .height = 240}, angles).world_to_clip();
            for (const Vec3& corner : {drawn.min, drawn.max}) {
                const Vec4 clip = to_clip * Vec4{corner, 1};
                EXPECT_LE(std::max(std::abs(clip.x), std::abs(clip.y)), clip.w) << seconds << " s";
            }
        }
    }
}

}  // namespace
}  // namespace tenon::testing
