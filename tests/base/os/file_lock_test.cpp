#include "base/os/file_lock.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

TEST(FileLock, HasOneHolderAtATime) {
    const Scratch folder;
    std::optional first = must(os::FileLock::open(folder / "lock"));
    os::FileLock second = must(os::FileLock::open(folder / "lock"));
    EXPECT_TRUE(first->acquire());
    EXPECT_FALSE(second.acquire());
    first.reset();
    EXPECT_TRUE(second.acquire());
}

}  // namespace
}  // namespace tenon::testing
