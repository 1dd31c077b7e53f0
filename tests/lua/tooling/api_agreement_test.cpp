// Compares the definitions in packages/lua/definitions/ with the API that scripts really have.
#include "base/file.hpp"
#include "support/playground.hpp"
#include "support/programs.hpp"
#include "support/scripted_game.hpp"

#include <tenon/script_prompt.hpp>
#include <tenon/text.hpp>

#include <gmock/gmock.h>

#include <set>

namespace tenon::testing {
namespace {

using ApiNames = std::set<std::string>;
using ::testing::ContainerEq;

std::string_view leading_name(std::string_view text) {
    return text.substr(0, text.find_first_of(" (:?"));
}

/// Returns the string literals in a piece of source code.
ApiNames literals_in(std::string_view code) {
    ApiNames found;
    for (const auto& [index, part] : std::views::enumerate(std::views::split(code, '"'))) {
        if (index % 2 == 1) {
            found.emplace(std::string_view{part});
        }
    }
    return found;
}

/// Returns each piece of the Lua package's sources that starts with `start` and ends before `end`.
std::vector<std::string> package_source_pieces(std::string_view start, char end) {
    std::vector<std::string> pieces;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{source_folder() / "packages/lua/src"}) {
        const std::string text = entry.is_regular_file() ? must(read_file(entry)) : "";
        for (std::size_t at = text.find(start); at != std::string::npos; at = text.find(start, at + 1)) {
            pieces.push_back(text.substr(at, text.find(end, at + start.size()) - at));
        }
    }
    return pieces;
}

/// The members of each class in the definitions that Tenon writes for a project.
class DeclaredApi {
public:
    DeclaredApi() {
        project.write("tenon.json", R"({"tenon": 1, "packages": [{"id": "tenon.lua"}]})");
        EXPECT_EQ(run_tenon(project.path(), {"check"}).exit_code, 0);
        const std::string text = project.read(".tenon/lua/api.lua") + project.read(".tenon/lua/types.lua");
        for (const auto line : std::views::split(text, '\n')) {
            read_line(std::string_view{line});
        }
    }

    [[nodiscard]] ApiNames members_of(std::initializer_list<std::string> names) const {
        ApiNames all;
        for (const std::string& name : names) {
            all.insert_range(classes.at(name));
        }
        return all;
    }

    Scratch project;
    std::map<std::string, ApiNames> classes;
    ApiNames tables;

private:
    void read_line(std::string_view line) {
        const std::string_view rest = line.substr(line.find(' ') + 1);
        if (line.starts_with("---@class ")) {
            current_ = leading_name(rest);
        } else if (line.starts_with("---@field ") && !rest.starts_with('[')) {
            classes[current_].emplace(leading_name(rest));
        } else if (line.starts_with("local ")) {
            locals_[std::string{leading_name(rest)}] = current_;
        } else if (line.starts_with("tenon.")) {
            tables.emplace(leading_name(line));
        } else if (line.starts_with("function ")) {
            const std::string_view path = rest.substr(0, rest.find('('));
            const std::size_t dot = path.find_last_of(".:");
            const std::string owner{dot != std::string_view::npos ? path.substr(0, dot) : "_G"};
            classes[locals_.contains(owner) ? locals_[owner] : owner].emplace(path.substr(dot + 1));
        }
    }

