#include "tasks/tweens.hpp"

#include "api/components.hpp"
#include "machine/libraries.hpp"
#include "tasks/lua_task.hpp"
#include "types/script_instance.hpp"
#include "values/attribute_values.hpp"

#include <tenon/curve.hpp>

#include <algorithm>

namespace tenon::lua {
namespace {

constexpr int most_tween_arguments = 5;

/// The arguments of one of the functions that make a tween.
struct TweenArguments {
    lua_State* lua = nullptr;
    int first = 1;
    ScriptInstance* owner = nullptr;

    [[nodiscard]] Any operator[](int number) const { return {.lua = lua, .index = first + number}; }

    template <class T>
    [[nodiscard]] T get(int number, std::string_view what) const {
        try {
            return read_as<T>(lua, first + number);
        } catch (const Mismatch& mismatch) {
            refuse("{} {}", what, mismatch.what());
        }
    }
};

/// The arguments are the user values of the userdata.
struct TweenRecipe {
    static constexpr const char* type = tween_type;
    std::uint64_t rank = 0;
    std::size_t depth = 1;
    Tween (*build)(const TweenArguments& arguments) = nullptr;
};

std::optional<TweenValue> tween_value_at(lua_State* lua, int index) {
    if (const auto* vector = userdata_at<Vector>(lua, index)) {
        TweenValue value{vector->numbers};
        value.count = vector->size;
        return value;
    }
    return lua_type(lua, index) == LUA_TNUMBER ? std::optional<TweenValue>{lua_tonumber(lua, index)}
                                               : std::nullopt;
}

TweenValue required_value(const Any& value, std::string_view what) {
    const std::optional<TweenValue> found = tween_value_at(value.lua, value.index);
    if (!found) {
        refuse("{} {}", what, Mismatch{value.lua, value.index, "a number, a vector or a color"}.what());
    }
    return *found;
}

bool is_color_at(lua_State* lua, int index) {
    const auto* vector = userdata_at<Vector>(lua, index);
    return vector != nullptr && vector->is_color;
}

void push_tween_value(lua_State* lua, const TweenValue& value, bool is_color) {
    value.count == 1
        ? push(lua, value.numbers.x)
        : push(lua, Vector{.numbers = value.as<Vec4>(), .size = value.count, .is_color = is_color});
}

Easing easing_at(const Any& given) {
    try {
        Ease ease = Ease::linear;
        if (Curve curve; given.type() == LUA_TTABLE) {
            read_value(given.lua, given.index, value_type<Curve>(), &curve);
            return curve;
        }
        if (!given.is_nil()) {
            read_value(given.lua, given.index, value_type<Ease>(), &ease);
        }
        return ease;
    } catch (const Mismatch& mismatch) {
        refuse("the easing {}", mismatch.what());
    }
}

/// A field that is not an attribute, of `self` or of any other table.
tenon::detail::TweenTarget field_target(const Any& table, const std::string& field) {
    const StackScope scope{table.lua};
    if (luaL_getmetafield(table.lua, table.index, "__data") != LUA_TNIL) {
        refuse(
            R"(to tween a part of an attribute, pass its component, as in tenon.tween(self, "attribute.{}", ...))",
            field);
    }
    push_field(table.lua, table.index, field);
    required_value(read_as<Any>(table.lua, -1), std::format("to be tweened, the field '{}'", field));
    const auto kept = std::make_shared<const LuaRef>(table.lua, table.index);
    const auto read_field = [kept, field] {
        lua_State* const lua = kept->machine().lua();
        const StackScope inner{lua};
        kept->push(lua);
        push_field(lua, -1, field);
        return tween_value_at(lua, -1);
    };
    const auto write_field = [kept, field, is_color = is_color_at(table.lua, -1)](const TweenValue& value) {
        lua_State* const lua = kept->machine().lua();
        const StackScope inner{lua};
        kept->push(lua);
        push(lua, field);
        push_tween_value(lua, value, is_color);
        lua_rawset(lua, -3);
    };
    tenon::detail::TweenTarget target{.kind = tenon::detail::TweenTarget::Kind::custom,
                                      .address = const_cast<void*>(lua_topointer(table.lua, table.index)),
                                      .path = field,
                                      .read = read_field,
                                      .write = write_field};
    if (const Plugin* owner = find_plugin_at(table.lua, table.index, false)) {
        target.set_owner(*owner);  // So that a saved game can find the field again.
    }
    return target;
}

Tween build_change(const TweenArguments& arguments) {
    const Any target = arguments[0];
    const auto name = arguments.get<std::string>(1, "the name of what to tween");
    const TweenValue to = required_value(arguments[2], "the end value");
    const auto seconds = arguments.get<float>(3, "the length");
    Easing easing = easing_at(arguments[4]);
    if (const auto* handle = userdata_at<EntityHandle>(target.lua, target.index)) {
        return tween(handle->entity, name, to, seconds, std::move(easing));
    }
    const StackScope scope{target.lua};
    const bool is_table = target.type() == LUA_TTABLE;
    if (component_at(target.lua, target.index) &&
        (!is_table || push_field(target.lua, target.index, name) == LUA_TNIL)) {
        return tween(plugin_at(target), name, to, seconds, std::move(easing));
    }
    if (!is_table) {
        refuse("the target {}",
               Mismatch{target.lua, target.index, "an entity, a component or a table"}.what());
    }
    return {field_target(target, name), to, seconds, std::move(easing)};
}

Tween build_with_function(const TweenArguments& arguments) {
    const TweenValue from = required_value(arguments[0], "the start value");
    const auto call = [kept = keep_function(arguments[3]), owner = arguments.owner,
                       is_color = is_color_at(arguments.lua, arguments.first)](const TweenValue& value) {
        owner->run(*kept, [&](lua_State* lua) {
            push_tween_value(lua, value, is_color);
            return 1;
        });
    };
    return {{.kind = tenon::detail::TweenTarget::Kind::custom,
             .read = [from] { return from; },
             .write = call,
             .runs_code = true},
            required_value(arguments[1], "the end value"),
            arguments.get<float>(2, "the length"),
            easing_at(arguments[4])};
}

Tween required_tween(const TweenArguments& arguments, int number) {
    const Any value = arguments[number];
    std::optional<Tween> found = tween_at(value, arguments.owner);
    if (!found && number == 0) {
        refuse("call a tween's methods with a colon, as in tween:loop()");
    }
    if (!found) {
        refuse("the argument {}", Mismatch{value.lua, value.index, "a tween"}.what());
    }
    return *std::move(found);
}

Tween self_of(const TweenArguments& arguments) {
    return required_tween(arguments, 0);
}

float pause_in(const TweenArguments& arguments) {
    return arguments.get<float>(1, "the length of the pause");
}

std::optional<int> count_in(const TweenArguments& arguments) {
    return arguments.get<std::optional<int>>(1, "the count");
}

/// The registry key of a table with weak values. It has `true` for each line that has been checked, and the
/// newest tween. Under its rank, it has each tween that is being checked, or `true` once that has started.
constexpr const char* unstarted_key = "tenon.unstarted";
constexpr lua_Integer newest_tween = -1;

/// Warns if the newest tween turns out to be garbage without having started.
void check_newest_tween(Machine& machine, const ScriptInstance& maker, lua_Integer rank,
                        const std::string& line) {
    lua_State* const lua = machine.lua();
    const StackScope scope{lua};
    lua_getfield(lua, LUA_REGISTRYINDEX, unstarted_key);
    if (push_field(lua, -1, line) != LUA_TNIL) {
        return;
    }
    lua_pop(lua, 1);
    set_field(lua, line.c_str(), true);
    lua_rawgeti(lua, -1, newest_tween);
    lua_rawseti(lua, -2, rank);
    machine.after_collection([&machine, rank, entity = maker.plugin().entity(),
                              warning = std::format("{}: the tween at {} was never started; pass it to "
                                                    "tenon.start or tenon.wait",
                                                    maker.definition().name, line)](lua_State* current) {
        const StackScope inner{current};
        lua_getfield(current, LUA_REGISTRYINDEX, unstarted_key);
        if (lua_rawgeti(current, -1, rank) == LUA_TNIL) {
            log_message(machine.world(), Severity::warning, entity, warning);
        }
    });
}

/// Warns if the callback drops the tween that is on top of the stack, because the script probably expects it
/// to run by itself. Finding that out takes a garbage collection, so it is done only once for each line.
void warn_if_dropped(lua_State* lua, std::uint64_t rank) {
    Machine& machine = Machine::of(lua);
    if (machine.caller() == nullptr || !Reflection::ends_endless_loops()) {
        return;
    }
    const StackScope scope{lua};
    lua_getfield(lua, LUA_REGISTRYINDEX, unstarted_key);
    lua_pushvalue(lua, -2);
    lua_rawseti(lua, -2, newest_tween);
    machine.when_call_returns = [&machine, &maker = *machine.caller(), rank,
                                 place = LuaTask::innermost_line(lua)] {
        check_newest_tween(machine, maker, static_cast<lua_Integer>(rank),
                           std::format("{}:{}", place.file, place.line));
    };
}

void note_start_of_tween(lua_State* lua, std::uint64_t rank) {
    Machine::of(lua).when_call_returns = {};
    const StackScope scope{lua};
    lua_getfield(lua, LUA_REGISTRYINDEX, unstarted_key);
    if (lua_rawgeti(lua, -1, static_cast<lua_Integer>(rank)) != LUA_TNIL) {
        push(lua, true);
        lua_rawseti(lua, -3, static_cast<lua_Integer>(rank));
    }
}

template <Tween (*Build)(const TweenArguments&)>
Pushed make_tween(lua_State* lua) {
    lua_settop(lua, most_tween_arguments);
    TweenRecipe recipe{.build = Build};
    for (int index = 1; index <= most_tween_arguments; ++index) {
        if (const auto* inner = userdata_at<TweenRecipe>(lua, index)) {
            recipe.depth = std::max(recipe.depth, inner->depth + 1);
        }
    }
    if (recipe.depth > Tween::max_steps) {
        refuse("a tween can have at most {} steps; use a task instead", Tween::max_steps);
    }
    static_cast<void>(Build({.lua = lua}));  // So that a mistake is reported at its own line.
    recipe.rank = creation_rank(lua);
    emplace_userdata<TweenRecipe>(lua, most_tween_arguments, recipe);
    for (int index = 1; index <= most_tween_arguments; ++index) {
        lua_pushvalue(lua, index);
        lua_setiuservalue(lua, -2, index);
    }
    warn_if_dropped(lua, recipe.rank);
    return {};
}

}  // namespace

std::optional<Tween> tween_at(const Any& value, ScriptInstance* owner) {
    const auto* recipe = userdata_at<TweenRecipe>(value.lua, value.index);
    if (recipe == nullptr) {
        return std::nullopt;
    }
    if (owner != nullptr) {
        note_start_of_tween(value.lua, recipe->rank);
    }
    const StackScope scope{value.lua};
    const int first = lua_gettop(value.lua) + 1;
    for (int number = 1; number <= most_tween_arguments; ++number) {
        lua_getiuservalue(value.lua, value.index, number);
    }
    return recipe->build({.lua = value.lua, .first = first, .owner = owner});
}

tenon::detail::TweenTarget self_field_target(Plugin& instance, const std::string& field) {
    lua_State* const lua = dynamic_cast<ScriptInstance&>(instance).machine().lua();
    const StackScope scope{lua};
    push(lua, &instance);
    try {
        return field_target(read_as<Any>(lua, -1), field);
    } catch (const std::runtime_error& error) {
        throw std::invalid_argument{error.what()};
    }
}

void open_tweens(lua_State* lua) {
    bind<make_tween<build_change>>(lua, "tween");
    bind<make_tween<build_with_function>>(lua, "tween_with");

    make_weak_table(lua, unstarted_key, "v");

    const StackScope scope{lua};
    push_metatable_for<TweenRecipe>(lua);
    bind<+[] { return std::string_view{"a tween"}; }>(lua, "__tostring");
    const Section methods{lua, "__index"};
    using Given = const TweenArguments&;
    bind<make_tween<+[](Given it) { return self_of(it).from(required_value(it[1], "the start value")); }>>(
        lua, "from");
    bind<make_tween<+[](Given it) { return self_of(it).relative(); }>>(lua, "relative");
    // `then` is a keyword.
    bind<make_tween<+[](Given it) { return self_of(it).then(required_tween(it, 1)); }>>(lua, "and_then");
    bind<make_tween<+[](Given it) { return self_of(it).with(required_tween(it, 1)); }>>(lua, "with");
    bind<make_tween<+[](Given it) { return self_of(it).delay(pause_in(it)); }>>(lua, "delay");
    bind<make_tween<+[](Given it) { return self_of(it).then_wait(pause_in(it)); }>>(lua, "then_wait");
    bind<make_tween<+[](Given it) { return self_of(it).loop(count_in(it)); }>>(lua, "loop");
    bind<make_tween<+[](Given it) { return self_of(it).ping_pong(count_in(it)); }>>(lua, "ping_pong");
    bind<make_tween<+[](Given it) { return self_of(it).real_time(); }>>(lua, "real_time");
    bind<make_tween<+[](Given it) { return self_of(it).in_fixed_steps(); }>>(lua, "in_fixed_steps");
}

}  // namespace tenon::lua
