// File asset types: loading them in a game, and what the file tools do with them.
#include "assets/loading/file_asset.hpp"
#include "authoring/checks/project_check.hpp"
#include "authoring/export/game_assets.hpp"
#include "authoring/files/move_asset.hpp"
#include "authoring/files/usages.hpp"
#include "support/test_game.hpp"
#include "world/types/asset_registration.hpp"

#include <gmock/gmock.h>

#include <csignal>
#include <thread>

namespace tenon::testing {
namespace {
namespace file_samples {

/// A text asset. If the file contains "use NAME", the asset has the text of the file NAME instead.
struct Recipe {
    struct ImportSettings {
        int servings = 1;
        TextureRef photo;
        TENON_ATTRIBUTES(servings, photo)
    };

    std::string text;
    int servings = 0;
    std::thread::id thread;

    static AssetResult<Recipe> load(AssetSource& source, const ImportSettings& settings) {
        return source.bytes()
            .and_then([&](const std::string& text) -> AssetResult<std::string> {
                if (text == "throw") {
                    throw std::runtime_error{"burnt"};
                }
                if (text == "crash") {
                    static_cast<void>(std::raise(SIGFPE));
                }
                if (text == "bad") {
                    return std::unexpected{AssetError{.message = "that is not food", .line = 4}};
                }
                return text.starts_with("use ") ? source.read(text.substr(4)) : text;
            })
            .transform([&](const std::string& text) {
                return Recipe{
                    .text = text, .servings = settings.servings, .thread = std::this_thread::get_id()};
            });
    }

    /// The thumbnail has too few pixels unless the text is two letters long.
    [[nodiscard]] AssetThumbnail thumbnail(int /*size*/) const {
        return {.width = 2, .height = 1, .pixels = std::vector(text.size(), Color{.g = 0})};
    }
};
TENON_ASSET_TYPE(Recipe, {.extensions = {".recipe"}});

struct Cook : ComponentPlugin {
    FileRef<Recipe> recipe;
    TENON_ATTRIBUTES(recipe)
};
TENON_COMPONENT(Cook, "Tests/Cook");

}  // namespace file_samples

using file_samples::Recipe;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct FileAssets : ::testing::Test, TestGame {
    FileAssets() : TestGame({}, test_registry()) {}

    void write(std::string_view file, std::string_view text) {
        folder.write(file, text);
        assets.refresh();
        models.refresh();
    }

    std::shared_ptr<const Recipe> load(std::string path) {
        return load_asset(game.world(), FileRef<Recipe>{{.path = std::move(path)}});
    }

    /// Creates a project whose start scene has a cook that uses food/soup.recipe, which uses food/stock.txt.
    Project project() {
        write("tenon.json", R"({"tenon": 1, "start_scene": {"$asset": "main.scene"}})");
        write("main.scene",
              scene_text(R"("1": {"components": {"Cook": {"recipe": {"$asset": "food/soup.recipe"}}}})"));
        write("food/soup.recipe", "use stock.txt");
        write("food/stock.txt", "water");
        return must(Project::find(folder.path()));
    }
};

TEST_F(FileAssets, AFileIsLoadedOnceOnAnotherThreadAndAgainWhenAnyOfItsSourcesChanges) {
    write("food/Soup.RECIPE", "use stock.txt");
    write("food/stock.txt", "water");
    const std::shared_ptr<const Recipe> first = load("food/Soup.RECIPE");
    ASSERT_TRUE(first) << log.text();
    EXPECT_EQ(first->text, "water");
    EXPECT_NE(first->thread, std::this_thread::get_id());
    write("unrelated.txt", "");
    EXPECT_EQ(load("food/Soup.RECIPE"), first);

    write("food/stock.txt", "bones");
    EXPECT_EQ(load("food/Soup.RECIPE")->text, "bones");
    write("food/Soup.RECIPE.meta", R"({"tenon": 1, "id": "1", "import": {"servings": 4}})");
    EXPECT_EQ(load("food/Soup.RECIPE")->servings, 4);
    write("food/Soup.RECIPE", "salt");
    EXPECT_EQ(load("food/Soup.RECIPE")->text, "salt");
    EXPECT_EQ(log.text(), "");
}

TEST_F(FileAssets, AFailedLoadGivesNullAndOneMessage) {
    for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"bad", "a.recipe:4: error: that is not food"},
             {"throw", "Recipe threw in load and did not load"},
             {"crash", "Recipe divided by zero in load"},
             {"use ../outside.txt", "hidden or outside the project"},
             {"use gone.txt", "it uses 'gone.txt', which is missing"}}) {
        log.diagnostics.clear();
        write("a.recipe", text);
        EXPECT_FALSE(load("a.recipe")) << text;
        EXPECT_FALSE(load("a.recipe")) << text;
        EXPECT_EQ(log.diagnostics.size(), 1) << text;
        EXPECT_THAT(log.text(), HasSubstr(message));
    }
    write("gone.txt", "back");
    EXPECT_TRUE(load("a.recipe"));
    EXPECT_FALSE(load("gone.txt"));
    EXPECT_THAT(log.text(), HasSubstr("'gone.txt' is not a Recipe"));
}

