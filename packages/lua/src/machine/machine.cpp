#include "machine/machine.hpp"

#include "machine/hot_reload.hpp"
#include "machine/libraries.hpp"
#include "machine/missing_names.hpp"
#include "saving/top_level.hpp"

#include <tenon/profiling.hpp>

#include <algorithm>
#include <charconv>
#include <map>

namespace tenon::lua {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t max_memory_bytes = std::size_t{256} << 20U;
constexpr std::int64_t max_instructions = 50'000'000;
constexpr int instructions_between_checks = 1000;

/// Catches a loop that spends its time in engine calls. The instruction limit is preferred, because it is
/// deterministic in a replay.
constexpr std::chrono::seconds longest_call{5};

constexpr const char* out_of_memory = "the scripts have used up their 256 MiB of memory";
constexpr const char* modules_key = "tenon.modules";

/// Removes every prefix such as "scripts/door.lua:12: " from a message, and stores the last one in `file` and
/// `line`.
void strip_location(const Sources& sources, std::string& message, std::string& file, int& line) {
    for (const ScriptFile& each : sources.files()) {
        constexpr std::size_t kept = LUA_IDSIZE - 4;  // Lua cuts the front off a long name.
        const std::string name =
            each.path.size() < LUA_IDSIZE ? each.path : "..." + each.path.substr(each.path.size() - kept);
        if (!message.starts_with(name + ':')) {
            continue;
        }
        int number = 0;
        const char* const end =
            std::from_chars(&message[name.size() + 1], std::to_address(message.end()), number).ptr;
        if (std::string_view{end}.starts_with(": ")) {
            message = std::string{end + 2};
            file = each.path;
            line = number;
            strip_location(sources, message, file, line);
            return;
        }
    }
}

}  // namespace

Machine::Machine(std::shared_ptr<const Sources> sources, World* world, Authoring* tools)
    : sources_(std::move(sources)), world_(world), tools_(tools), collector_(max_memory_bytes),
      lua_(lua_newstate(&allocate, this)) {
    if (lua_ == nullptr) {
        throw std::bad_alloc{};
    }
    *static_cast<Machine**>(lua_getextraspace(lua_)) = this;  // Each coroutine gets a copy.
    if (tools_ == nullptr) {
        collector_.attach(lua_);
    }
    open_libraries(lua_);
}

Machine::~Machine() {
    lua_close(lua_);
}

std::shared_ptr<Machine> Machine::shared(const std::shared_ptr<const Sources>& sources, World& world) {
    thread_local std::map<std::uint64_t, std::weak_ptr<Machine>> machines;
    const std::uint64_t key = Reflection::serial_of(world);
    std::shared_ptr<Machine> machine = machines[key].lock();
    if (!machine) {
        std::erase_if(machines, [](const auto& entry) { return entry.second.expired(); });
        machines[key] = machine = std::make_shared<Machine>(sources, &world);
    } else if (sources->is_newer_than(machine->sources())) {
        machine->switch_sources(sources);
    }
    return machine;
}

void Machine::switch_sources(std::shared_ptr<const Sources> sources) {
    const StackScope scope{lua_};
    luaL_getsubtable(lua_, LUA_REGISTRYINDEX, modules_key);
    for (const ScriptFile& file : sources_->files()) {
        if (sources->revision_of(file.path) != sources_->revision_of(file.path)) {
            lua_pushnil(lua_);
            lua_setfield(lua_, -2, file.path.c_str());
        }
    }
    sources_ = std::move(sources);
    begin_upgrades(lua_);
}

World& Machine::world() const {
    if (world_ == nullptr || (loading() && tools_ == nullptr)) {
        throw std::runtime_error{"the world is not available in a file's top-level code; move this into a "
                                 "function, such as on_start"};
    }
    return *world_;
}

[[gnu::flatten]] void* Machine::allocate(void* machine, void* block, std::size_t old_size, std::size_t size) {
    auto& self = *static_cast<Machine*>(machine);
    const std::size_t growth = size - std::min(block != nullptr ? old_size : 0, size);
    const bool is_refused = growth > max_memory_bytes - std::min(self.heap_.bytes(), max_memory_bytes) &&
                            !self.in_host_ && self.tools_ == nullptr;
    return is_refused ? nullptr : self.heap_.resize(block, old_size, size);
}

