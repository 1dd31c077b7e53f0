// Tests how game code reads data assets.
#include "assets/loading/check_data.hpp"
#include "support/test_game.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <future>

namespace tenon::testing {
namespace {
namespace data_samples {

struct Cartridge {
    int rounds = 6;
    TENON_ATTRIBUTES(rounds)
};
TENON_DATA(Cartridge);

struct Blaster {
    float damage = 10;
    std::map<std::string, int> ammo;
    std::optional<float> zoom;
    DataRef<Cartridge> cartridge;
    TENON_ATTRIBUTES(damage, ammo, zoom, cartridge)

    static void describe(Description<Blaster>& type) {
        type.formerly("Phaser");
        type.attribute(&Blaster::damage).formerly("power");
    }
};
TENON_DATA(Blaster);

struct Gunner : ComponentPlugin {
    DataRef<Blaster> blaster;
    DataRef<Blaster> spare{{.path = "rifle.data"}};
    float seen = 0;
    TENON_ATTRIBUTES(blaster, spare)

    void on_update(float /*seconds*/) override { seen = blaster->damage + spare->damage; }
};
TENON_COMPONENT(Gunner, "Tests/Gunner");

/// This type has the same name as a built-in data type.
struct Material {
    int hardness = 1;
    TENON_ATTRIBUTES(hardness)
};
TENON_DATA(Material);

struct Unregistered {
    int number = 3;
    TENON_ATTRIBUTES(number)
};

}  // namespace data_samples

using data_samples::Blaster;
using ::testing::AllOf;
using ::testing::HasSubstr;

struct DataAssets : ::testing::Test, TestGame {
    DataAssets() : TestGame({}, test_registry()) {}

    void write(std::string_view file, std::string_view values, std::string_view base = "",
               std::string_view type = "Blaster") {
        write_text(file, concat(R"({"tenon": 1, "type": ")", type, "\",\n",
                                base.empty() ? "" : concat(R"("base": {"$asset": ")", base, "\"},"), "\n",
                                R"("values": )", values, "}"));
    }

    void write_text(std::string_view file, std::string_view text) {
        folder.write(file, text);
        assets.refresh();
    }

    static DataRef<Blaster> blaster(std::string path) { return {{.path = std::move(path)}}; }

    std::string problems_in(std::string_view file) {
        std::string text;
        for (const Diagnostic& problem :
             check_data_asset(assets.index(), *assets.index().at_path(file), assets.check_settings(true))) {
            text += to_string(problem) + '\n';
        }
        return text;
    }
};

TEST_F(DataAssets, AComponentReadsAFileAndFollowsItsChanges) {
    write("rifle.data", R"({"damage": 25})");
    write("pistol.data", R"({"damage": 4})");
    auto* gunner = game.world().create("Gunner").add<data_samples::Gunner>();
    gunner->blaster = blaster("pistol.data");
    game.step();
    EXPECT_EQ(gunner->seen, 29);

    const Blaster& before = *gunner->blaster;
    write("other.data", "{}");
    EXPECT_EQ(&*gunner->blaster, &before);
    write("pistol.data", R"({"damage": 100})");
    game.step();
    EXPECT_EQ(gunner->seen, 125);
    EXPECT_EQ(before.damage, 4);
    EXPECT_EQ(log.text(), "");
}

TEST_F(DataAssets, AVariantLaysItsValuesOnThoseOfItsBases) {
    write("shells.data", R"({"rounds": 2})", "", "Cartridge");
    write(
        "rifle.data",
        R"({"damage": 25, "ammo": {"lead": 1, "salt": 2}, "zoom": 2, "cartridge": {"$asset": "shells.data"}})");
    write("sniper.data", R"({"ammo": {"salt": {"$removed": true}, "steel": 3}, "zoom": null})", "rifle.data");
    write("golden.data", R"({"ammo": {"lead": 9}})", "sniper.data");
    const DataRef<Blaster> golden = blaster("golden.data");
    EXPECT_EQ(golden->damage, 25);
    EXPECT_EQ(golden->ammo, (std::map<std::string, int>{{"lead", 9}, {"steel", 3}}));
    EXPECT_EQ(golden->zoom, std::nullopt);
    EXPECT_EQ(golden->cartridge->rounds, 2);

    write("rifle.data", R"({"damage": 30})");
    EXPECT_EQ(golden->damage, 30);
    EXPECT_EQ(log.text() + problems_in("sniper.data"), "");
}

