#include "editor/support/input.hpp"

#include <gmock/gmock.h>

#include <QListWidget>
#include <QTest>

namespace tenon::testing {
namespace {

TEST(TestInput, ADragCarriesARowFromOneWidgetToAnother) {
    QWidget window;
    QListWidget source;
    QListWidget target;
    QHBoxLayout layout{&window};
    layout.addWidget(&source);
    layout.addWidget(&target);
    source.addItems({"Cube", "Sphere"});
    source.setDragEnabled(true);
    target.setAcceptDrops(true);
    window.show();
    ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));

    drag(row(source, "Sphere"), *target.viewport());
    EXPECT_THAT(rows_of(target), ::testing::ElementsAre("Sphere"));
}

}  // namespace
}  // namespace tenon::testing
