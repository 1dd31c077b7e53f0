#include "world/types/project_types.hpp"

#include "document/schema/referenced_types.hpp"
#include "world/types/system_order.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

std::string unknown_asset_type_message(const AssetCategory& category, const AssetTypes& types) {
    std::vector<std::string_view> names;
    for (const AssetType& each : types.all()) {
        if (each.category.origin() == category.origin()) {
            names.push_back(each.category.name());
        }
    }
    return concat("there is no ", category.origin() == AssetCategory::Origin::data_type ? "data" : "asset",
                  " type ", quote(category.name()), did_you_mean(category.name(), names));
}

}  // namespace

std::vector<const RegisteredType*> project_types(const Registry& registry) {
    std::vector<const RegisteredType*> types;
    for (const RegisteredSystem* system : registry.systems()) {
        types.push_back(&system->type);
    }
    for (const std::string& name : std::views::keys(registry.schema().types())) {
        types.push_back(registry.find(name));
    }
    std::erase_if(types, [](const RegisteredType* type) { return type->built_in; });
    return types;
}

std::vector<Diagnostic> check_names(const Registry& registry, const std::filesystem::path& project) {
    std::vector<Diagnostic> problems = order_systems(registry.systems(), project).problems;
    const std::shared_ptr<const AssetTypes> types = registry.asset_types();
    const auto check = [&](std::string_view name, const ValueSchema& values, const auto& source) {
        for (const AttributeSchema& attribute : values.attributes) {
            for (const AssetCategory& category : referenced_asset_types(*attribute.type)) {
                if (types->find(category) == nullptr) {
                    problems.push_back({.severity = Severity::warning,
                                        .message = concat(name, '.', attribute.name, ": ",
                                                          unknown_asset_type_message(category, *types)),
                                        .file = (project / source.source_file).lexically_normal(),
                                        .line = source.source_line});
                }
            }
        }
    };
    for (const RegisteredType* type : project_types(registry)) {
        check(type->schema->name, *type->schema->value, *type->schema);
    }
    for (const AssetType& type : types->all()) {
        if (type.values != nullptr) {
            check(type.category.name(), *type.values, type);
        }
    }
    return problems;
}

}  // namespace tenon