void Machine::count_instructions(lua_State* lua, lua_Debug* /*event*/) {
    Budget& budget = of(lua).budget_;
    budget.instructions -= instructions_between_checks;
    const Clock::time_point now = Clock::now();
    budget.start = budget.start.value_or(now);
    if ((budget.instructions > 0 && now - *budget.start < longest_call) ||
        (!Reflection::ends_endless_loops() && !of(lua).prompt_line)) {
        return;
    }
    // From now on each instruction fails, so that a pcall cannot keep the loop going.
    budget.instructions = 0;
    lua_sethook(lua, &count_instructions, LUA_MASKCOUNT, 1);
    luaL_where(lua, 0);
    lua_pushliteral(lua, "the script ran too long without returning; check for an infinite loop");
    lua_concat(lua, 2);
    lua_error(lua);
}

void Machine::push_error(lua_State* lua, const std::exception& error) {
    lua_settop(lua, 0);
    if (const auto* located = dynamic_cast<const ScriptError*>(&error)) {
        lua_pushfstring(lua, "%s:%d: %s", located->file.c_str(), located->line, error.what());
    } else {
        luaL_where(lua, 1);
        lua_pushstring(lua, error.what());
        lua_concat(lua, 2);
    }
}

ScriptError Machine::locate(lua_State* lua, std::string message) const {
    std::string file;
    int line = 0;
    strip_location(*sources_, message, file, line);
    message += missing_name_hint(lua, message);
    lua_Debug frame;
    // Finding a level takes linear time, and runaway recursion at the prompt has no level in a file.
    constexpr int most_levels = 1000;
    for (int level = 0; level < most_levels && file.empty() && lua_getstack(lua, level, &frame) != 0;
         ++level) {
        if (lua_getinfo(lua, "Sl", &frame); frame.source[0] == '@') {
            file = frame.source + 1;
            line = frame.currentline;
        }
    }
    return {message, std::move(file), line};
}

int Machine::note_failure(lua_State* lua) {
    Machine& self = of(lua);
    self.failure_ = self.locate(lua, lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1)
                                                                     : "the error value is not a string");
    return 1;
}

void Machine::collect_once_a_frame(lua_State* lua) {
    if (world_ != nullptr && tools_ == nullptr && collected_frame_ != world_->frame()) {
        collected_frame_ = world_->frame();
        collector_.run_slice(lua, heap_.bytes());
        profile_counter("Lua memory, KiB", static_cast<double>(heap_.bytes() >> 10U));
    }
}

template <class Enter>
int Machine::run_with_budget(lua_State* lua, ScriptInstance* caller, Enter enter) {
    // Counting slows every instruction, so a game that has no limits goes without it.
    const auto count_normally = [this, lua] {
        if (tools_ == nullptr && lua_gethookcount(lua) != instructions_between_checks &&
            (Reflection::ends_endless_loops() || prompt_line)) {
            lua_sethook(lua, &count_instructions, LUA_MASKCOUNT, instructions_between_checks);
        }
    };
    const Budget outer = std::exchange(budget_, {.instructions = max_instructions});
    ScriptInstance* const outer_caller = std::exchange(caller_, caller);
    count_normally();
    in_host_ = false;
    const int status = enter();
    in_host_ = true;
    caller_ = outer_caller;
    const Budget inner = std::exchange(budget_, outer);
    if (status > LUA_YIELD) {
        if (budget_.start && inner.start) {
            *budget_.start += Clock::now() - *inner.start;  // Do not count this time against the caller.
        }
        count_normally();
        when_call_returns = {};
    } else if (when_call_returns) {
        std::exchange(when_call_returns, {})();
    }
    return status;
}

void Machine::renew_budget() {
    budget_ = {.instructions = max_instructions};
}

bool Machine::resume(lua_State* thread, lua_State* from, int arguments, ScriptInstance* caller) {
    collect_once_a_frame(from != nullptr ? from : lua_);
    int results = 0;
    const int status =
        run_with_budget(thread, caller, [&] { return lua_resume(thread, from, arguments, &results); });
    if (status > LUA_YIELD) {
        throw_error_of(thread, status);
    }
    lua_pop(thread, results);
    return status == LUA_YIELD;
}

void Machine::close(lua_State* thread, ScriptInstance* caller) {
    if (const int status = run_with_budget(thread, caller, [&] { return lua_closethread(thread, lua_); });
        status != LUA_OK) {
        throw_error_of(thread, status);
    }
}

void Machine::throw_error_of(lua_State* thread, int status) const {
    throw locate(thread, status == LUA_ERRMEM                  ? out_of_memory
                         : lua_type(thread, -1) == LUA_TSTRING ? lua_tostring(thread, -1)
                                                               : "the error value is not a string");
}

