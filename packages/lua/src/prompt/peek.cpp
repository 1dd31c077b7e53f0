#include "prompt/peek.hpp"

#include "prompt/members.hpp"

#include <algorithm>

namespace tenon::lua {
namespace {

/// The engine's functions that only look something up or build a vector. `owner` is the table that holds one,
/// as a path from the globals, or the registry key of a metatable.
struct Lookup {
    std::string_view owner;
    const char* name;
};

constexpr std::array lookups{
    Lookup{"", "vec2"},
    Lookup{"", "vec3"},
    Lookup{"", "vec4"},
    Lookup{"", "color"},
    Lookup{"tenon", "service"},
    Lookup{"tenon.camera", "current"},
    Lookup{"tenon.world", "entities_with"},
    Lookup{"tenon.world", "find"},
    Lookup{"tenon.world", "roots"},
    Lookup{EntityHandle::type, "children"},
    Lookup{EntityHandle::type, "entities_with"},
    Lookup{EntityHandle::type, "find"},
    Lookup{EntityHandle::type, "get"},
    Lookup{EntityHandle::type, "get_all"},
    Lookup{EntityHandle::type, "get_in_children"},
    Lookup{EntityHandle::type, "get_in_parents"},
    Lookup{Vector::type, "normalized"},
};

bool is_function(lua_State* lua, int index, const Lookup& lookup) {
    const StackScope scope{lua};
    if (push_field(lua, LUA_REGISTRYINDEX, lookup.owner) == LUA_TTABLE) {
        push_field(lua, -1, "methods");
    } else {
        lua_pushglobaltable(lua);
        for (const auto part : std::views::split(lookup.owner, '.')) {
            if (lua_istable(lua, -1)) {
                push_field(lua, -1, std::string_view{part});
            }
        }
    }
    return lua_iscfunction(lua, index) != 0 && lua_istable(lua, -1) &&
           push_field(lua, -1, lookup.name) == LUA_TFUNCTION && lua_rawequal(lua, index, -1) != 0;
}

/// Reads an expression from its end, since only that is known. Each function pushes exactly one value.
class Peek {
public:
    Peek(lua_State* lua, int variables) : lua_(lua), variables_(variables) {}

    void push_value_of(std::span<const Token> tokens) {
        constexpr int most_steps = 200;
        lua_pushnil(lua_);
        const int result = lua_gettop(lua_);
        const StackScope scope{lua_};
        if (!tokens.empty() && ++steps_ <= most_steps && push_last(tokens)) {
            lua_copy(lua_, -1, result);
        }
    }

private:
    /// Leaves the value on top of the stack and returns true, or returns false if it is not known.
    bool push_last(std::span<const Token> tokens) {
        const Token& last = tokens.back();
        const std::span<const Token> before = tokens.first(tokens.size() - 1);
        if (last.kind == Token::Kind::name) {
            const bool is_field = !before.empty() && (before.back().is(".") || before.back().is(":"));
            is_field ? push_value_of(before.first(before.size() - 1)) : lua_pushvalue(lua_, variables_);
            push(lua_, last.text);
            push_member_safely(lua_, -2, -1);
            return true;
        }
        if (last.kind == Token::Kind::string && ends_with_value(before)) {
            return push_call(before, {&last, 1});
        }
        if (last.kind == Token::Kind::string || last.kind == Token::Kind::number) {
            return push_literal(last.text);
        }
        return (last.is(")") || last.is("]")) && push_bracketed(before, last.is(")"));
    }

    /// `tokens` end just before the closing bracket.
    bool push_bracketed(std::span<const Token> tokens, bool is_round) {
        const std::size_t start = start_of_group(tokens, false);
        if (start == 0) {
            return false;
        }
        const std::span<const Token> before = tokens.first(start - 1);
        const std::span<const Token> inside = tokens.subspan(start);
        if (!is_round) {
            push_value_of(before);
            push_whole(inside);
            push_member_safely(lua_, -2, -1);
            return true;
        }
        if (ends_with_value(before)) {
            return push_call(before, inside);
        }
        push_whole(inside);
        return true;
    }

    /// Pushes nil for an expression with operators, of which push_value_of() would read only the end.
    void push_whole(std::span<const Token> tokens) {
        const auto is_operator = [](const Token& token) {
            return token.kind == Token::Kind::keyword ||
                   (token.kind == Token::Kind::symbol && !std::string_view{".:,()[]"}.contains(token.text));
        };
        std::ranges::any_of(tokens, is_operator) ? lua_pushnil(lua_) : push_value_of(tokens);
    }

    bool push_call(std::span<const Token> callee, std::span<const Token> arguments) {
        push_value_of(callee);
        const int function = lua_gettop(lua_);
        if (callee.size() > 2 && callee[callee.size() - 2].is(":")) {
            push_value_of(callee.first(callee.size() - 2));
        }
        const int first = lua_gettop(lua_) + 1;
        while (!arguments.empty()) {
            const std::size_t start = start_of_group(arguments, true);
            push_whole(arguments.subspan(start));
            lua_insert(lua_, first);
            arguments = arguments.first(start > 0 ? start - 1 : 0);
        }
        if (is_function(lua_, function, {"", "require"}) && lua_type(lua_, -1) == LUA_TSTRING) {
            Machine::push_loaded_module(lua_, path_of_module(lua_tostring(lua_, -1)));
            return true;
        }
        const auto is_callee = [&](const Lookup& lookup) { return is_function(lua_, function, lookup); };
        return std::ranges::any_of(lookups, is_callee) && call(lua_gettop(lua_) - function);
    }

    bool push_literal(std::string_view literal) {
        return luaL_loadstring(lua_, std::format("return {}", literal).c_str()) == LUA_OK && call(0);
    }

    bool call(int arguments) {
        try {
            Machine::of(lua_).call(lua_, arguments, 1, nullptr);
            return true;
        } catch (const ScriptError&) {
            return false;
        }
    }

    static bool ends_with_value(std::span<const Token> tokens) {
        return !tokens.empty() &&
               (tokens.back().kind == Token::Kind::name || tokens.back().is(")") || tokens.back().is("]"));
    }

    /// Returns the index after the last bracket that is still open, or after a later comma at that level.
    /// Returns 0 if there is none.
    static std::size_t start_of_group(std::span<const Token> tokens, bool stops_at_comma) {
        int depth = 0;
        for (std::size_t index = tokens.size(); index > 0; --index) {
            const Token& token = tokens[index - 1];
            depth += token.is(")") || token.is("]") || token.is("}") ? 1 : 0;
            depth -= token.is("(") || token.is("[") || token.is("{") ? 1 : 0;
            if (depth < 0 || (stops_at_comma && depth == 0 && token.is(","))) {
                return index;
            }
        }
        return 0;
    }

    lua_State* lua_;
    int variables_;
    int steps_ = 0;
};

}  // namespace

void peek_value(lua_State* lua, int variables, std::span<const Token> tokens) {
    Peek{lua, variables}.push_value_of(tokens);
}

}  // namespace tenon::lua
