// Tests an artist's workflow in the editor: previews, materials, import settings, clips and frame cost.
#include "assets/image.hpp"
#include "document/json/json.hpp"
#include "editor/panel_widgets/world_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"
#include "editor/widgets/plain_text.hpp"
#include "support/models/gltf_builder.hpp"
#include "support/models/model_files.hpp"
#include "support/models/rigged_files.hpp"
#include "support/playground.hpp"
#include "world/drawn_mesh.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSlider>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Artist : public EditorTest {
protected:
    Artist() {
        write_gltf_strip(folder, "strip");
        write_square(folder, "pair",
                     {.nodes = R"({"mesh": 0, "children": [1]}, {"mesh": 1, "translation": [0, 1, 0]})",
                      .materials = R"({"name": "Low"}, {"name": "High"})"});
        folder.write("paint.material", R"({"tenon": 1, "id": "aa", "material": {"base_color": [0, 1, 0]}})");
        folder.write("bumps.png", must(encode_png(quarters())));
        open_scene(R"({"1": {"name": "Box", "position": [2, 0.5, 0], "components": {"MeshRenderer": {}}},
            "2": {"name": "Pair", "position": [-2, 0.5, 0], "components": {"MeshRenderer": {"mesh": {"$asset": "pair.gltf"}}}},
            "3": {"name": "Strip", "prefab": {"$asset": "strip.gltf"}}})");
        context().show_panel("assets");
    }

    Spot file(const QString& name) { return row(find<QAbstractItemView>("asset_list"), name); }

    Spot in_scene(const Vec3& point) {
        auto& view = find_in<editor::WorldView>("scene");
        return {view, position_in(view, point).value()};
    }

    QColor thumbnail_of(const QString& name) {
        auto& list = find<QAbstractItemView>("asset_list");
        const QImage picture =
            list.indexAt(file(name).position).data(Qt::DecorationRole).value<QIcon>().pixmap(64).toImage();
        return picture.pixelColor(picture.rect().center());
    }

    Vec4 colour_of_box() {
        const MeshRenderer& box = *entity("Box").read<MeshRenderer>();
        return material_of(box, model_of(box, workspace().models())->parts[0], workspace().models())
            .base_color;
    }
};