TEST_F(DataAssets, ABadReferenceGivesDefaultsAndIsReportedOnce) {
    write("shells.data", "{}", "", "Cartridge");
    write("a.data", R"({"damage": 1})", "b.data");
    write("b.data", "{}", "a.data");
    write("orphan.data", R"({"damage": 2})", "gone.data");
    write("wrong.data", R"({"damage": "much", "zoom": 3})");
    const std::vector<std::tuple<std::string, float, std::string>> cases{
        {"gone.data", 10, "the project has no file 'gone.data'"},
        {"shells.data", 10, "'shells.data' is not a Blaster; its data type is Cartridge"},
        {"a.data", 1, "b.data:2: error: base: the bases form a loop"},
        {"orphan.data", 2, "orphan.data:2: error: base: missing asset"},
        {"wrong.data", 10, R"(wrong.data:3: error: damage is "much", but should be a number)"}};
    for (const auto& [file, damage, message] : cases) {
        log.diagnostics.clear();
        EXPECT_EQ(blaster(file)->damage, damage) << file;
        EXPECT_EQ(blaster(file)->damage, damage) << file;
        EXPECT_EQ(log.diagnostics.size(), 1) << file;
        EXPECT_THAT(log.text(), HasSubstr(message));
    }
    log.diagnostics.clear();
    EXPECT_EQ(DataRef<Blaster>{}->damage, 10);
    EXPECT_EQ(log.text(), "");
    EXPECT_EQ(DataRef<data_samples::Unregistered>{{.path = "a.data"}}->number, 3);
    EXPECT_THAT(log.text(), HasSubstr("not registered with TENON_DATA"));
}

TEST_F(DataAssets, AFileWithASyntaxErrorKeepsItsIdAndItsLastGoodValues) {
    const DataRef<Blaster> by_id{{.id = Id{0xab}}};
    write_text("rifle.data", R"({"tenon": 1, "id": "ab", "type": "Blaster", "values": {"damage": 25}})");
    EXPECT_EQ(by_id->damage, 25);
    write_text("rifle.data",
               "{\"tenon\": 1, \"id\": \"ab\", \"type\": \"Blaster\",\n\"values\": {\"damage\" 3}}");
    EXPECT_EQ(by_id->damage, 25);
    EXPECT_THAT(log.text(), HasSubstr("rifle.data:2: error"));
}

TEST_F(DataAssets, OnlyJsonWithATenonKeyIsADataAsset) {
    for (const std::string_view text :
         {std::string_view{"\0\1\2\"tenon\": 1", 13}, std::string_view{""},
          std::string_view{R"({"a": {"tenon": 1}})"}, std::string_view{"{ 1 2"}}) {
        write_text("save.data", text);
        EXPECT_EQ(assets.index().category_at("save.data"), AssetCategory::any) << text;
        EXPECT_FALSE(is_tenon_file(folder / "save.data")) << text;
    }
    must(assets.reference_to("save.data"));
    EXPECT_EQ(folder.read("save.data"), "{ 1 2");
    EXPECT_TRUE(stamp_of(folder / "save.data.meta"));

    write_text("save.data", "\xEF\xBB\xBF// A note.\n{\"type\": \"Blaster\", \"tenon\": 1}");
    EXPECT_EQ(assets.index().category_at("save.data").name(), "Blaster");
}

TEST_F(DataAssets, FormerNamesAreReadAtEachLevel) {
    write("old.data", R"({"power": 7})", "", "Phaser");
    write("new.data", R"({"zoom": 2})", "old.data");
    EXPECT_EQ(blaster("new.data")->damage, 7);
    EXPECT_EQ(log.text(), "");
    EXPECT_THAT(problems_in("old.data"), AllOf(HasSubstr("'Phaser' is now called 'Blaster'"),
                                               HasSubstr("'power' is now called 'damage'")));
}

