#include "project/code/type_catalog.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {

TypeCatalog::TypeCatalog(const Registry& registry) {
    for (const std::string& name : std::views::keys(registry.schema().types())) {
        add_type(*registry.find(name));
    }
    for (const RegisteredSystem* system : registry.systems()) {
        add_type(system->type);
    }
    const std::shared_ptr<const AssetTypes> asset_types = registry.asset_types();
    for (const AssetType& type : asset_types->all()) {
        if (type.values != nullptr && !type.is_file_type) {
            types_.push_back({.name = std::string{type.category.name()},
                              .role = TypeInfo::Role::data,
                              .is_built_in = type.is_built_in(),
                              .source_file = type.is_built_in() ? "" : type.source_file,
                              .category = type.category,
                              .attributes = add_value(type.values)->members});
        }
    }
    std::ranges::stable_sort(types_, {}, [](const TypeInfo& type) { return std::tie(type.role, type.name); });
}

const ValueInfo* TypeCatalog::add_value(const ValueSchema* schema) {
    if (schema == nullptr) {
        return nullptr;
    }
    const auto [entry, is_new] = values_.try_emplace(schema);
    ValueInfo& value = entry->second;
    if (!is_new) {
        return &value;
    }
    value.kind = schema->kind;
    value.role = schema->role;
    value.name = schema->name;
    value.category = schema->category;
    value.length = schema->length;
    value.enumerators.append_range(std::views::transform(schema->enumerators, &Enumerator::name));
    value.element = add_value(schema->element);
    value.key = add_value(schema->key);
    for (const AttributeSchema& member : schema->attributes) {
        value.members.push_back(
            {.name = member.name, .tooltip = member.hints.tooltip, .type = add_value(member.type)});
    }
    for (const ValueSchema* alternative : schema->alternatives) {
        value.alternatives.push_back(add_value(alternative));
    }
    return &value;
}

FunctionInfo TypeCatalog::describe_function(const FunctionType& function, const FunctionSchema& schema) {
    const auto field = [this](const FunctionParameter& parameter, const ValueSchema* type) {
        return FieldInfo{.name = parameter.name,
                         .type = add_value(type),
                         .is_optional = parameter.is_optional,
                         .needs_entity = parameter.needs_entity};
    };
    FunctionInfo info{.name = function.name, .tooltip = function.tooltip};
    info.parameters.append_range(std::views::zip_transform(field, function.parameters, schema.parameters));
    if (function.result) {
        info.result = field(*function.result, schema.result);
    }
    return info;
}

void TypeCatalog::add_type(const RegisteredType& registered) {
    using Role = TypeInfo::Role;
    const TypeSchema& schema = *registered.schema;
    TypeInfo type{.name = schema.name,
                  .role = registered.is_system ? Role::system
                          : schema.is_kind     ? Role::kind
                                               : Role::component,
                  .is_built_in = registered.built_in,
                  .is_scripted = registered.code.cpp_type == nullptr,
                  .source_file = registered.built_in ? "" : schema.source_file,
                  .base_names = schema.base_names,
                  .attributes = add_value(schema.value)->members};
    for (const ActionSchema& action : schema.actions) {
        type.actions.push_back({.name = action.name, .tooltip = action.tooltip});
    }
    for (const auto& [function, signature] :
         std::views::zip(registered.functions, registered.function_schemas)) {
        type.functions.push_back(describe_function(function, signature));
    }
    type.methods.append_range(std::views::transform(registered.methods, &TypeHints::Action::name));
    types_.push_back(std::move(type));
}

}  // namespace tenon
