// The two allocation strategies of the JSON parser. Both classes have the same interface.
//
// `parts` holds an array's items, or an object's alternating keys and values. They may be moved from.
#pragma once

#include "document/json/value_pool.hpp"

#include <algorithm>

namespace tenon {

/// Allocates and frees each value individually.
class HeapStorage {
public:
    using Item = Value;

    [[nodiscard]] static Value to_value(Item item) { return item; }
    [[nodiscard]] static Item from_value(Value value) { return value; }

    /// Parents and asset paths repeat throughout a file. Reusing recent strings saves most of their memory.
    [[nodiscard]] Item string(std::string_view text) {
        if (text.size() < sizeof(Value)) {
            return Value::string(text);
        }
        Value& recent = recent_strings_[std::hash<std::string_view>{}(text) % recent_strings_.size()];
        if (recent.text() != text) {
            recent = Value::string(text);
        }
        return recent;
    }

    [[nodiscard]] static Item array(std::span<Item> parts) { return Value::array(parts); }
    [[nodiscard]] Item object(std::span<Item> parts) { return Value::object(as_members(parts)); }
    [[nodiscard]] Item entity(std::span<Item> parts) { return object(parts); }

    /// References to the same asset share one value, which later stages can compare quickly.
    [[nodiscard]] Item asset(std::span<Item> parts) {
        const std::span<Member> members = as_members(parts);
        Value& recent =
            recent_assets_[std::hash<std::string_view>{}(members[0].value.text()) % recent_assets_.size()];
        if (!std::ranges::equal(recent.members(), members)) {
            recent = Value::object(members);
        }
        return recent;
    }

private:
    std::span<Member> as_members(std::span<Item> parts) {
        members_.clear();
        for (std::size_t index = 0; index < parts.size(); index += 2) {
            members_.emplace_back(std::move(parts[index]), std::move(parts[index + 1]));
        }
        return members_;
    }

    std::vector<Member> members_;
    std::array<Value, 256> recent_strings_;
    std::array<Value, 64> recent_assets_;
};

/// Allocates all values in one ValuePool, which deduplicates equal values.
class PoolStorage {
public:
    using Item = ValuePool::Unowned;

    PoolStorage() = default;
    PoolStorage(const PoolStorage&) = delete;
    PoolStorage& operator=(const PoolStorage&) = delete;
    ~PoolStorage() { pool_->finish(); }

    [[nodiscard]] static Value to_value(Item item) { return ValuePool::hold(item); }
    [[nodiscard]] Item from_value(const Value& value) { return pool_->to_unowned(value); }
    [[nodiscard]] Item string(std::string_view text) { return pool_->padded_string(text); }
    [[nodiscard]] Item array(std::span<Item> parts) { return pool_->container(Value::Kind::array, parts); }
    [[nodiscard]] Item object(std::span<Item> parts) { return pool_->container(Value::Kind::object, parts); }
    [[nodiscard]] Item entity(std::span<Item> parts) { return pool_->unique_object(parts); }
    [[nodiscard]] Item asset(std::span<Item> parts) { return object(parts); }

private:
    ValuePool::Filler pool_ = ValuePool::create();
};

}  // namespace tenon
