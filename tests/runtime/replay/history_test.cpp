#include "document/json/json.hpp"
#include "support/project_game.hpp"
#include "support/values.hpp"
#include "world/dump.hpp"
#include "world/history/past_world.hpp"
#include "world/history/state_tracker.hpp"

#include <tenon/tenon.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

struct HistoryProbe : ComponentPlugin {
    enum class Mood : std::uint8_t { calm, angry };

    int count = 0;
    Mood mood = Mood::calm;
    std::vector<std::string> words;
    std::map<std::string, float> levels;
    std::optional<Vec2> spot;
    EntityRef target;
    TENON_ATTRIBUTES(count, mood, words, levels, spot, target)

    static inline int attached = 0;
    void on_attach() override { ++attached; }
};
TENON_COMPONENT(HistoryProbe, "Tests/History Probe");

struct WorldHistories : ::testing::Test, ProjectGame {
    WorldHistories() {
        write_scene(R"("1": {"name": "First", "components": {"Missing": {"kept": 1}}})");
        start();
        tracker.emplace(world(), true);
    }

    void keep_frame(PlayHistory& history) {
        tracker->scan();
        history.add(frames++, world(), *tracker);
    }

    Game make_view() {
        return {test_registry(), *assets, *models, log, {.playing = false, .has_project_systems = false}};
    }

    void change_at_random(Random& random) {
        const std::vector<Entity> all = world().graph().all_entities();
        const auto any = [&] { return all.empty() ? Entity{} : all[random.below(all.size())]; };
        const Entity entity = any();
        HistoryProbe* probe = entity ? entity.get<HistoryProbe>() : nullptr;
        const std::vector<std::function<void()>> changes{
            [&] { world().create("New", any()).add<HistoryProbe>(); },
            [&] { world().create("Root").add<MeshRenderer>(); },
            [&] { random.one_in(3) ? entity.destroy() : void(); },
            [&] { entity.set_parent(random.one_in(3) ? Entity{} : any()); },
            [&] { entity.set_name(concat("Name ", random.below(9))); },
            [&] { entity.set_active(random.one_in(2)); },
            [&] { entity.transform().rotate({random.range(0.0F, 90.0F), 10, 0}); },
            [&] { entity.transform().set_euler_angles({0, random.range(0.0F, 720.0F), 0}); },
            [&] { probe != nullptr ? entity.remove<HistoryProbe>() : void(entity.add<HistoryProbe>()); },
            [&] { random.one_in(6) ? void(world().load_scene({.path = "main.scene"})) : void(); },
            [&] { random.one_in(12) ? entity.scene().unload() : void(); },
        };
        changes[entity ? random.below(changes.size()) : 0]();
        if (HistoryProbe* other = any() && entity ? entity.get<HistoryProbe>() : nullptr) {
            ++other->count;
            other->mood = random.one_in(2) ? HistoryProbe::Mood::angry : HistoryProbe::Mood::calm;
            other->words.assign(random.below(3), "word");
            other->levels[concat(random.below(3))] = random.range(0.0F, 1.0F);
            other->spot = random.one_in(2) ? std::optional{Vec2{1, 2}} : std::nullopt;
            other->target = any();
            other->set_enabled(random.one_in(2));
        }
    }

    std::optional<StateTracker> tracker;
    std::uint64_t frames = 0;
};

