#include "base/os/machine.hpp"

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

// NOLINTBEGIN(concurrency-mt-unsafe): each test is a process of its own
TEST(Machine, CursorThemesAreLookedForInTheSystemsFoldersUnlessTheUserNamesOthers) {
    ::unsetenv("XCURSOR_PATH");
    os::use_system_cursors();
    EXPECT_THAT(std::getenv("XCURSOR_PATH"), ::testing::HasSubstr(":/usr/share/icons:"));

    ::setenv("XCURSOR_PATH", "/opt/cursors", 1);
    os::use_system_cursors();
    EXPECT_STREQ(std::getenv("XCURSOR_PATH"), "/opt/cursors");
}
// NOLINTEND(concurrency-mt-unsafe)

}  // namespace
}  // namespace tenon::testing
