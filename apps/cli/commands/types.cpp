#include "cli/commands.hpp"
#include "cli/json_output.hpp"
#include "cli/json_schema.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "project/code/loading.hpp"

#include <tenon/text.hpp>

#include <iostream>
#include <set>

namespace tenon::cli {
namespace {

using Seen = std::set<const ValueSchema*>;

Value text_or_nothing(std::string_view text) {
    return text.empty() ? Value{} : Value::string(text);
}

Value names_or_nothing(const std::vector<std::string>& names) {
    return names.empty() ? Value{} : array_of(names, Value::string);
}

const ValueSchema* innermost(const ValueSchema* type) {
    return type->element != nullptr && type->role != ValueType::Role::call_list ? innermost(type->element)
                                                                                : type;
}

Value enumerator_names(const ValueSchema* type) {
    return type == nullptr || type->enumerators.empty()
               ? Value{}
               : array_of(type->enumerators, [](const Enumerator& each) { return Value::string(each.name); });
}

/// `above` holds the enclosing structs. It stops the recursion for a struct that contains a list of itself.
Value describe_attributes(const ValueSchema& owner, const Value& defaults, Seen above) {
    if (owner.kind != ValueKind::structure || !above.insert(&owner).second) {
        return {};
    }
    return array_of(owner.attributes, [&](const AttributeSchema& attribute) {
        const ValueSchema& inner = *innermost(attribute.type);
        const AttributeHints& hints = attribute.hints;
        const auto describe_alternative = [&](const ValueSchema* alternative) {
            return record({{"name", Value::string(alternative->name)},
                           {"former_names", names_or_nothing(alternative->former_names)},
                           {"attributes", describe_attributes(*alternative, alternative->initial, above)}});
        };
        return record({
            {"name", Value::string(attribute.name)},
            {"type", Value::string(type_text(*attribute.type))},
            {"default", defaults[attribute.name]},
            {"label", text_or_nothing(hints.label)},
            {"tooltip", text_or_nothing(hints.tooltip)},
            {"minimum", hints.minimum ? Value::number(*hints.minimum) : Value{}},
            {"maximum", hints.maximum ? Value::number(*hints.maximum) : Value{}},
            {"former_names", names_or_nothing(hints.former_names)},
            {"values", enumerator_names(&inner)},
            {"keys", enumerator_names(attribute.type->without_optional().key)},
            {"attributes", describe_attributes(inner, inner.initial, above)},
            {"alternatives",
             inner.alternatives.empty() ? Value{} : array_of(inner.alternatives, describe_alternative)},
        });
    });
}

Value describe_type(const RegisteredType& registered) {
    const TypeSchema& type = *registered.schema;
    const std::vector<std::string> signatures{
        std::from_range, std::views::transform(registered.function_schemas, &FunctionSchema::signature)};
    return record({
        {"name", Value::string(type.name)},
        {"role", Value::string(registered.is_system ? "system"
                               : type.is_kind       ? "kind"
                                                    : "component")},
        {"display_name", Value::string(type.display_name)},
        {"menu_path", registered.is_system ? Value{} : text_or_nothing(type.menu_path)},
        {"former_names", names_or_nothing(type.former_names)},
        {"attributes", describe_attributes(*type.value, type.value->initial, {})},
        {"actions",
         type.actions.empty()
             ? Value{}
             : array_of(type.actions, [](const ActionSchema& action) { return Value::string(action.name); })},
        {"functions", names_or_nothing(signatures)},
    });
}

/// Describes the asset types of that origin. Returns an absent value if there are none.
Value describe_asset_types(const AssetTypes& types, AssetCategory::Origin origin) {
    std::vector<Value> described;
    for (const AssetType& type : types.all()) {
        if (type.category.origin() == origin) {
            described.push_back(record({
                {"name", Value::string(type.category.name())},
                {"role", Value::string(type.is_file_type ? "asset type" : "data type")},
                {"display_name", Value::string(type.display_name)},
                {"extensions", names_or_nothing(type.extensions)},
                {"former_names", names_or_nothing(type.former_names)},
                {"attributes", type.values != nullptr
                                   ? describe_attributes(*type.values, type.values->initial, {})
                                   : Value{}},
            }));
        }
    }
    std::ranges::sort(described, {}, [](const Value& type) { return std::string{type["name"].text()}; });
    return described.empty() ? Value{} : Value::array(described);
}

void print_attributes(const Value& attributes, const std::string& indent) {
    for (const Value& attribute : attributes.items()) {
        std::cout << indent << attribute["name"].text() << ": " << attribute["type"].text();
        const bool is_listed_below = attribute["attributes"] && !attribute["type"].text().starts_with("map ");
        if (attribute["default"] &&
            (!attribute["default"].is_object() || (!is_listed_below && is_struct(attribute["default"])))) {
            std::cout << " = " << to_json_line(attribute["default"]);
        }
        std::cout << (attribute["values"] ? concat(", one of ", to_json_line(attribute["values"])) : "")
                  << '\n';
        print_attributes(attribute["attributes"], indent + "  ");
        for (const Value& alternative : attribute["alternatives"].items()) {
            std::cout << indent << "  " << alternative["name"].text() << '\n';
            print_attributes(alternative["attributes"], indent + "    ");
        }
    }
}

class Types final : public Command {
public:
    Types()
        : Command("types",
                  "List the registered components, kinds, systems and asset types, with their attributes") {}

    void declare(Arguments& arguments) override {
        arguments.optional("PATH", path_,
                           "A project, or anything in it (default: the project around this folder, if any)");
        arguments.flag("--json", json_, "Print them as JSON");
        arguments.flag("--schema", schema_,
                       "Print a JSON Schema for scenes and prefabs that knows these types");
    }

    ExitCode run(Log& log) override {
        const bool alone = path_.empty() && !find_project_root(".");
        const Result<Project> project = alone ? Project::stand_in(".") : Project::find_or_stand_in(path_);
        if (!log.succeeded(project)) {
            return ExitCode::errors;
        }
        const std::shared_ptr<const Registry> registry = load_project_code(*project, log);
        const Value types = array_of(registry->schema().types(), [&](const auto& entry) {
            return describe_type(*registry->find(entry.first));
        });
        const Value systems = array_of(
            registry->systems(), [](const RegisteredSystem* system) { return describe_type(system->type); });
        const Value data_types =
            describe_asset_types(*registry->asset_types(), AssetCategory::Origin::data_type);
        const Value asset_types =
            describe_asset_types(*registry->asset_types(), AssetCategory::Origin::file_type);
        if (schema_ || json_) {
            std::cout << to_json(schema_ ? json_schema(registry->schema())
                                         : record({{"types", types},
                                                   {"systems", systems},
                                                   {"data_types", data_types},
                                                   {"asset_types", asset_types}}));
            return ExitCode::fine;
        }
        for (const Value& type : std::views::join(
                 std::array{types.items(), systems.items(), data_types.items(), asset_types.items()})) {
            std::cout << type["name"].text() << "  ("
                      << (type["menu_path"] ? type["menu_path"] : type["role"]).text() << ")\n";
            print_attributes(type["attributes"], "  ");
            for (const Value& action : type["actions"].items()) {
                std::cout << "  " << action.text() << ": action\n";
            }
            for (const Value& signature : type["functions"].items()) {
                std::cout << "  " << signature.text() << '\n';
            }
        }
        return ExitCode::fine;
    }

private:
    std::string path_;
    bool json_ = false;
    bool schema_ = false;
};

}  // namespace

std::unique_ptr<Command> types_command() {
    return std::make_unique<Types>();
}

}  // namespace tenon::cli
