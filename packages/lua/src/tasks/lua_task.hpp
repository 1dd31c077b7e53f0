// A task whose code is a Lua function. The function runs as a coroutine, which yields each time it waits.
#pragma once

#include "machine/binding.hpp"

#include <tenon/task.hpp>

namespace tenon::lua {

class LuaTask final : public tenon::detail::TaskBody {
public:
    /// Pushes the results of a wait, and returns how many.
    using Results = std::function<int(lua_State*)>;

    /// The values above `function` on the stack, up to `last_argument`, are its arguments.
    LuaTask(ScriptInstance& owner, const Any& function, int last_argument);

    /// Returns the task whose code is calling. Throws if there is none, or if it cannot wait at this point.
    [[nodiscard]] static LuaTask& calling(lua_State* lua);

    /// Returns the line of a script that the coroutine is at.
    [[nodiscard]] static tenon::detail::TaskLocation innermost_line(lua_State* lua);

    [[nodiscard]] ScriptInstance& owner() const { return *owner_; }

    /// Sets what the task waits for when it yields.
    void wait_for(Wait wait, Results results = {});

    /// Suspends the calling task. A C function must return the result of this call.
    static int yield(lua_State* lua);

    std::optional<Wait> resume(const Plugin& owner) override;
    void close() override;
    [[nodiscard]] tenon::detail::TaskLocation location() const override { return location_; }
    [[nodiscard]] bool is_outdated(const std::function<bool(const void*)>& is_replaced) const override;

private:
    static int continue_after_wait(lua_State* lua, int status, lua_KContext context);

    ScriptInstance* owner_;
    lua_State* thread_;
    LuaRef kept_thread_;
    std::optional<Wait> wait_;
    Results results_;
    tenon::detail::TaskLocation location_;
    std::shared_ptr<const Sources> sources_;  // The sources at the time when the task began to wait.
};

}  // namespace tenon::lua
