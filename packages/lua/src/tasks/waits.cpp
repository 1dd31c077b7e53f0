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

/// Reads a function to run as a task, a tween, or a task that is running. Returns nothing for any other
/// value.
std::optional<Wait> work_at(const Any& work, ScriptInstance& owner, int last_argument) {
    if (work.type() == LUA_TFUNCTION) {
        return Wait{Wait::Goal{std::make_unique<LuaTask>(owner, work, last_argument)}};
    }
    if (const auto* running = userdata_at<TaskHandle>(work.lua, work.index)) {
        return Wait{Subscription{running->rank}};
    }
    return tween_at(work, &owner);
}

Pushed start_work(Any self, Any work) {
    ScriptInstance& owner = self_argument(self, "start");
    std::optional<Wait> read = work_at(work, owner, lua_gettop(work.lua));
    if (!read) {
        refuse("argument 2 of 'start' {}", Mismatch{work.lua, work.index, "a function or a tween"}.what());
    }
    push_userdata(work.lua, TaskHandle{std::to_underlying(owner.plugin().start(*std::move(read)))});
    return {};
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

void wait_for_time_or_work(lua_State* lua, Any what, const std::optional<std::string>& timing) {
    LuaTask& task = LuaTask::calling(lua);
    if (what.type() == LUA_TNUMBER) {
        task.wait_for(wait(static_cast<float>(lua_tonumber(lua, what.index)), timing_named(timing)));
        return;
    }
    // A function here is more likely a condition than a task.
    std::optional<Wait> work =
        what.type() != LUA_TFUNCTION ? work_at(what, task.owner(), what.index) : std::nullopt;
    if (!work) {
        refuse("argument 1 of 'wait' {}{}",
               Mismatch{lua, what.index, "a number of seconds, a tween or a task"}.what(),
               what.type() == LUA_TFUNCTION ? "; for a condition, use tenon.wait_until" : "");
    }
    task.wait_for(*std::move(work));
}

void wait_for_condition(lua_State* lua, Any condition, const std::optional<std::string>& timing) {
    LuaTask& task = LuaTask::calling(lua);
    if (condition.type() != LUA_TFUNCTION) {
        refuse("argument 1 of 'wait_until' {}; write function() return ... end",
               Mismatch{lua, condition.index, "a function"}.what());
    }
    task.wait_for(wait_until(
        [&owner = task.owner(), kept = keep_function(condition)] { return ask(owner, *kept, nullptr); },
        timing_named(timing)));
}

/// Receives the values of the event that ends a wait.
using HeardEvent = std::shared_ptr<std::optional<LuaRef>>;

Wait event_wait(LuaTask& task, lua_State* lua, std::string name, std::shared_ptr<const LuaRef> filter,
                HeardEvent heard) {
    auto accept = [&owner = task.owner(), main = Machine::of(lua).lua(), heard = std::move(heard),
                   filter = std::move(filter)](const AnyEvent& event) {
        const StackScope scope{main};
        push_event(main, event);
        const LuaRef values{main, -1};
        const bool is_wanted = !filter || ask(owner, *filter, &values);
        if (is_wanted) {
            heard->emplace(main, -1);
        }
        return is_wanted;
    };
    return Wait{Wait::Event{.name = std::move(name), .accept = std::move(accept)}};
}

void wait_for_event(lua_State* lua, std::string name, Any filter) {
    LuaTask& task = LuaTask::calling(lua);
    const auto heard = std::make_shared<std::optional<LuaRef>>();
    task.wait_for(
        event_wait(task, lua, std::move(name), filter.is_nil() ? nullptr : keep_function(filter), heard),
        [heard](lua_State* thread) {
            heard->value().push(thread);
            return 1;
        });
}

/// Reads the arguments of wait_all or wait_any, which may also be one list.
std::vector<Wait> parts_at(lua_State* lua, LuaTask& task, const HeardEvent& heard) {
    const bool is_list = lua_gettop(lua) == 1 && lua_istable(lua, 1);
    const int count = is_list ? static_cast<int>(lua_rawlen(lua, 1)) : lua_gettop(lua);
    std::vector<Wait> parts;
    for (int number = 1; number <= count; ++number) {
        const StackScope scope{lua};
        is_list ? static_cast<void>(lua_rawgeti(lua, 1, number)) : lua_pushvalue(lua, number);
        const Any part = read_as<Any>(lua, -1);
        if (part.type() == LUA_TNUMBER) {
            parts.push_back(wait(static_cast<float>(lua_tonumber(lua, part.index))));
        } else if (part.type() == LUA_TSTRING) {
            parts.push_back(event_wait(task, lua, read_as<std::string>(lua, part.index), nullptr, heard));
        } else if (std::optional<Wait> work = work_at(part, task.owner(), part.index)) {
            parts.push_back(*std::move(work));
        } else {
            refuse("part {} of the wait {}", number,
                   Mismatch{lua, part.index,
                            "a function, a tween, a task, a number of seconds or an event's name"}
                       .what());
        }
    }
    return parts;
}

void wait_for_all(lua_State* lua) {
    LuaTask& task = LuaTask::calling(lua);
    task.wait_for(wait_all(parts_at(lua, task, std::make_shared<std::optional<LuaRef>>())));
}

void wait_for_any(lua_State* lua) {
    LuaTask& task = LuaTask::calling(lua);
    const auto heard = std::make_shared<std::optional<LuaRef>>();
    WaitWithResult<std::size_t> any = wait_any(parts_at(lua, task, heard));
    task.wait_for(Wait{std::move(any.goal)}, [first = any.result, heard](lua_State* thread) {
        push(thread, first->value() + 1);
        if (*heard) {
            (*heard)->push(thread);
        }
        return *heard ? 2 : 1;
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
    bind<+[](Any self, Subscription running) { self_argument(self, "cancel").plugin().cancel(running); }>(
        lua, "cancel");
    bind<+[](Any self, Subscription running) {
        return self_argument(self, "is_running").plugin().is_running(running);
    }>(lua, "is_running");
    push_metatable_for<TaskHandle>(lua);
    bind<+[] { return std::string_view{"a task"}; }>(lua, "__tostring");
    lua_pop(lua, 1);

    bind_wait<wait_for_time_or_work>(lua, "wait");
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
}

}  // namespace tenon::lua
