// Moves attributes between plugin objects and values. These are the only places where the two meet.
#pragma once

#include "document/value.hpp"

#include <tenon/attributes.hpp>

namespace tenon {

/// Sets each attribute that `values` has a fitting value for, and leaves the rest alone.
class ValueLoader final : public Archive {
public:
    /// Entity references are looked up in `scene`.
    ValueLoader(const Value& values, Scene scene) : values_(&values), scene_(scene) {}

    [[nodiscard]] bool loading() const override { return true; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

private:
    void load(const Value& value, const ValueType& type, void* object) const;
    void load_list(const Value& value, const ValueType& type, void* list) const;

    const Value* values_;
    Scene scene_;
};

/// Collects the value of every attribute. One that holds a NaN is left out.
class ValueSaver final : public Archive {
public:
    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

    [[nodiscard]] Value finish();

    [[nodiscard]] static Value save(const ValueType& type, void* object);

private:
    std::vector<Member> members_;
};

}  // namespace tenon
