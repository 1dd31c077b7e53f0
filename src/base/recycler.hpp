// Memory for many small lists that come and go together with their owner. It is cut from an arena, and what
// is given back waits for the next list of that size. For one thread.
#pragma once

#include "base/os/arena.hpp"

#include <array>
#include <memory_resource>

namespace tenon {

class Recycler final : public std::pmr::memory_resource {
private:
    struct Free {
        Free* next;
    };

    static constexpr std::size_t grain = sizeof(Free);
#ifdef __SANITIZE_ADDRESS__
    static constexpr std::size_t largest = 0;  // so that the sanitizer sees each block
#else
    static constexpr std::size_t largest = 512;
#endif

    [[nodiscard]] static bool is_small(std::size_t bytes, std::size_t alignment) {
        return bytes > 0 && bytes <= largest && bytes % grain == 0 && alignment <= grain;
    }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        if (!is_small(bytes, alignment)) {
            return std::pmr::new_delete_resource()->allocate(bytes, alignment);
        }
        Free*& first = free_[bytes / grain];
        return first != nullptr ? std::exchange(first, first->next) : arena_.allocate(bytes, grain);
    }

    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        if (is_small(bytes, alignment)) {
            free_[bytes / grain] = ::new (block) Free{free_[bytes / grain]};
        } else {
            std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
        }
    }

    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }

    os::Arena arena_;
    std::array<Free*, (largest / grain) + 1> free_{};
};

}  // namespace tenon
