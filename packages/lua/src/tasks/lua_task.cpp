#include "tasks/lua_task.hpp"

namespace tenon::lua {

tenon::detail::TaskLocation LuaTask::innermost_line(lua_State* lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &frame); frame.source[0] == '@') {
            return {frame.source + 1, frame.currentline};
        }
    }
    return {};
}

LuaTask::LuaTask(ScriptInstance& owner, const Any& function, int last_argument)
    : owner_(&owner), thread_(lua_newthread(function.lua)), kept_thread_(function.lua, -1) {
    lua_State* const lua = function.lua;
    lua_pop(lua, 1);
    const int arguments = last_argument - function.index;
    if (lua_checkstack(thread_, arguments + 1) == 0) {
        refuse("the task has too many arguments");
    }
    for (int index = function.index; index <= last_argument; ++index) {
        lua_pushvalue(lua, index);
        lua_xmove(lua, thread_, 1);
    }
    location_ = innermost_line(lua);
    results_ = [arguments](lua_State* /*thread*/) { return arguments; };
}

LuaTask& LuaTask::calling(lua_State* lua) {
    LuaTask* const task = Machine::of(lua).running_task;
    if (task == nullptr || task->thread_ != lua) {
        refuse("only a task can wait; put this code in tenon.start(self, function() ... end)");
    }
    if (lua_isyieldable(lua) == 0) {
        refuse("a task cannot wait inside a function that the engine or a library calls back");
    }
    return *task;
}

void LuaTask::wait_for(Wait wait, Results results) {
    wait_ = std::move(wait);
    results_ = std::move(results);
}

int LuaTask::yield(lua_State* lua) {
    lua_settop(lua, 0);
    return lua_yieldk(lua, 0, 0, &continue_after_wait);
}

int LuaTask::continue_after_wait(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
    const LuaTask* const task = Machine::of(lua).running_task;
    if (task == nullptr || task->thread_ != lua) {
        lua_pushliteral(lua, "only the engine can resume a task");
        return lua_error(lua);
    }
    return lua_gettop(lua);
}

std::optional<Wait> LuaTask::resume(const Plugin& /*owner*/) {
    Machine& machine = kept_thread_.machine();
    make_stack_room(thread_);
    const int arguments = results_ ? std::exchange(results_, {})(thread_) : 0;
    LuaTask* const outer = std::exchange(machine.running_task, this);
    const auto restore = [outer](Machine* running) { running->running_task = outer; };
    const std::unique_ptr<Machine, decltype(restore)> scope{&machine, restore};
    if (!machine.resume(thread_, outer != nullptr ? outer->thread_ : machine.lua(), arguments, owner_)) {
        return std::nullopt;
    }
    location_ = innermost_line(thread_);
    sources_ = machine.shared_sources();
    // A plain coroutine.yield() waits for the next frame.
    return wait_ ? std::exchange(wait_, std::nullopt) : wait_frames(1);
}

void LuaTask::close() {
    if (lua_status(thread_) == LUA_YIELD) {
        kept_thread_.machine().close(thread_, owner_);
    }
}

bool LuaTask::is_outdated(const std::function<bool(const void*)>& /*is_replaced*/) const {
    const Sources& current = kept_thread_.machine().sources();
    lua_Debug frame;
    for (int level = 0; sources_ && sources_.get() != &current && lua_getstack(thread_, level, &frame) != 0;
         ++level) {
        lua_getinfo(thread_, "S", &frame);
        if (frame.source[0] == '@' &&
            sources_->revision_of(frame.source + 1) != current.revision_of(frame.source + 1)) {
            return true;
        }
    }
    return false;
}

}  // namespace tenon::lua
