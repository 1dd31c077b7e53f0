#include "machine/heap.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace tenon::lua {
namespace {

constexpr std::size_t words_for(std::size_t bytes) {
    return (bytes + sizeof(std::uint64_t) - 1) / sizeof(std::uint64_t);
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): Lua asks for realloc

inline Heap::Header* Heap::take(std::size_t size) {
    if (size > largest_small_block) {
        return static_cast<Header*>(std::malloc(sizeof(Header) + size));
    }
    if (Header*& first = free_[words_for(size)]; first != nullptr) {
        __builtin_prefetch(first->next_free, 1);
        return std::exchange(first, first->next_free);
    }
    try {
        return static_cast<Header*>(
            small_blocks_.allocate(sizeof(Header) * (1 + words_for(size)), alignof(Header)));
    } catch (const std::bad_alloc&) {
        return nullptr;
    }
}

inline void Heap::give_back(Header* header, std::size_t size) {
    if (size > largest_small_block) {
        std::free(header);
    } else {
        header->next_free = std::exchange(free_[words_for(size)], header);

        // The collector frees blocks in the order of their creation, so the next ones are likely to follow
        // on.
        constexpr std::uintptr_t ahead = 12;
        const auto address = std::bit_cast<std::uintptr_t>(header);
        const std::uintptr_t stride = address - std::bit_cast<std::uintptr_t>(header->next_free);
        __builtin_prefetch(std::bit_cast<const void*>(address + (ahead * stride)), 1);
    }
}

void* Heap::resize(void* block, std::size_t old_size, std::size_t size) {
    if (block == nullptr) {
        Header* const header = size > 0 ? take(size) : nullptr;
        if (header == nullptr) {
            return nullptr;
        }
        header->creation_index = ++blocks_created_;
        bytes_ += size;
        return header + 1;
    }
    Header* const old = static_cast<Header*>(block) - 1;
    if (size == 0) {
        give_back(old, old_size);
        bytes_ -= old_size;
        return nullptr;
    }
    const bool stays_large = std::min(old_size, size) > largest_small_block;
    auto* const header =
        stays_large ? static_cast<Header*>(std::realloc(old, sizeof(Header) + size)) : take(size);
    if (header == nullptr) {
        return nullptr;
    }
    if (!stays_large) {
        std::memcpy(header, old, sizeof(Header) + std::min(old_size, size));
        give_back(old, old_size);
    }
    bytes_ = bytes_ - old_size + size;
    return header + 1;
}

// NOLINTEND(cppcoreguidelines-no-malloc)

std::uint64_t Heap::creation_index_of(const void* block) {
    return (static_cast<const Header*>(block) - 1)->creation_index;
}

}  // namespace tenon::lua
