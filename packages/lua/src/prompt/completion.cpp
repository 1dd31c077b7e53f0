#include "prompt/completion.hpp"

#include "prompt/members.hpp"
#include "prompt/peek.hpp"
#include "prompt/value_text.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::lua {
namespace {

constexpr std::size_t most_completions = 200;

/// Returns the names that contain `typed`, in any case. Those that start with it come first.
std::vector<std::string> best_matches(std::vector<std::string> names, std::string_view typed) {
    const std::string wanted = lower_case(typed);
    std::vector<std::pair<int, std::string>> ranked;
    for (std::string& name : names) {
        if (const std::size_t at = lower_case(name).find(wanted); at != std::string::npos) {
            const int rank = name.starts_with(typed) ? 0 : at == 0 ? 1 : 2;
            ranked.emplace_back(rank, std::move(name));
        }
    }
    std::ranges::sort(ranked);
    ranked.erase(std::ranges::unique(ranked).begin(), ranked.end());
    return {std::from_range, ranked | std::views::values | std::views::take(most_completions)};
}

enum class Members : std::uint8_t { all, functions, values };

std::vector<PromptCompletion> member_completions(lua_State* lua, int value, std::string_view typed,
                                                 Members wanted) {
    std::vector<PromptCompletion> items;
    for (std::string& name : best_matches(member_names(lua, value), typed)) {
        const StackScope scope{lua};
        push(lua, name);
        push_member_safely(lua, value, -1);
        if (wanted == Members::all || (wanted == Members::functions) == lua_isfunction(lua, -1)) {
            items.push_back({.text = std::move(name), .detail = value_summary(lua, -1)});
        }
    }
    return items;
}

/// `before` are the tokens before the name that is being typed.
std::vector<PromptCompletion> name_completions(lua_State* lua, int variables, std::span<const Token> before,
                                               std::string_view typed) {
    if (!before.empty() && (before.back().is(".") || before.back().is(":"))) {
        peek_value(lua, variables, before.first(before.size() - 1));
        const int value = lua_gettop(lua);
        return member_completions(lua, value, typed,
                                  before.back().is(":")          ? Members::functions
                                  : has_only_methods(lua, value) ? Members::values
                                                                 : Members::all);
    }
    std::vector<PromptCompletion> items = member_completions(lua, variables, typed, Members::all);
    // `selected` is nil, and so not a variable, while nothing is selected.
    std::vector<std::string_view> words{std::from_range, keywords()};
    words.emplace_back("selected");
    for (const std::string_view word : words) {
        if (word.starts_with(typed) && !std::ranges::contains(items, word, &PromptCompletion::text)) {
            const auto later = std::ranges::find_if(items, [&](const PromptCompletion& item) {
                return !item.text.starts_with(typed) || item.text > word;
            });
            items.insert(later, {.text = std::string{word}});
        }
    }
    return items;
}

void add_names_below(const Entity& top, std::vector<std::string>& names) {
    for (Entity entity = top.next_below(top); entity; entity = entity.next_below(top)) {
        names.push_back(entity.name());
    }
}

std::vector<std::string> all_entity_names(const World& world) {
    std::vector<std::string> names;
    for (const Scene& scene : world.scenes()) {
        for (const Entity& root : scene.roots()) {
            names.push_back(root.name());
            add_names_below(root, names);
        }
    }
    return names;
}

/// Returns the strings that a method of an entity accepts. `entity` is empty if it is not known.
std::vector<std::string> method_arguments(const World& world, const Entity& entity, std::string_view method) {
    std::vector<std::string> names;
    if (method == "find") {
        if (!entity) {
            return all_entity_names(world);
        }
        add_names_below(entity, names);
    } else if (method == "get" || method == "get_all" || method == "remove") {
        names = Reflection::type_names(world);
        std::erase_if(names, [&](const std::string& type) {
            const std::optional<TypeKey> key = Reflection::key_of(world, type);
            return entity && (!key || Reflection::find(entity, *key, false) == nullptr);
        });
    } else if (method == "add" || method == "has" || method == "entities_with" ||
               method.starts_with("get_in_")) {
        names = Reflection::type_names(world);
    }
    return names;
}

std::vector<std::string> module_names(const Sources& sources) {
    std::vector<std::string> names;
    for (const ScriptFile& file : sources.files()) {
        std::string name = file.path.substr(0, file.path.rfind('.'));
        std::ranges::replace(name, '/', '.');
        names.push_back(path_of_module(name) == file.path ? name : file.path);
    }
    return names;
}

std::vector<std::string> function_arguments(const Machine& machine, std::string_view function,
                                            const PromptContext& context) {
    const World& world = machine.world();
    if (function == "find") {
        return all_entity_names(world);
    }
    if (function == "entities_with") {
        return Reflection::type_names(world);
    }
    if (function == "instantiate") {
        return {std::from_range, std::views::transform(world.kinds(), &KindInfo::name)};
    }
    if (function == "service") {
        return Reflection::system_names(world);
    }
    if (function == "require") {
        return module_names(machine.sources());
    }
    if (function == "spawn") {
        return context.files(".prefab");
    }
    return function == "load" || function == "unload" ? context.files(".scene") : std::vector<std::string>{};
}

/// Returns the strings that can be the first argument of the call that the tokens end with.
std::vector<std::string> first_arguments(lua_State* lua, int variables, std::span<const Token> call,
                                         const PromptContext& context) {
    call = call.first(call.size() - (!call.empty() && call.back().is("(") ? 1 : 0));
    if (call.empty() || call.back().kind != Token::Kind::name) {
        return {};
    }
    const Machine& machine = Machine::of(lua);
    if (call.size() < 3 || !call[call.size() - 2].is(":")) {
        return function_arguments(machine, call.back().text, context);
    }
    peek_value(lua, variables, call.first(call.size() - 2));
    const auto* handle = userdata_at<EntityHandle>(lua, -1);
    if (handle == nullptr && !lua_isnil(lua, -1)) {
        return {};
    }
    return method_arguments(machine.world(), handle != nullptr ? handle->entity : Entity{}, call.back().text);
}

}  // namespace

PromptCompletions complete_code(lua_State* lua, int variables, std::string_view before_cursor,
                                const PromptContext& context) {
    const StackScope scope{lua};
    std::vector<Token> tokens = tokens_of(before_cursor);
    Token typed{.kind = Token::Kind::name};
    if (!tokens.empty() && tokens.back().kind != Token::Kind::symbol &&
        std::to_address(tokens.back().text.end()) == std::to_address(before_cursor.end())) {
        typed = tokens.back();
        tokens.pop_back();
    }
    PromptCompletions found{.start = before_cursor.size() - typed.text.size()};
    if (typed.kind == Token::Kind::name || typed.kind == Token::Kind::keyword) {
        found.items = name_completions(lua, variables, tokens, typed.text);
    } else if (typed.kind == Token::Kind::open_string) {
        ++found.start;
        std::vector<std::string> names = first_arguments(lua, variables, tokens, context);
        std::erase(names, "");
        for (std::string& name : names) {
            name = escaped(name, typed.text.front());
        }
        for (std::string& name : best_matches(std::move(names), typed.text.substr(1))) {
            found.items.push_back({.text = std::move(name)});
        }
    }
    return found;
}

}  // namespace tenon::lua
