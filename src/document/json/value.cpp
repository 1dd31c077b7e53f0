#include "document/json/value.hpp"

#include "base/assert.hpp"
#include "document/json/value_pool.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

namespace tenon {

static_assert(std::endian::native == std::endian::little, "A short string follows the tag byte in memory.");
static_assert(__STDCPP_DEFAULT_NEW_ALIGNMENT__ >= 16, "The tag takes an address's low four bits.");

constinit const Value absent_value;

Value Value::allocate(Kind kind, std::size_t size, std::size_t bytes_each) {
    constexpr std::uint32_t most = 0x7fffffff;
    TENON_ASSERT(size <= most);
    const std::size_t bytes = sizeof(Block) + (size * bytes_each);
    const auto* block = new (::operator new(bytes))
        Block{.owners = 1, .size = static_cast<std::uint32_t>(size) & most, .has_references = 0};
    return Value{reinterpret_cast<std::uint64_t>(block) | static_cast<std::uint64_t>(kind)};
}

void Value::retain_pool() const {
    ValuePool::of(*this).retain();
}

void Value::release() {
    if (is_pooled()) {
        ValuePool::of(*this).release();
        return;
    }
    // The last owner cannot race with anyone, so it skips the atomic decrement.
    std::atomic<std::uint32_t>& owners = block()->owners;
    if (owners.load(std::memory_order_acquire) != 1 && owners.fetch_sub(1, std::memory_order_acq_rel) != 1) {
        return;
    }
    if (is_array()) {
        std::ranges::destroy(payload<Value>());
    } else if (is_object()) {
        std::ranges::destroy(payload<Member>());
    }
    ::operator delete(block());
}

Value Value::string(std::string_view text) {
    if (text.size() < sizeof(bits_)) {
        return Value{short_string(text)};
    }
    Value value = allocate(Kind::string, text.size(), 1);
    std::memcpy(value.payload<char>().data(), text.data(), text.size());
    return value;
}

Value Value::array(std::span<Value> items) {
    if (items.empty()) {
        return Value{tag(Kind::array)};
    }
    Value value = allocate(Kind::array, items.size(), sizeof(Value));
    value.block()->has_references = std::ranges::any_of(items, &Value::has_references);
    std::ranges::uninitialized_move(items, value.payload<Value>());
    return value;
}

Value Value::object(std::span<Member> members) {
    if (members.empty()) {
        return Value{tag(Kind::object)};
    }
    Value value = allocate(Kind::object, members.size(), sizeof(Member));
    value.block()->has_references =
        members.front().name().starts_with('$') ||
        std::ranges::any_of(members, [](const Member& member) { return member.value.has_references(); });
    std::ranges::uninitialized_move(members, value.payload<Member>());
    return value;
}

std::optional<bool> Value::as_bool() const {
    return kind() == Kind::boolean ? std::optional{(bits_ >> 8U) != 0} : std::nullopt;
}

// Each value has only one representation, so values with different bits can only be equal if both are on the
// heap.
bool Value::equal_contents(const Value& other) const {
    if (kind() != other.kind() || !on_heap() || !other.on_heap()) {
        return false;
    }
    if (is_array()) {
        return std::ranges::equal(items(), other.items());
    }
    return is_object() ? std::ranges::equal(members(), other.members()) : bytes() == other.bytes();
}

}  // namespace tenon