TEST_F(WorldHistories, EveryKeptFrameComesBackWhateverHappensToTheHierarchy) {
    for (const std::size_t budget : {PlayHistory::default_budget, std::size_t{150'000}}) {
        start();
        tracker.emplace(world(), true);
        frames = 0;
        Random random{budget};
        PlayHistory history{budget};
        std::vector<std::string> dumps;
        for (int frame = 0; frame < 300; ++frame) {
            for (std::uint64_t changes = random.below(6); changes > 0; --changes) {
                change_at_random(random);
            }
            run(1);
            keep_frame(history);
            dumps.push_back(dump());
        }
        EXPECT_EQ(history.size() < 300, budget < PlayHistory::default_budget);

        const int attached = HistoryProbe::attached;
        Game view = make_view();
        PastWorld past{view.world(), history};
        for (std::size_t jump = 0, index = 0; jump < 300; ++jump) {
            index = random.one_in(2) ? random.below(history.size()) : (index + 1) % history.size();
            past.show(index);
            ASSERT_EQ(to_json(dump_world(view.world())), dumps[history[index].number]) << "jump " << jump;
        }
        EXPECT_EQ(HistoryProbe::attached, attached);
    }
}

TEST_F(WorldHistories, ALargeWorldComesBackWhileMostOfItIsStillPacked) {
    for (std::size_t index = 0; index < 2 * StateTracker::most_entities_in_full; ++index) {
        world().create("Filler");
    }
    PlayHistory history;
    keep_frame(history);
    const std::string first = dump();
    const std::vector<Entity> all = world().graph().all_entities();
    const auto late = [&](std::size_t from_end) { return all[all.size() - from_end]; };
    late(1).transform().set_position({1, 2, 3});
    late(3).set_name("Renamed");
    late(5).set_active(false);
    late(7).set_parent(late(9));
    late(11).destroy();
    late(13).add<HistoryProbe>()->count = 4;
    keep_frame(history);
    const std::string second = dump();

    Game view = make_view();
    PastWorld past{view.world(), history};
    for (const std::size_t index : {1U, 0U, 1U}) {
        past.show(index);
        EXPECT_TRUE(to_json(dump_world(view.world())) == (index == 0 ? first : second)) << index;
    }
}

TEST_F(WorldHistories, TheStartHasTheChecksumOfAScanThatFindsEverythingNew) {
    std::ranges::for_each(world().scenes(), &Scene::unload);
    run(1);
    tracker->scan();
    world().load_scene({.path = "main.scene"});
    Random random{7};
    for (int change = 0; change < 200; ++change) {
        change_at_random(random);
    }
    world().load_scene({.path = "main.scene"});
    run(1);
    tracker->scan();
    StateTracker later{world(), false};
    later.scan();
    EXPECT_GT(later.checksum().entity_count, 10U);
    EXPECT_EQ(later.checksum(), tracker->checksum());
}

TEST_F(WorldHistories, ALargeWorldShowsWritesAtOnceAndThoseThroughOldPointersSoon) {
    std::vector<Entity> all;
    for (std::size_t index = 0; index < 3 * StateTracker::most_entities_in_full; ++index) {
        all.push_back(world().create("Probe"));
        all.back().add<HistoryProbe>();
    }
    auto* const kept = all[100].get<HistoryProbe>();
    tracker->scan();
    tracker->scan();
    EXPECT_TRUE(tracker->changes().flips.empty());
    for (const std::size_t index : {0U, 5000U, 10'000U}) {
        all[index].get<HistoryProbe>()->count = 1;
    }
    tracker->scan();
    EXPECT_EQ(tracker->changes().flips.size(), 3U);

    kept->count = 2;
    std::size_t found = 0;
    for (int scan = 0; scan < 4; ++scan) {
        tracker->scan();
        found += tracker->changes().flips.size();
    }
    EXPECT_EQ(found, 1U);
}

TEST_F(WorldHistories, GeneratedGeometryComesBack) {
    PlayHistory history;
    const Entity rope = world().instantiate("Rope", "Line");
    std::vector<std::shared_ptr<const Model>> meshes;
    for (int frame = 0; frame < 5; ++frame) {
        rope.transform().translate({0.1F, 0, 0});
        run(1);
        keep_frame(history);
        meshes.push_back(world().components().geometry_of(*EntityRecord::of(rope)));
    }
    ASSERT_NE(meshes[1], meshes[4]);
    Game view = make_view();
    PastWorld past{view.world(), history};
    for (const std::size_t index : {4U, 1U}) {
        past.show(index);
        EXPECT_EQ(view.world().components().geometry_of(*EntityRecord::of(view.world().find("Line"))),
                  meshes[index]);
    }
}

TEST(Checksums, NameADifferingValueAndNeverAnEqualOne) {
    Random random{3};
    int named = 0;
    constexpr int trials = 300;
    for (int trial = 0; trial < trials; ++trial) {
        const std::size_t differing = std::size_t{1} << random.below(8);
        std::vector<std::uint64_t> keys(400);
        Checksum one;
        Checksum other;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            keys[index] = random.below(UINT64_MAX);
            const std::uint64_t hash = random.below(UINT64_MAX);
            one.add(keys[index], Checksum::Group::other, hash);
            other.add(keys[index], Checksum::Group::other,
                      index < differing ? random.below(UINT64_MAX) : hash);
        }
        ASSERT_EQ(Checksum::from_bytes(one.bytes()), one);
        const auto is_named = [&](std::uint64_t key) {
            return one.differs_by(other, key, Checksum::Group::other);
        };
        named += std::ranges::any_of(std::span{keys}.first(differing), is_named) ? 1 : 0;
        ASSERT_TRUE(std::ranges::none_of(std::span{keys}.subspan(differing), is_named));
    }
    EXPECT_GT(named, trials * 95 / 100);
    EXPECT_EQ(Checksum::from_bytes(Checksum{}.bytes() + "x"), std::nullopt);
    EXPECT_EQ(Checksum::from_bytes("short"), std::nullopt);
}

}  // namespace
}  // namespace tenon::testing
