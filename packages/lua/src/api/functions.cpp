#include "api/functions.hpp"

#include "machine/libraries.hpp"
#include "values/attribute_values.hpp"

#include <algorithm>

namespace tenon::lua {
namespace {

/// Passes arguments and results on the Lua stack. It must throw only CallError, because any other exception
/// would disable the function's plugin.
class StackCall final : public FunctionCall {
public:
    StackCall(lua_State* lua, const FunctionType& function, int first_argument)
        : lua_(lua), function_(&function), first_(first_argument), top_(lua_gettop(lua)) {}

    bool read_argument(std::size_t index, const ValueType& type, void* value) override {
        const FunctionParameter& parameter = function_->parameters[index];
        const int place = first_ + static_cast<int>(index);
        const bool is_nil = place > top_ || lua_isnil(lua_, place);
        if (is_nil && parameter.is_omittable()) {
            return false;
        }
        if (place > top_) {
            throw CallError{std::format("argument {} is missing", index + 1)};
        }
        try {
            if (parameter.needs_entity) {
                *static_cast<EntityRef*>(value) = read_as<Entity>(lua_, place);
            } else {
                read_argument_value(lua_, place, type, value);
            }
        } catch (const Mismatch& mismatch) {
            throw CallError{std::format("argument {} {}", index + 1, mismatch.what())};
        } catch (const std::runtime_error& error) {
            throw CallError{std::format("in argument {}, {}", index + 1, error.what())};
        }
        return true;
    }

    void take_result(const ValueType& type, void* value) override {
        try {
            push_value(lua_, type, value);
        } catch (const std::runtime_error& error) {
            throw CallError{error.what()};
        }
        has_result = true;
    }

    bool has_result = false;

private:
    lua_State* lua_;
    const FunctionType* function_;
    int first_;
    int top_;
};

SystemPlugin& required_system(const World& world, std::string_view name) {
    SystemPlugin* system = Reflection::find_system(world, name);
    if (system == nullptr) {
        refuse("there is no system '{}'{}", name,
               Reflection::suggestion(name, Reflection::system_names(world)));
    }
    return *system;
}

/// Calls a built-in system's function. The upvalues are the system's name and the function's index.
int call_built_in(lua_State* lua) {
    SystemPlugin& system =
        required_system(Machine::of(lua).world(), read_as<std::string_view>(lua, lua_upvalueindex(1)));
    const auto number = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(2)));
    return call_function(lua, system, Reflection::functions_of(system)[number], 1);
}

}  // namespace

const FunctionType* find_function(const Plugin& plugin, std::string_view name) {
    const std::span<const FunctionType> functions = Reflection::functions_of(plugin);
    const auto found = std::ranges::find(functions, name, &FunctionType::name);
    return found != functions.end() ? &*found : nullptr;
}

bool with_stack_arguments(lua_State* lua, const Plugin& plugin, const FunctionType& function,
                          int first_argument, const std::function<void(FunctionCall&)>& use) {
    int count = lua_gettop(lua) - first_argument + 1;
    while (count > 0 && lua_isnil(lua, first_argument + count - 1)) {
        --count;
    }
    StackCall call{lua, function, first_argument};
    try {
        if (std::cmp_greater(count, function.parameters.size())) {
            throw CallError{std::format("it was given {} argument{}", count, count == 1 ? "" : "s")};
        }
        use(call);
    } catch (const CallError& error) {
        refuse("cannot call {}: {}", Reflection::signature_of(plugin, function), error.what());
    }
    return call.has_result;
}

int call_function(lua_State* lua, Plugin& plugin, const FunctionType& function, int first_argument) {
    const auto run = [&plugin, &function](FunctionCall& call) { Reflection::call(plugin, function, call); };
    if (!with_stack_arguments(lua, plugin, function, first_argument, run) && function.result) {
        lua_pushnil(lua);
    }
    return function.result ? 1 : 0;
}

void open_systems(lua_State* lua) {
    bind<+[](World& world, std::string_view name) -> Plugin* { return &required_system(world, name); }>(
        lua, "service");

    // The functions of a built-in system called tenon.x are also available in the Lua table tenon.x.
    for (const auto& [system, functions] : Reflection::built_in_functions()) {
        const Section section{lua, system.substr(system.find('.') + 1).c_str()};
        for (const auto& [number, name] : std::views::enumerate(functions)) {
            push(lua, system);
            push(lua, number);
            lua_pushcclosure(lua, &host_function<call_built_in>, 2);
            lua_setfield(lua, -2, name.c_str());
        }
    }
}

}  // namespace tenon::lua
