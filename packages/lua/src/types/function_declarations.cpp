#include "types/function_declarations.hpp"

#include "types/attribute_declarations.hpp"
#include "types/script_instance.hpp"
#include "values/attribute_values.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon::lua {
namespace {

FunctionParameter parameter_of(const Declaration& declared) {
    const ValueType& type = *declared.value.type;
    return {.name = declared.name,
            .type = &type,
            .is_optional = declared.may_be_nil,
            .needs_entity = type.kind == ValueKind::entity && !declared.may_be_nil,
            .make_example =
                [value = declared.value] {
                    const auto copy = std::make_shared<AttributeValue>(value);
                    return std::shared_ptr<void>{copy, copy->get()};
                },
            .hints = declared.hints};
}

/// Calls the script's method with the arguments of a FunctionCall.
struct DeclaredFunction {
    std::string name;
    std::vector<Declaration> parameters;
    std::optional<Declaration> result;

    void operator()(Plugin& plugin, FunctionCall& call) const {
        // The caller may be using the same Lua stack, so `call` is used only while that stack is unchanged.
        std::vector<std::optional<AttributeValue>> arguments;
        arguments.reserve(parameters.size());
        for (const Declaration& parameter : parameters) {
            AttributeValue value = parameter.value;
            const bool is_given = call.read_argument(arguments.size(), *value.type, value.get());
            arguments.push_back(is_given || !parameter.may_be_nil ? std::optional{std::move(value)}
                                                                  : std::nullopt);
        }
        const auto push_arguments = [&](lua_State* lua) {
            for (std::optional<AttributeValue>& argument : arguments) {
                make_stack_room(lua);
                argument ? push_value(lua, *argument->type, argument->get()) : lua_pushnil(lua);
            }
            return static_cast<int>(arguments.size());
        };
        auto& script = dynamic_cast<ScriptInstance&>(plugin);
        std::optional<AttributeValue> returned;
        script.call(name, push_arguments,
                    [&](lua_State* lua) { returned = read_result(lua, script.definition()); });
        if (returned) {
            call.take_result(*returned->type, returned->get());
        }
    }

    [[nodiscard]] std::optional<AttributeValue> read_result(lua_State* lua, const Definition& owner) const {
        if (!result || (result->may_be_nil && lua_isnil(lua, -1))) {
            return std::nullopt;
        }
        AttributeValue value = result->value;
        try {
            read_argument_value(lua, -1, *value.type, value.get());
        } catch (const std::runtime_error& error) {
            throw ScriptError{
                std::format("the result of '{}' does not fit its declaration: {}", name, error.what()),
                owner.file, owner.line};
        }
        return value;
    }
};

/// `entry` is a table such as { "open_to", parameters = { { "degrees", 90 } }, result = "number" }.
void read_signature(const Any& entry, FunctionType& function, DeclaredFunction& declared) {
    const Options options{entry, {"parameters", "result", "tooltip", "formerly"}};
    options.take("tooltip", function.tooltip);
    options.take("formerly", function.former_names);
    for_each_listed(entry, "parameters", R"({ { "degrees", 90 }, { "by", type = "entity" } })",
                    [&](const Any& each) {
                        Declaration parameter = read_declaration(each, DeclarationUse::parameter);
                        if (!is_identifier(parameter.name) ||
                            std::ranges::contains(declared.parameters, parameter.name, &Declaration::name)) {
                            refuse("a parameter cannot be called '{}': the name is taken, or is not one word",
                                   parameter.name);
                        }
                        function.parameters.push_back(
                            parameter_of(declared.parameters.emplace_back(std::move(parameter))));
                    });
    const StackScope scope{entry.lua};
    if (push_field(entry.lua, entry.index, "result") != LUA_TNIL) {
        declared.result = read_result_declaration(read_as<Any>(entry.lua, -1));
        declared.result->name.clear();
        function.result = parameter_of(*declared.result);
    }
}

FunctionType declare_function(const Any& entry) {
    lua_State* const lua = entry.lua;
    const StackScope scope{lua};
    const bool has_options = entry.type() == LUA_TTABLE;
    has_options ? static_cast<void>(lua_rawgeti(lua, entry.index, 1)) : push(lua, entry);
    if (lua_type(lua, -1) != LUA_TSTRING) {
        refuse(
            R"(each function should be its name, or a table such as {{ "open_to", parameters = {{ {{ "degrees", 90 }} }} }})");
    }
    FunctionType function{.name = read_as<std::string>(lua, -1)};
    DeclaredFunction declared{.name = function.name};
    try {
        if (has_options) {
            read_signature(entry, function, declared);
        }
    } catch (const std::runtime_error& error) {
        refuse("in the function '{}', {}", function.name, error.what());
    }
    function.run = std::move(declared);
    return function;
}

}  // namespace

void add_functions(Definition& definition, const Any& description) {
    for_each_listed(description, "functions",
                    R"({ "reset", { "open_to", parameters = { { "degrees", 90 } } } })",
                    [&](const Any& entry) { definition.hints.functions.push_back(declare_function(entry)); });
}

}  // namespace tenon::lua
