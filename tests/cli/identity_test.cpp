// An asset is identified by its id, however git treats its file name.
#include "support/clone.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

struct Identity : ::testing::Test {
    Identity() { folder.write("tenon.json", R"({"tenon": 1})"); }

    Outcome tenon(std::vector<std::string> arguments) const {
        return run_tenon(folder.path(), std::move(arguments));
    }
    [[nodiscard]] Id id_of(std::string_view file) const {
        return must(Document::read(folder / file)).id().value();
    }

    /// All files start with similar content, so that git may detect any of them as a rename of another.
    void create(std::string_view file, Id asset) const {
        Document document = must(Document::parse(scene_text(
            R"("root": {"name": "Ground"}, "2": {"name": "Sun", "parent": "root"}, "3": {"name": "Camera", "parent": "root"})")));
        document.set_id(asset);
        folder.write(file, document.text());
    }

    void add_entity(std::string_view file, std::string_view name) const {
        Document document = must(Document::read(folder / file));
        const Id entity = id_from_text(name);
        document.put(entity, {.key = Value::string(spell_id(entity)),
                              .fields = make_object({{"name", Value::string(name)}})});
        folder.write(file, document.text());
    }

    Scratch folder;
    Clone clone{folder};
};

TEST_F(Identity, AnEditIsNotMergedIntoAnotherAssetThatTookItsName) {
    create("level1.scene", id("a"));
    tenon({"git-setup"});
    clone.diverge(
        [&] {
            fs::rename(folder / "level1.scene", folder / "level2.scene");
            create("level1.scene", id("b"));
        },
        [&] { add_entity("level1.scene", "Boss"); });
    EXPECT_NE(clone.git({"merge", "theirs"}).exit_code, 0);
    EXPECT_THAT(tenon({"resolve", "--json"}).output, HasSubstr(R"("type": "identity")"));
    EXPECT_THAT(tenon({"tree", "level1.scene"}).output, Not(HasSubstr("Boss")));

    ASSERT_EQ(tenon({"resolve", "--theirs"}).exit_code, 0);
    EXPECT_EQ(id_of("level1.scene"), id("a"));
    EXPECT_THAT(tenon({"tree", "level1.scene"}).output, HasSubstr("Boss"));
}

TEST_F(Identity, KeepBothTakesTheEditToWhereItsAssetWent) {
    create("level1.scene", id("a"));
    tenon({"git-setup"});
    clone.diverge(
        [&] {
            fs::rename(folder / "level1.scene", folder / "level2.scene");
            add_entity("level2.scene", "Tree");
            create("level1.scene", id("b"));
        },
        [&] { add_entity("level1.scene", "Boss"); });
    clone.git({"merge", "theirs"});
    ASSERT_EQ(tenon({"resolve", "--both"}).exit_code, 0);
    EXPECT_EQ(id_of("level1.scene"), id("b"));
    EXPECT_THAT(folder.read("level1.scene"), Not(HasSubstr("Boss")));
    EXPECT_THAT(folder.read("level2.scene"), ::testing::AllOf(HasSubstr("Boss"), HasSubstr("Tree")));
    EXPECT_EQ(tenon({"resolve"}).exit_code, 0);
}

/// One branch swaps the names of two materials, and the other edits both.
struct SwappedMaterials : Identity, ::testing::WithParamInterface<bool> {
    void write_materials(std::string_view first_name, std::string_view second_name, int added) const {
        for (const auto& [name, number] : {std::pair{first_name, 1}, {second_name, 2}}) {
            folder.write(concat(name, ".material"),
                         concat(R"({"tenon": 1, "id": ")", number, R"(", "material": {"roughness": 0.)",
                                number + added, "}}"));
        }
    }
};