void Machine::call(lua_State* lua, int arguments, int results, ScriptInstance* caller) {
    collect_once_a_frame(lua);

    // Below the function go its error handler, and a copy that locates an error which has no line.
    const int function = lua_gettop(lua) - arguments;
    lua_pushvalue(lua, function);
    lua_pushcfunction(lua, &note_failure);
    lua_rotate(lua, function, 2);
    const int status =
        run_with_budget(lua, caller, [&] { return lua_pcall(lua, arguments, results, function + 1); });
    if (status != LUA_OK) {
        lua_settop(lua, function);
        throw_error_of_call(lua, status);
    }
    if (results != 0) {
        lua_rotate(lua, function, -2);
    }
    lua_pop(lua, 2);
}

void Machine::call_update(const LuaRef& type, const char* name, const LuaRef& self, float seconds,
                          ScriptInstance* caller) {
    collect_once_a_frame(lua_);
    const StackScope scope{lua_};
    auto known = std::ranges::find(update_names_, name, &std::pair<const char*, int>::first);
    if (known == update_names_.end()) {
        lua_pushstring(lua_, name);
        known = update_names_.emplace(known, name, luaL_ref(lua_, LUA_REGISTRYINDEX));
    }
    lua_pushcfunction(lua_, &note_failure);
    type.push(lua_);
    lua_rawgeti(lua_, LUA_REGISTRYINDEX, known->second);
    if (lua_rawget(lua_, -2) != LUA_TFUNCTION) {
        return;
    }
    lua_pushvalue(lua_, -1);
    self.push(lua_);
    lua_pushnumber(lua_, seconds);
    constexpr int error_handler = -6;
    if (const int status =
            run_with_budget(lua_, caller, [this] { return lua_pcall(lua_, 2, 0, error_handler); });
        status != LUA_OK) {
        lua_pop(lua_, 1);
        throw_error_of_call(lua_, status);
    }
}

void Machine::throw_error_of_call(lua_State* lua, int status) {
    lua_Debug definition;
    lua_getinfo(lua, ">S", &definition);
    const bool in_a_script = definition.source[0] == '@';
    const std::optional<ScriptError> noted = std::exchange(failure_, {});
    if (status == LUA_ERRRUN && noted && !noted->file.empty()) {
        throw ScriptError{*noted};
    }
    const char* const cause = status == LUA_ERRMEM ? out_of_memory
                              : noted              ? noted->what()
                                                   : "its calls are nested too deeply";
    throw ScriptError{cause, in_a_script ? definition.source + 1 : "", std::max(definition.linedefined, 1)};
}

void Machine::compile(lua_State* lua, const ScriptFile& file) const {
    make_stack_room(lua);
    const std::string_view text = std::string_view{file.text}.substr(
        file.text.starts_with("#!") ? std::min(file.text.find('\n'), file.text.size()) : 0);
    if (luaL_loadbufferx(lua, text.data(), text.size(), ('@' + file.path).c_str(), "t") != LUA_OK) {
        const ScriptError error = locate(lua, lua_tostring(lua, -1));
        lua_pop(lua, 1);
        throw ScriptError{error.what(), file.path, error.file == file.path ? error.line : 1};
    }
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_setupvalue(lua, -2, 1);
}

void Machine::require(lua_State* lua, const ScriptFile& file) {
    make_stack_room(lua);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, modules_key);
    if (lua_getfield(lua, -1, file.path.c_str()) == LUA_TNIL) {
        if (std::ranges::contains(loading_, file.path)) {
            throw std::runtime_error{file.path +
                                     " is required while it is still running; remove the circular require"};
        }
        lua_pop(lua, 1);
        compile(lua, file);
        loading_.push_back(file.path);
        try {
            call(lua, 0, 1, nullptr);
        } catch (...) {
            loading_.pop_back();
            throw;
        }
        loading_.pop_back();
        if (lua_isnil(lua, -1)) {
            lua_pop(lua, 1);
            lua_pushboolean(lua, 1);
        }
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, file.path.c_str());
        if (world_ != nullptr && tools_ == nullptr) {
            note_top_level(lua, file.path);
        }
    }
    lua_remove(lua, -2);
}

void Machine::push_loaded_module(lua_State* lua, const std::string& path) {
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, modules_key);
    lua_getfield(lua, -1, path.c_str());
    lua_remove(lua, -2);
}

void make_stack_room(lua_State* lua) {
    if (lua_checkstack(lua, LUA_MINSTACK) == 0) {
        throw std::runtime_error{"the calls are nested too deeply"};
    }
}

LuaRef::LuaRef(lua_State* lua, int index) : machine_(Machine::of(lua).shared_from_this()) {
    lua_pushvalue(lua, index);
    reference_ = luaL_ref(lua, LUA_REGISTRYINDEX);
}

}  // namespace tenon::lua
