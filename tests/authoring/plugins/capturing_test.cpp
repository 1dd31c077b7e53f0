// Tests which changes that plugin code makes to the edit world are recorded in the document.
#include "authoring/plugins/actions.hpp"
#include "authoring/plugins/live_project.hpp"

#include <tenon/tenon.hpp>

namespace tenon::testing {
namespace {

constexpr std::string_view fence_code = R"(#include <tenon/tenon.hpp>
#include <stdexcept>
struct Fence : tenon::ComponentPlugin {
    int posts = 0;
    TENON_ATTRIBUTES(posts)
    static void describe(tenon::Description<Fence>& type) {
        type.runs_in_edit_mode();
        type.action("Shift", [](Fence& fence) { fence.transform().translate({1, 0, 0}); });
        type.action("Vanish", [](Fence& fence) { fence.entity().destroy(); });
    }
    void on_attach() override { build(); }
    void on_editor_changed(std::string_view) override { build(); }
    void on_update(float) override { transform().translate({0, 2, 0}); }
    void build() {
        if (posts < 0) { throw std::runtime_error{"too few"}; }
        for (const tenon::Entity& child : entity().children()) { child.destroy(); }
        for (int post = 0; post < posts; ++post) { world().create("Post", entity()); }
    }
};
TENON_COMPONENT(Fence, "Fence");
)";

struct Capturing : ::testing::Test, LiveProject {
    Capturing() { start(fence_code, R"("1": {"name": "Fence", "components": {"Fence": {}}})"); }

    void set_posts(const char* count) { set("Fence", {"components", "Fence", "posts"}, count); }
    Result<> act(const char* action) {
        return run_action(*workspace, std::array{(*this)["Fence"]}, "Fence", action);
    }
};

TEST_F(Capturing, RebuiltChildrenDoNotPileUpInTheFile) {
    set_posts("3");
    must(scene().save());
    must(workspace->documents().open_scene(folder / "a.scene"));
    set_posts("1");
    EXPECT_EQ(scene().document()->entities().size(), 2);
    EXPECT_EQ((*this)["Fence"].children().size(), 1);
}

TEST_F(Capturing, AnActionDoesNotSaveWhatAnUpdateDidToAnotherAxis) {
    workspace->advance(Game::step_seconds);
    ASSERT_EQ((*this)["Fence"].transform().position().y, 2);
    must(act("Shift"));
    EXPECT_EQ(stored("Fence")["position"], json("[1, 0, 0]"));
}

TEST_F(Capturing, APrefabsRootThatCodeDestroysComesBack) {
    folder.write("fence.prefab", scene_text(R"("root": {"name": "Fence", "components": {"Fence": {}}})"));
    workspace->poll_files();
    must(workspace->documents().open_prefab(folder / "fence.prefab"));
    EXPECT_THAT(error_of(act("Vanish")), ::testing::HasSubstr("cannot be deleted"));
    EXPECT_TRUE((*this)["Fence"]);
}

TEST_F(Capturing, AnInstanceThatFailedOnAValueRunsAgainWithAnother) {
    set_posts("-1");
    EXPECT_THAT(said(), ::testing::HasSubstr("too few"));
    set_posts("2");
    EXPECT_EQ((*this)["Fence"].children().size(), 2);
}

}  // namespace
}  // namespace tenon::testing
