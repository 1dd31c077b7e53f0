// The component types and systems that scripts define, through tenon.component and tenon.system.
#pragma once

#include "machine.hpp"

#include <any>

namespace tenon::lua {

/// An object of one of the C++ types that a script's attribute can have.
struct Held {
    std::any object;
    const ValueType* type = nullptr;
    void* (*address)(std::any& object) = nullptr;
};

struct Definition : std::enable_shared_from_this<Definition> {
    std::shared_ptr<const Sources> sources;
    std::string name;
    std::string menu;
    std::string file;
    int line = 0;
    TypeKey key{};
    bool is_data = false;  ///< Whether tenon.data declared it.
    bool is_system = false;
    TypeHints hints;             ///< With an entry for each attribute, in their order.
    std::vector<Held> defaults;  ///< Likewise.
};

/// Pushes the table that holds the type's functions, running its file if that has not run.
void push_class(lua_State* lua, const Definition& definition);

/// For ScriptLanguage.
std::vector<ScriptError> define_types(std::span<const ScriptFile> files, Registrar& registrar);

}  // namespace tenon::lua