TEST_P(SwappedMaterials, KeepBothLosesNoEditFromEitherBranchOrSinceTheMerge) {
    write_materials("gold", "silver", 0);
    tenon({"git-setup"});
    const std::function<void()> swap = [&] { write_materials("silver", "gold", 0); };
    const std::function<void()> edit = [&] { write_materials("gold", "silver", 6); };
    clone.diverge(GetParam() ? swap : edit, GetParam() ? edit : swap);
    clone.git({"merge", "theirs"});
    const Value merged = json(folder.read("gold.material"), Shape::file);
    folder.write("gold.material",
                 to_json(with_field(merged, FieldPath{"material", "metallic"}, json("1"), Shape::file)));

    ASSERT_EQ(tenon({"resolve", "gold.material", "--both"}).exit_code, 0);
    const Value gold = json(folder.read("gold.material"))["material"];
    const Value silver = json(folder.read("silver.material"))["material"];
    EXPECT_EQ(gold["roughness"], json("0.8"));
    EXPECT_EQ(silver["roughness"], json("0.7"));
    EXPECT_EQ((GetParam() ? gold : silver)["metallic"], json("1"));
    EXPECT_EQ(tenon({"resolve"}).exit_code, 0);
}

INSTANTIATE_TEST_SUITE_P(OursSwaps, SwappedMaterials, ::testing::Bool());

TEST_F(Identity, KeepBothGivesTwoNewAssetsOfOneNameAFileEach) {
    tenon({"git-setup"});
    clone.diverge([&] { create("new.scene", id("a")); }, [&] { create("new.scene", id("b")); });
    clone.git({"merge", "theirs"});
    ASSERT_EQ(tenon({"resolve", "--both"}).exit_code, 0);
    EXPECT_EQ(id_of("new.scene"), id("a"));
    EXPECT_EQ(id_of("new 2.scene"), id("b"));
}

/// A script's id is in a .meta file, which git merges separately from the script.
struct ScriptIdentity : Identity, ::testing::WithParamInterface<const char*> {
    ScriptIdentity() {
        write_script("door.lua", "a", "first", "last");
        tenon({"git-setup"});
    }

    void write_script(const std::string& file, std::string_view asset, std::string_view first,
                      std::string_view last) const {
        folder.write(file, concat("-- ", first, "\n-- 2\n-- 3\n-- 4\n-- 5\n-- 6\n-- ", last, '\n'));
        folder.write(file + ".meta", concat(R"({"tenon": 1, "id": ")", spell_id(id(asset)), "\"}\n"));
    }
};

TEST_P(ScriptIdentity, EditsToOneScriptMergeByLines) {
    clone.diverge([&] { write_script("door.lua", "a", "ours", "last"); },
                  [&] { write_script("door.lua", "a", "first", "theirs"); });
    EXPECT_EQ(clone.git({GetParam(), "theirs"}).exit_code, 0);
    EXPECT_THAT(folder.read("door.lua"), ::testing::AllOf(HasSubstr("ours"), HasSubstr("theirs")));
}

TEST_P(ScriptIdentity, AnEditIsNotMergedIntoAnotherScriptThatTookItsName) {
    clone.diverge(
        [&] {
            write_script("gate.lua", "a", "first", "last");
            write_script("door.lua", "b", "ours", "last");
        },
        [&] { write_script("door.lua", "a", "first", "theirs"); });
    const Outcome merged = clone.git({GetParam(), "theirs"});
    EXPECT_NE(merged.exit_code, 0);
    EXPECT_THAT(merged.errors, ::testing::AllOf(HasSubstr("different assets"), HasSubstr("gate.lua")));
    EXPECT_THAT(folder.read("door.lua"), ::testing::AllOf(HasSubstr("ours"), Not(HasSubstr("theirs"))));

    const Outcome listed = tenon({"resolve"});
    EXPECT_EQ(listed.exit_code, 1);
    EXPECT_THAT(listed.output, HasSubstr("door.lua"));
    EXPECT_EQ(tenon({"resolve", "--both"}).exit_code, 0);
    EXPECT_THAT(folder.read("gate.lua"), HasSubstr("theirs"));
    EXPECT_THAT(folder.read("door.lua"), ::testing::AllOf(HasSubstr("ours"), Not(HasSubstr("theirs"))));
    EXPECT_EQ(tenon({"resolve"}).output, "No conflicts.\n");
}

