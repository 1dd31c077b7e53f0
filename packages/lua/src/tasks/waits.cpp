// tenon.start, and the functions with which a task waits.
#include "api/components.hpp"
#include "machine/libraries.hpp"
#include "tasks/lua_task.hpp"
#include "tasks/tweens.hpp"
#include "types/script_instance.hpp"
#include "values/events.hpp"

#include <tenon/components/animator.hpp>
#include <tenon/levels.hpp>

namespace tenon::lua {
namespace {

/// Reads a function to run as a task, a tween, or the id of something that is running.
Wait work_at(const Any& work, ScriptInstance& owner, int last_argument) {
    if (work.type() == LUA_TFUNCTION) {
        return Wait{Wait::Goal{std::make_unique<LuaTask>(owner, work, last_argument)}};
    }
    if (std::optional<Tween> tween = tween_at(work, &owner)) {
        return *std::move(tween);
    }
    if (lua_isinteger(work.lua, work.index) == 0) {
        refuse("the work {}",
               Mismatch{work.lua, work.index, "a function, a tween or the id of a task"}.what());
    }
    return static_cast<Subscription>(lua_tointeger(work.lua, work.index));
}

std::uint64_t start_work(Any self, Any work) {
    ScriptInstance& owner = owner_at(self);
    if (work.type() == LUA_TNUMBER) {
        refuse("the work {}", Mismatch{work.lua, work.index, "a function or a tween"}.what());
    }
    return std::to_underlying(owner.plugin().start(work_at(work, owner, lua_gettop(work.lua))));
}

/// Calls a script's function, and returns whether its result is true.
bool ask(ScriptInstance& owner, const LuaRef& function, const LuaRef* argument) {
    lua_State* const lua = function.machine().lua();
    const StackScope scope{lua};
    function.push(lua);
    if (argument != nullptr) {
        argument->push(lua);
    }
    function.machine().call(lua, argument != nullptr ? 1 : 0, 1, &owner);
    return lua_toboolean(lua, -1) != 0;
}

void wait_for_time(lua_State* lua, Any what, const std::optional<std::string>& timing) {
    LuaTask& task = LuaTask::calling(lua);
    if (std::optional<Tween> tween = tween_at(what, &task.owner())) {
        task.wait_for(*std::move(tween));
    } else if (what.type() == LUA_TNUMBER) {
        task.wait_for(wait(static_cast<float>(lua_tonumber(lua, what.index)), timing_named(timing)));
    } else {
        refuse("argument 1 of 'wait' {}", Mismatch{lua, what.index, "a number of seconds or a tween"}.what());
    }
}

void wait_for_condition(lua_State* lua, Any condition, const std::optional<std::string>& timing) {
    LuaTask& task = LuaTask::calling(lua);
    task.wait_for(wait_until(
        [&owner = task.owner(), kept = keep_function(condition)] { return ask(owner, *kept, nullptr); },
        timing_named(timing)));
}

void wait_for_event(lua_State* lua, std::string name, Any filter) {
    LuaTask& task = LuaTask::calling(lua);
    const auto heard = std::make_shared<std::optional<LuaRef>>();
    const auto accept = [&owner = task.owner(), main = Machine::of(lua).lua(), heard,
                         kept = filter.is_nil() ? nullptr : keep_function(filter)](const AnyEvent& event) {
        const StackScope scope{main};
        push_event(main, event);
        const LuaRef values{main, -1};
        if (!kept || ask(owner, *kept, &values)) {
            heard->emplace(main, -1);
        }
        return heard->has_value();
    };
    task.wait_for(Wait{Wait::Event{.name = std::move(name), .accept = accept}}, [heard](lua_State* thread) {
        heard->value().push(thread);
        return 1;
    });
}

/// Reads the arguments of wait_all or wait_any, which may also be one list.
std::vector<Wait> parts_at(lua_State* lua, ScriptInstance& owner) {
    const bool is_list = lua_gettop(lua) == 1 && lua_istable(lua, 1);
    const int count = is_list ? static_cast<int>(lua_rawlen(lua, 1)) : lua_gettop(lua);
    std::vector<Wait> parts;
    for (int number = 1; number <= count; ++number) {
        const StackScope scope{lua};
        is_list ? static_cast<void>(lua_rawgeti(lua, 1, number)) : lua_pushvalue(lua, number);
        parts.push_back(work_at(read_as<Any>(lua, -1), owner, lua_gettop(lua)));
    }
    return parts;
}

void wait_for_all(lua_State* lua) {
    LuaTask& task = LuaTask::calling(lua);
    task.wait_for(wait_all(parts_at(lua, task.owner())));
}

void wait_for_any(lua_State* lua) {
    LuaTask& task = LuaTask::calling(lua);
    WaitWithResult<std::size_t> any = wait_any(parts_at(lua, task.owner()));
    task.wait_for(Wait{std::move(any.goal)}, [first = any.result](lua_State* thread) {
        push(thread, first->value() + 1);
        return 1;
    });
}

/// `Choose` calls LuaTask::wait_for(). Yielding jumps out of this function, so it is done after `Choose` has
/// returned.
template <auto Choose>
void bind_wait(lua_State* lua, const char* name) {
    const auto choose_and_yield = [](lua_State* thread) {
        host_function<&detail::bound<Choose>>(thread);
        return LuaTask::yield(thread);
    };
    lua_pushcfunction(lua, choose_and_yield);
    lua_setfield(lua, -2, name);
}

}  // namespace

void open_waits(lua_State* lua) {
    bind<start_work>(lua, "start");
    bind<+[](Any self, std::optional<std::int64_t> id) {
        return owner_at(self).plugin().is_running(static_cast<Subscription>(id.value_or(0)));
    }>(lua, "is_running");

    bind_wait<wait_for_time>(lua, "wait");
    bind_wait<wait_for_condition>(lua, "wait_until");
    bind_wait<wait_for_event>(lua, "wait_for");
    bind_wait<wait_for_all>(lua, "wait_all");
    bind_wait<wait_for_any>(lua, "wait_any");
    bind_wait<+[](lua_State* thread, std::optional<int> count, const std::optional<std::string>& timing) {
        LuaTask::calling(thread).wait_for(wait_frames(count.value_or(1), timing_named(timing)));
    }>(lua, "wait_frames");
    bind_wait<+[](lua_State* thread) { LuaTask::calling(thread).wait_for(wait_fixed_step()); }>(
        lua, "wait_fixed_step");
    bind_wait<+[](lua_State* thread) { LuaTask::calling(thread).wait_for(wait_for_level()); }>(
        lua, "wait_for_level");
    bind_wait<+[](lua_State* thread, Entity entity) {
        LuaTask::calling(thread).wait_for(wait_for_clip(entity));
    }>(lua, "wait_for_clip");
    bind_wait<+[](lua_State* thread, std::int64_t id) {
        LuaTask::calling(thread).wait_for(static_cast<Subscription>(id));
    }>(lua, "wait_for_task");
}

}  // namespace tenon::lua
