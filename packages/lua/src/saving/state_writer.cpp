#include "api/components.hpp"
#include "saving/script_state.hpp"
#include "saving/top_level.hpp"
#include "types/script_instance.hpp"

#include <simdutf.h>

#include <cmath>

namespace tenon::lua {
namespace {

ScriptValue typed(std::string type, ScriptValue::Members members) {
    members.emplace_back(saved_type_key, ScriptValue{std::move(type)});
    return {std::move(members)};
}

ScriptValue finite_or_named(double number) {
    return std::isfinite(number) ? ScriptValue{number}
                                 : ScriptValue{std::isnan(number) ? "nan"
                                               : number < 0       ? "-inf"
                                                                  : "inf"};
}

ScriptValue saved_text(std::string_view text) {
    if (simdutf::validate_utf8(text.data(), text.size())) {
        return {std::string{text}};
    }
    const auto as_number = [](char letter) {
        return ScriptValue{std::int64_t{static_cast<unsigned char>(letter)}};
    };
    return typed("bytes",
                 {{"value", {ScriptValue::List{std::from_range, std::views::transform(text, as_number)}}}});
}

/// Something that has been destroyed is saved as null.
ScriptValue saved_plugin(const Plugin* plugin) {
    if (plugin == nullptr) {
        return {};
    }
    const ScriptValue name{std::string{Reflection::type_of(*plugin)}};
    if (dynamic_cast<const SystemPlugin*>(plugin) != nullptr) {
        return typed("system", {{"name", name}});
    }
    return plugin->entity() ? typed("component", {{"entity", {plugin->entity()}}, {"name", name}})
                            : ScriptValue{};
}

using Entries = std::vector<std::pair<ScriptValue, ScriptValue>>;

bool has_only_text_keys(const Entries& entries) {
    return std::ranges::all_of(
        entries, [](const auto& entry) { return std::holds_alternative<std::string>(entry.first.content); });
}

bool is_list(const Entries& entries) {
    return std::ranges::all_of(std::views::enumerate(entries), [](const auto& each) {
        const auto* key = std::get_if<std::int64_t>(&std::get<1>(each).first.content);
        return key != nullptr && *key == std::get<0>(each) + 1;
    });
}

ScriptValue as_object(Entries entries) {
    ScriptValue::Members members;
    members.reserve(entries.size());
    for (auto& [key, value] : entries) {
        auto& name = std::get<std::string>(key.content);
        members.emplace_back(name.starts_with('$') ? '$' + name : std::move(name), std::move(value));
    }
    return {std::move(members)};
}

ScriptValue as_general_table(Entries entries, std::optional<ScriptValue> metatable) {
    ScriptValue::List pairs;
    pairs.reserve(entries.size());
    for (auto& [key, value] : entries) {
        pairs.emplace_back(ScriptValue::List{std::move(key), std::move(value)});
    }
    ScriptValue::Members members{{"entries", {std::move(pairs)}}};
    if (metatable) {
        members.emplace_back("metatable", *std::move(metatable));
    }
    return typed("table", std::move(members));
}

/// A table is written where it is used. If it is used twice, or is nested deeply, it goes into one shared
/// list.
class StateWriter {
public:
    StateWriter(lua_State* lua, std::vector<ScriptStateProblem>& problems) : lua_(lua), problems_(&problems) {
        lua_newtable(lua);
        queue_ = lua_gettop(lua);
    }

    /// Call this for each root, before anything is written.
    void count_uses_within(int root) {
        const StackScope scope{lua_};
        const int table = lua_gettop(lua_) + 1;
        lua_pushvalue(lua_, root);
        for (lua_Integer waiting = 0;; lua_settop(lua_, table - 1), lua_rawgeti(lua_, queue_, waiting--)) {
            for (lua_pushnil(lua_); lua_next(lua_, table) != 0; lua_pop(lua_, 1)) {
                count_use(table + 1, waiting);
                count_use(table + 2, waiting);
            }
            if (lua_getmetatable(lua_, table) != 0 && !is_self(lua_, table)) {
                count_use(table + 1, waiting);
            }
            if (waiting == 0) {
                return;
            }
        }
    }

