#include "authoring/test_stage.hpp"
#include "support/programs.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <locale>

// These functions replace libc's, to simulate a full disk in the two calls where a file size limit cannot.
namespace {
std::string_view failing_call;

int unless_failing(std::string_view call, const std::function<long()>& real) {
    errno = ENOSPC;
    return call == failing_call ? -1 : static_cast<int>(real());
}
}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int descriptor) {
    return unless_failing("fsync", [&] { return syscall(SYS_fsync, descriptor); });
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return unless_failing("rename", [&] { return syscall(SYS_renameat, AT_FDCWD, from, AT_FDCWD, to); });
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

struct Saving : ::testing::Test, TestStage {
    Saving() {
        open(R"("1": {"name": "A", "components": {"Health": {"regeneration": 1234.5}}})");
        original = text();
        set("A", {"position"}, "[0.5, 0, 0]");
    }

    std::string original;
};

TEST_F(Saving, AFailureAtWriteFlushOrRenameLeavesTheOldFileAndTheModifiedMark) {
    for (const std::string_view call : {"write", "fsync", "rename"}) {
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tight{.rlim_cur = call == "write" ? 20 : limit.rlim_cur, .rlim_max = limit.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        failing_call = call;
        const Result<> saved = scene->save();
        failing_call = {};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::signal(SIGXFSZ, handler);

        EXPECT_THAT(error_of(saved), HasSubstr(call == "write" ? "File too large; the old file is unchanged"
                                                               : "No space left on device"));
        EXPECT_EQ(folder.read("test.scene"), original);
        EXPECT_TRUE(scene->modified());
        EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
    }
    must(scene->save());
    EXPECT_EQ(folder.read("test.scene"), text());
    EXPECT_FALSE(scene->modified());
}

TEST_F(Saving, PermissionsAndLinksSurvive) {
    fs::rename(folder / "test.scene", folder / "real");
    fs::create_symlink("real", folder / "test.scene");
    fs::permissions(folder / "real", fs::perms::owner_all);
    must(scene->save());
    EXPECT_EQ(folder.read("real"), text());
    EXPECT_EQ(fs::status(folder / "real").permissions(), fs::perms::owner_all);
}

TEST_F(Saving, AFileThatChangedMeanwhileIsReplacedOnlyWithConsent) {
    folder.write("test.scene", original);
    EXPECT_FALSE(scene->changed_on_disk());
    folder.write("test.scene", scene_text(R"("2": {})"));
    EXPECT_THAT(error_of(scene->save()), HasSubstr("has changed since it was opened"));
    must(scene->save({.replace_changed_file = true}));
}

TEST_F(Saving, AFileThatCannotBeReadIsNeverReplaced) {
    for (const char* content : {"{\n<<<<<<< HEAD\n", R"({"tenon": 2})"}) {
        folder.write("test.scene", content);
        folder.write("other.scene", content);
        EXPECT_THAT(error_of(scene->save({.replace_changed_file = true})), HasSubstr("not saved"));
        EXPECT_THAT(error_of(scene->save_as(folder / "other.scene")), HasSubstr("not saved"));
        EXPECT_EQ(folder.read("test.scene") + folder.read("other.scene"), std::string{content} + content);
    }
}

TEST_F(Saving, CommentsAreKept) {
    folder.write("test.scene", "\n// mine\n" + original);
    must(stage.revert(*scene));
    set("A", {"active"}, "false");
    must(scene->save());
    EXPECT_THAT(folder.read("test.scene"), ::testing::StartsWith("// mine\n{"));
}

TEST_F(Saving, SaveAsMakesAnAssetOfItsOwn) {
    must(scene->save_as(folder / "one.scene"));
    must(scene->save_as(folder / "two.scene"));
    EXPECT_NE(must(Document::read(folder / "one.scene")).id(),
              must(Document::read(folder / "two.scene")).id());
    EXPECT_EQ(folder.read("test.scene"), original);
    EXPECT_EQ(scene->title(), "two");
}

TEST_F(Saving, AnEmbeddedPrefabOutlivesItsFileEvenThroughDeleteSaveAndUndo) {
    prefab("crate", R"("root": {"name": "Crate"}, "a": {"name": "Lid", "parent": "root"})", "c0");
    must(attempt(&Edit::create, json(R"({"prefab": {"$asset": "crate.prefab", "id": "c0"}})"), top()));
    must(scene->save());
    const std::string saved = folder.read("test.scene");
    fs::remove(folder / "crate.prefab");
    assets.refresh();
    stage.resolve_again();
    must(attempt(&Edit::destroy, all({"Crate"})));
    must(scene->save());
    EXPECT_THAT(folder.read("test.scene"), Not(HasSubstr("Lid")));
    stage.resolve_again();
    stage.undo();
    must(scene->save());
    EXPECT_EQ(folder.read("test.scene"), saved);
}

TEST_F(Saving, ADecimalCommaLocaleChangesNoValueAndNoByte) {
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
        char do_thousands_sep() const override { return '.'; }
        std::string do_grouping() const override { return "\3"; }
    };
    // Few machines have such a locale installed, so one is compiled here.
    folder.write("comma.map", "<code_set_name> ASCII\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
    folder.write("comma.src",
                 "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    run_program(
        {.program = "/usr/bin/localedef",
         .arguments = {"-c", "-f", folder / "comma.map", "-i", folder / "comma.src", folder / "comma"}});
    const std::string expected = text();
    const Value dump = fresh_dump();

    const std::locale old = std::locale::global({std::locale::classic(), new Comma});
    setenv("LOCPATH", folder.path().c_str(), 1);
    std::setlocale(LC_NUMERIC, "comma");
    unsetenv("LOCPATH");
    EXPECT_STREQ(std::localeconv()->decimal_point, ",");
    must(scene->save());
    EXPECT_EQ(fresh_dump(), dump);
    EXPECT_EQ(to_json_line(Value::number(json("1234.567891234e-20").as_double().value())),
              "1.234567891234e-17");
    std::locale::global(old);
    EXPECT_EQ(folder.read("test.scene"), expected);
}

}  // namespace
}  // namespace tenon::testing