TEST_P(ScriptIdentity, AScriptWithNoMetaIsKnownByTheIdThatMvGaveIt) {
    fs::remove(folder / "door.lua.meta");
    clone.diverge(
        [&] {
            ASSERT_EQ(tenon({"mv", "door.lua", "gate.lua"}).exit_code, 0);
            write_script("door.lua", "b", "ours", "last");
            fs::remove(folder / "door.lua.meta");
        },
        [&] {
            write_script("door.lua", "a", "first", "theirs");
            fs::remove(folder / "door.lua.meta");
        });
    EXPECT_NE(clone.git({GetParam(), "theirs"}).exit_code, 0);
    EXPECT_EQ(tenon({"resolve", "--both"}).exit_code, 0);
    EXPECT_THAT(folder.read("gate.lua"), HasSubstr("theirs"));
    EXPECT_THAT(folder.read("door.lua"), Not(HasSubstr("theirs")));
}

TEST_P(ScriptIdentity, ResolveGivesNoAllClearWhileGitHasAnUnmergedScript) {
    clone.diverge([&] { write_script("door.lua", "a", "ours", "last"); },
                  [&] { write_script("door.lua", "a", "theirs", "last"); });
    clone.git({GetParam(), "theirs"});
    EXPECT_THAT(tenon({"resolve"}).output, HasSubstr("git has not merged door.lua"));
}

INSTANTIATE_TEST_SUITE_P(Commands, ScriptIdentity, ::testing::Values("merge", "rebase", "cherry-pick"));

TEST_F(Identity, FixRenumbersTheCopyThatGitDoesNotKnowAndAsksWithoutEvidence) {
    create("crate.prefab", id("c"));
    fs::copy(folder / "crate.prefab", folder / "bomb.prefab");
    const Outcome unsure = tenon({"check", "--fix"});
    EXPECT_EQ(unsure.exit_code, 1);
    EXPECT_THAT(unsure.errors, HasSubstr("--original"));
    EXPECT_EQ(id_of("bomb.prefab"), id_of("crate.prefab"));
    EXPECT_EQ(tenon({"check", "--fix", "--original", "crate.prefab", "."}).exit_code, 0);
    EXPECT_NE(id_of("bomb.prefab"), id("c"));

    clone.commit();
    fs::copy(folder / "crate.prefab", folder / "a popular copy.prefab");
    folder.write("a.scene", scene_text(R"("1": {"prefab": {"$asset": "a popular copy.prefab", "id": "c"}})"));
    EXPECT_EQ(tenon({"check", "--fix"}).exit_code, 0);
    EXPECT_EQ(id_of("crate.prefab"), id("c"));
    EXPECT_NE(id_of("a popular copy.prefab"), id("c"));
}

TEST_F(Identity, DiffWorksInAHookOfALinkedWorktree) {
    folder.write("game/tenon.json", R"({"tenon": 1})");
    create("game/a.scene", id("a"));
    clone.commit();
    const Scratch outside;
    clone.succeed({"worktree", "add", "--quiet", outside / "tree"});
    fs::permissions(folder.write(".git/hooks/pre-commit",
                                 concat("#!/bin/sh\ncd game && '", built_program("tenon").native(),
                                        "' diff >../../said 2>&1\nexit 0\n")),
                    fs::perms::owner_all);
    add_entity("game/a.scene", "Boss");
    outside.write("tree/game/a.scene", folder.read("game/a.scene"));
    clone.succeed({"-C", outside / "tree", "commit", "--quiet", "--all", "--message=Boss"});
    EXPECT_THAT(outside.read("said"), ::testing::AllOf(HasSubstr("Boss"), Not(HasSubstr("Sun"))));
}

TEST_F(Identity, GitSetupAndDiffCoverSubmodules) {
    const Scratch library;
    const Clone library_clone{library};
    library.write("a.scene", scene_text(""));
    library_clone.commit();
    clone.succeed({"-c", "protocol.file.allow=always", "submodule", "add", "--quiet", library.path(), "art"});
    clone.commit();
    tenon({"git-setup"});
    EXPECT_THAT(clone.git({"-C", "art", "config", "merge.tenon.driver"}).output, HasSubstr("merge"));
    EXPECT_THAT(clone.git({"-C", "art", "check-attr", "merge", "a.scene"}).output, HasSubstr("tenon"));
    add_entity("art/a.scene", "Boss");
    EXPECT_THAT(tenon({"diff"}).output, HasSubstr("Boss"));
}

