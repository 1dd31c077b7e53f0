// Reads the `attributes` of a tenon.component: their names, types, defaults and hints. The parameters of
// functions are declared in the same way.
#pragma once

#include "machine/binding.hpp"
#include "types/definition.hpp"

namespace tenon::lua {

enum class DeclarationUse : std::uint8_t { attribute, data_attribute, parameter };

struct Declaration {
    std::string name;
    AttributeValue value;  ///< The default.
    AttributeHints hints;
    bool may_be_nil = false;  ///< True for an optional parameter, whose `value` is not itself an optional.
};

/// `entry` is a table such as { "speed", 5, min = 0 }. Throws if it is invalid. The name is not checked.
[[nodiscard]] Declaration read_declaration(const Any& entry, DeclarationUse use);

/// `entry` is the name of a type, or a table of options such as { type = "entity", list = true }.
[[nodiscard]] Declaration read_result_declaration(const Any& entry);

/// Calls `visit` for each item of the list `owner[key]`, if there is one. If it is not a list, throws an
/// error that shows the example.
void for_each_listed(const Any& owner, const char* key, std::string_view example,
                     const std::function<void(const Any&)>& visit);

/// Adds the attributes from the table at stack index `description`. Throws at the first invalid one.
void add_attributes(Definition& definition, lua_State* lua, int description);

}  // namespace tenon::lua
