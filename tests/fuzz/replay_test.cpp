#include "base/file.hpp"
#include "fuzz/exercise.hpp"
#include "support/playground.hpp"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace tenon::testing
