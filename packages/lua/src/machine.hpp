// A Lua state that is fenced in: by the libraries it has, by its memory and by how long a call may run.
//
// Lua reports errors by longjmp, which runs no destructors. So our functions throw instead, through
// host_function(), and use only those calls of Lua's that raise no error; an allocation is refused only while
// Lua's own code runs.
#pragma once

#include "sources.hpp"

#include <lua.hpp>

#include <chrono>
#include <memory>
#include <unordered_map>

namespace tenon::lua {

class ScriptInstance;

class Machine : public std::enable_shared_from_this<Machine> {
public:
    /// With no world, scripts can only define types. With `tools` there are no limits.
    Machine(std::shared_ptr<const Sources> sources, World* world, Authoring* tools = nullptr);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine();

    /// The one in which that world's components run. It lasts for as long as one of them does, and takes up
    /// `sources` if they are newer than its own.
    [[nodiscard]] static std::shared_ptr<Machine> shared(const std::shared_ptr<const Sources>& sources,
                                                         World& world);

    [[nodiscard]] static Machine& of(lua_State* lua);

    [[nodiscard]] lua_State* lua() const { return lua_; }
    [[nodiscard]] const Sources& sources() const { return *sources_; }
    [[nodiscard]] Authoring* tools() const { return tools_; }

    /// Throws while a file's top level runs, which it also does where there is no world.
    [[nodiscard]] World& world() const;

    /// The instance whose callback is running, or null.
    [[nodiscard]] ScriptInstance* caller() const { return caller_; }

    /// As lua_call, with a budget of its own. Throws a ScriptError.
    void call(lua_State* lua, int arguments, int results, ScriptInstance* caller);

    /// Pushes the file as a function, with globals of its own.
    void compile(lua_State* lua, const ScriptFile& file) const;

    /// Runs the file unless it has run, and pushes what it returned.
    void require(lua_State* lua, const ScriptFile& file);

    /// Whether the top level of a file is running, for require().
    [[nodiscard]] bool loading() const { return !loading_.empty(); }

    /// The innermost place in a script, with that message.
    [[nodiscard]] ScriptError locate(lua_State* lua, std::string message) const;

    /// Counts up with each table, function and coroutine that is made. Unlike an address, it is the same in a
    /// replay.
    [[nodiscard]] static std::uint64_t birth_of(const void* allocation);

    /// Set while the arguments of a function are read. Unlike attributes they are never saved, so math.huge
    /// will do.
    bool accepts_infinity = false;

    /// By the address of their `self`.
    std::unordered_map<const void*, ScriptInstance*> components;

    /// Calls `body`, and turns what it throws into Lua's error.
    static int run_host(lua_State* lua, int (*body)(lua_State*));

private:
    struct Budget {
        std::int64_t instructions = 0;
        std::chrono::steady_clock::time_point deadline;
    };

    /// Forgets the modules that have changed or that depend on one that has, so that they run again.
    void take_up(std::shared_ptr<const Sources> sources);

    static void* allocate(void* machine, void* block, std::size_t old_size, std::size_t size);
    static void count_instructions(lua_State* lua, lua_Debug* event);
    static int note_failure(lua_State* lua);

    std::shared_ptr<const Sources> sources_;
    World* world_;
    Authoring* tools_;
    std::size_t bytes_ = 0;
    std::uint64_t births_ = 0;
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

/// Makes room on the stack, and puts that back as it was.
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

/// Keeps a value of Lua's, and its machine, alive.
class Kept {
public:
    Kept(lua_State* lua, int index);
    Kept(const Kept&) = delete;
    Kept& operator=(const Kept&) = delete;
    ~Kept() { luaL_unref(machine_->lua(), LUA_REGISTRYINDEX, reference_); }

    [[nodiscard]] Machine& machine() const { return *machine_; }
    void push(lua_State* lua) const { lua_rawgeti(lua, LUA_REGISTRYINDEX, reference_); }

private:
    std::shared_ptr<Machine> machine_;
    int reference_;
};

/// Throws if there is none to be had.
void make_stack_room(lua_State* lua);

}  // namespace tenon::lua
