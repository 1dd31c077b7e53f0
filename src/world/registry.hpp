// All that the engine and a project's libraries registered. It is filled once and then shared, unchanged, by
// any number of worlds; a reload makes a new one.
#pragma once

#include "base/diagnostic.hpp"
#include "document/schema.hpp"

#include <tenon/registration.hpp>

#include <unordered_map>

namespace tenon {

struct RegisteredType {
    PluginType code;  ///< Without its strings, which are the schema's.
    const TypeSchema* schema = nullptr;
    Value name;

    [[nodiscard]] bool same_code_as(const RegisteredType& other) const {
        return code.construct == other.code.construct;
    }
};

class Registry {
public:
    /// Holds the built-in components.
    Registry();

    /// Runs a library's registrations, and returns what went wrong: a name taken twice, a constructor that
    /// throws. Such a type is left out.
    [[nodiscard]] std::vector<Diagnostic> add(const Module& module);

    [[nodiscard]] const Schema& schema() const { return schema_; }
    [[nodiscard]] const RegisteredType* find(std::string_view name) const;
    [[nodiscard]] const RegisteredType* find(TypeKey key) const;

    /// In the order registered.
    [[nodiscard]] const std::vector<const PhysicsBackendPlugin*>& physics_backends() const {
        return backends_;
    }

private:
    [[nodiscard]] Result<> add_type(const PluginType& type);

    Schema schema_;
    std::unordered_map<TypeKey, RegisteredType> types_;
    std::unordered_map<std::string_view, const RegisteredType*> by_name_;
    std::vector<const PhysicsBackendPlugin*> backends_;
};

}  // namespace tenon
