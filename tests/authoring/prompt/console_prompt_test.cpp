#include "authoring/journal/journal.hpp"
#include "authoring/play/play_changes.hpp"
#include "authoring/plugins/live_project.hpp"
#include "authoring/prompt/console_prompt.hpp"
#include "authoring/prompt/prompt_history.hpp"
#include "base/file.hpp"
#include "support/waiting.hpp"
#include "world/dump.hpp"

#include <tenon/components/light.hpp>

namespace tenon::testing {
namespace {

struct AtThePrompt : ::testing::Test, LiveProject {
    AtThePrompt() {
        folder.write("tenon.json", R"({"start_scene": "a.scene", "packages": [{"id": "tenon.lua"}]})");
        folder.write("a.scene", must(Document::parse(scene_text(R"(
            "1": {"name": "Lamp", "position": [1, 2, 3], "components": {"Light": {"intensity": 0.1}}},
            "2": {"name": "Door", "components": {"Door": {}}},
            "3": {"name": "Handle", "parent": "2", "components": {"MeshRenderer": {}}})")))
                                    .text());
        folder.write("b.scene", R"({"id": "b", "entities": {"9": {"name": "Exit"}}})");
        folder.write(
            "crate.prefab",
            R"({"id": "c", "entities": {"root": {"name": "Crate"}, "a": {"name": "Label", "parent": "root", "components": {"Light": {}}}}})");
        folder.write("red.material", R"({"tenon": 1, "id": "00000000000000ed"})");
        folder.write("scripts/door.lua", door_script("opened"));
        folder.write("scripts/tools.lua", "return { twice = function(x)\n return 2 * x end }");
        start(folder.path());
        EXPECT_EQ(log.errors(), 0) << log.text();
        prompt.emplace(*workspace);
        listening = prompt->wrote.connect([this](MessageKind kind, const Diagnostic& message) {
            if (kind == MessageKind::prompt_output) {
                output.push_back(message);
            }
        });
        workspace->selection().set((*this)["Lamp"]);
    }

    static std::string door_script(std::string_view answer) {
        return concat(R"(local Door = tenon.component { name = "Door", attributes = { { "speed", 2 } } }
            function Door:on_start() self.times = self.times or 0 end
            function Door:open() self.times = self.times + 1 print("creak") return ")",
                      answer, "\" end");
    }

    /// Returns the answer, with a line for each row.
    std::string run(std::string_view code) {
        output.clear();
        prompt->run(code);
        std::vector<std::string> rows;
        rows.reserve(output.size());
        for (const Diagnostic& row : output) {
            rows.push_back((row.severity == Severity::error ? "error: " : "") + row.message);
        }
        return join_text(rows, "\n");
    }

    /// Returns the completions, separated by spaces.
    std::string offers(std::string_view code) {
        return join_text(
            std::vector<std::string>{std::from_range, std::views::transform(prompt->complete(code).items,
                                                                            &PromptCompletion::text)},
            " ");
    }

    void expect_line_is_one_step(std::string_view code) {
        SCOPED_TRACE(code);
        expect_one_step([&] { EXPECT_THAT(run(code), ::testing::Not(::testing::HasSubstr("error"))); });
    }

    std::optional<ConsolePrompt> prompt;
    std::vector<Diagnostic> output;
    Connection listening;
};

TEST_F(AtThePrompt, ExpressionsShowTheirValuesAndVariablesPersist) {
    EXPECT_EQ(run("1 + 2, nil, 'a\\n<b>'"), "3\nnil\n\"a\\n<b>\"");
    EXPECT_EQ(run("x = 4"), "");
    EXPECT_EQ(run("local y = x + 1 -- five"), "");
    EXPECT_EQ(run("print(x, y)"), "4\t5");
    EXPECT_EQ(run("local z = 2\nreturn z * y"), "10");
    EXPECT_EQ(run("selected.position"), "vec3(1, 2, 3)");
    EXPECT_EQ(run("selected:get('Light').intensity"), "0.1");
    EXPECT_EQ(run("t = { 1, selected, a = { ['b c'] = print } } t.t = t return t"),
              R"({ 1, entity "Lamp", a = { ["b c"] = function }, t = (cycle) })");
    EXPECT_EQ(run("setmetatable({}, { __tostring = function() return 'a bag' end })"), "a bag");
    EXPECT_THAT(run("selected"), ::testing::ContainsRegex(R"(entity "Lamp" \{.*position = vec3.*"Light")"));
    EXPECT_THAT(run("selected:get('Light')"),
                ::testing::ContainsRegex(R"(Light of "Lamp" \{.*intensity = 0.1,)"));
    EXPECT_EQ(run("require('scripts.tools').twice(4)"), "8");
    EXPECT_EQ(steps(), 0);
}

TEST_F(AtThePrompt, OutputIsBounded) {
    EXPECT_THAT(run("t = {} for i = 1, 5000 do t[i] = i end return t"),
                ::testing::HasSubstr("50,\n  … 4950 more"));
    EXPECT_LT(run("for i = 1, 5000 do t[i] = { t[i - 1], t[i - 1], ('x'):rep(999) } end return t").size(),
              30'000);
    EXPECT_THAT(run("('é'):rep(100000)"), ::testing::EndsWith("é\"… (200000 bytes)"));
    run("for i = 1, 5000 do print(i) end");
    EXPECT_EQ(output.size(), ConsolePrompt::most_printed + 1);
}

TEST_F(AtThePrompt, ErrorsNameTheirCause) {
    EXPECT_EQ(run("error('no')"), "error: no");
    EXPECT_EQ(run("x = 1\nerror('no')"), "error: line 2: no");
    EXPECT_EQ(run("1 + * 2"), "error: unexpected symbol near '*'");
    EXPECT_EQ(run("x = = 2"), "error: unexpected symbol near '='");
    EXPECT_THAT(run("tenon.world.fnd('Lamp')"), ::testing::EndsWith("did you mean 'find'?"));
    EXPECT_THAT(run("while true do end"), ::testing::HasSubstr("infinite loop"));
    EXPECT_EQ(run("local function f() return 1 + f() end f()"), "error: stack overflow");
    EXPECT_EQ(run("selected = 5"), "error: a value for 'selected' should be an entity, but is 5");
    run("require('scripts.tools').twice({})");
    ASSERT_EQ(output.size(), 1);
    EXPECT_EQ(output[0].file.filename(), "tools.lua");
    EXPECT_EQ(output[0].line, 2);
}

TEST_F(AtThePrompt, UnfinishedCodeIsRecognised) {
    for (const char* code : {"if x then", "f(1,", "x =", "1 +", "t = {", "s = [[a", "function f()"}) {
        EXPECT_TRUE(prompt->is_unfinished(code)) << code;
    }
    for (const char* code : {"", "x", "x = 1", "x = = 1", "print('a", "end", "a b"}) {
        EXPECT_FALSE(prompt->is_unfinished(code)) << code;
    }
}

TEST_F(AtThePrompt, EachLineIsOneNamedAndJournalledUndoStep) {
    const Journal journal{*workspace};
    expect_line_is_one_step("selected.name = 'Sun'");
    EXPECT_EQ(workspace->stage().history().next_undo()->transaction.label(), "Lua: selected.name = 'Sun'");
    std::string journalled;
    for (const auto& file : std::filesystem::directory_iterator{journal.folder()}) {
        journalled += read_file(file).value_or("");
    }
    EXPECT_THAT(journalled, ::testing::HasSubstr("Lua: selected.name = 'Sun'"));

    expect_line_is_one_step("selected.position = vec3(7) selected:get('Light').intensity = 4");
    expect_line_is_one_step("tenon.world.find('Door'):get('Door').speed = 9");
    expect_line_is_one_step("for i = 1, 3 do tenon.world.create('Post' .. i):add('Door', { speed = i }) end");
    expect_line_is_one_step("tenon.world.spawn('crate.prefab', { parent = selected, position = vec3(1) })");
    expect_line_is_one_step("tenon.world.find('Handle'):get('MeshRenderer').material = 'red.material'");
    EXPECT_TRUE(stored("Handle")["components"]["MeshRenderer"]["material"]["id"]);
    expect_line_is_one_step("tenon.world.find('Label'):get('Light').intensity = 6");
    expect_line_is_one_step("tenon.world.find('Post1').parent = tenon.world.find('Post2')");
    expect_line_is_one_step(
        "tenon.world.create('Box', { parent = tenon.world.create('Shelf') }).active = false");
    expect_line_is_one_step("selected:remove('Light')");
    expect_line_is_one_step("tenon.world.find('Door'):destroy()");
    EXPECT_EQ(stored("Post3")["components"]["Door"]["speed"], json("3"));

    const std::size_t done = steps();
    run("selected.position = selected.position");
    run("tenon.world.create('Brief'):destroy()");
    EXPECT_EQ(steps(), done);
}

TEST_F(AtThePrompt, ALineThatFailsChangesNothing) {
    run("x = 1");
    const std::string before = text();
    const Value world = dump_world(workspace->world());
    for (const char* failure : {"error('no')", "tenon.world.spawn('missing.prefab')", "selection = { 1 }",
                                "selected:add('MeshRenderer').material = 'missing.material'"}) {
        SCOPED_TRACE(failure);
        EXPECT_THAT(run(concat("x = 2 y = 3 selected.name = 'A' selected:get('Light').intensity = 9 "
                               "tenon.world.find('Door'):destroy() selected = tenon.world.create('B') ",
                               failure)),
                    ::testing::StartsWith("error: "));
        EXPECT_EQ(text(), before);
        EXPECT_EQ(dump_world(workspace->world()), world);
        EXPECT_EQ(run("x, y, selected.name"), "1\nnil\n\"Lamp\"");
    }
    EXPECT_EQ(steps(), 0);
}

TEST_F(AtThePrompt, ALoopThatCreatesEntitiesIsStoppedEarly) {
    workspace->play_mode().play();
    EXPECT_THAT(run("while true do tenon.world.create('Brief'):destroy() end"),
                ::testing::HasSubstr("at most 10,000 entities"));
    EXPECT_EQ(run("tenon.world.create('One').name"), "\"One\"");
}

TEST_F(AtThePrompt, ALineCanStartATaskOnAComponent) {
    workspace->play_mode().play();
    EXPECT_THAT(run("tenon.wait(1)"), ::testing::StartsWith("error: "));
    run("tenon.start(tenon.world.find('Door'):get('Door'), function() tenon.wait_frames(2) done = true end)");
    EXPECT_EQ(run("done"), "nil");
    for (int frame = 0; frame < 3; ++frame) {
        workspace->play_mode().step();
    }
    EXPECT_EQ(run("done"), "true");
}

TEST_F(AtThePrompt, ALineChangesTheSelection) {
    const auto selected = [this] { return workspace->selection().entities(); };
    run("table.insert(selection, tenon.world.find('Door'))");
    EXPECT_THAT(selected(), ::testing::ElementsAre((*this)["Lamp"], (*this)["Door"]));
    run("local selected = nil");
    EXPECT_EQ(run("#selection, selected.name"), "2\n\"Door\"");
    run("selected = nil");
    EXPECT_THAT(selected(), ::testing::IsEmpty());
    EXPECT_EQ(steps(), 0);

    run("selected = tenon.world.create('New')");
    EXPECT_THAT(selected(), ::testing::ElementsAre((*this)["New"]));
    workspace->undo();
    workspace->redo();
    EXPECT_THAT(selected(), ::testing::ElementsAre((*this)["New"]));
}

TEST_F(AtThePrompt, InPrefabModeItEditsThePrefab) {
    run("lamp = selected");
    must(workspace->documents().open_prefab(folder / "crate.prefab"));
    EXPECT_EQ(run("selected.name, lamp"), "\"Crate\"\nnil");
    expect_line_is_one_step("lid = tenon.world.create('Lid') lid:add('Light')");
    EXPECT_EQ((*this)["Lid"].parent(), (*this)["Crate"]);
    const std::string before = text();
    EXPECT_THAT(run("tenon.world.find('Crate'):destroy()"), ::testing::StartsWith("error: "));
    EXPECT_EQ(text(), before);
    EXPECT_TRUE((*this)["Lid"]);
    run("lid = tenon.world.find('Lid')");
    workspace->documents().leave_prefabs();
    EXPECT_EQ(run("lamp.name, lid"), "\"Lamp\"\nnil");
    EXPECT_EQ(steps(), 0);
}

TEST_F(AtThePrompt, InPlayItActsOnTheGameAndSurvivesReloadsAndLevels) {
    run("door = tenon.world.find('Door'):get('Door') function helper() return 1 end");
    const std::string before = text();
    workspace->play_mode().play();
    EXPECT_EQ(run("door:open()"), "creak\n\"opened\"");
    EXPECT_EQ(run("door"), R"(Door of "Door" { speed = 2, times = 1 })");
    EXPECT_EQ(offers("door.t"), "times entity exists");
    EXPECT_EQ(offers("door:op"), "open");
    EXPECT_EQ(run("selected:get('Light').intensity = 5 error('late')"), "error: late");
    EXPECT_EQ((*this)["Lamp"].read<Light>()->intensity, 5);

    save("scripts/door.lua", door_script("reloaded"));
    EXPECT_EQ(run("door:open(), door.times"), "creak\n\"reloaded\"\n2");

    run("lamp = selected spot = { at = vec3(4) } tenon.levels.load('b.scene')");
    ASSERT_TRUE(wait_until([this] {
        workspace->advance(1.0 / 60);
        return bool{(*this)["Exit"]};
    }));
    EXPECT_EQ(run("lamp, door, spot.at"), "a destroyed entity\na destroyed component\nvec3(4, 4, 4)");
    EXPECT_THAT(run("door:open()"), ::testing::HasSubstr("no longer exists"));
    EXPECT_EQ(offers("door.sp"), "");
    run("exit = tenon.world.find('Exit')");

    workspace->play_mode().stop();
    EXPECT_EQ(run("exit, spot, door.speed, helper()"), "nil\n{ at = vec3(4, 4, 4) }\n2\n1");
    EXPECT_EQ(text(), before);
    ASSERT_NE(workspace->play_mode().edits().changes(), nullptr);
    EXPECT_THAT(workspace->play_mode().edits().changes()->changes().front().description,
                ::testing::HasSubstr("intensity"));
}

TEST_F(AtThePrompt, RequireGivesTheNewVersionOfAModule) {
    EXPECT_EQ(run("require('scripts.tools').twice(1)"), "2");
    save("scripts/tools.lua", "return { twice = function() return 'new' end }");
    EXPECT_EQ(run("require('scripts.tools').twice(1)"), "\"new\"");
}

TEST_F(AtThePrompt, ItCompletesFromLiveValues) {
    run("bag = setmetatable({ coins = 1 }, { __index = { count = print } }) lamps = { selected }");
    for (const auto& [code, expected] : std::initializer_list<std::pair<const char*, const char*>>{
             {"x = sele", "select selected selection"},
             {"whi", "while"},
             {"tenon.wor", "world"},
             {"print(tenon.world.fin", "find"},
             {"bag.co", "coins count"},
             {"bag:", "count"},
             {"selected.pos", "position world_position"},
             {"selected:tra", "translate"},
             {"lamps[1].position.", "x y z"},
             {"selected.name:upp", "upper"},
             {"selected:get('Light').inten", "intensity"},
             {"tenon.world.find 'Door':get('Door').sp", "speed"},
             {"tenon.world.find('Door'):children()[1].na", "name"},
             {"selected:get(\"", "Light"},
             {"selected:add('meshr", "MeshRenderer"},
             {"for _, e in ipairs(selection) do e:get('Doo", "Door"},
             {"tenon.world.find(\"", "Door Handle Lamp"},
             {"tenon.world.find('Door'):find('", "Handle"},
             {"tenon.world.spawn('", "crate.prefab"},
             {"require '", "scripts.door scripts.tools"},
             {"'a' .. sele", "select selected selection"},
             {"print('sele", ""},
             {"-- sele", ""},
             {"1.", ""},
             {")).", ""},
         }) {
        EXPECT_EQ(offers(code), expected) << code;
    }
    const PromptCompletions found = prompt->complete("'é' .. selected.posi");
    EXPECT_EQ(found.start, 17);
    EXPECT_EQ(found.items.at(0).detail, "vec3(1, 2, 3)");
    run("selected.name = 'A \"big\" lamp'");
    EXPECT_EQ(offers("tenon.world.find(\"A "), R"(A \"big\" lamp)");
}

TEST_F(AtThePrompt, CompletingRunsNoCode) {
    run("calls = 0 function count() calls = calls + 1 return { a = 1 } end "
        "trap = setmetatable({}, { __index = count })");
    const Value world = dump_world(workspace->world());
    for (const char* code : {"count().", "trap.a.", "trap[count()].", "tenon.world.create('X').",
                             "selected:destroy().", "selected:add('Door').", "require('scripts.tools')."}) {
        EXPECT_EQ(offers(code), "") << code;
    }
    EXPECT_EQ(dump_world(workspace->world()), world);
    EXPECT_EQ(run("calls"), "0");
    EXPECT_EQ(run("trap.a.a, calls, require('scripts.tools') ~= nil"), "1\n1\ntrue");
    EXPECT_EQ(offers("require('scripts.tools')."), "twice");
}

TEST_F(AtThePrompt, WithoutALanguageNothingRuns) {
    EXPECT_EQ(run("1"), "1");
    save("tenon.json", R"({"start_scene": "a.scene", "packages": []})");
    EXPECT_EQ(prompt->language(), "");
    EXPECT_THAT(run("1"), ::testing::StartsWith("error: no package"));
    EXPECT_EQ(offers("sele"), "");
}

TEST(PromptHistories, KeepTheDraftAndTheLatestLines) {
    PromptHistory first;
    for (std::size_t number = 0; number <= PromptHistory::most_lines; ++number) {
        first.add(concat(number));
        first.add(concat(number));
    }
    EXPECT_EQ(first.to_value().items().size(), PromptHistory::most_lines);

    PromptHistory history{first.to_value()};
    EXPECT_EQ(history.newer(), std::nullopt);
    EXPECT_EQ(history.older("draft"), "200");
    EXPECT_EQ(history.older("200"), "199");
    EXPECT_EQ(history.newer(), "200");
    EXPECT_EQ(history.newer(), "draft");
    EXPECT_EQ(PromptHistory{json(R"([1, {}])")}.older(""), std::nullopt);
}

}  // namespace
}  // namespace tenon::testing