    /// `owner` is null for the changes to top-level variables.
    ScriptValue write_root(int table, const Plugin* owner) {
        owner_ = owner;
        return write_contents(table, 0, false);
    }

    ScriptValue::List write_shared_tables() {
        owner_ = nullptr;
        ScriptValue::List tables;
        while (std::ssize(tables) < shared_count_) {
            const StackScope scope{lua_};
            lua_rawgeti(lua_, queue_, std::ssize(tables) + 1);
            tables.push_back(write_contents(lua_gettop(lua_), 1, true));
        }
        return tables;
    }

private:
    struct Uses {
        int count = 0;
        std::int64_t shared_number = 0;
    };

    void count_use(int index, lua_Integer& waiting) {
        if (!lua_istable(lua_, index) || is_self(lua_, index) || top_level_name_of(lua_, index)) {
            return;
        }
        push_table(lua_, index);
        ++uses_[lua_topointer(lua_, -1)].count == 1 ? lua_rawseti(lua_, queue_, ++waiting) : lua_pop(lua_, 1);
    }

    ScriptValue write_contents(int table, int depth, bool with_metatable) {
        const StackScope scope{lua_};
        push_sorted_keys(lua_, table);
        const int keys = lua_gettop(lua_);
        Entries entries;
        entries.reserve(lua_rawlen(lua_, keys));
        for (lua_Integer place = 1; lua_rawgeti(lua_, keys, place) != LUA_TNIL;
             ++place, lua_settop(lua_, keys)) {
            lua_pushvalue(lua_, -1);
            lua_rawget(lua_, table);
            const std::string_view outer = field_;
            field_ = lua_type(lua_, keys + 1) == LUA_TSTRING ? lua_tostring(lua_, keys + 1) : outer;
            std::optional<ScriptValue> key = write(keys + 1, depth + 1);
            if (std::optional<ScriptValue> value = key ? write(keys + 2, depth + 1) : std::nullopt) {
                entries.emplace_back(*std::move(key), *std::move(value));
            }
            field_ = outer;
        }
        std::optional<ScriptValue> metatable = with_metatable && lua_getmetatable(lua_, table) != 0
                                                   ? write(lua_gettop(lua_), depth + 1)
                                                   : std::nullopt;
        if (!metatable && has_only_text_keys(entries)) {
            return as_object(std::move(entries));
        }
        if (!metatable && depth > 0 && is_list(entries)) {
            return {ScriptValue::List{std::from_range, entries | std::views::values | std::views::as_rvalue}};
        }
        return as_general_table(std::move(entries), std::move(metatable));
    }

    ScriptValue write_table(int index, int depth) {
        constexpr int deepest = 32;
        const StackScope scope{lua_};
        push_table(lua_, index);
        Uses& uses = uses_[lua_topointer(lua_, -1)];
        if (uses.count <= 1 && depth <= deepest) {
            return write_contents(lua_gettop(lua_), depth, true);
        }
        if (uses.shared_number == 0) {
            uses.shared_number = ++shared_count_;
            lua_rawseti(lua_, queue_, uses.shared_number);
        }
        return typed("shared", {{"number", {uses.shared_number}}});
    }

    std::optional<ScriptValue> write_userdata(int index) {
        if (const auto* vector = userdata_at<Vector>(lua_, index)) {
            const std::span numbers{&vector->numbers.x, static_cast<std::size_t>(vector->size)};
            return typed(
                kind_of(*vector),
                {{"value",
                  {ScriptValue::List{std::from_range, std::views::transform(numbers, finite_or_named)}}}});
        }
        if (const auto* handle = userdata_at<EntityHandle>(lua_, index)) {
            return ScriptValue{handle->entity};
        }
        if (const auto* task = userdata_at<TaskHandle>(lua_, index)) {
            return typed("task", {{"handle", {static_cast<std::int64_t>(task->rank)}}});
        }
        if (userdata_at<ComponentHandle>(lua_, index) != nullptr) {
            return saved_plugin(find_plugin_at(lua_, index, false));
        }
        return leave_out("a tween that has not been started");
    }

