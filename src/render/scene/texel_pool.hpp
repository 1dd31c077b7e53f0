// The memory that shaders read objects from. It tracks which pages have changed, so that a copy on the GPU
// can follow it cheaply.
#pragma once

#include <tenon/math.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace tenon {

struct TexelRange {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

class TexelPool {
public:
    static constexpr std::size_t page_size = 1024;

    /// Makes `range` hold those texels, and moves it if its size differs. Returns whether anything changed.
    bool write(TexelRange& range, std::span<const Vec4> texels);
    void release(TexelRange& range) { write(range, {}); }

    [[nodiscard]] std::span<const Vec4> at(const TexelRange& range) const {
        return texels().subspan(range.first, range.count);
    }

    /// The size is a whole number of pages.
    [[nodiscard]] std::span<const Vec4> texels() const { return texels_; }

    /// A page's version increases whenever it changes.
    [[nodiscard]] std::span<const std::uint64_t> page_versions() const { return page_versions_; }

private:
    [[nodiscard]] std::uint32_t allocate(std::uint32_t count);

    std::vector<Vec4> texels_{page_size, Vec4{0}};
    std::vector<std::uint64_t> page_versions_{1};
    std::uint32_t used_ = 0;
    std::map<std::uint32_t, std::vector<std::uint32_t>> free_by_count_;
};

}  // namespace tenon
