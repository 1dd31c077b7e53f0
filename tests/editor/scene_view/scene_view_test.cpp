#include "assets/image.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "editor/scene_view/orientation_widget.hpp"
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/support/view_position.hpp"
#include "support/models/model_files.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <QTest>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;
using Kind = Handle::Kind;

class InSceneView : public EditorTest {
protected:
    void SetUp() override {
        folder.write("wood.png", must(encode_png(Image{2, 2, {.r = 200, .g = 120, .b = 40}})));
        folder.write("post.prefab", R"({"tenon": 1, "id": "99", "entities": {"root": {"name": "Post"},
            "7": {"name": "Pole", "parent": "root", "scale": [0.5, 3, 0.5], "components": {"MeshRenderer": {}}}}})");
        open_scene(R"({
            "1": {"name": "Camera", "position": [4, 4, 7], "rotation": [-25, 30, 0], "components": {"Camera": {}}},
            "2": {"name": "Floor", "scale": [40, 1, 40], "components": {"MeshRenderer": {"mesh": "plane", "color": [0.4, 0.4, 0.4]}}},
            "3": {"name": "Red", "position": [-1, 0.5, 0], "components": {"MeshRenderer": {"color": [1, 0, 0]}}},
            "4": {"name": "Table", "position": [2, 0.5, -1], "scale": [2, 1, 2], "components": {"MeshRenderer": {}}},
            "5": {"name": "Lamp", "position": [-3, 2, 1], "rotation": [-90, 0, 0],
                  "components": {"Light": {"type": "spot", "range": 2.3, "intensity": 4}}},
            "6": {"name": "Sun", "position": [0, 3, -2], "rotation": [-50, 60, 0], "components": {"Light": {}}}})");
    }

    editor::SceneView& view() { return find_in<editor::SceneView>("scene"); }
    const EditorCamera& camera() { return view().state().camera(); }
    Spot at(const Vec3& point) { return {view(), position_in(view(), point).value()}; }
    Vec3 position(std::string_view name) { return entity(name).transform().world_position(); }
    Spot on(std::string_view name) { return at(position(name)); }
    std::size_t undo_steps() { return workspace().stage().history().done(); }

    Spot grip(Handle handle) {
        const std::vector<HandleShape> shapes = handle_shapes(view().gizmo().value(), view().state().view());
        const Vec2 pixel = std::ranges::find(shapes, handle, &HandleShape::handle)->grip;
        return {view(), {pixel.x, pixel.y}};
    }

    std::vector<std::string> selected() {
        return {std::from_range, std::views::transform(workspace().selection().entities(), &Entity::name)};
    }

    void hover(const Spot& spot) {
        QTest::mouseMove(window().windowHandle(), spot.widget->mapTo(&window(), spot.position));
        settle();
    }

    /// Returns the bounding rectangle of the pure red pixels on the screen, in the view's coordinates.
    QRectF red_area(const QString& name) {
        const QImage picture = screenshot(view(), name);
        QRect area;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                const QColor color = picture.pixelColor(x, y);
                area |= color.red() > 90 && color.red() > 4 * color.green() ? QRect{x, y, 1, 1} : QRect{};
            }
        }
        const double scale = static_cast<double>(picture.width()) / view().width();
        return {QPointF{area.topLeft()} / scale, QSizeF{area.size()} / scale};
    }
};

// This test also runs at other display scales.
TEST_F(InSceneView, WhatIsOnTheScreenIsWhatThePointerGets) {
    const QRectF block = red_area("plain");
    click({view(), {block.left() - 4, block.center().y()}});
    EXPECT_THAT(selected(), ElementsAre("Floor"));
    click({view(), {block.left() + 4, block.center().y()}});
    EXPECT_THAT(selected(), ElementsAre("Red"));

    const Spot tip = grip({Kind::axis, 1});
    hover(tip);
    const QImage picture = screenshot(view(), "hover");
    const QColor lit = picture.pixelColor(tip.position * picture.width() / view().width());
    EXPECT_TRUE(lit.red() > 2 * lit.blue() && lit.green() > 2 * lit.blue()) << lit.name().toStdString();

    const Spot middle = on("Red");
    drag(middle, middle.moved(50, -30));
    EXPECT_LE((on("Red").position - middle.moved(50, -30).position).manhattanLength(), 3);
}

