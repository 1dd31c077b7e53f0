// Describes a registry's types in the form of the public API, which packages can read.
#pragma once

#include "world/types/registry.hpp"

#include <tenon/script_tooling.hpp>

namespace tenon {

class TypeCatalog {
public:
    explicit TypeCatalog(const Registry& registry);
    TypeCatalog(const TypeCatalog&) = delete;
    TypeCatalog& operator=(const TypeCatalog&) = delete;

    /// Returns the types, sorted by role and then by name. They point into this object.
    [[nodiscard]] std::span<const TypeInfo> types() const { return types_; }

private:
    const ValueInfo* add_value(const ValueSchema* schema);
    FunctionInfo describe_function(const FunctionType& function, const FunctionSchema& schema);
    void add_type(const RegisteredType& registered);

    std::map<const ValueSchema*, ValueInfo> values_;
    std::vector<TypeInfo> types_;
};

}  // namespace tenon
