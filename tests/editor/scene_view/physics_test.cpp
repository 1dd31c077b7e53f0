// Physics in the editor, used with the mouse and the keyboard.
#include "editor/scene_view/scene_view.hpp"
#include "editor/support/editor_test.hpp"
#include "editor/theme/colors.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;

class EditingPhysics : public EditorTest {
protected:
    void SetUp() override {
        open_scene(R"({
            "1": {"name": "Camera", "position": [3, 3, 6], "rotation": [-22, 25, 0], "components": {"Camera": {}}},
            "2": {"name": "Floor", "position": [0, -0.5, 0], "scale": [9, 1, 9],
                  "components": {"MeshRenderer": {"color": [0.3, 0.3, 0.3]}, "Collider": {}}},
            "3": {"name": "Crate", "position": [0, 0.5, 0],
                  "components": {"MeshRenderer": {"color": [0.5, 0.4, 0.3]}, "Collider": {}, "RigidBody": {"layer": 1}}},
            "4": {"name": "Goal", "position": [2, 1, 0], "components": {"Collider": {"shape": "capsule", "trigger": true}}},
            "5": {"name": "Door", "position": [-2, 1.1, 0], "scale": [1, 2, 0.1],
                  "components": {"MeshRenderer": {"color": [0.4, 0.4, 0.4]}, "Collider": {"size": [0.5, 0.5, 0.5]}, "RigidBody": {},
                                 "HingeJoint": {"anchor": [-0.5, 0, 0], "limited": true, "min_angle": -30}}}})");
    }

    /// Whether the Scene view has lines or dots of that colour.
    bool shows(const QColor& color, const QString& picture = "physics") {
        const QImage image = screenshot(find_in<editor::SceneView>("scene"), picture);
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QColor pixel = image.pixelColor(x, y);
                count += std::abs(pixel.red() - color.red()) + std::abs(pixel.green() - color.green()) +
                                     std::abs(pixel.blue() - color.blue()) <
                                 20
                             ? 1
                             : 0;
            }
        }
        return count > 15;
    }
};

TEST_F(EditingPhysics, TheSelectionIsOutlinedAndShowPhysicsOutlinesAll) {
    using namespace editor::colors;
    EXPECT_FALSE(shows(collider));
    select("Goal");
    EXPECT_TRUE(shows(trigger));
    EXPECT_FALSE(shows(collider));
    click(find("view.physics"));
    EXPECT_TRUE(shows(collider));
    EXPECT_TRUE(shows(joint, "physics_all"));
    EXPECT_EQ(workspace().stage().history().done(), 0U);
}

TEST_F(EditingPhysics, PlayShowsContactsAndSleep) {
    using namespace editor::colors;
    click(find("view.physics"));
    EXPECT_FALSE(shows(contact));
    for (int step = 0; step < 60; ++step) {
        workspace().play_mode().step();
    }
    context().actions().run("window.scene");
    EXPECT_TRUE(eventually([this] { return shows(contact); }));
    EXPECT_TRUE(shows(sleeping_body, "physics_play"));
}

TEST_F(EditingPhysics, FitToMeshIsAButtonAndOneUndoStep) {
    select("Door");
    const QList<QAbstractButton*> buttons = window().findChildren<QAbstractButton*>();
    const auto fit = std::ranges::find_if(buttons, [](const QAbstractButton* button) {
        return button->isVisible() && button->text() == "Fit to Mesh";
    });
    ASSERT_NE(fit, buttons.end());
    (*fit)->click();
    EXPECT_EQ(entity("Door").read<Collider>()->size, Vec3{1});
    press("Ctrl+Z");
    EXPECT_EQ(entity("Door").read<Collider>()->size, Vec3{0.5F});
}

TEST_F(EditingPhysics, LayersAreNamedAndSetApartInTheProjectSettings) {
    dialogs.expect_dialog([&](QWidget& settings) {
        dialogs.expect_dialog([&](QWidget& layers) {
            enter(find("layer.1"), "Default");
            EXPECT_TRUE(layers.findChild<QLabel*>("problem")->text().contains("twice"));
            click({find("collide.0.1"), {8, 8}});
            screenshot(layers, "layers");
            enter(find("layer.1"), "<b>Ghosts</b>");
        });
        click(find("layers"));
        screenshot(settings, "physics_settings");
        enter(find("worker_threads"), "0");
    });
    choose({"Edit", "Project Settings…"});
    EXPECT_THAT(folder.read("tenon.json"),
                AllOf(HasSubstr("<b>Ghosts</b>"), HasSubstr("[0, 1]"), HasSubstr(R"("worker_threads": 0)")));
    for (int step = 0; step < 60; ++step) {
        workspace().play_mode().step();
    }
    EXPECT_LT(entity("Crate").transform().position().y, -2);
}

}  // namespace
}  // namespace tenon::testing
