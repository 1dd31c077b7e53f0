// The component types and systems that scripts define, through tenon.component and tenon.system.
#pragma once

#include "machine/machine.hpp"
#include "types/declared_values.hpp"

namespace tenon::lua {

struct Definition : std::enable_shared_from_this<Definition> {
    std::shared_ptr<const Sources> sources;
    std::string name;
    std::string menu;
    std::string file;
    int line = 0;
    TypeKey key{};
    bool is_data = false;  ///< Whether tenon.data declared it.
    bool is_system = false;
    TypeHints hints;                       ///< Has an entry for each attribute, in declaration order.
    std::vector<AttributeValue> defaults;  ///< The default of each attribute, in the same order.
};

/// Pushes the table that holds the type's functions. Runs the type's file first if it has not run yet.
void push_class(lua_State* lua, const Definition& definition);

/// Implements ScriptLanguage::define_types.
std::vector<ScriptError> define_types(std::span<const ScriptFile> files, Registrar& registrar);

}  // namespace tenon::lua
