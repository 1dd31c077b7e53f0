#include "project/code/build_output.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace tenon {
namespace {

std::string read(std::string_view output) {
    const BuildPlaces places{
        .project = "/my game", .cmake_source = "/my game", .build = "/my game/.tenon/build"};
    std::string lines;
    for (const Diagnostic& diagnostic : read_diagnostics(output, places, {})) {
        lines += to_string(diagnostic) + '\n';
    }
    return lines;
}

TEST(BuildOutput, TheCompilersMessagesGetFileAndLineAndExcerptsAreSkipped) {
    EXPECT_EQ(read(R"(../../plugins/a.cpp: In function 'void f()':
../../plugins/a.cpp:3:5: error: 'map' is not a member of 'std'
    3 |     std::map m; // b.cpp:1:1: error: no
      |          ^~~
../../plugins/a.cpp:2:1: note: 'std::map' is defined in header '<map>'
/my game/plugins/b:2b.cpp:7: warning: unused
../../plugins/c.cpp:1:10: fatal error: x.hpp: No such file or directory
)"),
              R"(/my game/plugins/a.cpp:3: error: 'map' is not a member of 'std'
/my game/plugins/a.cpp:2: info: 'std::map' is defined in header '<map>'
/my game/plugins/b:2b.cpp:7: warning: unused
/my game/plugins/c.cpp:1: error: x.hpp: No such file or directory
)");
}

TEST(BuildOutput, AnErrorInAHeaderIsReportedOnce) {
    EXPECT_EQ(read(R"(In file included from ../../plugins/a.cpp:1:
../../plugins/both.hpp:4:1: error: expected ';'
[2/3] Building CXX object b.cpp.o
In file included from ../../plugins/b.cpp:9:
../../plugins/both.hpp:4:1: error: expected ';'
)"),
              "/my game/plugins/both.hpp:4: error: expected ';'\n");
}

TEST(BuildOutput, AnErrorOutsideTheProjectIsPlacedAtTheLineThatLedThere) {
    EXPECT_EQ(read(R"(/sdk/registration.hpp: In instantiation of 'plugin_type()':
../../plugins/a.cpp:9:1:   required from here
/sdk/registration.hpp:78:24: error: static assertion failed
[2/3] Building CXX object b.cpp.o
/sdk/attributes.hpp:75:9: error: 'sped' was not declared
../../plugins/b.cpp:6:5: note: in expansion of macro 'TENON_ATTRIBUTES'
)"),
              R"(/my game/plugins/a.cpp:9: error: static assertion failed (in registration.hpp:78)
/my game/plugins/b.cpp:6: error: 'sped' was not declared (in attributes.hpp:75)
)");
}

TEST(BuildOutput, CMakesMessagesArePlacedInTheProjectsFile) {
    EXPECT_EQ(read(R"(CMake Warning (dev) at CMakeLists.txt:2 (project):
  Mind this.

-- Configuring
CMake Error at /cmake/FindZLIB.cmake:227 (message):
  Could NOT find
  ZLIB
Call Stack (most recent call first):
  /cmake/Other.cmake:591 (_MESSAGE)
  CMakeLists.txt:8 (find_package)
)"),
              R"(/my game/CMakeLists.txt:2: warning: Mind this.
/my game/CMakeLists.txt:8: error: Could NOT find ZLIB (in FindZLIB.cmake:227)
)");
}

TEST(BuildOutput, ASymbolDefinedTwiceNamesBothSources) {
    const testing::Scratch folder;
    const std::array sources{folder.write("plugins/c.cpp", "\nint twice() { return 1; }")};
    const std::vector<Diagnostic> found = read_diagnostics(
        "mold: error: duplicate symbol: CMakeFiles/c.cpp.o: CMakeFiles/b.cpp.o: twice()\n", {}, sources);
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].file, sources[0]);
    EXPECT_EQ(found[0].line, 2);
    EXPECT_TRUE(found[0].message.starts_with("'twice()' is defined in b.cpp too")) << found[0].message;
}

TEST(BuildOutput, ProgressIsNinjasLastWholeLine) {
    EXPECT_EQ(read_progress("[0/2] Re-checking globbed directories...\n"), BuildProgress{});
    EXPECT_EQ(read_progress("[1/5] Building\n[2/5] Building\nwarning\n[3/"), (BuildProgress{2, 5}));
}

}  // namespace
}  // namespace tenon
