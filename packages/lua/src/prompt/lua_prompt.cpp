// The Console's Lua prompt. It runs in the same machine as the world's components, with globals of its own.
#include "api/components.hpp"
#include "prompt/chunks.hpp"
#include "prompt/completion.hpp"
#include "prompt/value_text.hpp"
#include "prompt/value_transfer.hpp"
#include "tools/language_support.hpp"

namespace tenon::lua {
namespace {

/// Makes the table at `to` hold exactly what the table at `from` holds.
void assign_table(lua_State* lua, int to, int from) {
    for (lua_pushnil(lua); lua_next(lua, to) != 0;) {
        lua_copy(lua, -2, -1);
        lua_pushnil(lua);
        lua_rawset(lua, to);
    }
    for (lua_pushnil(lua); lua_next(lua, from) != 0;) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, to);
    }
}

std::unique_ptr<LuaRef> new_table(lua_State* lua) {
    const StackScope scope{lua};
    lua_newtable(lua);
    return std::make_unique<LuaRef>(lua, -1);
}

/// Tells the machine that a line is running, for as long as this object exists.
class RunningLine {
public:
    RunningLine(Machine& machine, const PromptContext& context) : machine_(&machine) {
        machine.prompt_line = {.print = context.print};
    }
    RunningLine(const RunningLine&) = delete;
    RunningLine& operator=(const RunningLine&) = delete;
    ~RunningLine() { machine_->prompt_line.reset(); }

private:
    Machine* machine_;
};

class LuaPrompt final : public ScriptPrompt {
public:
    LuaPrompt(World& world, std::span<const ScriptFile> files)
        : world_(&world), machine_(Machine::shared(std::make_shared<const Sources>(files), world)) {
        const StackScope scope{lua_};
        const int variables = pushed(*variables_);
        lua_newtable(lua_);
        lua_pushglobaltable(lua_);
        lua_setfield(lua_, -2, "__index");
        lua_setmetatable(lua_, variables);
    }

    PromptResult run(std::string_view code, const PromptContext& context) override {
        const StackScope scope{lua_};
        const int variables = pushed(*variables_);
        assign_table(lua_, pushed(*before_line_), variables);
        show_selection(variables, context.selection);
        const RunningLine running{*machine_, context};
        const int count = run_chunk(lua_, code, variables);
        return {.value = value_rows(lua_, lua_gettop(lua_) - count + 1),
                .selection = changed_selection(variables, context.selection)};
    }

    void restore_variables() override {
        const StackScope scope{lua_};
        const int variables = pushed(*variables_);
        assign_table(lua_, variables, pushed(*before_line_));
    }

    PromptCompletions complete(std::string_view before_cursor, const PromptContext& context) override {
        const StackScope scope{lua_};
        const int variables = pushed(*variables_);
        show_selection(variables, context.selection);
        return complete_code(lua_, variables, before_cursor, context);
    }

    void use_scripts(std::span<const ScriptFile> files) override {
        machine_ = Machine::shared(std::make_shared<const Sources>(files), *world_);
    }

    void take_variables(ScriptPrompt& previous) override {
        const auto& other = dynamic_cast<const LuaPrompt&>(previous);
        lua_State* const from = other.lua_;
        const StackScope our_scope{lua_};
        const StackScope their_scope{from};
        const int ours = pushed(*variables_);
        const int theirs = other.pushed(*other.variables_);
        const int arrived = other.pushed(*other.on_arrival_);
        // The second table also has the names of the variables that were set to nil there.
        for (const int names : {theirs, arrived}) {
            for (lua_pushnil(from); lua_next(from, names) != 0; lua_settop(from, arrived + 1)) {
                if (lua_type(from, -2) != LUA_TSTRING) {
                    continue;
                }
                const auto name = read_as<std::string_view>(from, -2);
                push_field(from, arrived, name);
                push_field(from, theirs, name);
                take_variable(ours, name, from);
            }
        }
        assign_table(lua_, pushed(*on_arrival_), ours);
    }

private:
    /// Pushes the table, and returns its index.
    [[nodiscard]] int pushed(const LuaRef& table) const {
        table.push(lua_);
        return lua_gettop(lua_);
    }

    /// The variable's value is on top of `from`, above the value that it had on arrival there. If a new value
    /// cannot be copied, the variable becomes nil, so that it does not silently go back to an older value.
    void take_variable(int variables, std::string_view name, lua_State* from) {
        const StackScope scope{lua_};
        push(lua_, name);
        if (push_transferred(from, -1, lua_)) {
            lua_rawset(lua_, variables);
        } else if (lua_rawequal(from, -1, -2) == 0) {
            lua_pushnil(lua_);
            lua_rawset(lua_, variables);
        }
    }

    void show_selection(int variables, const std::vector<Entity>& selection) {
        push(lua_, "selection");
        push(lua_, selection);
        lua_rawset(lua_, variables);
        push(lua_, "selected");
        push(lua_, selection.empty() ? Entity{} : selection.back());
        lua_rawset(lua_, variables);
    }

    /// Reads a variable that holds an entity, a list of them, or nil.
    [[nodiscard]] std::vector<Entity> entities_in(int variables, const char* name) const {
        const StackScope scope{lua_};
        if (push_field(lua_, variables, name) == LUA_TNIL) {
            return {};
        }
        try {
            return lua_istable(lua_, -1) && !component_at(lua_, -1) ? read_as<std::vector<Entity>>(lua_, -1)
                                                                    : std::vector{read_as<Entity>(lua_, -1)};
        } catch (const Mismatch& mismatch) {
            throw ScriptError{std::format("a value for '{}' {}", name, mismatch.what()), "", 0};
        }
    }

    [[nodiscard]] std::optional<std::vector<Entity>> changed_selection(int variables,
                                                                       const std::vector<Entity>& old) const {
        if (std::vector<Entity> all = entities_in(variables, "selection"); all != old) {
            return all;
        }
        std::vector<Entity> last = entities_in(variables, "selected");
        if (std::ranges::equal(last, std::span{old}.last(old.empty() ? 0 : 1))) {
            return std::nullopt;
        }
        return last;
    }

    World* world_;
    std::shared_ptr<Machine> machine_;
    lua_State* lua_ = machine_->lua();
    std::unique_ptr<LuaRef> variables_ = new_table(lua_);
    std::unique_ptr<LuaRef> before_line_ = new_table(lua_);  // The variables before the last line.
    std::unique_ptr<LuaRef> on_arrival_ = new_table(lua_);   // The variables after take_variables().
};

}  // namespace

const ScriptPromptSupport prompt_support{
    .language = "Lua",
    .open = [](World& world, std::span<const ScriptFile> files) -> std::unique_ptr<ScriptPrompt> {
        return std::make_unique<LuaPrompt>(world, files);
    },
    .is_unfinished = &is_unfinished_chunk};

}  // namespace tenon::lua