    std::optional<ScriptValue> write(int index, int depth) {
        switch (lua_type(lua_, index)) {
        case LUA_TBOOLEAN:
            return ScriptValue{read_as<bool>(lua_, index)};
        case LUA_TSTRING:
            return saved_text(read_as<std::string_view>(lua_, index));
        case LUA_TUSERDATA:
            return write_userdata(index);
        case LUA_TTHREAD:
            return leave_out("a coroutine");
        case LUA_TNUMBER: {
            const double number = lua_tonumber(lua_, index);
            if (lua_isinteger(lua_, index) != 0) {
                return ScriptValue{std::int64_t{lua_tointeger(lua_, index)}};
            }
            // JSON would not tell 3.0 from 3.
            const bool has_fraction = std::isfinite(number) && number != std::floor(number);
            return has_fraction ? ScriptValue{number} : typed("float", {{"value", finite_or_named(number)}});
        }
        default:
            break;
        }
        if (is_self(lua_, index)) {
            return saved_plugin(find_plugin_at(lua_, index, false));
        }
        if (std::optional<TopLevelName> name = top_level_name_of(lua_, index)) {
            return typed("top_level", {{"file", {std::move(name->file)}}, {"name", {std::move(name->name)}}});
        }
        return lua_istable(lua_, index) ? std::optional{write_table(index, depth)}
                                        : leave_out("a function that was created during play");
    }

    std::optional<ScriptValue> leave_out(std::string_view what) {
        problems_->emplace_back(owner_, std::format("'{}' is not saved, because it holds {}", field_, what));
        return std::nullopt;
    }

    lua_State* lua_;
    std::vector<ScriptStateProblem>* problems_;
    int queue_ = 0;  // The stack index of a list of the tables to count, and later of the shared tables.
    std::unordered_map<const void*, Uses> uses_;
    std::int64_t shared_count_ = 0;
    const Plugin* owner_ = nullptr;
    std::string_view field_;
};

}  // namespace

ScriptState save_script_state(std::span<Plugin* const> instances, std::vector<ScriptStateProblem>& problems) {
    lua_State* const lua = dynamic_cast<ScriptInstance&>(*instances.front()).machine().lua();
    const StackScope scope{lua};
    push_top_level_changes(lua);
    const int changes = lua_gettop(lua);
    StateWriter writer{lua, problems};
    const int self = lua_gettop(lua) + 1;
    for (Plugin* instance : instances) {
        push(lua, instance);
        writer.count_uses_within(self);
        lua_pop(lua, 1);
    }
    if (!lua_isnil(lua, changes)) {
        writer.count_uses_within(changes);
    }

    ScriptState state;
    state.fields.resize(instances.size());
    for (auto&& [instance, fields] : std::views::zip(instances, state.fields)) {
        push(lua, instance);
        fields = writer.write_root(self, instance);
        lua_pop(lua, 1);
    }
    ScriptValue::Members shared;
    if (!lua_isnil(lua, changes)) {
        shared.emplace_back("top_level", writer.write_root(changes, nullptr));
    }
    push_script_marks(lua);
    shared.emplace_back("files", writer.write_root(lua_gettop(lua), nullptr));
    if (ScriptValue::List tables = writer.write_shared_tables(); !tables.empty()) {
        shared.emplace_back("tables", ScriptValue{std::move(tables)});
    }
    state.shared = ScriptValue{std::move(shared)};
    return state;
}

}  // namespace tenon::lua
