// Converts an attribute of any type to and from Lua, using only its ValueType.
#pragma once

#include "machine/binding.hpp"

namespace tenon::lua {

/// Pushes a value. Containers, structs and assets are copied into tables. An enum becomes its name, and a
/// Quat becomes Euler angles.
void push_value(lua_State* lua, const ValueType& type, void* value);

/// Like push_value(), for a number, a boolean, a string or a vector. For any other type, it returns false and
/// pushes nothing. It needs room for two values on the stack.
bool push_plain_value(lua_State* lua, const ValueType& type, void* value);

/// Reads a value, or throws a Mismatch. A table changes only the struct members that it names.
void read_value(lua_State* lua, int index, const ValueType& type, void* value);

/// Like read_value(), but also accepts a number for a string, as Lua's own functions do, and an infinite
/// number, because an argument is never saved.
void read_argument_value(lua_State* lua, int index, const ValueType& type, void* value);

/// Writes each attribute into the table that is on top of the stack.
class TableSaver final : public Archive {
public:
    explicit TableSaver(lua_State* lua) : lua_(lua) {}

    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* value) override;

private:
    lua_State* lua_;
};

/// Loads the attributes that a table names. It never throws through the code of the type being loaded,
/// because a bad value is not that type's error.
class TableLoader final : public Archive {
public:
    TableLoader(lua_State* lua, int table) : lua_(lua), table_(lua_absindex(lua, table)) {}

    [[nodiscard]] bool loading() const override { return true; }
    void visit(std::string_view name, const ValueType& type, void* value) override;

    /// Allows the table to have this key, although it is not an attribute.
    void allow(std::string_view name) { visited_.emplace_back(name); }

    /// Throws the error for the first invalid value, if there was one.
    void check_values() const;

    /// Throws if the table has a key that is neither a visited attribute nor allowed.
    void check_names(std::string_view owner) const;

private:
    lua_State* lua_;
    int table_;
    std::vector<std::string> visited_;
    std::string problem_;
};

/// An archive that passes each attribute to a function. It is a saving archive by default.
template <class Visit>
class Visitor final : public Archive {
public:
    explicit Visitor(Visit function, bool loads = false) : visit_(std::move(function)), loads_(loads) {}

    [[nodiscard]] bool loading() const override { return loads_; }
    void visit(std::string_view name, const ValueType& type, void* value) override {
        visit_(name, type, value);
    }

private:
    Visit visit_;
    bool loads_;
};

}  // namespace tenon::lua
