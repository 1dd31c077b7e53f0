#include "authoring/files/file_edit.hpp"
#include "authoring/journal/journal.hpp"
#include "authoring/journal/recovery.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/prefabs/closed_files.hpp"
#include "document/json/json.hpp"
#include "document/merge/conflict.hpp"
#include "support/waiting.hpp"

#include <sys/mman.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

namespace tenon::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

struct Journals : ::testing::Test, LiveProject {
    Journals() {
        folder.write("tenon.json", R"({"start_scene": "a.scene"})");
        write_files();
    }

    void write_files() {
        folder.write("a.scene", must(Document::parse(R"({"tenon": 1, "id": "a", "entities": {
            "1": {"name": "One", "order": "a", "components": {"Zebra": {"x": 1}, "Ant": {}}}, "2": {"name": "Two", "order": "b"},
            "3": {"order": "c", "prefab": {"$asset": "lamp.prefab", "id": "b"}}}})"))
                                    .text());
        folder.write(
            "lamp.prefab",
            must(
                Document::parse(
                    R"({"tenon": 1, "id": "b", "entities": {"root": {"name": "Lamp", "components": {"Light": {}}}}})"))
                .text());
    }

    void begin() {
        start(folder.path());
        journal.emplace(*workspace);
    }

    /// Simulates a crash: leaves the journal in the state that a killed editor would.
    void crash() {
        fs::copy(folder / ".tenon/journal", folder / ".tenon/kept", fs::copy_options::recursive);
        journal.reset();
        fs::remove_all(folder / ".tenon/journal");
        fs::rename(folder / ".tenon/kept", folder / ".tenon/journal");
    }

    std::vector<std::string> recover() {
        log.diagnostics.clear();
        workspace.emplace(must(Project::find(folder.path())), log);
        JournalSurvey survey = survey_journals(workspace->project());
        EXPECT_TRUE(survey.abandoned.at(0).restore(*workspace));
        survey.abandoned[0].discard();
        return survey.abandoned[0].unsaved();
    }

    /// Returns the entities of every document and the rows of every undo history, as text.
    std::string state() {
        std::string all;
        for (Stage* stage : workspace->stages().all()) {
            for (const auto& open : stage->scenes()) {
                all += concat(open->title(), to_json(open->document()->to_value()["entities"]));
            }
            for (const History::Step& step : stage->history().steps()) {
                all += concat(step.transaction.label(), " (", step.summary, ") ");
            }
            all += concat(stage->history().done(), '\n');
        }
        return all;
    }

    void work(Random& random, int number) {
        const std::vector<EntityRecord*> records = workspace->world().graph().all_records();
        const Entity any = random.pick(records)->handle();
        const auto edit = [&](const EditFunction& commands) {
            std::ignore = workspace->edit(concat("Step ", number), commands);
        };
        const std::vector<std::function<void()>> commands{
            [&] { edit([&](Edit& it) { return it.set(any, {"name"}, Value::string(random.text())); }); },
            [&] {
                edit([&](Edit& it) {
                    return it.set(any, {"position", "0"}, Value::number(std::int64_t{number}));
                });
            },
            [&] {
                edit([&](Edit& it) {
                    return it.add_component(any, concat("Type", random.below(4)),
                                            make_object({{"x", random.value()}}));
                });
            },
            [&] {
                edit([&](Edit& it) {
                    return records.size() > 3 && any.children().empty() ? it.destroy({&any, 1})
                                                                        : it.duplicate({&any, 1});
                });
            },
            [&] { workspace->undo(); },
            [&] { random.one_in(2) ? workspace->undo() : workspace->redo(); },
            [&] {
                random.one_in(3) && workspace->stage().scenes().size() < 3
                    ? workspace->documents().new_scene(OpenMode::beside)
                    : void();
            },
            [&] { random.one_in(2) ? must(scene().save()) : void(); },
        };
        random.pick(commands)();
    }

    std::optional<Journal> journal;
};

