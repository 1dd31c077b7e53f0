// The memory of one Lua state. Scripts create and drop many small objects, such as vectors, so small blocks
// are reused through free lists. With malloc, each would take longer, and merging the freed ones pauses a
// frame.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory_resource>

namespace tenon::lua {

class Heap {
public:
    /// Works like realloc, except that it is told the old size. Returns null if there is no memory.
    [[nodiscard]] void* resize(void* block, std::size_t old_size, std::size_t size);

    /// Returns the total size of the blocks that are in use.
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

    [[nodiscard]] std::uint64_t blocks_created() const { return blocks_created_; }

    /// Returns the value that blocks_created() had just after that block was created.
    [[nodiscard]] static std::uint64_t creation_index_of(const void* block);

private:
    /// Precedes each block. Lua needs no stricter alignment than this has.
    union Header {
        std::uint64_t creation_index;
        Header* next_free;
    };

    static constexpr std::size_t largest_small_block = 128;

    [[nodiscard]] Header* take(std::size_t size);
    void give_back(Header* header, std::size_t size);

    std::pmr::monotonic_buffer_resource small_blocks_;
    std::array<Header*, (largest_small_block / sizeof(Header)) + 1> free_{};  // By size, in headers.
    std::size_t bytes_ = 0;
    std::uint64_t blocks_created_ = 0;
};

}  // namespace tenon::lua
