#include "base/os/folder_watcher.hpp"
#include "support/scratch.hpp"

#include <gmock/gmock.h>
#include <poll.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

// The OS queues each event before the call that causes it returns, so these tests do not need to wait.
class FolderWatcher : public ::testing::Test {
protected:
    std::vector<std::string> changes() {
        std::vector<std::string> names;
        for (const fs::path& path : watcher.take_changes()) {
            names.push_back(path.lexically_relative(folder.path()));
        }
        return names;
    }

    [[nodiscard]] bool readable() const {
        pollfd entry{.fd = watcher.descriptor(), .events = POLLIN};
        return ::poll(&entry, 1, 0) == 1;
    }

    Scratch folder;
    fs::path file = folder.write("a/b/file", "1");
    os::FolderWatcher watcher = must(os::FolderWatcher::start(folder.path()));
};

TEST_F(FolderWatcher, ReportsAFileOnceAndIsThenQuiet) {
    EXPECT_FALSE(readable());
    folder.write("a/b/file", "2");
    folder.write("a/b/file", "3");
    EXPECT_TRUE(readable());
    EXPECT_THAT(changes(), ElementsAre("a/b/file"));
    EXPECT_FALSE(readable());
}

TEST_F(FolderWatcher, FindsWhatANewFolderAlreadyHoldsAndFollowsIt) {
    folder.write("new/deep/one", "");
    EXPECT_THAT(changes(), ElementsAre("new", "new/deep", "new/deep/one"));
    folder.write("new/deep/two", "");
    EXPECT_THAT(changes(), ElementsAre("new/deep/two"));
}

TEST_F(FolderWatcher, FollowsAFolderThatIsDeletedAndMadeAgain) {
    fs::remove_all(folder / "a");
    folder.write("a/b/file", "2");
    EXPECT_THAT(changes(), ElementsAre("a", "a/b", "a/b/file"));
    folder.write("a/b/file", "3");
    EXPECT_THAT(changes(), ElementsAre("a/b/file"));
}

TEST_F(FolderWatcher, ReportsAMovedFolderUnderItsNewName) {
    fs::rename(folder / "a", folder / "z");
    EXPECT_THAT(changes(), ElementsAre("a", "z", "z/b", "z/b/file"));
    folder.write("z/b/file", "2");
    EXPECT_THAT(changes(), ElementsAre("z/b/file"));
}

TEST_F(FolderWatcher, LeavesOutWhatIsHidden) {
    folder.write(".tenon/build/object", "");
    folder.write("a/.file.swp", "");
    EXPECT_THAT(changes(), IsEmpty());
}

TEST_F(FolderWatcher, ALoopOfLinksIsHarmless) {
    fs::create_directory_symlink(folder / "a", folder / "a/b/up");
    EXPECT_THAT(changes(), ElementsAre("a/b/up"));
    fs::remove(folder / "a/b/up");
    folder.write("a/other", "");
    EXPECT_THAT(changes(), ElementsAre("a/b/up", "a/other"));
}

TEST_F(FolderWatcher, AMissingFolderIsAnError) {
    EXPECT_THAT(error_of(os::FolderWatcher::start(folder / "gone")), ::testing::HasSubstr("cannot watch"));
}

}  // namespace
}  // namespace tenon::testing
