// Conflicts and changes in the real window, with real git.
#include "editor/support/editor_test.hpp"
#include "support/clone.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class Changes : public EditorTest {
protected:
    Changes() {
        folder.write("tenon.json", R"({"tenon": 1, "start_scene": "main.scene"})");
        write(0, "Box");
    }

    void write(int x, std::string_view name) {
        folder.write(
            "main.scene",
            must(Document::parse(concat(
                     R"({"tenon": 1, "id": "5", "entities": {"2": {"name": "Camera"}, "1": {"name": ")", name,
                     R"(", "position": [)", x, R"(, 0, 0], "components": {"MeshRenderer": {}}}}})")))
                .text());
    }

    QAbstractItemView& list() { return find<QAbstractItemView>("changes.list"); }
    bool shows(const char* banner) { return find(banner).isVisible(); }

    Clone clone{folder};
};

TEST_F(Changes, MarkersAreMergedAgainAndTheConflictIsPreviewedAndTaken) {
    clone.diverge([&] { write(1, "Box"); }, [&] { write(2, "Crate"); });
    open(folder.path());
    clone.git({"merge", "theirs"});
    ASSERT_TRUE(eventually([&] { return shows("markers_banner"); }));
    EXPECT_FALSE(shows("disk_banner"));
    screenshot(window(), "markers");
    click(find("markers_banner.merge"));
    ASSERT_TRUE(eventually([&] { return shows("conflicts_banner") && !shows("markers_banner"); }));

    click(find("conflicts_banner.show"));
    click(row(list(), "Crate: position is [1, 0, 0] in ours (main) and [2, 0, 0] in theirs (theirs); "
                      "it was [0, 0, 0]"));
    EXPECT_EQ(workspace().selection().primary(), entity("Crate"));
    screenshot(window(), "conflict");

    const auto x = [&] { return entity("Crate").transform().position().x; };
    const std::size_t steps = workspace().stage().history().done();
    const Spot preview{find("changes.preview_theirs")};
    drag(preview, preview.moved(2, 0), {}, [&] { EXPECT_EQ(x(), 2); });
    EXPECT_EQ(x(), 1);
    EXPECT_EQ(workspace().stage().history().done(), steps);

    click(find("changes.take_theirs"));
    EXPECT_EQ(x(), 2);
    EXPECT_FALSE(shows("conflicts_banner"));
    press("Ctrl+Z");
    EXPECT_TRUE(x() == 1 && shows("conflicts_banner"));
    press("Ctrl+Y");
    press("Ctrl+S");
    EXPECT_THAT(folder.read("main.scene"), Not(HasSubstr("conflicts")));
}

TEST_F(Changes, SinceTheLastCommitAreListedAndOneIsReverted) {
    clone.commit();
    write(3, "Box");
    open(folder.path());
    select("Camera");
    press("Delete");
    press("Ctrl+7");
    EXPECT_THAT(rows_of(list()), ElementsAre("Box: position [0, 0, 0] → [3, 0, 0]", "Camera removed"));
    click(row(list(), "Camera removed"));
    click(find("changes.revert"));
    EXPECT_TRUE(entity("Camera"));
    EXPECT_THAT(rows_of(list()), ElementsAre("Box: position [0, 0, 0] → [3, 0, 0]"));

    clone.commit();
    EXPECT_TRUE(eventually([&] { return rows_of(list()).empty(); }));
}

TEST_F(Changes, MissingDriversAreOffered) {
    open(folder.path());
    click(find("setup_banner.set_up"));
    EXPECT_FALSE(shows("setup_banner"));
    EXPECT_THAT(clone.git({"config", "merge.tenon.driver"}).output, HasSubstr("tenon"));
    EXPECT_THAT(folder.read(".gitattributes"), HasSubstr("*.scene merge=tenon"));
}

}  // namespace
}  // namespace tenon::testing
