// Several files change together, or not at all.
#include "base/file_batch.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

TEST(FileBatches, AStepThatFailsTakesBackThoseBeforeIt) {
    const Scratch folder;
    folder.write("a", "old");
    folder.write("b", "moving");
    folder.write("taken", "in the way");
    FileBatch batch;
    batch.write(folder / "a", "new");
    batch.write(folder / "fresh", "new");
    batch.move(folder / "b", folder / "c");
    batch.move(folder / "a", folder / "taken");

    EXPECT_FALSE(batch.commit());
    EXPECT_EQ(folder.read("a") + folder.read("b") + folder.read("taken"), "oldmovingin the way");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator{folder.path()}), 3);
}

}  // namespace
}  // namespace tenon::testing
