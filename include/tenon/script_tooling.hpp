// The API through which a script language describes a project's types to code editors. Games do not need this
// header.
#pragma once

#include <tenon/scripting.hpp>

#include <filesystem>

namespace tenon {

struct ValueInfo;

/// An attribute, a member of a struct, or a function's parameter or result.
struct FieldInfo {
    std::string name;  ///< Empty for a result, and for a parameter without a name.
    std::string tooltip;
    const ValueInfo* type = nullptr;

    // These are for a parameter or a result, as in FunctionParameter.
    bool is_optional = false;
    bool needs_entity = false;
};

/// The type of a value, as plain data. A struct can contain a list of itself.
struct ValueInfo {
    ValueKind kind = ValueKind::boolean;
    ValueType::Role role = ValueType::Role::plain;
    std::string name;        ///< The name of an enum or a struct. Different types can have the same name.
    AssetCategory category;  ///< The category of an asset reference.
    std::size_t length = 0;  ///< The length of a std::array or an integer vector.
    std::vector<std::string> enumerators;
    std::vector<FieldInfo> members;

    /// The element type of a list, a map, an optional or an integer vector, or the enum of a flag set.
    const ValueInfo* element = nullptr;
    const ValueInfo* key = nullptr;  ///< The key type of a map.
    std::vector<const ValueInfo*> alternatives;
};

/// A function or an action.
struct FunctionInfo {
    std::string name;
    std::string tooltip;
    std::vector<FieldInfo> parameters;
    std::optional<FieldInfo> result;
};

/// A registered component, kind, system or data type.
struct TypeInfo {
    enum class Role : std::uint8_t { component, kind, system, data };

    std::string name;
    Role role = Role::component;
    bool is_built_in = false;
    bool is_scripted = false;  ///< Whether it is a component or a system that a script defines.
    std::string source_file;   ///< Empty for a built-in type.
    AssetCategory category;    ///< The category of the references to a data type.

    /// The names of its public C++ base classes, whether or not they are registered.
    std::vector<std::string> base_names;
    std::vector<FieldInfo> attributes;
    std::vector<FunctionInfo> actions;
    std::vector<FunctionInfo> functions;
    std::vector<std::string> methods;  ///< All the functions of a scripted type, also undeclared ones.
};

/// Makes the definition files that a language server needs to complete and check scripts. Tenon updates them
/// whenever it loads a project's code.
struct ScriptToolingSupport {
    std::string_view package;  ///< The id of the language's package.

    /// Returns the files, with paths relative to the project's `.tenon/` folder. The same types must give the
    /// same text. It may throw, and the files are then left as they are.
    std::vector<ScriptFile> (*make_definitions)(std::span<const TypeInfo> types,
                                                const std::filesystem::path& package_folder) = nullptr;
};

}  // namespace tenon
