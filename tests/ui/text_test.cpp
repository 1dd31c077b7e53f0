// Styled text, and translation.
#include "assets/image.hpp"
#include "support/programs.hpp"
#include "ui/ui_game.hpp"

#include <tenon/po_file.hpp>

namespace tenon::testing {
namespace {

class UiText : public UiGame {
protected:
    void write_polish(std::string_view greeting = "Witaj, {name}!") const {
        folder.write("pl.po", concat(R"(msgid ""
msgstr "Language: pl\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "Hello, {name}!"
msgstr ")",
                                     greeting, R"("

#, fuzzy
msgid "Guess"
msgstr "Wrong"

#: shop.lua
msgid "{count} coin"
msgid_plural "{count} coins"
msgstr[0] "{count} moneta"
msgstr[1] "{count} monety"
msgstr[2] "{count} monet"
)"));
    }

    [[nodiscard]] ui::Translator& translator() const { return *world().service<ui::Translator>(); }

    [[nodiscard]] std::shared_ptr<const TextBlock> lay_out(std::string_view text, float width = 0) const {
        const TextRun run{.text = text, .size = 20};
        return world().service<TextLayout>()->lay_out({.runs = {&run, 1}, .wrap_width = width});
    }
};

TEST_F(UiText, MarkupStylesALabelButNeverItsArgumentsOrAField) {
    constexpr Color red{1, 0, 0, 1};
    const std::string tagged = "[color=#ff0000][size=60]Hi[/size][/color]";
    auto& label = add<ui::HudLabel>();
    label.text = tagged;
    EXPECT_FALSE(shows(red));
    label.markup = true;
    EXPECT_TRUE(shows(red));
    EXPECT_GT(rect(label).w, 60);
    label.text = "[b]{name}[/b]";
    label.arguments = {{"name", tagged + "{name}"}};
    add<ui::HudTextField>().text = tagged;
    EXPECT_FALSE(shows(red));
    EXPECT_LT(rect(label).w, 40);
}

TEST_F(UiText, AnOutlineAShadowAndAnIconArePainted) {
    folder.write("coin.png", must(encode_png(Image{8, 8})));
    folder.write(
        "look.data",
        R"({"tenon": 1, "type": "HudTheme", "values": {"icons": {"coin": {"$asset": "coin.png"}}}})");
    auto& label = add<ui::HudLabel>();
    label.entity().add<ui::HudGroup>()->theme = {{.path = "look.data"}};
    label.text = "Pay [icon=coin]";
    label.markup = true;
    label.outline = 2;
    label.outline_color = {0, 1, 0, 1};
    label.shadow_color = {0, 0, 1, 1};
    EXPECT_TRUE(shows(label.outline_color) && shows(label.shadow_color));
    EXPECT_EQ(quads().back().image->width, 8);
    EXPECT_GT(quads().back().center.x, rect(label).z - 20);
}

TEST_F(UiText, DirectionsMixAndLinesBreakByTheRulesOfUnicode) {
    start();
    const auto mixed = lay_out("ab שלום cd");
    const std::span<const Grapheme> letters = mixed->graphemes();
    ASSERT_EQ(letters.size(), 10U);
    EXPECT_LT(letters[1].rect.corner.x, letters[6].rect.corner.x);
    EXPECT_LT(letters[6].rect.corner.x, letters[3].rect.corner.x);
    EXPECT_LT(letters[3].rect.corner.x, letters[8].rect.corner.x);

    const float line = lay_out("a")->size().y;
    EXPECT_NEAR(lay_out("well-known", 70)->size().y, 2 * line, 1);
    EXPECT_EQ(lay_out("well\u00A0known", 70)->size().y, line);
    // The fallback font joins the letters, which makes them narrower.
    EXPECT_LT(lay_out("ببب")->size().x, 0.8F * 3 * lay_out("ب")->size().x);
}

TEST_F(UiText, OnlyTheVisiblePartOfALongTextIsRenderedHoweverFarDownItIs) {
    start();
    const auto credits = lay_out(std::string(2000, '\n').insert(0, "First") + "Last");
    const float bottom = credits->size().y;
    ASSERT_GT(bottom, 40'000);
    EXPECT_TRUE(credits->images({{0, bottom / 2}, {100, 100}}).empty());
    const std::vector<TextImage> images = credits->images({{0, bottom - 100}, {100, 100}});
    ASSERT_EQ(images.size(), 1U);
    EXPECT_TRUE(images[0].rect.contains(credits->graphemes().back().rect.center()));
    EXPECT_TRUE(
        std::ranges::any_of(images[0].image->pixels, [](const auto& pixel) { return pixel.a > 200; }));
}

TEST_F(UiText, TheLanguageSwitchesLiveWithPluralsReloadsAndIsRemembered) {
    write_polish("Dzień dobry, {name}!");
    auto& label = add<ui::HudLabel>();
    label.text = "Hello, {name}!";
    const float english = rect(label).z;
    EXPECT_EQ(translator().tr_plural("{count} coin", "{count} coins", 2), "2 coins");
    ASSERT_TRUE(translator().set_language("pl"));
    EXPECT_GT(rect(label).z, english);
    EXPECT_EQ(translator().tr("Hello, {name}!", {{"name", "{count}"}}), "Dzień dobry, {count}!");
    EXPECT_EQ(translator().tr("Guess"), "Guess");
    for (const auto& [count, text] :
         std::map<int, std::string>{{1, "1 moneta"}, {12, "12 monet"}, {22, "22 monety"}}) {
        EXPECT_EQ(translator().tr_plural("{count} coin", "{count} coins", count), text);
    }
    write_polish("Cześć");
    assets->refresh();
    models->refresh();
    run();
    EXPECT_EQ(translator().tr("Hello, {name}!"), "Cześć");
    EXPECT_FALSE(translator().set_language("xx"));
    EXPECT_THAT(messages(), ::testing::HasSubstr("there is no language 'xx'; the project has en, pl"));
    start();
    EXPECT_EQ(translator().language(), "pl");

    folder.write("pl.po", "msgid \"open");
    assets->refresh();
    models->refresh();
    run();
    EXPECT_EQ(translator().tr("Hello, {name}!"), "Cześć") << "a broken file keeps its last good version";
    EXPECT_THAT(messages(), ::testing::HasSubstr("must be in double quotes"));
}

TEST_F(UiText, AScriptTranslatesWithNumbersAsArguments) {
    write_polish();
    folder.write("greeter.lua", R"(local Greeter = tenon.component { name = "Greeter" }
        function Greeter:on_start()
            local ui = tenon.service("tenon.ui")
            ui:set_language("pl")
            self.entity.name = ui:tr("Hello, {name}!", { name = 7 }) .. ui:tr_plural("{count} coin", "{count} coins", 5)
        end
        return Greeter)");
    write_scene(R"("1": {"components": {"Greeter": {}}})");
    start();
    run();
    EXPECT_TRUE((*this)["Witaj, 7!5 monet"]);
}

TEST_F(UiText, ARightToLeftLanguageMirrorsRowsAndSliders) {
    folder.write("he.po", "msgid \"a\"\nmsgstr \"b\"\n");
    auto& row = add<ui::HudLayout>(nullptr, Vec2{500, 0});
    row.direction = ui::HudLayout::Direction::row;
    const auto& slider = add<ui::HudSlider>(&row, Vec2{200, 40});
    translator().set_language("he");
    EXPECT_EQ(rect(slider), Vec4(300, 0, 200, 40));
    click({359.5F, 20});
    EXPECT_EQ(slider.value, 0.75F);
}

TEST_F(UiText, TheCommandCollectsTextFromScenesAndCodeAndCheckListsWhatIsMissing) {
    using ::testing::HasSubstr;
    write_polish();
    write_scene(R"("1": {"components": {"HudLabel": {"text": "{count} life", "plural": "{count} lives"}}},
        "2": {"components": {"HudDropdown": {"options": ["Easy \"mode\""]}}}, "3": {"components": {"HudTextField": {"text": "Typed"}}},
        "4": {"components": {"HudButton": {}}})");
    folder.write(
        "greeter.lua",
        "local Greeter = tenon.component { name = 'Greeter' }\n-- ui:tr('Comment')\n"
        "function Greeter:on_start() tenon.service('tenon.ui'):tr('Hello, {name}!') end\nreturn Greeter\n");
    const Outcome checked = run_tenon(folder.path(), {"check"});
    EXPECT_THAT(checked.output + checked.errors,
                HasSubstr("'{count} life', from main.scene, has no translation"));
    ASSERT_EQ(run_tenon(folder.path(), {"strings", "--add", "de"}).exit_code, 0);

    std::vector<std::string> texts;
    for (const PoEntry& entry : PoFile::parse(folder.read("translations/de.po")).value().entries) {
        texts.push_back(entry.text);
    }
    EXPECT_THAT(texts,
                ::testing::ElementsAre("", "Button", "Easy \"mode\"", "Hello, {name}!", "{count} life"));
    const std::string polish = folder.read("pl.po");
    EXPECT_THAT(polish, HasSubstr("#: greeter.lua\nmsgid \"Hello, {name}!\"\nmsgstr \"Witaj, {name}!\""));
    EXPECT_THAT(polish, HasSubstr("#~ msgstr[2] \"{count} monet\""));
    EXPECT_THAT(polish, HasSubstr("\nmsgid \"Guess\"")) << "it was added by hand";
    run_tenon(folder.path(), {"strings"});
    EXPECT_EQ(folder.read("pl.po"), polish);

    folder.write("pl.po", polish + "msgid \"open");
    EXPECT_NE(run_tenon(folder.path(), {"strings"}).exit_code, 0);
    EXPECT_EQ(folder.read("pl.po"), polish + "msgid \"open");
}

TEST(PoFiles, BadInputIsRefusedWithItsLine) {
    for (const char* text : {"\nmsgid \"a", "\nmsgstr \"a\"", "\nwhat", "\n# A comment\rmsgid \"a\"",
                             "msgid \"a\"\nmsgstr \"\xFF\"", "msgid \"a\"\nmsgstr[1] \"b\""}) {
        const AssetResult<PoFile> file = PoFile::parse(text);
        EXPECT_EQ(file ? 0 : file.error().line, 2) << text;
    }
    EXPECT_FALSE(PluralRule::parse("nplurals=2; plural=n +;"));
    EXPECT_FALSE(PluralRule::parse(concat("nplurals=2; plural=", std::string(100'000, '('), "n;")));
    EXPECT_LT(PluralRule::parse("nplurals=2; plural=7 / n + 5 % n;").value().form_for(0), 2U);
}

}  // namespace
}  // namespace tenon::testing
