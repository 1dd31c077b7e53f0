// World::each(), change feeds and parallel_for.
#include "support/test_world.hpp"

#include <tenon/tenon.hpp>

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace tenon::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

struct Vitality : ComponentPlugin {
    float points = 10;
};
TENON_COMPONENT(Vitality, "Tests/Vitality");

struct Armored : Vitality {};
TENON_COMPONENT(Armored, "Tests/Armored");

struct Venom : ComponentPlugin {
    float rate = 2;
};
TENON_COMPONENT(Venom, "Tests/Venom");

struct WorldQueries : ::testing::Test, TestWorld {
    template <class... Types>
    Entity make(std::string_view name) {
        const Entity entity = world.create(name);
        (entity.add<Types>(), ...);
        return entity;
    }

    template <class... Types>
    std::vector<std::string> names_with() {
        std::vector<std::string> names;
        world.each<Types...>(
            [&](Entity entity, Types&... /*components*/) { names.push_back(entity.name()); });
        return names;
    }
};

std::vector<std::string> changes_in(ChangeFeed& feed) {
    std::vector<std::string> changes;
    for (const EntityChange& change : feed.take()) {
        changes.push_back((change.entity ? change.entity.name() : "gone") + (change.moved ? " moved" : "") +
                          (change.edited ? " edited" : ""));
    }
    return changes;
}

TEST_F(WorldQueries, EachVisitsActiveEntitiesOnWhichAllTypesAreEnabled) {
    make<Armored, Venom>("subclass");
    make<Vitality, Venom>("both");
    make<Vitality>("one");
    make<Vitality, Venom>("inactive").set_active(false);
    make<Vitality, Venom>("first off").get<Vitality>()->set_enabled(false);
    make<Vitality, Venom>("second off").get<Venom>()->set_enabled(false);
    EXPECT_THAT((names_with<const Vitality, const Venom>()), ElementsAre("both", "subclass"));

    world.each<Vitality, const Venom>(
        [](Entity, Vitality& life, const Venom& venom) { life.points -= venom.rate; });
    EXPECT_EQ(world.find("subclass").read<Armored>()->points, 8);
    EXPECT_EQ(world.find("one").read<Vitality>()->points, 10);
}

TEST_F(WorldQueries, OnlyTypesThatAreNotConstAreMarkedAsChanged) {
    make<Vitality, Venom>("A");
    ChangeFeed life = world.watch<Vitality>();
    ChangeFeed venom = world.watch<Venom>();
    EXPECT_THAT(changes_in(life), ElementsAre("A edited"));
    EXPECT_THAT(changes_in(venom), ElementsAre("A edited"));
    names_with<Vitality, const Venom>();
    EXPECT_THAT(changes_in(life), ElementsAre("A edited"));
    EXPECT_THAT(changes_in(venom), IsEmpty());
}

TEST_F(WorldQueries, AVisitMayDestroyAndAddAnything) {
    make<Vitality>("A");
    make<Vitality>("B");
    make<Vitality>("C");
    make<Armored>("D");
    std::vector<std::string> visited;
    world.each<Vitality>([&](Entity entity, Vitality& /*life*/) {
        visited.push_back(entity.name());
        entity.destroy();
        world.find("B").destroy();
        for (int index = 0; index < 40; ++index) {
            make<Vitality>("new");
            make<Armored>("new");
        }
    });
    EXPECT_THAT(visited, ElementsAre("A", "C", "D"));
    EXPECT_EQ(names_with<const Vitality>().size(), 240U);
}

TEST_F(WorldQueries, AFeedCanIgnoreItsOwnMoves) {
    const Entity parent = make<Venom>("parent");
    make<Venom>("child").set_parent(parent);
    ChangeFeed own = world.watch<Venom>();
    ChangeFeed other = world.watch<Venom>();
    changes_in(own);
    changes_in(other);
    own.ignore_move(parent.transform(), [&] { parent.transform().translate({1, 0, 0}); });
    EXPECT_THAT(changes_in(own), ElementsAre("child moved"));
    EXPECT_THAT(changes_in(other), ElementsAre("parent moved", "child moved"));
    parent.transform().translate({1, 0, 0});
    EXPECT_THAT(changes_in(own), ElementsAre("parent moved", "child moved"));
}

