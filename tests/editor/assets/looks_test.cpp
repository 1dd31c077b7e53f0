// Tests shaders, cameras and effects in the editor.
#include "editor/panel_widgets/world_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"
#include "effects/drawn_quads.hpp"
#include "support/models/model_files.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Looks : public EditorTest {
protected:
    Looks() {
        write_shader("level, 0.0, 0.0");
        folder.write("flat.material",
                     R"({"tenon": 1, "id": "aa", "material": {"shader": {"$asset": "flat.shader"}}})");
        folder.write(
            "tenon.json",
            R"({"tenon": 1, "start_scene": {"$asset": "main.scene"}, "packages": [{"id": "tenon.effects"}]})");
        folder.write("main.scene", R"({"tenon": 1, "entities": {
            "1": {"name": "Box", "components": {"MeshRenderer": {"material": {"$asset": "flat.material"}}}},
            "2": {"name": "Eye", "position": [0, 0, 3], "components": {"Camera": {}}},
            "3": {"name": "Sky", "components": {"Environment": {"bloom": 0.5}}}}})");
        open(folder.path());
    }

    void write_shader(std::string_view color) const {
        folder.write("flat.shader",
                     concat("uniform float level = 1.0;  // range(0, 2): How bright it is.\n#pragma unlit\n"
                            "void surface(inout Surface s) { s.base_color.rgb = vec3(",
                            color, "); }"));
    }

    QColor color_of_box() {
        auto& view = find_in<editor::WorldView>("scene");
        return view.grabFramebuffer().pixelColor(position_in(view, {0.2, 0.2, 0.3}).value().toPoint());
    }
};

TEST_F(Looks, AUniformIsEditedUnderTheMeshRendererAndUndone) {
    select("Box");
    EXPECT_THAT(find("asset.parameters.level:label").toolTip().toStdString(), HasSubstr("How bright it is."));
    EXPECT_GT(color_of_box().red(), 200);
    enter(find("asset.parameters.level"), "0");
    EXPECT_THAT(folder.read("flat.material"), HasSubstr(R"("level": 0)"));
    EXPECT_LT(color_of_box().red(), 50);
    screenshot(window(), "material-under-renderer");

    enter(find("asset.parameters.level"), "7");
    EXPECT_THAT(folder.read("flat.material"), HasSubstr(R"("level": 2)"));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_THAT(folder.read("flat.material"), Not(HasSubstr("level")));
    EXPECT_EQ(context().selection().primary(), entity("Box"));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(Looks, SavingAShaderReloadsItAndAMistakeKeepsTheLastGoodOne) {
    write_shader("0.0, level, 0.0");
    EXPECT_TRUE(eventually([this] { return color_of_box().green() > 200 && color_of_box().red() < 100; }));
    write_shader("0.0, 0.0, lvel");
    EXPECT_TRUE(eventually([this] { return log.text().contains("flat.shader:3"); }));
    EXPECT_GT(color_of_box().green(), 200);
}

TEST_F(Looks, TheSceneViewHasDebugViewsAndPreviewsTheSelectedCamera) {
    choose({"View", "Shading", "Normals"});
    EXPECT_GT(color_of_box().green(), 100);
    choose({"View", "Shading", "Shaded"});
    EXPECT_LT(color_of_box().green(), 100);

    auto& preview = find<QOpenGLWidget>("scene.camera_preview");
    EXPECT_FALSE(preview.isVisible());
    select("Eye");
    ASSERT_TRUE(preview.isVisible());
    const QColor middle = preview.grabFramebuffer().pixelColor(preview.rect().center());
    EXPECT_GT(middle.red(), middle.green() + 100);
    screenshot(window(), "camera-preview");
}

TEST_F(Looks, TheGameViewKeepsAnAspectRatio) {
    context().show_panel("game");
    find<QComboBox>("game.aspect").setCurrentText("9:16");
    settle();
    EXPECT_NEAR(find("game.view").width(), find("game.view").height() * 9.0 / 16, 1);
}

TEST_F(Looks, TheInspectorSaysWhatTheQualityHides) {
    select("Sky");
    choose({"View", "Quality", "Low Quality"});
    auto& note = find<QLabel>("components.Environment:quality");
    EXPECT_THAT(note.text().toStdString(), HasSubstr("Low quality hides bloom"));
    choose({"View", "Quality", "High Quality"});
    EXPECT_FALSE(note.isVisible());
}

TEST_F(Looks, APresetPreviewsAndIsScrubbedWithoutChangingTheScene) {
    double_click(row(find<QTreeView>("shelves"), "Fire"));
    ASSERT_TRUE(entity("Fire"));
    enter(find("position.1"), "1");
    choose({"File", "Save"});
    const std::string saved = folder.read("main.scene");
    const auto picture_at = [this](const QString& seconds) {
        enter(find("layout.ParticleEmitter.Preview Time"), seconds);
        return find_in<editor::WorldView>("scene").grabFramebuffer();
    };
    const QImage burning = picture_at("1");
    screenshot(window(), "fire");
    EXPECT_NE(picture_at("0"), burning);
    EXPECT_EQ(picture_at("1"), burning);
    enter(find("layout.ParticleEmitter.Preview Time"), "1.5");
    choose({"View", "Animate Effects"});
    click(find("components.ParticleEmitter:Restart Preview"));
    EXPECT_EQ(find<QLineEdit>("layout.ParticleEmitter.Preview Time").text(), "0");
    choose({"File", "Save"});
    EXPECT_EQ(folder.read("main.scene"), saved);
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(Looks, ASubEmitterIsAssignedInTheInspector) {
    folder.write("main.scene", R"({"tenon": 1, "entities": {
        "1": {"name": "Rocket", "components": {"ParticleEmitter": {"rate": 0, "looping": false, "lifetime": 0.1, "bursts": [{"count": 2}]}}},
        "2": {"name": "Stars", "components": {"ParticleEmitter": {"rate": 0, "lifetime": 9}}}}})");
    must(workspace().documents().open_scene(folder / "main.scene"));
    select("Rocket");
    click(find("components.ParticleEmitter.sub_emitters:add"));
    enter(find("components.ParticleEmitter.sub_emitters.0.count"), "7");
    drag(row(find_in<QAbstractItemView>("hierarchy"), "Stars"),
         find("components.ParticleEmitter.sub_emitters.0.emitter"));
    for (int frame = 0; frame < 20; ++frame) {
        workspace().play_mode().step();
    }
    EXPECT_EQ(drawn_quads(workspace().world()).size(), 2U * 7);
}

