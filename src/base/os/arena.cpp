#include "base/os/arena.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>

namespace tenon::os {
namespace {

constexpr std::size_t large_page = std::size_t{2} << 20U;

}  // namespace

void FreeBlock::operator()(void* block) const {
    std::free(block);
}

Block allocate_block(std::size_t bytes) {
    const std::size_t alignment = bytes < large_page ? alignof(std::max_align_t) : large_page;
    const std::size_t size = (bytes + alignment - 1) / alignment * alignment;
    Block block{std::aligned_alloc(alignment, size)};
    if (!block) {
        throw std::bad_alloc{};
    }
    if (alignment == large_page) {
        ::madvise(block.get(), bytes / large_page * large_page, MADV_HUGEPAGE);
    }
    return block;
}

void prepare_pages(void* memory, std::size_t bytes) {
    constexpr std::size_t page = 4096;
    // MADV_POPULATE_WRITE. Kernels before 5.14 reject it, which is harmless.
    constexpr int populate_write = 23;
    if (bytes >= 64 * page && std::align(page, page, memory, bytes) != nullptr) {
        ::madvise(memory, bytes / page * page, MADV_HUGEPAGE);
        ::madvise(memory, bytes / page * page, populate_write);
    }
}

void Arena::grow(std::size_t least) {
    constexpr std::size_t first = 4096;
    constexpr std::size_t small_blocks = 4;  // Each is four times as large as the previous one.
    const std::size_t count = blocks_.size();
    left_ = std::max(least, count < small_blocks ? first << (2 * count) : large_page * (1 + (count / 8)));
    next_ = blocks_.emplace_back(allocate_block(left_)).get();
}

}  // namespace tenon::os
