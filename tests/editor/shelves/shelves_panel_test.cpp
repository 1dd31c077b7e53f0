#include "editor/support/editor_test.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using Shelves = EditorTest;

TEST_F(Shelves, ADoubleClickOrReturnCreatesOneAndAHeadingFoldsForGood) {
    open_scene("{}");
    auto& shelves = find<QTreeView>("shelves");
    double_click(row(shelves, "Sphere"));
    const Entity sphere = entity("Sphere");
    ASSERT_TRUE(sphere);
    EXPECT_EQ(context().selection().primary(), sphere);
    EXPECT_EQ(workspace().fields_of(sphere)["components"]["Collider"]["shape"].text(), "sphere");
    EXPECT_FLOAT_EQ(sphere.transform().position().y, 0.5F);
    screenshot(window(), "sphere");
    double_click(row(shelves, "Sphere"));
    EXPECT_TRUE(entity("Sphere (1)"));

    click(row(shelves, "Point Light"));
    press("Return");
    EXPECT_TRUE(entity("Point Light").has<Light>());
    press("Ctrl+Z");
    EXPECT_FALSE(entity("Point Light"));

    drag(row(shelves, "Cone"), find("scene"));
    EXPECT_TRUE(entity("Cone"));

    click(row(shelves, "Primitives"));
    open(folder.path());
    const auto& reopened = find<QTreeView>("shelves");
    EXPECT_FALSE(reopened.isExpanded(reopened.model()->index(0, 0)));
    EXPECT_TRUE(reopened.isExpanded(reopened.model()->index(1, 0)));
}

}  // namespace
}  // namespace tenon::testing
