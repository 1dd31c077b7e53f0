// Tests the commands with data assets and file asset types.
#include "support/clone.hpp"
#include "support/playground.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// A project with data assets whose type is not defined by any code.
struct DataCommands : ::testing::Test {
    DataCommands() {
        folder.write("tenon.json", "{\n  \"tenon\": 1\n}\n");
        write_rifle(1, 2);
        folder.write("sniper.data",
                     R"({"tenon": 1, "id": "b2", "type": "Weapon", "base": {"$asset": "rifle.data"},
            "values": {"parts": [{"spare": {"$asset": "rifle.data"}}], "next": "rifle.data"}})");
        folder.write("table.data", "one\ntwo\nthree\nfour\n");
    }

    void write_rifle(int lead, int salt) const {
        folder.write("rifle.data",
                     concat(R"({"tenon": 1, "id": "a1", "type": "Weapon", "values": {"ammo": {"lead": )",
                            lead, R"(, "salt": )", salt, "}}}"));
    }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }

    Scratch folder;
};

TEST_F(DataCommands, RefsMvFmtAndCheckNeedNoTypeAndLeavePlainFilesAlone) {
    EXPECT_EQ(tenon({"refs", "rifle.data"}).output,
              "sniper.data:1: base\nsniper.data:2: parts[0].spare\nsniper.data:2: next\n");
    EXPECT_EQ(tenon({"mv", "rifle.data", "rifle.txt"}).exit_code, 1);
    EXPECT_EQ(tenon({"mv", "rifle.data", "guns/long.data"}).exit_code, 0);
    EXPECT_THAT(folder.read("sniper.data"), Not(HasSubstr("rifle")));
    EXPECT_EQ(tenon({"fmt", "."}).exit_code, 0);
    const Outcome checked = tenon({"check", "--fix"});
    EXPECT_THAT(checked.output, HasSubstr("Checked 2 files: 0 errors, 2 warnings")) << checked;
    EXPECT_EQ(json(folder.read("guns/long.data"))["values"], json(R"({"ammo": {"lead": 1, "salt": 2}})"));
    EXPECT_EQ(folder.read("table.data"), "one\ntwo\nthree\nfour\n");
}

TEST_F(DataCommands, GitMergesDataAssetsByValueAndPlainFilesByLine) {
    Clone clone{folder};
    tenon({"git-setup"});
    clone.diverge(
        [&] {
            write_rifle(5, 2);
            folder.write("table.data", "ONE\ntwo\nthree\nfour\n");
        },
        [&] {
            write_rifle(1, 6);
            folder.write("table.data", "one\ntwo\nthree\nFOUR\n");
        });
    clone.succeed({"merge", "theirs"});
    EXPECT_EQ(json(folder.read("rifle.data"))["values"], json(R"({"ammo": {"lead": 5, "salt": 6}})"));
    EXPECT_EQ(folder.read("table.data"), "ONE\ntwo\nthree\nFOUR\n");
    const Outcome diff = tenon({"diff", "HEAD~1"});
    EXPECT_EQ(diff.exit_code, 0) << diff;
    EXPECT_THAT(diff.output, AllOf(HasSubstr("salt"), Not(HasSubstr("table.data"))));
}

}  // namespace
}  // namespace tenon::testing
