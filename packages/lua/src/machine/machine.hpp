// A sandboxed Lua state, with restricted libraries, a memory limit and a time limit for each call.
//
// Lua reports errors with longjmp, which runs no destructors. So our functions throw exceptions instead,
// through host_function(), and use only the Lua API calls that cannot raise an error. An allocation is
// refused only while Lua code is running.
#pragma once

#include "machine/collector.hpp"
#include "machine/heap.hpp"
#include "machine/sources.hpp"

#include <lua.hpp>

#include <chrono>
#include <functional>
#include <memory>
#include <unordered_map>

namespace tenon::lua {

class LuaRef;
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

    [[nodiscard]] static Machine& of(lua_State* lua) {
        return **static_cast<Machine**>(lua_getextraspace(lua));
    }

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

    /// A faster call() for a callback that takes a time. Calls `type[name](self, seconds)`, if that is a
    /// function. `name` must be a string literal.
    void call_update(const LuaRef& type, const char* name, const LuaRef& self, float seconds,
                     ScriptInstance* caller);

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

    /// The creation index of a table, function or coroutine is the same in a replay, unlike its address.
    [[nodiscard]] const Heap& heap() const { return heap_; }

    /// Calls `then` once all that is garbage now has been freed. For a large heap, that is in a later frame.
    void after_collection(Collector::Continuation then) {
        collector_.collect(lua_, heap_.bytes(), std::move(then));
    }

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

    /// A reference to the metatable of each userdata type, which is faster to push than one by name.
    std::array<int, 16> metatables{};

    /// The script instances, by the address of their `self` table.
    std::unordered_map<const void*, ScriptInstance*> components;

    /// Calls `Body`, and turns any exception into a Lua error.
    template <int (*Body)(lua_State*)>
    static int run_host(lua_State* lua) {
        Machine& self = of(lua);
        const bool was_in_host = std::exchange(self.in_host_, true);
        int results = -1;
        try {
            results = Body(lua);
        } catch (const std::exception& error) {
            push_error(lua, error);
        }
        self.in_host_ = was_in_host;
        return results < 0 ? lua_error(lua) : results;
    }

private:
    struct Budget {
        std::int64_t instructions = 0;

        /// When the limits were first checked. Most calls are too short for that, and never read the clock.
        std::optional<std::chrono::steady_clock::time_point> start;
    };

    /// Switches to new sources. Unloads the modules that have changed or that depend on a changed module, so
    /// that they run again.
    void switch_sources(std::shared_ptr<const Sources> sources);

    /// Calls `enter`, which runs Lua code on `lua` and returns its status, with a new budget.
    template <class Enter>
    int run_with_budget(lua_State* lua, ScriptInstance* caller, Enter enter);

    /// Lets the collector work, if this is the first call of a frame.
    void collect_once_a_frame(lua_State* lua);

    /// Throws the error of a call to the function that is on top of the stack, and pops that function.
    [[noreturn]] void throw_error_of_call(lua_State* lua, int status);

    /// Throws the error that is on top of the coroutine's stack.
    [[noreturn]] void throw_error_of(lua_State* thread, int status) const;

    static void push_error(lua_State* lua, const std::exception& error);
    static void* allocate(void* machine, void* block, std::size_t old_size, std::size_t size);
    static void count_instructions(lua_State* lua, lua_Debug* event);
    static int note_failure(lua_State* lua);

    std::shared_ptr<const Sources> sources_;
    World* world_;
    Authoring* tools_;
    Heap heap_;
    Collector collector_;
    std::uint64_t collected_frame_ = 0;
    bool in_host_ = true;
    Budget budget_;
    ScriptInstance* caller_ = nullptr;
    std::vector<std::pair<const char*, int>> update_names_;  // With a reference to each as a Lua string.
    std::vector<std::string> loading_;
    std::optional<ScriptError> failure_;
    lua_State* lua_;
};

template <int (*Body)(lua_State*)>
int host_function(lua_State* lua) {
    return Machine::run_host<Body>(lua);
}

/// Throws if the Lua stack cannot grow.
void make_stack_room(lua_State* lua);

/// Makes room on the Lua stack, and restores the stack's top at the end of the scope.
class StackScope {
public:
    explicit StackScope(lua_State* lua) : lua_(lua), top_(lua_gettop(lua)) { make_stack_room(lua); }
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

}  // namespace tenon::lua
