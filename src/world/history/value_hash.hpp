// Hashes the value of an attribute without converting it to a Value.
#pragma once

#include "document/json/value.hpp"

#include <tenon/attributes.hpp>

namespace tenon {

/// The hash depends only on what a file would store. An asset counts by its id, if it has one.
class ValueHasher final : public Archive {
public:
    void add(const ValueType& type, void* object);
    void add(const Value& value);
    void add(std::string_view text);
    void add(std::uint64_t number);

    [[nodiscard]] std::uint64_t hash() const { return hash_; }

    /// Returns an estimate of the memory that a Value with the same contents needs.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] bool loading() const override { return false; }
    void visit(std::string_view name, const ValueType& type, void* object) override;

private:
    void add(const AssetRef& asset);
    void add_bytes(const void* object, std::size_t size);
    void add_container(const ValueType& type, void* object);

    std::uint64_t hash_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace tenon
