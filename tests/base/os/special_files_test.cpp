// A save replaces its target with a new file, which must never happen to a device or a pipe.
#include "base/file.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

namespace tenon::testing {
namespace {

TEST(SpecialFiles, APipeIsNotReplacedEvenThroughASymlink) {
    const Scratch folder;
    ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
    std::filesystem::create_symlink("pipe", folder / "link.json");
    for (const char* name : {"pipe", "link.json"}) {
        const Result<> written = write_file(folder / name, "text");
        ASSERT_FALSE(written);
        EXPECT_THAT(written.error().message, ::testing::HasSubstr("ordinary file"));
        EXPECT_TRUE(std::filesystem::is_fifo(folder / name));
    }
}

}  // namespace
}  // namespace tenon::testing
