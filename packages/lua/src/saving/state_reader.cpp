#include "api/components.hpp"
#include "saving/script_state.hpp"
#include "saving/top_level.hpp"
#include "types/script_instance.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace tenon::lua {
namespace {

// These read a value that may have any form. They give an empty result for the wrong one.

template <class T>
const T& content_of(const ScriptValue& value) {
    static const T none{};
    const T* found = std::get_if<T>(&value.content);
    return found != nullptr ? *found : none;
}

const ScriptValue& member_of(const ScriptValue& value, std::string_view name) {
    static const ScriptValue none;
    const auto& members = content_of<ScriptValue::Members>(value);
    const auto found =
        std::ranges::find_if(members, [name](const auto& member) { return member.first == name; });
    return found != members.end() ? found->second : none;
}

const std::string& text_of(const ScriptValue& value, std::string_view name) {
    return content_of<std::string>(member_of(value, name));
}

double number_of(const ScriptValue& value) {
    if (const auto* name = std::get_if<std::string>(&value.content)) {
        return *name == "inf" ? HUGE_VAL : *name == "-inf" ? -HUGE_VAL : std::nan("");
    }
    return content_of<double>(value) + static_cast<double>(content_of<std::int64_t>(value));
}

class StateReader {
public:
    StateReader(lua_State* lua, std::size_t shared_count, std::vector<ScriptStateProblem>& problems)
        : lua_(lua), problems_(&problems) {
        lua_newtable(lua);
        metatables_ = lua_gettop(lua);
        lua_newtable(lua);
        shared_ = lua_gettop(lua);
        for (lua_Integer number = 1; std::cmp_less_equal(number, shared_count); ++number) {
            lua_newtable(lua);
            lua_rawseti(lua, shared_, number);
        }
    }

    /// Fills the table on top of the stack.
    void fill(const ScriptValue& saved) {
        const StackScope scope{lua_};
        const int table = lua_gettop(lua_);
        for (const auto& [index, item] : std::views::enumerate(content_of<ScriptValue::List>(saved))) {
            push_value(item);
            lua_rawseti(lua_, table, index + 1);
        }
        if (text_of(saved, saved_type_key) == "table") {
            fill_general(saved, table);
            return;
        }
        for (const auto& [name, value] : content_of<ScriptValue::Members>(saved)) {
            push(lua_, std::string_view{name}.substr(name.starts_with('$') ? 1 : 0));
            push_value(value);
            lua_rawset(lua_, table);
        }
    }

    void fill_shared(const ScriptValue::List& tables) {
        for (const auto& [index, saved] : std::views::enumerate(tables)) {
            lua_rawgeti(lua_, shared_, index + 1);
            fill(saved);
            lua_pop(lua_, 1);
        }
    }

    /// This comes last, so that each metatable is complete when it is checked, as `setmetatable` checks it.
    void set_metatables() {
        const StackScope scope{lua_};
        const int table = lua_gettop(lua_) + 1;
        for (lua_pushnil(lua_); lua_next(lua_, metatables_) != 0; lua_settop(lua_, table)) {
            const auto has = [&](std::string_view name) {
                return push_field(lua_, table + 1, name) != LUA_TNIL;
            };
            if (lua_istable(lua_, table + 1) && lua_getmetatable(lua_, table) == 0 && !has("__gc") &&
                !has("__mode")) {
                lua_pushvalue(lua_, table + 1);
                lua_setmetatable(lua_, table);
            }
        }
    }

    const Plugin* owner = nullptr;

private:
    void fill_general(const ScriptValue& saved, int table) {
        for (const ScriptValue& entry : content_of<ScriptValue::List>(member_of(saved, "entries"))) {
            if (const auto& pair = content_of<ScriptValue::List>(entry); pair.size() == 2) {
                push_value(pair.front());
                push_value(pair.back());
                const bool is_key = !lua_isnil(lua_, -2) && lua_rawequal(lua_, -2, -2) != 0;
                is_key ? lua_rawset(lua_, table) : lua_pop(lua_, 2);
            }
        }
        lua_pushvalue(lua_, table);
        push_value(member_of(saved, "metatable"));
        lua_rawset(lua_, metatables_);
    }

    void push_value(const ScriptValue& saved) {
        make_stack_room(lua_);
        const auto push_content = [&]<class Content>(const Content& content) {
            if constexpr (std::is_same_v<Content, std::monostate>) {
                push_even_if_gone(
                    lua_, Entity{});  // A table cannot hold nil, so this was an entity or a component.
            } else if constexpr (std::is_same_v<Content, double>) {
                lua_pushnumber(lua_, content);
            } else if constexpr (std::is_same_v<Content, ScriptValue::List> ||
                                 std::is_same_v<Content, ScriptValue::Members>) {
                push_container(saved);
            } else {
                push(lua_, content);
            }
        };
        std::visit(push_content, saved.content);
    }

