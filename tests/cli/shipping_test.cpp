// What an exported game has besides its content: a version, an icon, a desktop entry and an archive.
#include "assets/image.hpp"
#include "base/os/machine.hpp"
#include "project/code/toolchain.hpp"
#include "support/exported_game.hpp"
#include "support/test_world.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

class Shipping : public ::testing::Test {
protected:
    Shipping() {
        folder.write("game/main.scene", scene_text(R"("1": {})"));
        must(write_png(Image{600, 300, {255, 0, 0, 255}}, folder / "game/logo.png"));
        set_export_settings(R"("version": "2.1-beta", "icon": {"$asset": "logo.png"})");
    }

    void set_export_settings(std::string_view members) const {
        folder.write("game/tenon.json", concat(R"({"tenon": 1, "name": "Café\nExec=100%",
            "start_scene": {"$asset": "main.scene"}, "settings": {"export": {)",
                                               members, "}}}"));
    }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder / "game", std::move(arguments));
    }

    Scratch folder;
};

TEST_F(Shipping, EachKindOfArchiveUnpacksToAGameWithItsVersionIconAndDesktopEntry) {
    for (const char* archive : {"a.zip", "b.tar.gz"}) {
        const Scratch home;
        const Outcome exported = tenon({"export", "--archive", concat("packed/", archive)});
        ASSERT_EQ(exported.exit_code, 0) << exported;
        ASSERT_EQ(run_program({.program = must(Toolchain::of_engine(os::engine_folder())).cmake,
                               .arguments = {"-E", "tar", "xf", folder / "game/packed" / archive},
                               .folder = home.path(),
                               .environment = {{"LC_ALL", "C.UTF-8"}}})
                      .exit_code,
                  0);
        folder.write("game/export/notes.txt", "The next archive must not have this.");
        const fs::path game = home / "café-exec-100-2.1-beta";
        EXPECT_FALSE(fs::exists(game / "notes.txt"));
        EXPECT_EQ(play_exported(game / "café-exec-100", home, {"--version"}).output,
                  "Café\nExec=100% 2.1-beta\n");

        const Image icon = must(read_image(game / "café-exec-100.png"));
        ASSERT_EQ(icon.width, 150);
        ASSERT_EQ(icon.height, 150);
        EXPECT_EQ(icon.at(75, 75), (Pixel{255, 0, 0, 255}));
        EXPECT_EQ(icon.at(75, 5).a, 0);
        EXPECT_THAT(must(read_file(game / "café-exec-100.desktop")),
                    AllOf(HasSubstr("\nName=Café\\nExec=100%\n"), HasSubstr("Version=2.1-beta\n")));
    }
}

TEST_F(Shipping, AGameWithNoSettingsHasTenonsIconAndAddsItselfToTheMenu) {
    set_export_settings("");
    ASSERT_EQ(tenon({"export", "-o", folder / "50% \"$off\""}).exit_code, 0);
    const fs::path game = folder / "50% \"$off\"";
    EXPECT_EQ(must(read_image(game / "café-exec-100.png")).width, 256);
    ASSERT_EQ(play_exported(game / "café-exec-100", folder, {"--add-to-menu"}).exit_code, 0);
    const char* const quoted = R"(/50%% \\"\\$off\\"/café-exec-100")";
    EXPECT_THAT(folder.read("applications/tenon-game-café-exec-100.desktop"),
                AllOf(HasSubstr(quoted), HasSubstr(concat("Icon=", game.native(), "/café-exec-100.png\n"))));
}

TEST_F(Shipping, BadSettingsAndNamesAreRefusedAndTheIconFollowsAMove) {
    ASSERT_EQ(tenon({"mv", "logo.png", "art/crest.png"}).exit_code, 0);
    EXPECT_THAT(folder.read("game/tenon.json"), HasSubstr("art/crest.png"));
    EXPECT_THAT(tenon({"refs", "art/crest.png"}).output, HasSubstr("tenon.json"));
    EXPECT_EQ(tenon({"check"}).exit_code, 0);
    EXPECT_THAT(tenon({"export", "--archive", "main.scene"}).errors,
                HasSubstr("must end in .zip or .tar.gz"));

    for (const auto& [members, message] :
         {std::pair{R"("version": 1.2)", "the version should be a text"},
          {R"("version": "../1")", "the version should be a text"},
          {R"("icon": "art/crest.png")", "should name an image"},
          {R"("icon": {"$asset": "main.scene"})", "cannot read the game's icon"},
          {R"("icon": {"$asset": "gone.png"})", "cannot read the game's icon"}}) {
        set_export_settings(members);
        const Outcome refused = tenon({"export"});
        EXPECT_THAT(refused.errors, AllOf(HasSubstr("tenon.json:2: error"), HasSubstr(message))) << members;
        EXPECT_FALSE(fs::exists(folder / "game/export"));
    }
}

}  // namespace
}  // namespace tenon::testing
