#include "world/types/call_registration.hpp"

#include <tenon/text.hpp>

#include <ranges>

namespace tenon {
namespace {

constexpr std::array<std::string_view, 3> root_plugin_classes{"Plugin", "ComponentPlugin", "EntityPlugin"};

/// Returns a call that has no parameters yet.
CallSchema call_of(const RegisteredType& type, CallSchema::Kind kind, std::string_view member) {
    const std::string& name = type.schema->name;
    constexpr std::string_view built_in_prefix = "tenon.";
    return {.kind = kind,
            .owner = name,
            .member = std::string{member},
            .is_system = type.is_system,
            .needs_entity = !type.is_system,
            .owner_title = name.starts_with(built_in_prefix)
                               ? spelled_out(name.substr(built_in_prefix.size()))
                               : type.schema->display_name};
}

const ValueSchema& optional_of(const ValueSchema& element, Schema& schema) {
    ValueSchema& optional = schema.add_value();
    optional = {.kind = ValueKind::optional, .element = &element, .initial = Value::null()};
    return optional;
}

CallSchema function_call(const RegisteredType& type, const FunctionType& function,
                         const FunctionSchema& described, Schema& schema) {
    CallSchema call = call_of(type, CallSchema::Kind::function, function.name);
    call.is_query = function.is_const && function.result.has_value();
    call.tooltip = function.tooltip;
    for (std::size_t index = 0; index < function.parameters.size(); ++index) {
        const FunctionParameter& parameter = function.parameters[index];
        const ValueSchema& value = *described.parameters[index];
        if (type.is_system && index == 0 && parameter.needs_entity) {
            call.needs_entity = true;
            continue;
        }
        call.parameters.push_back(
            {.attribute = {.name = parameter.name.empty() ? concat(index + 1) : parameter.name,
                           .type = parameter.is_optional ? &optional_of(value, schema) : &value,
                           .hints = parameter.hints},
             .is_required = !parameter.is_omittable(),
             .needs_reference = parameter.needs_entity});
    }
    return call;
}

CallSchema attribute_call(const RegisteredType& type, const AttributeSchema& attribute) {
    CallSchema call = call_of(type, CallSchema::Kind::attribute, attribute.name);
    const AttributeHints& hints = attribute.hints;
    call.tooltip = hints.tooltip;
    call.parameters.push_back({.attribute = {.name = std::string{call_value_key},
                                             .type = attribute.type,
                                             .hints = {.minimum = hints.minimum,
                                                       .maximum = hints.maximum,
                                                       .step = hints.step,
                                                       .multiline = hints.multiline}}});
    return call;
}

}  // namespace

void add_calls_of(const RegisteredType& type, CallCatalog& calls, Schema& schema) {
    const TypeSchema& owner = *type.schema;
    const auto add_for_base_classes = [&](std::string_view member) {
        for (const std::string& base : owner.base_names) {
            if (!type.is_system && !std::ranges::contains(root_plugin_classes, base)) {
                calls.add_for_base_class(concat(owner.name, '.', member), base);
            }
        }
    };
    for (const ActionSchema& action : owner.actions) {
        CallSchema call = call_of(type, CallSchema::Kind::action, action.name);
        call.tooltip = action.tooltip;
        calls.add(std::move(call), owner.former_names);
        add_for_base_classes(action.name);
    }
    for (const auto& [function, described] : std::views::zip(type.functions, type.function_schemas)) {
        calls.add(function_call(type, function, described, schema), owner.former_names,
                  function.former_names);
        add_for_base_classes(function.name);
    }
    if (type.is_system && owner.name.starts_with("tenon.")) {
        return;  // A built-in system reads its settings only when it starts.
    }
    if (owner.value->has_enabled_flag) {
        calls.add(attribute_call(type, *owner.value->attribute(enabled_key)), owner.former_names);
    }
    for (const AttributeSchema& attribute : owner.value->attributes) {
        calls.add(attribute_call(type, attribute), owner.former_names, attribute.hints.former_names);
    }
}

}  // namespace tenon