TEST_F(DataAssets, ACheckNamesEachProblemAndItsLine) {
    write("rifle.data", R"({"damag": 1, "ammo": {"lead": "x"}, "cartridge": {"$asset": "rifle.data"}})");
    EXPECT_THAT(problems_in("rifle.data"),
                AllOf(HasSubstr("rifle.data:3: warning: Blaster has no attribute 'damag'"),
                      HasSubstr("ammo.lead is \"x\""),
                      HasSubstr("cartridge: 'rifle.data' is not a Cartridge")));
    write("odd.data", R"({"icon": {"$asset": "gone.png"}})", "", "Blastr");
    EXPECT_THAT(
        problems_in("odd.data"),
        AllOf(HasSubstr("odd.data:1: warning: unknown data type 'Blastr', whose values are kept; did you "
                        "mean 'Blaster'?"),
              HasSubstr("icon: missing asset")));
    write_text("bare.data", R"({"tenon": 1, "damage": 3})");
    EXPECT_THAT(problems_in("bare.data"),
                AllOf(HasSubstr("must name its type"), HasSubstr("the key 'damage' is unknown here")));
}

TEST_F(DataAssets, AProjectsOwnMaterialTypeIsNotTheEngines) {
    write("steel.data", R"({"hardness": 8})", "", "Material");
    write_text("paint.material", R"({"tenon": 1, "material": {"roughness": 0.25, "metallic": 1}})");
    write_text("worn.material",
               R"({"tenon": 1, "base": {"$asset": "paint.material"}, "material": {"roughness": 1}})");
    EXPECT_EQ(DataRef<data_samples::Material>{{.path = "steel.data"}}->hardness, 8);
    EXPECT_EQ(models.material({.path = "worn.material"})->metallic, 1);
    EXPECT_EQ(models.material({.path = "worn.material"})->roughness, 1);
    EXPECT_EQ(log.text(), "");
    EXPECT_TRUE(models.material({.path = "steel.data"})->is_placeholder);
    EXPECT_THAT(log.text(), HasSubstr("'steel.data' is not a material"));
}

TEST_F(DataAssets, AProjectCanRenameADataType) {
    const auto registry = std::make_shared<Registry>();
    const TypeNamer namer = [](std::string_view name, std::string_view /*file*/) {
        return TypeOrigin{.name = concat(name == "Blaster" || name == "Cartridge" ? "My" : "", name)};
    };
    ASSERT_TRUE(registry->add({.registrations = Registration::latest}, {}, namer).empty());
    game.world().set_registry(registry);
    write("shells.data", R"({"rounds": 2})", "", "MyCartridge");
    write("rifle.data", R"({"cartridge": {"$asset": "shells.data"}})", "", "MyBlaster");
    EXPECT_EQ(blaster("rifle.data")->cartridge->rounds, 2);
    EXPECT_EQ(log.text() + problems_in("rifle.data"), "");
    EXPECT_EQ(registry->schema().find("Gunner")->value->attribute("blaster")->type->category.name(),
              "MyBlaster");
}

TEST_F(DataAssets, EachWorldReadsFromItsOwnProjectAndWorkerThreadsCanRead) {
    write("rifle.data", R"({"damage": 25})");
    EXPECT_EQ(std::async(std::launch::async, [] { return blaster("rifle.data")->damage; }).get(), 25);

    TestGame other{{}, test_registry()};
    other.folder.write("rifle.data", R"({"tenon": 1, "type": "Blaster", "values": {"damage": 1}})");
    other.assets.refresh();
    const auto* ours = game.world().create("Gunner").add<data_samples::Gunner>();
    const auto* theirs = other.game.world().create("Gunner").add<data_samples::Gunner>();
    other.game.step();
    game.step();
    EXPECT_EQ(ours->seen, 35);
    EXPECT_EQ(theirs->seen, 11);
}

}  // namespace
}  // namespace tenon::testing