TEST_F(Journals, AMoveAndAnEditOfADataAssetCanBeUndoneAfterRecovery) {
    const std::string before = R"({"tenon": 1, "id": "d", "type": "Unknown", "values": {"speed": 1}})";
    const std::filesystem::path file = folder.write("a.data", before);
    begin();
    const Value content = must(read_tenon_file(file)).value;
    must(workspace->stage().write(
        whole_file_change("Set Speed", file, Id{0xd}, content,
                          with_field(content, FieldPath{"values", "speed"}, json("2"), Shape::file))));
    must(FileEdit{*workspace}.rename("a.data", "b"));
    crash();
    recover();
    workspace->undo();
    EXPECT_EQ(json(folder.read("a.data"))["values"], json(R"({"speed": 2})"));
    workspace->undo();
    EXPECT_EQ(json(folder.read("a.data"))["values"], json(before)["values"]);
}

TEST_F(Journals, BringBackScenesViewsAndHistoryAndTouchNoFile) {
    begin();
    const std::string saved = folder.read("a.scene");
    set("One", {"components", "Zebra", "x"}, "2");
    set("Lamp", {"components", "Light", "intensity"}, "3");
    workspace->documents().new_scene(OpenMode::beside);
    set("Camera", {"name"}, R"("Eye")");
    set("Two", {"name"}, R"("Undone")");
    workspace->undo();
    must(workspace->documents().open_prefab(folder / "lamp.prefab"));
    set("Lamp", {"name"}, R"("Torch")");
    const std::string before = state();
    crash();

    EXPECT_THAT(recover(), ElementsAre("a", "Untitled", "lamp"));
    EXPECT_EQ(state(), before);
    EXPECT_EQ(folder.read("a.scene"), saved);
    workspace->documents().leave_prefabs();
    workspace->redo();
    EXPECT_TRUE((*this)["Undone"]);
    while (steps() > 0) {
        workspace->undo();
    }
    EXPECT_EQ(text(), saved);
    EXPECT_TRUE(survey_journals(workspace->project()).abandoned.empty());
}

TEST_F(Journals, ATornLastRecordCostsThatEditAlone) {
    begin();
    set("One", {"name"}, R"("Whole")");
    const std::string before = state();
    set("Two", {"name"}, R"("Torn")");
    crash();
    const fs::path file = fs::directory_iterator{folder / ".tenon/journal"}->path() / "log";
    fs::resize_file(file, fs::file_size(file) - 20);

    recover();
    EXPECT_EQ(state(), before);
    EXPECT_THAT(said(), HasSubstr("the end of the journal is damaged"));
}

