#include "prompt/chunks.hpp"

#include "machine/binding.hpp"
#include "prompt/tokens.hpp"

#include <algorithm>
#include <charconv>

namespace tenon::lua {
namespace {

/// Pushes the compiled code and returns an empty string, or returns the error and pushes nothing.
std::string load_chunk(lua_State* lua, std::string_view code) {
    if (luaL_loadbufferx(lua, code.data(), code.size(), "=prompt", "t") == LUA_OK) {
        return {};
    }
    std::string error = lua_tostring(lua, -1);
    lua_pop(lua, 1);
    return error;
}

bool ends_early(std::string_view error) {
    return error.ends_with("near <eof>") && !error.contains("unfinished string");
}

bool starts_like_statement(std::string_view code) {
    constexpr auto words = std::to_array<std::string_view>(
        {"break", "do", "for", "function", "goto", "if", "local", "repeat", "return", "while"});
    const std::vector<Token> tokens = tokens_of(code);
    return !tokens.empty() && std::ranges::contains(words, tokens.front().text);
}

/// Pushes the code as an expression, or else as statements. If it is neither, returns the error that is more
/// likely to help.
std::string load_either_way(lua_State* lua, std::string_view code) {
    std::string as_expression = load_chunk(lua, std::format("return {}", code));
    if (as_expression.empty()) {
        return {};
    }
    // The chunk's argument is keep_locals(). No statement may follow a `return`, so this form can fail.
    if (load_chunk(lua, code).empty()) {
        if (load_chunk(lua, std::format("{}\n;(...)()", code)).empty()) {
            lua_remove(lua, -2);
        }
        return {};
    }
    std::string as_statements = load_chunk(lua, code);
    const bool is_statement = starts_like_statement(code) || as_expression.contains("<eof> expected");
    return is_statement ? std::move(as_statements) : std::move(as_expression);
}

/// Copies the locals of the calling function into the table that is the upvalue.
int keep_locals(lua_State* lua) {
    lua_Debug caller;
    if (lua_getstack(lua, 1, &caller) == 0) {
        return 0;
    }
    for (int number = 1; const char* name = lua_getlocal(lua, &caller, number); ++number) {
        // Lua names its temporary values in brackets. Declaring a local must not change the selection.
        if (const std::string_view text = name;
            !text.starts_with('(') && text != "selected" && text != "selection") {
            lua_pushstring(lua, name);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, lua_upvalueindex(1));
        }
        lua_pop(lua, 1);
    }
    return 0;
}

/// Removes Lua's prefixes such as "prompt:2: " from a message. For code of several lines, it names the line.
ScriptError chunk_error(std::string_view message, std::string_view code) {
    int line = 0;
    while (message.starts_with("prompt:") || message.starts_with(':')) {
        const std::string_view number = message.substr(message.find(':') + 1);
        const std::string_view rest{
            std::from_chars(std::to_address(number.begin()), std::to_address(number.end()), line).ptr,
            std::to_address(number.end())};
        if (!rest.starts_with(": ")) {
            break;
        }
        message = rest.substr(2);
    }
    return {line > 0 && code.contains('\n') ? std::format("line {}: {}", line, message)
                                            : std::string{message},
            "", 0};
}

}  // namespace

int run_chunk(lua_State* lua, std::string_view code, int variables) {
    const int below = lua_gettop(lua);
    if (const std::string error = load_either_way(lua, code); !error.empty()) {
        throw chunk_error(error, code);
    }
    lua_pushvalue(lua, variables);
    lua_setupvalue(lua, -2, 1);
    lua_pushvalue(lua, variables);
    lua_pushcclosure(lua, &keep_locals, 1);
    try {
        Machine::of(lua).call(lua, 1, LUA_MULTRET, nullptr);
    } catch (const ScriptError& error) {
        throw error.file.empty() ? chunk_error(error.what(), code) : error;
    }
    make_stack_room(lua);
    return lua_gettop(lua) - below;
}

bool is_unfinished_chunk(std::string_view code) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua{luaL_newstate(), &lua_close};
    return lua && ends_early(load_either_way(lua.get(), code));
}

}  // namespace tenon::lua
