#include "world/types/function_schemas.hpp"

#include "world/types/schema_builder.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

FunctionSchema describe_function(std::string_view owner, const FunctionType& function, Schema& schema) {
    const auto schema_of = [&schema](const FunctionParameter& parameter) {
        return &add_to_schema(*parameter.type, parameter.make_example().get(), schema);
    };
    const auto spelled = [](const FunctionParameter& parameter, const ValueSchema& type) {
        return concat(parameter.name, parameter.name.empty() ? "" : ": ",
                      parameter.is_optional ? "optional " : "", type_text(type));
    };
    FunctionSchema described;
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (const FunctionParameter& parameter : function.parameters) {
        parameters.push_back(spelled(parameter, *described.parameters.emplace_back(schema_of(parameter))));
    }
    described.signature = concat(owner, '.', function.name, '(', join_text(parameters, ", "), ')');
    if (function.result) {
        described.result = schema_of(*function.result);
        described.signature += " -> " + spelled(*function.result, *described.result);
    }
    return described;
}

}  // namespace

void adopt_functions(RegisteredType& type, const TypeSchema& owner, TypeHints& hints, Schema& schema) {
    // Scripts find a built-in system's functions in a separate table, so a setting cannot hide them.
    const bool has_own_table = type.is_system && owner.name.starts_with("tenon.");
    for (FunctionType& function : hints.functions) {
        const std::string& name = function.name;
        if (name.empty() || (!has_own_table && owner.value->attribute(name) != nullptr) ||
            std::ranges::contains(owner.actions, name, &ActionSchema::name) ||
            std::ranges::contains(type.functions, name, &FunctionType::name)) {
            throw std::logic_error{
                concat(owner.name, " cannot have the function ", quote(name),
                       ": it needs a name that no attribute, action or other function has")};
        }
        type.function_schemas.push_back(describe_function(owner.name, function, schema));
        type.functions.push_back(std::move(function));
    }
}

bool FunctionParameter::is_omittable() const {
    return is_optional || type->kind == ValueKind::structure;
}

}  // namespace tenon
