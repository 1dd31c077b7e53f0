#include "base/id_table.hpp"
#include "support/values.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

TEST(IdTable, AgreesWithAMapThroughAnyInsertionsAndRemovals) {
    Random random{1};
    std::array<int, 3000> values{};
    IdTable<int> table;
    std::map<Id, int*> expected;
    for (std::size_t round = 0; round < 100'000; ++round) {
        const Id key{random.below(1 + (round / 40))};
        int& value = values.at(key.value);
        ASSERT_EQ(table.find(key), expected.contains(key) ? &value : nullptr) << round;
        if (random.one_in(3)) {
            table.erase(key);
            expected.erase(key);
        } else {
            ASSERT_EQ(table.insert(key, value), expected.emplace(key, &value).second);
        }
    }
}

}  // namespace
}  // namespace tenon::testing
