// An arena allocator: memory is allocated sequentially and freed all at once. After the first few hundred
// kilobytes it uses 2 MiB pages if the system supports them, which saves thousands of page faults for a large
// scene.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace tenon::os {

struct FreeBlock {
    void operator()(void* block) const;
};

using Block = std::unique_ptr<void, FreeBlock>;

/// Allocates uninitialised memory. A block of 2 MiB or more uses large pages and is aligned to them.
[[nodiscard]] Block allocate_block(std::size_t bytes);

/// Pre-faults memory that is about to be filled. A large range then costs one request to the kernel instead
/// of one page fault per page.
void prepare_pages(void* memory, std::size_t bytes);

/// An allocator for containers that may grow large and are accessed in random order.
template <class T>
struct LargePageAllocator {
    using value_type = T;  // NOLINT(readability-identifier-naming): the standard names it

    LargePageAllocator() = default;

    template <class Other>
    LargePageAllocator(LargePageAllocator<Other> /*other*/) {}  // NOLINT(*-explicit-*): containers convert it

    [[nodiscard]] T* allocate(std::size_t count) {
        return static_cast<T*>(allocate_block(count * sizeof(T)).release());
    }
    void deallocate(T* block, std::size_t /*count*/) { FreeBlock{}(block); }

    bool operator==(const LargePageAllocator&) const = default;
};

class Arena {
public:
    [[nodiscard]] void* allocate(std::size_t bytes, std::size_t alignment) {
        if (std::align(alignment, bytes, next_, left_) == nullptr) {
            grow(bytes + alignment);
            std::align(alignment, bytes, next_, left_);
        }
        left_ -= bytes;
        constexpr std::size_t soon = 1024;
        __builtin_prefetch(static_cast<std::byte*>(next_) + std::min(soon, left_), 1);
        return std::exchange(next_, static_cast<std::byte*>(next_) + bytes);
    }

private:
    void grow(std::size_t least);

    std::vector<Block> blocks_;
    void* next_ = nullptr;
    std::size_t left_ = 0;
};

}  // namespace tenon::os
