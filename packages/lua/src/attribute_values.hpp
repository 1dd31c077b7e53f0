// An attribute of any type, to Lua and back, through its ValueType alone.
#pragma once

#include "binding.hpp"

namespace tenon::lua {

/// A container, a struct and an asset become tables, which are copies. An enum becomes its name, and a Quat
/// its angles.
void push_value(lua_State* lua, const ValueType& type, void* value);

/// A table changes only those members of a struct that it names. Throws a Mismatch.
void read_value(lua_State* lua, int index, const ValueType& type, void* value);

/// As read_value(), but an infinite number is taken too.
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

/// Loads the attributes that a table names. It throws nothing at the type that it loads, which is not to
/// blame.
class TableLoader final : public Archive {
public:
    TableLoader(lua_State* lua, int table) : lua_(lua), table_(lua_absindex(lua, table)) {}

    [[nodiscard]] bool loading() const override { return true; }
    void visit(std::string_view name, const ValueType& type, void* value) override;

    /// Lets the table have that key, though it is no attribute.
    void allow(std::string_view name) { visited_.emplace_back(name); }

    /// Throws for the first value that did not fit.
    void check_values() const;

    /// Throws if the table names something that was not asked for.
    void check_names(std::string_view owner) const;

private:
    lua_State* lua_;
    int table_;
    std::vector<std::string> visited_;
    std::string problem_;
};

/// An archive that saves, and shows each attribute to a function.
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
