// A pool allocator for many small lists that are created and destroyed with their owner. Blocks come from an
// arena, and a freed block is reused for the next list of the same size. Not thread-safe.
#pragma once

#include "base/os/arena.hpp"

#include <array>

namespace tenon {

class Recycler {
public:
    /// The returned block has the alignment of a pointer.
    [[nodiscard]] void* allocate(std::size_t bytes) {
        if (!is_small(bytes)) {
            return ::operator new(bytes);
        }
        Free*& first = free_[bytes / grain];
        return first != nullptr ? std::exchange(first, first->next) : arena_.allocate(bytes, grain);
    }

    void give_back(void* block, std::size_t bytes) {
        if (is_small(bytes)) {
            free_[bytes / grain] = ::new (block) Free{free_[bytes / grain]};
        } else {
            ::operator delete(block);
        }
    }

private:
    struct Free {
        Free* next;
    };

    static constexpr std::size_t grain = sizeof(Free);
#ifdef __SANITIZE_ADDRESS__
    static constexpr std::size_t largest = 0;  // Disables pooling, so that the sanitizer sees each block.
#else
    static constexpr std::size_t largest = 512;
#endif

    [[nodiscard]] static bool is_small(std::size_t bytes) {
        return bytes > 0 && bytes <= largest && bytes % grain == 0;
    }

    os::Arena arena_;
    std::array<Free*, (largest / grain) + 1> free_{};
};

}  // namespace tenon
