#include "testing/test_helpers.hpp"

#include "machine/binding.hpp"

namespace tenon::lua {
namespace {

/// The registry key of the GameTest whose function is running.
constexpr const char* running_test_key = "tenon.running_test";

/// The comparisons are written in Lua, so that they use the operators and `tostring` of any value.
constexpr std::string_view comparisons = R"lua(
local t, fail_comparison, fail = ...

local function same(a, b, depth)
    if a == b or type(a) ~= "table" or type(b) ~= "table" or depth > 32 then return a == b end
    for key, value in pairs(a) do
        if not same(value, b[key], depth + 1) then return false end
    end
    for key in pairs(b) do
        if a[key] == nil then return false end
    end
    return true
end

local function show(value, depth)
    if type(value) == "string" then return '"' .. value .. '"' end
    if type(value) ~= "table" then return tostring(value) end
    if depth > 2 then return "{...}" end
    local parts = {}
    for key, item in pairs(value) do
        if #parts == 20 then parts[21] = "..." break end
        parts[#parts + 1] = (key == #parts + 1 and "" or tostring(key) .. " = ") .. show(item, depth + 1)
    end
    return "{" .. table.concat(parts, ", ") .. "}"
end

function t.expect_equal(actual, expected, what)
    if not same(actual, expected, 0) then fail_comparison(show(actual, 0), show(expected, 0), what) end
end

function t.expect_near(actual, expected, tolerance, what)
    if type(tolerance) ~= "number" then fail("argument 3 of 'expect_near' should be the tolerance, a number") end
    local comparable, distance = pcall(function()
        return type(expected) == "number" and math.abs(actual - expected) or expected:distance(actual)
    end)
    if not (comparable and distance <= tolerance) then
        fail_comparison(show(actual, 0), "within " .. tolerance .. " of " .. show(expected, 0), what)
    end
end
)lua";

GameTest& running_test(lua_State* lua) {
    const StackScope scope{lua};
    push_field(lua, LUA_REGISTRYINDEX, running_test_key);
    auto* const test = static_cast<GameTest*>(lua_touserdata(lua, -1));
    if (test == nullptr || Machine::of(lua).caller() != nullptr) {
        refuse("only the test's own function can use 't', and not a callback of the game");
    }
    return *test;
}

template <auto Function>
int call_helper(lua_State* lua) {
    Machine& machine = Machine::of(lua);
    const std::uint64_t frame = running_test(lua).world().frame();
    try {
        const int results = detail::bound<Function>(lua);
        if (machine.world().frame() != frame) {  // The time that the game took is not the script's.
            machine.renew_budget();
        }
        return results;
    } catch (const TestFailure& failure) {
        throw machine.locate(lua, failure.what());
    }
}

template <auto Function>
void bind_helper(lua_State* lua, const char* name) {
    lua_pushcfunction(lua, &host_function<&call_helper<Function>>);
    lua_setfield(lua, -2, name);
}

using OptionalText = std::optional<std::string_view>;

void wait_until_true(lua_State* lua, Any condition, std::optional<double> seconds, OptionalText what) {
    if (condition.type() != LUA_TFUNCTION) {
        refuse("argument 1 of 'wait_until' {}", Mismatch{lua, condition.index, "a function"}.what());
    }
    const auto is_met = [&] {
        const StackScope scope{lua};
        push(lua, condition);
        Machine::of(lua).call(lua, 0, 1, nullptr);
        return lua_toboolean(lua, -1) != 0;
    };
    running_test(lua).wait_until(is_met, seconds.value_or(10), what.value_or(""));
}

void click_element(lua_State* lua, Any element) {
    if (element.type() == LUA_TSTRING) {
        running_test(lua).click(read_as<std::string_view>(lua, element.index));
    } else if (element.type() == LUA_TUSERDATA) {
        running_test(lua).click(read_as<Entity>(lua, element.index));
    } else {
        refuse("argument 1 of 'click' {}", Mismatch{lua, element.index, "a name or an entity"}.what());
    }
}

void compare_screenshot(lua_State* lua, std::string_view reference, Any table) {
    const Options given{table, {"tolerance", "threshold"}};
    ScreenshotOptions options;
    given.take("tolerance", options.tolerance);
    given.take("threshold", options.threshold);
    running_test(lua).expect_screenshot(reference, options);
    Machine::of(lua).renew_budget();
}

void fail_test(lua_State* lua, const std::string& message) {
    running_test(lua).fail(message);
}

void fail_test_comparison(lua_State* lua, std::string_view actual, std::string_view expected,
                          OptionalText what) {
    running_test(lua).fail_comparison(actual, expected, what.value_or(""));
}

void push_helpers(lua_State* lua) {
    using Name = std::string_view;
    lua_newtable(lua);
    bind_helper<+[](lua_State* l, Name name) { return running_test(l).find(name); }>(lua, "find");
    bind_helper<+[](lua_State* l) { return running_test(l).has_quit(); }>(lua, "has_quit");
    bind_helper<+[](lua_State* l, Name input, float value) { running_test(l).set(input, value); }>(lua,
                                                                                                   "set");
    bind_helper<+[](lua_State* l, Name input) { running_test(l).press(input); }>(lua, "press");
    bind_helper<+[](lua_State* l, Name input) { running_test(l).release(input); }>(lua, "release");
    bind_helper<+[](lua_State* l, Name input) { running_test(l).tap(input); }>(lua, "tap");
    bind_helper<+[](lua_State* l, Name input, double seconds, std::optional<float> value) {
        running_test(l).hold(input, seconds, value.value_or(1));
    }>(lua, "hold");
    bind_helper<+[](lua_State* l, Vec2 pixel) { running_test(l).move_mouse(pixel); }>(lua, "move_mouse");
    bind_helper<+[](lua_State* l, std::string_view text) { running_test(l).type(text); }>(lua, "type");
    bind_helper<click_element>(lua, "click");
    bind_helper<+[](lua_State* l, double seconds) { running_test(l).wait(seconds); }>(lua, "wait");
    bind_helper<+[](lua_State* l, std::optional<int> frames) {
        running_test(l).wait_frames(frames.value_or(1));
    }>(lua, "wait_frames");
    bind_helper<wait_until_true>(lua, "wait_until");
    bind_helper<fail_test>(lua, "fail");
    bind_helper<+[](lua_State* l, Any condition, OptionalText what) {
        if (condition.type() == LUA_TFUNCTION) {
            refuse("'expect' needs a value, not a function; to wait for a condition, use t.wait_until");
        }
        running_test(l).expect(lua_toboolean(l, condition.index) != 0, what.value_or(""));
    }>(lua, "expect");
    bind_helper<+[](lua_State* l, Name text) { running_test(l).expect_error(text); }>(lua, "expect_error");
    bind_helper<compare_screenshot>(lua, "expect_screenshot");

    luaL_loadbuffer(lua, comparisons.data(), comparisons.size(), "=tenon");
    lua_pushvalue(lua, -2);
    lua_pushcfunction(lua, &host_function<&call_helper<fail_test_comparison>>);
    lua_pushcfunction(lua, &host_function<&call_helper<fail_test>>);
    lua_call(lua, 3, 0);
}

}  // namespace

void run_test_function(const LuaRef& function, GameTest& test) {
    lua_State* const lua = function.machine().lua();
    const auto set_running = [lua](GameTest* running) {
        lua_pushlightuserdata(lua, running);
        lua_setfield(lua, LUA_REGISTRYINDEX, running_test_key);
    };
    const auto clear = [&](GameTest* /*ended*/) { set_running(nullptr); };
    const StackScope scope{lua};
    set_running(&test);
    const std::unique_ptr<GameTest, decltype(clear)> running{&test, clear};
    function.push(lua);
    push_helpers(lua);
    function.machine().call(lua, 1, 0, nullptr);
}

}  // namespace tenon::lua
