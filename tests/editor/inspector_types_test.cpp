// Tests the Inspector with a project's own types. Each test compiles them, so there are only a few long
// tests.
#include "document/json/json.hpp"
#include "editor/support/editor_test.hpp"

#include <gmock/gmock.h>

#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view guard_code = R"(
#include <tenon/tenon.hpp>
#include <limits>

enum class Mood { calm, on_edge };
inline void describe(tenon::EnumDescription<Mood>& type) { type.value<Mood::on_edge>().label("<b>Jumpy</b>"); }

struct Stop {
    tenon::Vec3 place{0};
    float wait = 1;
    TENON_ATTRIBUTES(place, wait)
};

struct Guard : tenon::ComponentPlugin {
    std::uint64_t seed = 1;
    double precise = 0;
    float patience = std::numeric_limits<float>::infinity();
    int rank = 2;
    Mood mood = Mood::on_edge;
    std::string speech;
    tenon::Vec4 plane{0};
    tenon::EntityRef target;
    tenon::ComponentRef<tenon::Light> lamp;
    tenon::TextureRef badge;
    Stop home;
    std::vector<Stop> route;
    std::vector<int> codes;
    TENON_ATTRIBUTES(seed, precise, patience, rank, mood, speech, plane, target, lamp, badge, home, route, codes)

    static void describe(tenon::Description<Guard>& type) {
        type.attribute(&Guard::rank).range(0, 10).step(2).tooltip("Who <i>gives</i> way");
        type.attribute(&Guard::speech).multiline();
    }
};
TENON_COMPONENT(Guard, "Game/People/Guard");

struct Tower : tenon::EntityPlugin {
    float height = 3;
    TENON_ATTRIBUTES(height)
};
TENON_KIND(Tower);
)";

class InspectorTypes : public EditorTest {
protected:
    void SetUp() override {
        folder.write("plugins/guard.cpp", guard_code);
        folder.write("badge.png", "");
        folder.write("lamp.prefab", R"({"tenon": 1, "id": "1a", "entities": {"root": {"name": "Lamp"},
            "b": {"name": "Bulb", "parent": "root", "components": {"Light": {}}}}})");
        folder.write("other.scene", R"({"tenon": 1, "id": "2a", "entities": {"9": {"name": "Stranger"}}})");
        open_scene(R"({
            "1": {"name": "Sentry", "order": "a0", "kind": {"Tower": {}}, "components": {"Guard": {
                "target": {"$entity": "dead"}, "codes": [1, "two", 3], "route": [{"wait": 5, "old": true}]}}},
            "2": {"name": "Rock", "order": "a1"},
            "3": {"order": "a2", "prefab": {"$asset": "lamp.prefab", "id": "1a"}}})");
        select("Sentry");
    }

    std::string stored(std::string_view attribute) {
        const Value& value = workspace().resolved(entity("Sentry"))->values_of("Guard")[attribute];
        return value ? to_json_line(value) : "absent";
    }

    template <class T = QWidget>
    T& control(const QString& name) {
        return find<T>("components.Guard." + name);
    }

    Spot in_hierarchy(const QString& name) { return row(find_in<QAbstractItemView>("hierarchy"), name); }
};

