#include "document/order_key.hpp"
#include "support/values.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

TEST(OrderKey, FitsWhereverItIsInserted) {
    Random random{1};
    IdSource ids{1};
    std::vector<std::string> keys{"1", "Zz", "a0", "a1", "az", "b", "zzz"};
    for (int round = 0; round < 3000; ++round) {
        const std::size_t at = random.one_in(3) ? random.pick(std::array<std::size_t, 3>{0, 3, keys.size()})
                                                : random.below(keys.size() + 1);
        const std::size_t count = 1 + random.below(3);
        const std::vector<std::string> made = order_keys_between(
            at > 0 ? keys[at - 1] : "",
            at < keys.size() ? std::optional<std::string_view>{keys[at]} : std::nullopt, count, ids);
        ASSERT_EQ(made.size(), count);
        keys.insert_range(keys.begin() + static_cast<std::ptrdiff_t>(at), made);
    }
    EXPECT_EQ(std::ranges::adjacent_find(keys, std::greater_equal{}), keys.end());
}

TEST(OrderKey, StaysShortWhenManyAreAddedAtEitherEnd) {
    IdSource ids{1};
    std::string last = "a0";
    std::string first = "a0";
    for (int round = 0; round < 10'000; ++round) {
        last = order_keys_between(last, {}, 1, ids).front();
        first = order_keys_between("", first, 1, ids).front();
    }
    EXPECT_LE(last.size(), 7);
    EXPECT_LE(first.size(), 7);
    EXPECT_LT(first, "Y");
    EXPECT_GT(last, "c");
}

TEST(OrderKey, TwoPeopleInsertingAtOnePlaceGetDifferentKeys) {
    IdSource ours{1};
    IdSource theirs{2};
    EXPECT_NE(order_keys_between("a0", "a1", 1, ours), order_keys_between("a0", "a1", 1, theirs));
}

TEST(OrderKey, ThereIsNoRoomBetweenEqualKeys) {
    IdSource ids{1};
    EXPECT_TRUE(order_keys_between("a0", "a0", 1, ids).empty());
    EXPECT_TRUE(order_keys_between("a", "a0", 1, ids).empty());
    EXPECT_TRUE(order_keys_between("", "", 1, ids).empty());
}

}  // namespace
}  // namespace tenon::testing