    void push_container(const ScriptValue& saved) {
        const std::string& type = text_of(saved, saved_type_key);
        const ScriptValue& value = member_of(saved, "value");
        const auto& items = content_of<ScriptValue::List>(value);
        if (type.empty() || type == "table") {
            lua_newtable(lua_);
            fill(saved);
        } else if (type == "float") {
            lua_pushnumber(lua_, number_of(value));
        } else if (type == "bytes") {
            const auto as_byte = [](const ScriptValue& item) {
                return static_cast<char>(content_of<std::int64_t>(item));
            };
            push(lua_, std::string{std::from_range, std::views::transform(items, as_byte)});
        } else if ((type.starts_with("vec") || type == "color") && items.size() >= 2 && items.size() <= 4) {
            Vector vector{.size = static_cast<int>(items.size()),
                          .is_color = type == "color" && items.size() == 4};
            std::ranges::transform(items, &vector.numbers.x, [](const ScriptValue& item) {
                return static_cast<float>(number_of(item));
            });
            push(lua_, vector);
        } else if (type == "task") {
            push_userdata(lua_, TaskHandle{static_cast<std::uint64_t>(
                                    content_of<std::int64_t>(member_of(saved, "handle")))});
        } else if (type == "shared") {
            if (lua_rawgeti(lua_, shared_, content_of<std::int64_t>(member_of(saved, "number"))) ==
                LUA_TNIL) {
                problems_->emplace_back(
                    owner, "the saved game is damaged: it refers to a table that it does not hold");
            }
        } else if (type == "top_level") {
            push_top_level({.file = text_of(saved, "file"), .name = text_of(saved, "name")});
        } else {
            push_plugin(saved, type == "system");
        }
    }

    void push_top_level(const TopLevelName& name) {
        push_top_level_object(lua_, name);
        if (lua_isnil(lua_, -1) && missing_.emplace(name.file, name.name).second) {
            problems_->emplace_back(
                owner,
                std::format("the saved game refers to '{}' of {}, which no longer exists; it is now nil",
                            name.name, name.file));
        }
    }

    void push_plugin(const ScriptValue& saved, bool is_system) {
        const World& world = Machine::of(lua_).world();
        const std::string& name = text_of(saved, "name");
        const std::optional<TypeKey> key = Reflection::key_of(world, Reflection::current_name(world, name));
        Plugin* const plugin =
            is_system ? Reflection::find_system(world, name)
            : key     ? Reflection::find_exactly(content_of<Entity>(member_of(saved, "entity")), *key, false)
                      : nullptr;
        plugin != nullptr ? push(lua_, plugin) : push_even_if_gone(lua_, Entity{});
    }

    lua_State* lua_;
    std::vector<ScriptStateProblem>* problems_;
    // The stack indices of a map from each table to its metatable, and of the list of shared tables.
    int metatables_ = 0;
    int shared_ = 0;
    std::set<std::pair<std::string, std::string>> missing_;
};

}  // namespace

void restore_script_state(std::span<Plugin* const> instances, const ScriptState& state,
                          std::vector<ScriptStateProblem>& problems) {
    lua_State* const lua = dynamic_cast<ScriptInstance&>(*instances.front()).machine().lua();
    const StackScope scope{lua};
    const auto& tables = content_of<ScriptValue::List>(member_of(state.shared, "tables"));
    StateReader reader{lua, tables.size(), problems};
    lua_newtable(lua);
    reader.fill(member_of(state.shared, "files"));
    find_moved_scripts(lua, -1);
    lua_pop(lua, 1);
    for (const auto& [instance, fields] : std::views::zip(instances, state.fields)) {
        reader.owner = instance;
        push(lua, instance);
        reader.fill(fields);
        dynamic_cast<ScriptInstance&>(*instance).clear_fields_that_hide_attributes();
        lua_pop(lua, 1);
    }
    reader.owner = nullptr;
    reader.fill_shared(tables);
    lua_newtable(lua);
    reader.fill(member_of(state.shared, "top_level"));
    reader.set_metatables();
    for (const std::string& file : apply_top_level_changes(lua, -1)) {
        problems.emplace_back(nullptr, std::format("the saved game has top-level values of {} that no longer "
                                                   "exist; they are kept for the next save",
                                                   file));
    }
}

}  // namespace tenon::lua