TEST_F(Looks, AModelKeepsItsColourWhenItsExtractedMaterialGetsTheDissolveShader) {
    write_square(
        folder, "enemy",
        {.materials =
             R"({"name": "Skin", "doubleSided": true, "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1], "metallicFactor": 0}}, {})"});
    folder.write("main.scene", R"({"tenon": 1, "entities": {
        "1": {"name": "Enemy", "components": {"MeshRenderer": {"mesh": {"$asset": "enemy.gltf"}}}},
        "2": {"position": [0, 0, 3], "components": {"Camera": {}}}}})");
    workspace().poll_files();
    must(workspace().documents().open_scene(folder / "main.scene"));
    context().show_panel("assets");
    context().actions().run("assets.create_shader.dissolve");
    press("Return");
    auto& files = find<QAbstractItemView>("asset_list");
    ASSERT_TRUE(eventually([&] { return std::ranges::contains(rows_of(files), "enemy.gltf"); }));
    click(row(files, "enemy.gltf"));
    click(find("asset_extract_materials"));
    const auto entries = std::views::values(workspace().assets().index().entries());
    const auto skin = [&] {
        return std::ranges::find_if(entries,
                                    [](const AssetEntry& entry) { return entry.path.contains("Skin"); });
    };
    ASSERT_TRUE(eventually([&] { return skin() != entries.end(); }));
    context().selection().show_assets({(*skin()).path});
    settle();
    drag(row(files, "Dissolve.shader"), find("asset.material.shader"));

    const auto is_green = [this] {
        auto& view = find_in<editor::WorldView>("scene");
        const QColor color =
            view.grabFramebuffer().pixelColor(position_in(view, {0.3, 0.3, 0}).value().toPoint());
        return color.green() > color.red() + 60;
    };
    EXPECT_TRUE(eventually(is_green));
    enter(find("asset.parameters.amount"), "1");
    EXPECT_FALSE(is_green());
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

}  // namespace
}  // namespace tenon::testing