TEST_F(InSceneView, ClicksAndBoxesSelectAllButTheHiddenAndTheLocked) {
    click(on("Lamp"));
    screenshot(window(), "spot");
    click(on("Table"), {.modifiers = Qt::ShiftModifier});
    EXPECT_THAT(selected(), ElementsAre("Lamp", "Table"));
    click(on("Lamp"), {.modifiers = Qt::ControlModifier});
    EXPECT_THAT(selected(), ElementsAre("Table"));

    drag(on("Lamp").moved(-30, -20), on("Red").moved(20, 20), {}, [this] { screenshot(view(), "box"); });
    EXPECT_THAT(selected(), UnorderedElementsAre("Lamp", "Red"));

    workspace().selection().clear();
    context().visibility().hidden.set(std::vector{entity("Red")}, true);
    context().visibility().locked.set(std::vector{entity("Floor")}, true);
    EXPECT_TRUE(red_area("hidden").isEmpty());
    click(on("Red"));
    EXPECT_THAT(selected(), IsEmpty());
    EXPECT_FALSE(workspace().stage().scenes().front()->modified());
}

TEST_F(InSceneView, EachToolsDragIsOneStepAndEscapeTakesItBack) {
    click(on("Red"));
    const Press snapping{.modifiers = Qt::ControlModifier};
    drag(grip({Kind::axis, 0}), grip({Kind::axis, 0}).moved(-70, -15), snapping,
         [this] { screenshot(view(), "moving"); });
    EXPECT_LT(position("Red").x, -1);
    EXPECT_EQ(std::fmod(position("Red").x, 0.5F), 0);

    const Vec3 before = position("Red");
    drag(grip({Kind::plane, 1}), on("Table"), {}, [&] {
        EXPECT_NE(position("Red"), before);
        press("Ctrl+Z");
        press("Escape");
    });
    EXPECT_EQ(position("Red"), before);

    press("E");
    enter(find("scene.angle_step"), "45");
    EXPECT_TRUE(view().hasFocus());
    click(find("tool.snap"));
    screenshot(window(), "rotate");
    drag(grip({Kind::axis, 1}), grip({Kind::axis, 1}).moved(80, 0), {},
         [this] { screenshot(view(), "turning"); });
    EXPECT_EQ(entity("Red").transform().euler_angles(), Vec3(0, 45, 0));

    press("R");
    screenshot(view(), "scale");
    drag(on("Red"), on("Red").moved(48, 0));
    EXPECT_EQ(entity("Red").transform().scale(), Vec3{1.5});
    EXPECT_EQ(undo_steps(), 3);
    EXPECT_EQ(log.errors() + log.warnings(), 0);
}

TEST_F(InSceneView, AMoveSnapsToSurfacesAndToVertices) {
    click(on("Red"));
    drag(on("Red"), at({2, 1, -1}), {.modifiers = Qt::ControlModifier | Qt::ShiftModifier});
    EXPECT_EQ(position("Red").y, 1.5F);
    press("Ctrl+Z");

    const Spot corner = at({-0.5, 0, 0.5});
    hover(corner);
    QTest::keyPress(window().windowHandle(), Qt::Key_V);
    drag(corner, at({1, 1, 0}).moved(4, 3));
    QTest::keyRelease(window().windowHandle(), Qt::Key_V);
    EXPECT_EQ(position("Red"), Vec3(0.5, 1.5, -0.5));
    EXPECT_EQ(view().gizmo()->origin, position("Red"));
}

TEST_F(InSceneView, TheCameraFliesPansFramesAndIsRemembered) {
    click(on("Table"));
    press("R");
    const EditorCamera start = camera();
    const Spot middle = view();
    drag(middle, middle, {.button = Qt::RightButton}, [&] {
        // A French keyboard has Z where others have W.
        const auto send = [this](QEvent::Type type) {
            constexpr quint32 place_of_w = 25;
            QKeyEvent event{type, Qt::Key_Z, {}, place_of_w, 0, 0, "z"};
            QApplication::sendEvent(&view(), &event);
        };
        send(QEvent::KeyPress);
        EXPECT_TRUE(eventually(
            [&] { return glm::dot(camera().position() - start.position(), start.forward()) > 0.5F; }));
        send(QEvent::KeyRelease);
        press("W");
    });
    EXPECT_EQ(view().state().tools().tool, Tool::scale);

    press("F");
    EXPECT_EQ(camera().pivot(), position("Table"));
    drag(middle, middle.moved(60, 20), {.button = Qt::MiddleButton});
    EXPECT_LE((on("Table").position - middle.moved(60, 20).position).manhattanLength(), 3);

    workspace().selection().set(entity("Camera"));
    press("Ctrl+Shift+F");
    EXPECT_LT(glm::distance(position("Camera"), camera().position()), 1e-3F);
    press("W");
    turn_wheel(view(), -7);
    drag(middle, middle.moved(100, 0), {.modifiers = Qt::AltModifier});
    screenshot(view(), "frustum");

    auto& compass = find<editor::OrientationWidget>("scene.orientation");
    click({compass, compass.caption_rect().center()});
    screenshot(view(), "isometric");
    click({compass, compass.ball_at({0, 1, 0})});
    screenshot(view(), "top");
    EXPECT_LT(glm::distance(camera().forward(), {0, -1, 0}), 1e-4F);
    click({compass, compass.ball_at({1, 0, 0})});
    screenshot(view(), "side");
    EXPECT_TRUE(camera().orthographic());

    const EditorCamera left = camera();
    open(folder.path());
    EXPECT_EQ(camera(), left);
}

