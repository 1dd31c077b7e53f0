#include "base/os/large_pages.hpp"

#include <sys/mman.h>

#include <algorithm>

namespace tenon::os {
namespace {

class LargePages final : public std::pmr::memory_resource {
    static constexpr std::size_t page = std::size_t{2} << 20U;

    static std::align_val_t alignment_for(std::size_t bytes, std::size_t least) {
        return std::align_val_t{bytes < page ? least : std::max(page, least)};
    }

    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        void* memory = ::operator new(bytes, alignment_for(bytes, alignment));
        if (bytes >= page) {
            ::madvise(memory, bytes - (bytes % page), MADV_HUGEPAGE);
        }
        return memory;
    }

    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override {
        ::operator delete(memory, alignment_for(bytes, alignment));
    }

    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

}  // namespace

std::pmr::memory_resource* large_pages() {
    static LargePages resource;
    return &resource;
}

}  // namespace tenon::os