TEST_F(FileAssets, AThumbnailMustHaveAsManyPixelsAsItClaims) {
    write("a.recipe", "ab");
    write("b.recipe", "a");
    const auto draw = [&](const char* file) {
        return draw_thumbnail(plan_file_asset(assets.index(), folder / file).value(), 8);
    };
    EXPECT_EQ(must(draw("a.recipe")), Image(2, 1, {.r = 255, .b = 255}));
    EXPECT_THAT(error_of(draw("b.recipe")), HasSubstr("is 2 by 1, but has 1 pixel"));
}

TEST_F(FileAssets, ABadOrTakenExtensionIsRefused) {
    for (const auto& [extension, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"map", "write it with one dot"},
             {".PNG", "already belongs to the asset type texture"},
             {".data", "reserved"}}) {
        AssetTypes types;
        const AssetRegistrations registrations{
            .file_types = {detail::file_asset_type<Recipe>("a.cpp", 7, {.extensions = {extension}})}};
        const std::vector<Diagnostic> problems = registrations.add_to(types, {}, {});
        ASSERT_EQ(problems.size(), 1) << extension;
        EXPECT_THAT(to_string(problems[0]),
                    AllOf(HasSubstr("a.cpp:7: error: cannot register Recipe"), HasSubstr(message)));
    }
}

TEST_F(FileAssets, ACheckRunsTheLoaderAndChecksTheImportSettings) {
    const Project game_project = project();
    const auto check = [&] {
        log.diagnostics.clear();
        check_files(game_project, assets, *test_registry(), assets.root(), log);
        return log.text();
    };
    std::ignore = check();
    EXPECT_EQ(log.errors(), 0) << log.text();
    write("food/soup.recipe", "bad");
    write("food/soup.recipe.meta",
          R"({"tenon": 1, "id": "2", "import": {"servings": "all", "photo": {"$asset": "gone.png"}}})");
    EXPECT_THAT(check(), AllOf(HasSubstr("soup.recipe:4: error: that is not food"),
                               HasSubstr(R"(soup.recipe.meta:1: error: servings is "all")"),
                               HasSubstr("photo: missing asset")));
}

TEST_F(FileAssets, DependenciesAreFoundMovedAndExported) {
    Project game_project = project();
    write("photo.png", "");
    write("unused.recipe", "");
    write("food/soup.recipe.meta",
          R"({"tenon": 1, "id": "2", "import": {"photo": {"$asset": "photo.png"}}})");
    const auto users_of = [&](const char* file) {
        std::vector<std::string> messages;
        for (const Diagnostic& usage : find_usages(game_project, assets, assets.root() / file, log)) {
            messages.push_back(usage.message);
        }
        return messages;
    };
    EXPECT_THAT(users_of("food/stock.txt"), ElementsAre("the Recipe names 'stock.txt'"));
    EXPECT_THAT(users_of("photo.png"), ElementsAre("the import setting 'photo'"));

    must(move_asset(game_project, assets, folder / "food/stock.txt", folder / "pantry/broth.txt", log));
    must(move_asset(game_project, assets, folder / "food/soup.recipe", folder / "stew.recipe", log));
    must(move_asset(game_project, assets, folder / "photo.png", folder / "stew.png", log));
    EXPECT_THAT(error_of(move_asset(game_project, assets, folder / "stew.recipe", folder / "stew.txt", log)),
                HasSubstr("should still end in '.recipe'"));
    models.refresh();
    ASSERT_TRUE(load("stew.recipe")) << log.text();
    EXPECT_EQ(load("stew.recipe")->text, "water");
    EXPECT_THAT(game_assets(game_project, assets, test_registry()->schema(), log),
                ElementsAre("main.scene", "pantry/broth.txt", "pantry/broth.txt.meta", "stew.png",
                            "stew.png.meta", "stew.recipe", "stew.recipe.meta"));
    EXPECT_EQ(log.text(), "");
}

}  // namespace
}  // namespace tenon::testing