TEST_F(InSceneView, ADropIsShownFirstAndThenRestsOnTheSurface) {
    const QImage before = screenshot(view(), "before");
    drag(row(find_in<QAbstractItemView>("shelves"), "Sphere"), at({2, 1, -1}), {}, [&] {
        EXPECT_FALSE(screenshot(view(), "preview") == before);
        EXPECT_FALSE(entity("Sphere"));
    });
    ASSERT_THAT(selected(), ElementsAre("Sphere"));
    EXPECT_EQ(position("Sphere").y, 1.5F);

    context().show_panel("assets");
    auto& files = find<QAbstractItemView>("asset_list");
    drag(row(files, "wood.png"), on("Red"));
    EXPECT_EQ(entity("Red").read<MeshRenderer>()->texture.path, "wood.png");

    drag(row(files, "post.prefab"), at({0, 0, 2}));
    ASSERT_THAT(selected(), ElementsAre("Post"));
    EXPECT_EQ(position("Post").y, 1.5F);
    click(on("Post"));
    EXPECT_THAT(selected(), ElementsAre("Pole"));
    EXPECT_EQ(undo_steps(), 3);
}

TEST_F(InSceneView, TheWorldIsNotDrawnAgainForThePointerAlone) {
    struct Counter : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            pictures += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
        int pictures = 0;
    } counter;
    click(on("Red"));
    view().installEventFilter(&counter);
    hover(grip({Kind::axis, 0}));
    hover(on("Table"));
    EXPECT_EQ(counter.pictures, 0);
    turn_wheel(view(), 1);
    EXPECT_TRUE(eventually([&] { return counter.pictures > 0; }));
}

TEST_F(InSceneView, AModelDragsInFromTheAssetWindowAndEachGetsItsOwnName) {
    write_square(folder, "sign");
    context().show_panel("assets");
    auto& files = find<QAbstractItemView>("asset_list");
    ASSERT_TRUE(eventually([&] { return std::ranges::contains(rows_of(files), "sign.gltf"); }));
    drag(row(files, "sign.gltf"), at({2, 1, -1}));
    ASSERT_THAT(selected(), ElementsAre("sign"));
    EXPECT_EQ(world_bounds(entity("sign"), workspace().models()).min.y, 1);
    EXPECT_THAT(to_json_line(workspace().resolved(entity("sign"))->values_of("MeshRenderer")),
                ::testing::HasSubstr(R"("sign.gltf", "id")"));

    drag(row(files, "sign.gltf"), at({0, 0, 2}));
    EXPECT_THAT(selected(), ElementsAre("sign (1)"));
    EXPECT_EQ(undo_steps(), 2);
    EXPECT_EQ(log.errors() + log.warnings(), 0);
}

TEST_F(InSceneView, AMarkerBehindAMeshShowsOnlyWhileItIsSelected) {
    const QPoint place = at({-1, 0.5, 0}).position;
    const auto picture = [&](const QString& name) {
        return screenshot(view(), name).copy(QRect{place - QPoint{8, 8}, QSize{16, 16}});
    };
    press("Q");
    const QImage bare = picture("bare");
    const Vec3 behind = position("Red") + 1.5F * glm::normalize(position("Red") - camera().position());
    must(workspace().edit("Move",
                          [&](Edit& edit) { return edit.set(entity("Sun"), {"position"}, encode(behind)); }));
    EXPECT_TRUE(picture("covered") == bare);
    context().visibility().hidden.set(std::vector{entity("Red"), entity("Floor")}, true);
    press("W");
    click({view(), place});
    EXPECT_THAT(selected(), ElementsAre("Sun"));
    press("Q");
    context().visibility().hidden.set(std::vector{entity("Red"), entity("Floor")}, false);
    EXPECT_FALSE(picture("selected") == bare);
}

}  // namespace
}  // namespace tenon::testing