TEST_F(InspectorTypes, EachTypeHasItsControlAndTypingOutlastsAReload) {
    screenshot(find("inspector"), "top");
    EXPECT_LT(find("kind.Tower").y(), find("transform").y());
    EXPECT_EQ(control<QLineEdit>("patience").text(), "inf");
    EXPECT_EQ(control<QComboBox>("mood").currentText(), "<b>Jumpy</b>");
    EXPECT_THAT(control("rank:label").toolTip().toStdString(), HasSubstr("Who &lt;i&gt;gives"));
    enter(control("seed"), "2^64 - 1");
    enter(control("precise"), "0.12345678901234568");
    enter(control("patience"), "nan");
    click(Spot{control("rank:slider")}.moved(10, 0));
    enter(control("plane.3"), "-1");
    enter(control("home.wait"), "4");
    click(control("speech"));
    type("Halt");
    press("Return");
    type("Who?");
    press("Tab");
    EXPECT_EQ(stored("seed"), "18446744073709551615");
    EXPECT_EQ(stored("precise"), "0.12345678901234568");
    EXPECT_EQ(stored("patience"), "absent");
    EXPECT_EQ(stored("rank"), "6");
    EXPECT_EQ(stored("plane"), "[0, 0, 0, -1]");
    EXPECT_EQ(stored("home"), R"({"wait": 4})");
    EXPECT_EQ(stored("speech"), R"("Halt\nWho?")");

    click(control("route:add"));
    enter(control("route.1.place.0"), "8");
    click(control("codes:add"));
    click(control("codes.3"));
    screenshot(find("inspector"), "lists");
    drag(control("codes.0:grip"), Spot{control("codes.2:grip")}.moved(0, 8));
    click(control("codes.1:remove"));
    EXPECT_EQ(stored("route"), R"([{"old": true, "wait": 5}, {"place": [8, 0, 0]}])");
    EXPECT_EQ(stored("codes"), R"(["two", 1, 0])");
    click(control("codes.0:drop"));
    click(control("route.0.old:drop"));
    EXPECT_EQ(stored("codes"), "[0, 1, 0]");
    EXPECT_EQ(stored("route"), R"([{"wait": 5}, {"place": [8, 0, 0]}])");

    click(control("codes.2"));
    type("4");
    const QScrollBar& bar = *find<QScrollArea>("inspector").verticalScrollBar();
    const int scrolled = bar.value();
    folder.write("plugins/guard.cpp", QString::fromUtf8(guard_code).replace("seed", "luck").toStdString());
    ASSERT_TRUE(eventually(
        [this] { return workspace().schema().find("Guard")->value->attribute("luck") != nullptr; }));
    EXPECT_EQ(control<QLineEdit>("seed:kept").text(), "18446744073709551615");
    EXPECT_EQ(bar.value(), scrolled);
    type("2");
    press("Return");
    EXPECT_EQ(stored("codes"), "[0, 1, 42]");
}

TEST_F(InspectorTypes, ReferencesTakeOnlyWhatFits) {
    EXPECT_TRUE(control("target").accessibleName().startsWith("Missing"));
    click(control("lamp"));
    EXPECT_THAT(rows_of(find<QAbstractItemView>("search_popup.list")), ElementsAre("None", "Bulb"));
    press("Down");
    press("Return");
    EXPECT_EQ(stored("lamp"), R"({"$entity": "0000000000000003/000000000000000b"})");

    drag(in_hierarchy("Rock"), control("lamp"), {}, [this] { screenshot(find("inspector"), "refused"); });
    drag(in_hierarchy("Rock"), control("badge"));
    drag(in_hierarchy("Rock"), control("target"));
    EXPECT_EQ(control("lamp").accessibleName(), "Bulb");
    EXPECT_EQ(stored("badge"), "absent");
    EXPECT_EQ(stored("target"), R"({"$entity": "0000000000000002"})");

    context().show_panel("assets");
    auto& files = find<QAbstractItemView>("asset_list");
    drag(row(files, "lamp.prefab"), control("badge"));
    EXPECT_EQ(stored("badge"), "absent");
    drag(row(files, "badge.png"), control("badge"));
    EXPECT_THAT(stored("badge"), HasSubstr(R"("badge.png", "id")"));
    click(row(files, "lamp.prefab"));
    select("Sentry");
    click(control("badge"));
    EXPECT_EQ(files.currentIndex().data(), "badge.png");
    press("Delete");
    EXPECT_EQ(stored("badge"), "null");

    ASSERT_TRUE(workspace().documents().open_scene(folder / "other.scene", OpenMode::beside));
    select("Sentry");
    drag(in_hierarchy("Stranger"), control("target"));
    EXPECT_EQ(control("target").accessibleName(), "Rock");

    const QAbstractItemView& tree = find_in<QAbstractItemView>("hierarchy");
    const auto bulb_in_sight = [&tree] {
        for (int y = 0; y < tree.height(); y += 8) {
            if (tree.indexAt({100, y}).data() == "Bulb") {
                return true;
            }
        }
        return false;
    };
    EXPECT_FALSE(bulb_in_sight());
    click(control("lamp"));
    screenshot(window(), "revealed");
    EXPECT_TRUE(bulb_in_sight());
    EXPECT_EQ(workspace().selection().primary(), entity("Sentry"));
    double_click(control("lamp"));
    EXPECT_EQ(workspace().selection().primary(), entity("Bulb"));
}

}  // namespace
}  // namespace tenon::testing
