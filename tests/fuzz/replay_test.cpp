#include "base/file.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/exercise_gltf.hpp"
#include "support/playground.hpp"

#include <gtest/gtest.h>

#include <random>

namespace tenon::testing {
namespace {

TEST(Fuzz, EverySeedAndPastFindingPasses) {
    int inputs = 0;
    for (const auto& file : std::filesystem::directory_iterator{source_folder() / "tests/fuzz/seeds"}) {
        fuzz::exercise(must(read_file(file.path())));
        ++inputs;
    }
    EXPECT_GE(inputs, 3);
}

TEST(Fuzz, EveryGltfSeedAndPastFindingPassesAlsoWithADigitChanged) {
    const std::filesystem::path seeds = source_folder() / "tests/fuzz/gltf_seeds";
    for (const auto& file : std::filesystem::directory_iterator{seeds}) {
        fuzz::exercise_gltf(must(read_file(file.path())));
    }
    const std::string seed = must(read_file(seeds / "everything.gltf"));
    ASSERT_TRUE(fuzz::exercise_gltf(seed));
    std::mt19937 random{1};
    int refused = 0;
    for (std::size_t place = seed.find_first_of("0123456789"); place < seed.size();
         place = seed.find_first_of("0123456789", place + 1)) {
        std::string changed = seed;
        changed[place] = static_cast<char>('1' + (random() % 9));
        refused += fuzz::exercise_gltf(changed) ? 0 : 1;
    }
    EXPECT_GT(refused, 50);
}

}  // namespace
}  // namespace tenon::testing
