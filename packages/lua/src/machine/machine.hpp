// A sandboxed Lua state, with restricted libraries, a memory limit and a time limit for each call.
//
// Lua reports errors with longjmp, which runs no destructors. So our functions throw exceptions instead,
// through host_function(), and use only the Lua API calls that cannot raise an error. An allocation is
// refused only while Lua code is running.
#pragma once

#include "machine/sources.hpp"

#include <lua.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <unordered_map>

namespace tenon::lua {

class LuaTask;
class ScriptInstance;

class Machine : public std::enable_shared_from_this<Machine> {
public:
    /// Without a world, scripts can only define types. With `tools`, there are no limits.
    Machine(std::shared_ptr<const Sources> sources, World* world, Authoring* tools = nullptr);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// Returns the machine in which the world's components run. It lives as long as any of those components,
    /// and switches to `sources` if they are newer than its own.
    [[nodiscard]] static std::shared_ptr<Machine> shared(const std::shared_ptr<const Sources>& sources,
                                                         World& world);

    [[nodiscard]] static Machine& of(lua_State* lua);

    [[nodiscard]] lua_State* lua() const { return lua_; }
    [[nodiscard]] const Sources& sources() const { return *sources_; }
    [[nodiscard]] const std::shared_ptr<const Sources>& shared_sources() const { return sources_; }
    [[nodiscard]] Authoring* tools() const { return tools_; }

    /// Throws while a file's top-level code runs, because that code also runs when there is no world.
    [[nodiscard]] World& world() const;

    [[nodiscard]] bool has_world() const { return world_ != nullptr; }

    /// The instance whose callback is running, or null.
    [[nodiscard]] ScriptInstance* caller() const { return caller_; }

    /// Like lua_call, but with its own instruction and time budget. Throws a ScriptError on failure.
    void call(lua_State* lua, int arguments, int results, ScriptInstance* caller);

    /// Like lua_resume, but with its own budget. Returns true if the coroutine has yielded, and false if it
    /// has returned. Throws a ScriptError on failure. `from` is the coroutine that is resuming it.
    bool resume(lua_State* thread, lua_State* from, int arguments, ScriptInstance* caller);

    /// Closes the `<close>` variables of a suspended coroutine. Throws a ScriptError on failure.
    void close(lua_State* thread, ScriptInstance* caller);

    /// Gives the running call a full budget again. A test does this after it has let the game run.
    void renew_budget();

    /// Compiles the file and pushes it as a function with its own globals.
    void compile(lua_State* lua, const ScriptFile& file) const;

    /// Runs the file if it has not run yet, and pushes its return value.
    void require(lua_State* lua, const ScriptFile& file);

    /// Pushes the return value of a file that has already run, or nil.
    static void push_loaded_module(lua_State* lua, const std::string& path);

    /// Whether require() is running a file's top-level code.
    [[nodiscard]] bool loading() const { return !loading_.empty(); }

    /// Returns an error with this message, at the innermost script location on the call stack.
    [[nodiscard]] ScriptError locate(lua_State* lua, std::string message) const;

    /// Returns the serial number of a table, function or coroutine, which increases in order of creation.
    /// Unlike an address, it is the same in a replay.
    [[nodiscard]] static std::uint64_t creation_index_of(const void* allocation);

    /// Returns how many objects have been created so far.
    [[nodiscard]] std::uint64_t objects_created() const { return creation_count_; }

    struct PromptLine {
        std::function<void(std::string_view)> print;
        int entities_created = 0;
    };

    /// Set while a line of the Console's prompt runs.
    std::optional<PromptLine> prompt_line;

    /// If set, it is called once, when a call into Lua next returns or yields without an error.
    std::function<void()> when_call_returns;

    /// The innermost task whose code is running, or null.
    LuaTask* running_task = nullptr;

    /// True while a function's arguments are read. See read_argument_value().
    bool reads_argument = false;

    /// The script instances, by the address of their `self` table.
    std::unordered_map<const void*, ScriptInstance*> components;

    /// Calls `body`, and turns any exception into a Lua error.
    static int run_host(lua_State* lua, int (*body)(lua_State*));

private:
    struct Budget {
        std::int64_t instructions = 0;
        std::chrono::steady_clock::time_point deadline;
    };

    /// Switches to new sources. Unloads the modules that have changed or that depend on a changed module, so
    /// that they run again.
    void switch_sources(std::shared_ptr<const Sources> sources);

    /// Calls `enter`, which runs Lua code on `lua` and returns its status, with a new budget.
    template <class Enter>
    int run_with_budget(lua_State* lua, ScriptInstance* caller, Enter enter);

    /// Throws the error that is on top of the coroutine's stack.
    [[noreturn]] void throw_error_of(lua_State* thread, int status) const;

    static void* allocate(void* machine, void* block, std::size_t old_size, std::size_t size);
    static void count_instructions(lua_State* lua, lua_Debug* event);
    static int note_failure(lua_State* lua);

    std::shared_ptr<const Sources> sources_;
    World* world_;
    Authoring* tools_;
    std::size_t bytes_ = 0;
    std::uint64_t creation_count_ = 0;
    bool in_host_ = true;
    Budget budget_;
    ScriptInstance* caller_ = nullptr;
    std::vector<std::string> loading_;
    std::optional<ScriptError> failure_;
    lua_State* lua_;
};

template <int (*Body)(lua_State*)>
int host_function(lua_State* lua) {
    return Machine::run_host(lua, Body);
}

/// Makes room on the Lua stack, and restores the stack's top at the end of the scope.
class StackScope {
public:
    explicit StackScope(lua_State* lua);
    StackScope(const StackScope&) = delete;
    StackScope& operator=(const StackScope&) = delete;
    ~StackScope() { lua_settop(lua_, top_); }

private:
    lua_State* lua_;
    int top_;
};

/// A reference that keeps a Lua value and its machine alive.
class LuaRef {
public:
    LuaRef(lua_State* lua, int index);
    LuaRef(const LuaRef&) = delete;
    LuaRef& operator=(const LuaRef&) = delete;
    ~LuaRef() { luaL_unref(machine_->lua(), LUA_REGISTRYINDEX, reference_); }

    [[nodiscard]] Machine& machine() const { return *machine_; }
    void push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, reference_); }

private:
    std::shared_ptr<Machine> machine_;
    int reference_;
};

/// Throws if the Lua stack cannot grow.
void make_stack_room(lua_State* lua);

}  // namespace tenon::lua