TEST_F(Artist, AMaterialIsDroppedOnAMeshEditedInTheInspectorAndUndone) {
    drag(file("paint.material"), in_scene({2, 0.5, 0}));
    EXPECT_EQ(colour_of_box(), Vec4(0, 1, 0, 1));
    EXPECT_TRUE(eventually([this] {
        return thumbnail_of("paint.material").green() > 2 * thumbnail_of("paint.material").red();
    }));
    const std::string before = folder.read("paint.material");

    click(file("paint.material"));
    EXPECT_THROW(std::ignore = find("asset.material.alpha_cutoff"), std::exception);
    enter(find("asset.material.roughness"), "0.25");
    enter(find("asset.material.tiling.1"), "3");
    drag(file("bumps.png"), find("asset.material.normal_map"));
    const Spot label = find("asset.material.emissive_intensity:label");
    drag(label, label.moved(40, 0));
    EXPECT_THAT(folder.read("paint.material"),
                AllOf(HasSubstr(R"("roughness": 0.25)"), HasSubstr(R"("tiling": [1, 3])"),
                      HasSubstr("bumps.png"), HasSubstr("emissive_intensity")));
    EXPECT_EQ(workspace().models().material({.path = "paint.material"})->roughness, 0.25F);
    screenshot(window(), "material");

    select("Box");
    for (int step = 0; step < 4; ++step) {
        press("Ctrl+Z");
    }
    EXPECT_EQ(workspace().selection().assets(), std::vector<std::string>{"paint.material"});
    EXPECT_EQ(must(parse_json(folder.read("paint.material"))).value, must(parse_json(before)).value);
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(Artist, OnAModelOfSeveralMaterialsADropTakesThePlaceOfTheOneUnderThePointer) {
    drag(file("paint.material"), in_scene({-2, 1.5, 0}));
    const MeshRenderer& pair = *entity("Pair").read<MeshRenderer>();
    ASSERT_EQ(pair.replacements.size(), 1U);
    EXPECT_EQ(pair.replacements[0].name, "High");
    EXPECT_FALSE(pair.material);
}

TEST_F(Artist, AModelIsPreviewedTurnedScrubbedAndRescaled) {
    EXPECT_TRUE(eventually(
        [this] { return thumbnail_of("strip.gltf").red() > 2 * thumbnail_of("strip.gltf").green(); }));
    click(file("strip.gltf"));
    EXPECT_THAT(find<QLabel>("asset_facts").text().toStdString(),
                HasSubstr("1 × 2 × 0 m\n4 triangles, 3 nodes, 2 clips, skinned"));
    auto& preview = find<QOpenGLWidget>("asset_preview");
    const QImage resting = preview.grabFramebuffer();
    click(find("asset_clip"));
    press("Down");
    press("Return");
    find<QSlider>("asset_moment").setValue(900);
    const QImage bent = preview.grabFramebuffer();
    EXPECT_NE(bent, resting);
    drag(preview, Spot{preview}.moved(60, 10));
    EXPECT_NE(preview.grabFramebuffer(), bent);
    screenshot(window(), "model");

    enter(find("asset.model.scale"), "3");
    EXPECT_THAT(folder.read("strip.gltf.meta"), HasSubstr(R"("scale": 3)"));
    EXPECT_EQ(entity("upper").transform().position().y, 3);
    press("Ctrl+Z");
    EXPECT_EQ(entity("upper").transform().position().y, 1);
    EXPECT_THAT(folder.read("strip.gltf.meta"), Not(HasSubstr("import")));
}

TEST_F(Artist, AKitIsSetUpAtOnceAndItsMaterialsAreExtracted) {
    click(file("pair.gltf"));
    press("Ctrl+A");
    enter(find("asset.model.scale"), "2");
    click(find("asset_extract_materials"));
    screenshot(window(), "kit");
    for (const char* meta : {"pair.gltf.meta", "strip.gltf.meta"}) {
        EXPECT_THAT(folder.read(meta), AllOf(HasSubstr(R"("scale": 2)"), HasSubstr("materials/")));
    }

    ASSERT_TRUE(eventually([this] { return find<QAbstractItemView>("asset_list").model()->rowCount() > 8; }));
    click(file("materials"));
    enter(find("asset.texture.max_size"), "64");
    screenshot(window(), "import-defaults");
    EXPECT_THAT(folder.read("materials/import-defaults.meta"), HasSubstr(R"("max_size": 64)"));
    EXPECT_EQ(log.errors(), 0U) << log.text();
}

TEST_F(Artist, AMorphTargetHasASliderAndASoundHasAPreview) {
    write_morphing_triangle(folder, "head");
    folder.write("coin.wav", must(read_file(source_folder() / "examples/platformer/sounds/coin.wav")));
    open_scene(
        R"({"1": {"name": "Head", "components": {"MeshRenderer": {"mesh": {"$asset": "head.gltf"}}}}})");
    std::ignore = model_of(*entity("Head").read<MeshRenderer>(), workspace().models());
    select("Head");
    enter(find("layout.MeshRenderer.wide"), "0.75");
    screenshot(window(), "morph");
    EXPECT_EQ(entity("Head").read<MeshRenderer>()->morph_weight("wide"), 0.75F);
    press("Ctrl+S");
    EXPECT_THAT(folder.read("main.scene"), HasSubstr(R"("weight": 0.75)"));
    press("Ctrl+Z");
    EXPECT_EQ(entity("Head").read<MeshRenderer>()->morph_weight("wide"), 0);

    context().show_panel("assets");
    click(file("coin.wav"));
    EXPECT_THAT(find<QLabel>("sound_facts").text().toStdString(), HasSubstr(" s, mono, "));
    EXPECT_TRUE(find("sound_play").isVisible());
    screenshot(window(), "sound");
}

TEST_F(Artist, AClipIsScrubbedInEditModeAndLeavesNothingBehind) {
    select("Strip");
    click(find("components.Animator.clip"));
    press("Down");
    press("Return");
    ASSERT_EQ(entity("Strip").read<Animator>()->clip, "bend");
    enter(find("layout.Animator.Preview"), "0.5");
    EXPECT_NEAR(entity("upper").transform().euler_angles().z, 45, 0.01);
    screenshot(window(), "animator");
    EXPECT_EQ(workspace().stage().history().done(), 1U);
    press("Ctrl+S");
    EXPECT_THAT(folder.read("main.scene"), Not(HasSubstr("rotation")));
    select("Box");
    EXPECT_EQ(entity("upper").transform().euler_angles(), Vec3{0});
}

TEST_F(Artist, AModelIsPlacedAsAPrefabFollowsItsFileAndIsNeverWritten) {
    dialogs.choose_item({"Place as Prefab"});
    click(file("pair.gltf"), {.button = Qt::RightButton});
    const Entity placed = workspace().selection().primary();
    ASSERT_EQ(placed.children().size(), 1U);
    const Entity part = placed.children()[0];
    EXPECT_THAT(error_of(workspace().documents().open_prefab(folder / "pair.gltf")),
                HasSubstr("make a variant of it"));

    write_square(folder, "pair", {.nodes = R"({"mesh": 0, "translation": [0, 0, 4]})"});
    EXPECT_TRUE(eventually([&] { return part.transform().position().z == 4 && part.children().empty(); }));
}

TEST_F(Artist, AModelFromTheDesktopBringsItsBufferAndTexture) {
    const Scratch desktop;
    desktop.write("shared/bumps.png", must(encode_png(Image{1, 1, blue})));
    const std::filesystem::path model =
        write_square(desktop, "export/tile", textured_square("../shared/bumps.png"));
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(editor::to_qt(model.native()))});
    QWidget* list = find<QAbstractItemView>("asset_list").viewport();
    const QPoint corner = list->rect().bottomRight() - QPoint{2, 2};
    QDragEnterEvent entering{corner, Qt::CopyAction, &dropped, Qt::LeftButton, {}};
    QDropEvent dropping{corner, Qt::CopyAction, &dropped, Qt::LeftButton, {}};
    QCoreApplication::sendEvent(list, &entering);
    QCoreApplication::sendEvent(list, &dropping);
    ASSERT_TRUE(eventually([this] { return stamp_of(folder / "tile.gltf.meta").has_value(); })) << log.text();

    // The project has a different bumps.png, which must not be overwritten or used instead.
    const auto tile = workspace().models().model({.model = {.path = "tile.gltf"}});
    EXPECT_EQ(*tile->parts.at(0).material.base_color_map.image, Image(1, 1, blue)) << log.text();
    EXPECT_EQ(must(read_image(folder / "bumps.png")), quarters());
}

TEST_F(Artist, StatisticsAndQualityAreInTheViewMenu) {
    choose({"View", "Show Statistics"});
    EXPECT_TRUE(eventually([this] { return find<QLabel>("statistics").text().contains(">20</td>"); }));
    auto& view = find_in<editor::WorldView>("scene");
    const QImage when_low = view.grabFramebuffer();
    EXPECT_EQ(view.grabFramebuffer(), when_low);
    choose({"View", "Quality", "High Quality"});
    EXPECT_NE(view.grabFramebuffer(), when_low);
    screenshot(window(), "statistics");
}

}  // namespace
}  // namespace tenon::testing