TEST_F(Journals, EditsAreMergedWithAFileThatChangedMeanwhile) {
    begin();
    set("One", {"name"}, R"("Mine")");
    set("Two", {"name"}, R"("Mine Too")");
    crash();
    const std::string theirs =
        must(Document::parse(scene_text(R"("1": {"name": "One", "order": "a", "position": [1, 2, 3]},
        "2": {"name": "Theirs", "order": "b"}, "4": {"name": "New", "order": "d"})")))
            .text();
    folder.write("a.scene", theirs);

    recover();
    EXPECT_THAT(said(), HasSubstr("so your edits were merged with it; that left 1 conflict\n"));
    EXPECT_EQ(conflicts_in(*scene().document()).at(0).disputes.at(0).values.theirs, json(R"("Theirs")"));
    EXPECT_EQ(outline(scene().resolved()), "Mine Mine Too New");
    EXPECT_EQ(stored("Mine")["position"], json("[1, 2, 3]"));
    workspace->undo();
    workspace->undo();
    EXPECT_EQ(stored("One")["position"], json("[1, 2, 3]"));
    EXPECT_TRUE((*this)["New"]);
}

TEST_F(Journals, EditsForAFileThatIsAnotherAssetNowComeBackUntitled) {
    begin();
    set("One", {"name"}, R"("Mine")");
    crash();
    folder.write("a.scene", R"({"tenon": 1, "id": "f", "entities": {"1": {"name": "One"}}})");
    recover();
    EXPECT_TRUE((*this)["Mine"] && scene().file().empty());
}

TEST_F(Journals, BringBackTheSelectionAndEditsMadeDuringPlayAndReachTheDisk) {
    begin();
    workspace->selection().set((*this)["Two"]);
    workspace->play_mode().play();
    set("One", {"name"}, R"("Tuned")");
    must(workspace->edit("Create", [&](Edit& edit) {
        return edit.create(json(R"({"name": "Made"})"), {.parent = (*this)["Tuned"]});
    }));
    set("Made", {"position"}, "[1, 2, 3]");
    EXPECT_TRUE(wait_until([&] { return journal->is_flushed(); }));
    crash();

    EXPECT_THAT(recover(), ElementsAre("a"));
    EXPECT_EQ(workspace->selection().primary(), (*this)["Two"]);
    must(workspace->play_mode().edits().keep_changes(std::array<std::size_t, 3>{0, 1, 2}));
    EXPECT_EQ(outline(scene().resolved()), "Tuned(Made) Two Lamp");
    EXPECT_EQ(stored("Made")["position"], json("[1, 2, 3]"));
}

TEST_F(Journals, ASceneWhoseFileCanNoLongerBeReadComesBackUntitled) {
    begin();
    set("One", {"name"}, R"("Mine")");
    crash();
    folder.write("a.scene", "<<<<<<< HEAD\n");

    recover();
    EXPECT_THAT(said(), HasSubstr("your version of it is open as an untitled scene"));
    EXPECT_EQ(outline(scene().resolved()), "Mine Two Lamp");
    EXPECT_TRUE(scene().modified() && scene().file().empty());
    EXPECT_EQ(folder.read("a.scene"), "<<<<<<< HEAD\n");
}

TEST_F(Journals, ThatOfARunningEditorIsLeftAloneAndGoesWhenItCloses) {
    begin();
    set("One", {"name"}, R"("Mine")");
    const JournalSurvey survey = survey_journals(workspace->project());
    EXPECT_EQ(survey.in_use, 1);
    EXPECT_TRUE(survey.abandoned.empty());
    journal.reset();
    EXPECT_TRUE(fs::is_empty(folder / ".tenon/journal"));
}

TEST_F(Journals, StartOverWhenTheirFolderIsDeleted) {
    begin();
    set("One", {"name"}, R"("Before")");
    fs::remove_all(folder / ".tenon");
    set("Two", {"name"}, R"("After")");
    const std::string before = state();
    crash();
    recover();
    EXPECT_EQ(state(), before);
}

/// The progress that the process reports to the test through shared memory, until it is killed.
struct Progress {
    std::atomic<int> finished = -1;
    std::array<std::size_t, 2> states{};  // State hashes after the even and the odd commands.
    std::atomic<std::size_t> about_to_write = 0;
};

TEST_F(Journals, NoCompletedEditIsLostToAHundredKills) {
    void* memory = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const auto hash = [&] { return std::hash<std::string>{}(state()); };
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(concat("seed ", seed));
        workspace.reset();
        fs::remove_all(folder / ".tenon");
        write_files();
        Progress& progress = *new (memory) Progress;
        Random random{seed};
        const auto moment =
            std::pair{static_cast<int>(random.below(40)), std::chrono::microseconds{random.below(400)}};
        const pid_t child = fork();
        if (child == 0) {
            start(folder.path());
            // This callback is connected before the journal, so it sees each state before the journal writes
            // it.
            const Connection watching = workspace->changed.connect([&] { progress.about_to_write = hash(); });
            journal.emplace(*workspace);
            for (int number = 0;; ++number) {
                progress.states.at(number % 2) = hash();
                progress.finished = number;
                work(random, number);
            }
        }
        const bool arrived = wait_until([&] { return progress.finished >= moment.first; });
        std::this_thread::sleep_for(moment.second);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        ASSERT_TRUE(arrived && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);

        const std::string tracked = folder.read("a.scene");
        recover();
        ASSERT_THAT(hash(), ::testing::AnyOf(progress.states.at(progress.finished % 2),
                                             progress.about_to_write.load()))
            << said();
        ASSERT_EQ(folder.read("a.scene"), tracked);
    }
    munmap(memory, sizeof(Progress));
}

}  // namespace
}  // namespace tenon::testing
