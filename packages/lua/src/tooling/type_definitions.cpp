#include "tooling/type_definitions.hpp"

#include "tooling/annotation_text.hpp"
#include "tooling/value_annotations.hpp"

#include <tenon/easing.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <array>
#include <format>
#include <ranges>
#include <set>

namespace tenon::lua {
namespace {

using TypeRole = TypeInfo::Role;

/// A class with one of these names would change a type of Lua or of Tenon's API.
constexpr std::array<std::string_view, 24> reserved_classes{
    "any",      "boolean", "color",  "false",     "fun",   "function", "integer", "lightuserdata",
    "nil",      "number",  "self",   "stringlib", "table", "tenon",    "thread",  "true",
    "userdata", "unknown", "string", "vec2",      "vec3",  "vec4",     "async",   "_G"};

bool can_name_class(std::string_view name) {
    return is_identifier(name) && !std::ranges::contains(reserved_classes, name);
}

/// Returns an empty string if the type's name cannot be part of a class name.
std::string class_of(const TypeInfo& type) {
    if (type.role == TypeRole::component || type.role == TypeRole::kind) {
        return can_name_class(type.name) ? type.name : "";
    }
    const auto is_plain = [](const auto& part) { return is_identifier(std::string_view{part}); };
    if (!std::ranges::all_of(std::views::split(type.name, '.'), is_plain)) {
        return {};
    }
    return concat(type.role == TypeRole::system ? "system." : "data.", type.name);
}

std::vector<std::pair<AssetCategory, std::string>> data_reference_classes(std::span<const TypeInfo> types) {
    std::vector<std::pair<AssetCategory, std::string>> classes;
    for (const TypeInfo& type : types) {
        if (const std::string name = class_of(type); type.role == TypeRole::data && !name.empty()) {
            classes.emplace_back(type.category, name + ".Ref");
        }
    }
    return classes;
}

std::string alias_line(std::string_view name, const auto& values) {
    return std::format("\n---@alias tenon.{} {}\n", name,
                       union_of_strings(std::vector<std::string>{std::from_range, values}));
}

template <class Enum>
std::string enum_alias(std::string_view name) {
    return alias_line(name, std::views::transform(value_type<Enum>().enumerators(), &Enumerator::name));
}

class DefinitionWriter {
public:
    explicit DefinitionWriter(std::span<const TypeInfo> types)
        : types_(types), values_(data_reference_classes(types)) {
        for (const TypeInfo& type : types) {
            if (type.role == TypeRole::system) {
                systems_.insert(type.name);
            } else if (type.role != TypeRole::data) {
                registered_.insert(type.name);
                bases_.insert_range(type.base_names);
            }
            if (type.role == TypeRole::kind) {
                kinds_.insert(type.name);
            }
        }
    }

    std::string write() && {
        write_aliases();
        for (const TypeInfo& type : types_) {
            if (const std::string name = class_of(type); !name.empty()) {
                type.role == TypeRole::data ? write_data_type(type, name) : write_plugin(type, name);
            }
        }
        for (const std::string& base : bases_) {
            if (!registered_.contains(base) && can_name_class(base)) {
                // The registry does not know the members of a class that is only a base.
                text_ += std::format("\n---@class {}: tenon.Component, tenon.AnyFields\n", base);
            }
        }
        text_ += "\n---@class tenon.AnyFields\n---@field [string] any\n";
        if (!data_overloads_.empty()) {
            text_ += concat('\n', data_overloads_, "function tenon.read_data(asset) end\n");
        }
        return text_ + values_.struct_classes();
    }

private:
    void write_aliases() {
        std::set<std::string> names = registered_;
        names.insert_range(bases_);
        text_ += concat(alias_line("TypeName", names), alias_line("KindName", kinds_),
                        alias_line("SystemName", systems_), enum_alias<Ease>("Ease"),
                        enum_alias<Primitive>("Primitive"));
    }

    void begin_class(const TypeInfo& type, std::string_view declaration) {
        text_ += '\n';
        if (!type.source_file.empty()) {
            text_ += concat("---Defined in ", description_text(type.source_file), ".\n");
        }
        text_ += concat("---@class ", declaration, '\n', values_.fields(type.attributes));
    }

    void write_data_type(const TypeInfo& type, const std::string& name) {
        begin_class(type, name);
        text_ += std::format("\n---@class {}.Ref: tenon.Asset\n", name);
        data_overloads_ += std::format("---@overload fun(asset: {0}.Ref): {0}?\n", name);
    }

    [[nodiscard]] std::string parents_of(const TypeInfo& type, const std::string& name) const {
        if (type.is_scripted) {
            return concat(type.role == TypeRole::system ? "tenon.ScriptSystem" : "tenon.ScriptComponent",
                          ", methods.", name);
        }
        std::string parents = "tenon.Component";
        for (const std::string& base : type.base_names) {
            if (type.role != TypeRole::system && registered_.contains(base) && can_name_class(base)) {
                parents += ", " + base;
            }
        }
        return parents;
    }

    void write_plugin(const TypeInfo& type, const std::string& name) {
        begin_class(type, concat(name, ": ", parents_of(type, name)));
        for (const FunctionInfo& function : type.functions) {
            if (!std::ranges::contains(type.attributes, function.name, &FieldInfo::name)) {
                text_ += field_line(function.name, values_.function_type(function, name), function.tooltip);
            }
        }
        if (type.is_scripted) {
            write_methods(type, name);
            return;
        }
        for (const FunctionInfo& action : type.actions) {
            text_ += field_line(action.name, concat("fun(self: ", name, "): boolean"), action.tooltip);
        }
        if (type.is_built_in && type.role == TypeRole::system && !type.functions.empty()) {
            text_ += concat("\n---@class ", type.name, '\n');  // The table of the system's functions.
            for (const FunctionInfo& function : type.functions) {
                text_ += field_line(function.name, values_.function_type(function, {}), function.tooltip);
            }
        }
    }

    /// They are in a base class, so that the real functions are used if the script has a `---@class` line.
    void write_methods(const TypeInfo& type, const std::string& name) {
        text_ += concat("\n---@class methods.", name, '\n');
        for (const std::string& method : type.methods) {
            text_ += field_line(method, concat("fun(self: ", name, ", ...: any): any"), {});
        }
    }

    std::span<const TypeInfo> types_;
    ValueAnnotations values_;
    std::set<std::string> registered_;
    std::set<std::string> bases_;
    std::set<std::string> kinds_;
    std::set<std::string> systems_;
    std::string data_overloads_;
    std::string text_;
};

}  // namespace

std::string type_definitions(std::span<const TypeInfo> types) {
    return DefinitionWriter{types}.write();
}

}  // namespace tenon::lua
