// Loads *.test.lua files, and gives them tenon.test.
#include "api/components.hpp"
#include "testing/test_helpers.hpp"
#include "tools/language_support.hpp"

#include <tenon/script_tests.hpp>

namespace tenon::lua {
namespace {

/// The registry key of the Declarations of the test file that is loading.
constexpr const char* test_declarations_key = "tenon.test_declarations";

struct Declarations {
    std::string file;
    std::vector<TestCase> tests;
};

/// Returns the line of the test file that is running. A module may be declaring the test on its behalf.
int line_in_file(lua_State* lua, const std::string& file) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &frame); frame.source == '@' + file) {
            return frame.currentline;
        }
    }
    return 1;
}

TestOptions read_test_options(const Any& table) {
    const Options given{table, {"scene", "seed", "store", "size", "timeout"}};
    TestOptions options{.scene = given.get<AssetRef>("scene").path,
                        .seed = static_cast<std::uint64_t>(given.get<std::int64_t>("seed", 1)),
                        .timeout = given.get<std::optional<double>>("timeout")};
    if (const auto size = given.get<std::optional<std::vector<int>>>("size")) {
        if (size->size() != 2) {
            refuse("'size' should be a width and a height, such as {{ 640, 360 }}");
        }
        options.size = PixelSize{.width = size->front(), .height = size->back()};
    }
    const StackScope scope{table.lua};
    if (!table.is_nil() && push_field(table.lua, table.index, "store") != LUA_TNIL) {
        const ScriptValue store = read_stored(read_as<Any>(table.lua, -1));
        options.store = to_json_text(store);
        if (options.store == "[]") {
            options.store.clear();
        } else if (!std::holds_alternative<ScriptValue::Members>(store.content)) {
            refuse("'store' should be a table of keys and values, such as {{ best = 12 }}");
        }
    }
    return options;
}

void declare_test(lua_State* lua, std::string name, Any second, Any third) {
    push_field(lua, LUA_REGISTRYINDEX, test_declarations_key);
    auto* const declarations = static_cast<Declarations*>(lua_touserdata(lua, -1));
    if (declarations == nullptr) {
        refuse("call tenon.test in the top-level code of a test file, and not inside a test");
    }
    const bool has_options = second.type() != LUA_TFUNCTION;
    const Any& function = has_options ? third : second;
    if (function.type() != LUA_TFUNCTION) {
        refuse(
            R"(a test needs a function, as in tenon.test("name", {{ scene = "main.scene" }}, function(t) ... end))");
    }
    declarations->tests.push_back(
        {.name = std::move(name),
         .options = has_options ? read_test_options(second) : TestOptions{},
         .file = declarations->file,
         .line = line_in_file(lua, declarations->file),
         .run = [kept = keep_function(function)](GameTest& test) { run_test_function(*kept, test); }});
}

std::vector<TestCase> load_test_file(const ScriptFile& file, std::span<const ScriptFile> scripts,
                                     World* world) {
    std::vector<ScriptFile> all{file};
    all.append_range(scripts);
    const auto sources = std::make_shared<const Sources>(all);

    // The test shares the machine of the world's components, so it sees their fields and their modules.
    const std::shared_ptr<Machine> machine =
        world != nullptr ? Machine::shared(sources, *world) : std::make_shared<Machine>(sources, nullptr);
    lua_State* const lua = machine->lua();
    const StackScope scope{lua};
    lua_getglobal(lua, "tenon");
    bind<declare_test>(lua, "test");

    const auto collect_in = [lua](Declarations* declarations) {
        lua_pushlightuserdata(lua, declarations);
        lua_setfield(lua, LUA_REGISTRYINDEX, test_declarations_key);
    };
    const auto stop = [&](Declarations* /*loaded*/) { collect_in(nullptr); };
    Declarations declarations{.file = file.path};
    collect_in(&declarations);
    const std::unique_ptr<Declarations, decltype(stop)> collecting{&declarations, stop};
    machine->require(lua, file);
    return std::move(declarations.tests);
}

}  // namespace

const ScriptTestSupport test_support{.load = &load_test_file};

}  // namespace tenon::lua