/// Two branches copy, move, delete and edit files. Each edit adds an entity with a name of its own.
struct RandomFileMerges : Identity, ::testing::WithParamInterface<int> {
    [[nodiscard]] std::vector<std::string> scenes() const {
        std::vector<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator{folder.path()}) {
            if (entry.path().extension() == ".scene") {
                names.push_back(entry.path().filename());
            }
        }
        std::ranges::sort(names);
        return names;
    }

    [[nodiscard]] std::string all_scene_text() const {
        std::string text;
        for (const std::string& file : scenes()) {
            text += folder.read(file);
        }
        return text;
    }

    void work(std::string_view branch) {
        for (int step = 0; step < 6 && !scenes().empty(); ++step) {
            const std::string file = random.pick(scenes());
            const std::string other = concat("level", random.below(6), ".scene");
            const Id asset = id_of(file);
            const std::size_t action = fs::exists(folder / other) ? 2 + random.below(4) : random.below(6);
            if (action == 0) {
                fs::rename(folder / file, folder / other);
            } else if (action == 1) {
                Document copy = must(Document::read(folder / file));
                copy.set_id(id_from_text(concat(branch, step)));
                folder.write(other, copy.text());
                for (auto& [name, assets] : made_in) {
                    if (copy.find(id_from_text(name)) != nullptr) {
                        assets.insert(*copy.id());
                    }
                }
            } else if (action == 2) {
                fs::remove(folder / file);
                for (auto& [name, assets] : made_in) {
                    assets.erase(name.starts_with(branch) ? asset : root_id);
                }
            } else {
                const std::string name = concat(branch, " edit ", step);
                add_entity(file, name);
                made_in[name].insert(asset);
            }
        }
    }

    Random random{static_cast<std::uint64_t>(GetParam())};
    std::map<std::string, std::set<Id>> made_in;
};

TEST_P(RandomFileMerges, EveryEditEndsUpInItsAssetOrInAConflict) {
    for (int number = 0; number < 4; ++number) {
        create(concat("level", number, ".scene"), id(concat('a', number)));
    }
    tenon({"git-setup"});
    clone.diverge([&] { work("ours"); }, [&] { work("theirs"); });
    clone.git({"merge", "theirs"});

    const std::string unmerged = clone.git({"diff", "--name-only", "--diff-filter=U"}).output;
    std::string in_conflicts;
    std::map<std::string, std::set<Id>> found_in;
    for (const std::string& file : scenes()) {
        if (unmerged.contains(file)) {
            in_conflicts += folder.read(file) + clone.git({"show", ":2:" + file}).output +
                            clone.git({"show", ":3:" + file}).output;
            continue;
        }
        for (const auto& [name, assets] : made_in) {
            if (folder.read(file).contains(name)) {
                found_in[name].insert(id_of(file));
            }
        }
    }
    for (const auto& [name, assets] : made_in) {
        EXPECT_THAT(found_in[name], ::testing::IsSubsetOf(assets)) << name << " is in another asset";
        EXPECT_TRUE(found_in[name] == assets || in_conflicts.contains(name)) << name << " is lost";
    }

    const std::string in_files_before = all_scene_text();
    tenon({"resolve", "--both"});
    EXPECT_THAT(tenon({"resolve", "--json"}).output, Not(HasSubstr(R"("type": "identity")")));
    for (const auto& [name, assets] : made_in) {
        EXPECT_TRUE(!in_files_before.contains(name) || all_scene_text().contains(name)) << name << " is lost";
        for (const std::string& file : scenes()) {
            const Result<Document> document = Document::read(folder / file);
            EXPECT_TRUE(!document || document->find(id_from_text(name)) == nullptr ||
                        assets.contains(id_of(file)))
                << name << " is in another asset: " << file;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomFileMerges, ::testing::Range(0, 30));

}  // namespace
}  // namespace tenon::testing
