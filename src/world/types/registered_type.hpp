// The registry's entry for a component type, a kind or a system.
#pragma once

#include "document/schema/schema.hpp"

#include <tenon/diagnostic.hpp>
#include <tenon/system.hpp>

namespace tenon {

/// The types of a function's parameters and result, as plain data.
struct FunctionSchema {
    std::string signature;  ///< Such as "Door.open_to(degrees: float) -> bool".
    std::vector<const ValueSchema*> parameters;
    const ValueSchema* result = nullptr;
};

struct RegisteredType {
    PluginType code;  ///< Its strings are cleared. Read them from `schema`.
    const TypeSchema* schema = nullptr;
    Value name;
    std::vector<TypeHints::Action> actions;
    std::vector<TypeHints::Action> methods;
    std::vector<FunctionType> functions;
    std::vector<FunctionSchema> function_schemas;  ///< One for each of `functions`.
    std::function<void(const void* plugin, AssetCheck&)> check;
    bool built_in = false;
    bool is_system = false;

    [[nodiscard]] bool same_code_as(const RegisteredType& other) const {
        return code.construct == other.code.construct && code.revision == other.code.revision;
    }
};

struct RegisteredSystem {
    RegisteredType type;
    SystemHints hints;
    std::array<bool, frame_phase_count> phases{};
    bool draws = false;
    bool renders = false;
    bool hears_detaching = false;

    [[nodiscard]] std::string_view name() const { return type.schema->name; }
};

}  // namespace tenon