    std::string current_;
    std::map<std::string, std::string> locals_;
};

TEST(LuaApiAgreement, TheTablesHaveExactlyTheDeclaredFunctions) {
    const DeclaredApi api;
    ApiNames declared;
    for (const std::string& table : api.tables) {
        for (const std::string& name : api.classes.at(table)) {
            declared.insert(concat(table, '.', name));
        }
    }
    for (const auto& [prefix, name] : {std::pair{"tenon.", "tenon"}, {"t.", "tenon.Test"}, {"", "_G"}}) {
        for (const std::string& member : api.classes.at(name)) {
            declared.insert(prefix + member);
        }
    }

    // Batch scripts and tests each have functions of their own. Each script reports its list as an error.
    const std::string list = R"(
        local names = {}
        local function list(prefix, members)
            for name, value in pairs(members) do
                if type(value) == "table" then list(prefix .. name .. ".", value)
                else names[#names + 1] = '"' .. prefix .. name .. '"' end
            end
        end
        local standard = " _G _VERSION arg assert coroutine error getmetatable ipairs math next pairs pcall print"
            .. " rawequal rawget rawlen rawset select setmetatable string table tonumber tostring type utf8 "
        for name, value in pairs(_G) do
            if not standard:find(" " .. name .. " ") then list("", { [name] = value }) end
        end
        local function report() error("<<" .. table.concat(names, " ") .. ">>") end
    )";
    api.project.write("tools/list.lua", list + "report()");
    api.project.write("empty.scene", scene_text(""));
    api.project.write("list.test.lua", list + R"(
        tenon.test("list", { scene = "empty.scene" }, function(t) list("t.", t) report() end))");
    ApiNames real;
    for (const Outcome& outcome : {run_tenon(api.project.path(), {"script", "tools/list.lua"}),
                                   run_tenon(api.project.path(), {"test"})}) {
        const std::string text = outcome.output + outcome.errors;
        const std::size_t start = text.find("<<");
        ASSERT_NE(start, std::string::npos) << outcome;
        real.merge(literals_in(std::string_view{text}.substr(start, text.find(">>", start) - start)));
    }
    EXPECT_THAT(real, ContainerEq(declared));
}

// The metatables of these values are sealed, so only the prompt's completion can list their members.
TEST(LuaApiAgreement, ValuesHaveExactlyTheDeclaredMembers) {
    const DeclaredApi api;
    ScriptedGame game;
    game.load_scripts({R"(tenon.component { name = "Bare" }
                          tenon.component { name = "Wired", attributes = { { "calls", type = "calls" } } })"});
    World& world = game.game.world();
    const auto prompt = game.game.world().registry().languages().front()->prompt->open(world, {});
    prompt->run(R"(e = tenon.world.create("Thing"))", {});
    const auto members_of = [&](std::string_view expression) {
        prompt->run(concat("value = ", expression), {});
        ApiNames names;
        for (const char* typed : {"value.", "value:"}) {
            names.insert_range(
                std::views::transform(prompt->complete(typed, {}).items, &PromptCompletion::text));
        }
        return names;
    };
    for (const auto& [expression, declared] : std::map<std::string, ApiNames>{
             {"e", api.members_of({"tenon.Entity"})},
             {"vec3(1)", api.members_of({"tenon.Vector", "vec3"})},
             {R"(tenon.tween(e, "scale", vec3(1), 1))", api.members_of({"tenon.Tween"})},
             {"tenon.curve { { 0, 1 } }", api.members_of({"tenon.Curve"})},
             {"tenon.curve { { time = 0, in_slope = 1, out_slope = 1 } }.keys[1]",
              api.members_of({"tenon.CurveKey"})},
             {"tenon.gradient { { 0, color(1, 1, 1) } }", api.members_of({"tenon.Gradient"})},
             {"tenon.gradient { { 0, color(1, 1, 1) } }.keys[1]", api.members_of({"tenon.GradientKey"})},
             {"tenon.world.display()", api.members_of({"tenon.Display"})},
             {R"(e:add("Wired").calls)", api.members_of({"tenon.CallList"})},
         }) {
        EXPECT_THAT(members_of(expression), ContainerEq(declared)) << expression;
    }

    ApiNames of_self = api.members_of({"tenon.Component", "tenon.Script"});
    std::erase_if(of_self, [](const std::string& name) { return name.starts_with("on_"); });
    EXPECT_EQ(of_self.erase("reloading"), 1U);  // The prompt does not offer it.
    EXPECT_EQ(of_self.erase("restoring"), 1U);  // It exists only while a saved game is restored.
    EXPECT_THAT(members_of(R"(e:add("Bare"))"), ContainerEq(of_self));
    EXPECT_THAT(prompt->run("value.reloading", {}).value, ::testing::ElementsAre("false"));
}

// A script cannot list callbacks or the keys of an options table, so this test reads them from the sources.
TEST(LuaApiAgreement, TheCallbacksAndOptionsAreThoseOfTheSources) {
    const DeclaredApi api;
    ApiNames callbacks = api.members_of({"tenon.Script", "tenon.ScriptComponent", "tenon.ScriptSystem"});
    std::erase_if(callbacks, [](const std::string& name) { return !name.starts_with("on_"); });
    ApiNames called;
    for (const std::string& piece : package_source_pieces("(\"on_", '"')) {
        called.insert(piece.substr(2));
    }
    called.erase("on_");  // The check for misspelled callbacks looks for this prefix.
    EXPECT_THAT(called, ContainerEq(callbacks));

    std::size_t lists = 0;
    for (const std::string& piece : package_source_pieces("Options", ';')) {
        const std::size_t list = piece.find("{\"");
        const std::string_view before = std::string_view{piece}.substr(0, list);
        // This matches `Options name{table, {"key", ...}}`, but not a function with a parameter of that type.
        if (list != std::string::npos && before.find('{') < before.find_first_of("&)\n")) {
            const ApiNames keys = literals_in(piece.substr(list, piece.find('}', list) - list));
            EXPECT_TRUE(std::ranges::contains(std::views::values(api.classes), keys))
                << "no class has exactly these fields: " << ::testing::PrintToString(keys);
            ++lists;
        }
    }
    EXPECT_GE(lists, 10U);
}

TEST(LuaApiAgreement, TheAttributeTypesAreThoseThatAnErrorOffers) {
    ScriptedGame game;
    game.load_scripts({R"(tenon.component { name = "Odd", attributes = { { "value", type = "odd" } } })"});
    const std::string error = game.printed();
    ApiNames offered;
    for (const auto name :
         std::views::split(std::string_view{error}.substr(error.rfind(": ") + 2), std::string_view{", "})) {
        offered.emplace(std::string_view{name});
    }
    const std::string text = must(read_file(source_folder() / "packages/lua/definitions/components.lua"));
    const std::string_view alias = std::string_view{text}.substr(text.find("@alias tenon.AttributeType"));
    EXPECT_THAT(literals_in(alias.substr(0, alias.find("\n\n"))), ContainerEq(offered)) << error;
}

}  // namespace
}  // namespace tenon::testing