/// An entity record has bits for eight feeds, so additional feeds share bits. Each feed must still report
/// every change that the first one reports.
TEST_F(WorldQueries, AnyNumberOfFeedsHearAllThatConcernsThemAndOfNoOtherEntity) {
    std::mt19937 random{7};
    make<Armored>("before");
    std::vector<ChangeFeed> feeds;
    feeds.reserve(20);
    for (int index = 0; index < 20; ++index) {
        feeds.push_back(index % 2 == 0 ? world.watch<Vitality>() : world.watch<Venom>());
    }
    std::vector<Entity> entities;
    std::size_t heard = 0;
    for (int round = 0; round < 200; ++round) {
        const Entity entity = entities.empty() ? Entity{} : entities[random() % entities.size()];
        const std::array<std::function<void()>, 5> edits{
            [&] { entities.push_back(make<Armored>("life " + std::to_string(round))); },
            [&] { entities.push_back(make<Venom>("venom " + std::to_string(round))); },
            [&] { entity.transform().translate({1, 0, 0}); },
            [&] { entity.remove<Vitality>(); },
            [&] { entity.destroy(); },
        };
        edits.at(random() % edits.size())();
        const std::array expected{changes_in(feeds[0]), changes_in(feeds[1])};
        heard += expected[0].size() + expected[1].size();
        for (std::size_t index = 2; index < feeds.size(); ++index) {
            ASSERT_EQ(changes_in(feeds[index]), expected.at(index % 2))
                << "feed " << index << ", round " << round;
        }
    }
    EXPECT_GT(heard, 100U);
}

TEST(ParallelFor, CallsEachIndexOnce) {
    for (const std::size_t count : {0U, 1U, 127U, 129U, 100'003U}) {
        std::vector<int> calls(count);
        parallel_for(count, [&](std::size_t index) { ++calls[index]; });
        EXPECT_EQ(std::ranges::count(calls, 1), count);
    }
}

TEST(ParallelFor, LoopsCanNest) {
    std::vector<std::size_t> sums(50);
    parallel_for(sums.size(), [&](std::size_t outer) {
        std::vector<std::size_t> row(100);
        parallel_for(row.size(), [&](std::size_t inner) { row[inner] = inner; });
        sums[outer] = std::reduce(row.begin(), row.end());
    });
    EXPECT_THAT(sums, ::testing::Each(4950U));
}

TEST(ParallelFor, ItThrowsForTheLowestIndexThatFailed) {
    const auto fail_from = [](std::size_t first, const std::function<void(std::size_t)>& failure) {
        parallel_for(10'000, [&](std::size_t index) { index >= first ? failure(index) : void(); });
    };
    const auto throws = [](std::size_t index) { throw std::runtime_error{"at " + std::to_string(index)}; };
    EXPECT_THAT([&] { fail_from(4321, throws); }, ThrowsMessage<std::runtime_error>("at 4321"));
    EXPECT_THAT([&] { fail_from(9000, [](std::size_t) { std::abort(); }); },
                ThrowsMessage<std::runtime_error>(HasSubstr("aborted in parallel_for")));
}

TEST_F(WorldQueries, TheBodyOfAParallelLoopCannotChangeTheWorld) {
    const Entity kept = world.create("Kept");
    const auto in_loop = [](auto change) {
        return [change] { parallel_for(300, [&](std::size_t) { change(); }); };
    };
    EXPECT_THAT(in_loop([&] { world.create("New"); }),
                ThrowsMessage<std::logic_error>(HasSubstr("create cannot be called inside parallel_for")));
    EXPECT_THAT(in_loop([&] { kept.destroy(); }),
                ThrowsMessage<std::logic_error>(HasSubstr("destroy cannot")));
    EXPECT_TRUE(kept);
    EXPECT_FALSE(world.find("New"));
    EXPECT_TRUE(world.create("After"));
}

}  // namespace
}  // namespace tenon::testing
