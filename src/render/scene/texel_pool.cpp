#include "render/scene/texel_pool.hpp"

#include <algorithm>
#include <bit>

namespace tenon {

bool TexelPool::write(TexelRange& range, std::span<const Vec4> texels) {
    const auto count = static_cast<std::uint32_t>(texels.size());
    if (count != range.count) {
        if (range.count > 0) {
            free_by_count_[range.count].push_back(range.first);
        }
        range = {.first = count > 0 ? allocate(count) : 0, .count = count};
    } else if (std::ranges::equal(at(range), texels)) {
        return false;
    }
    std::ranges::copy(texels, texels_.begin() + range.first);
    for (std::size_t page = range.first / page_size; count > 0 && page * page_size < range.first + count;
         ++page) {
        ++page_versions_[page];
    }
    return true;
}

std::uint32_t TexelPool::allocate(std::uint32_t count) {
    if (std::vector<std::uint32_t>& free = free_by_count_[count]; !free.empty()) {
        const std::uint32_t first = free.back();
        free.pop_back();
        return first;
    }
    used_ += count;
    if (used_ > texels_.size()) {
        texels_.resize(std::bit_ceil(used_), Vec4{0});
        page_versions_.resize(texels_.size() / page_size, 1);
    }
    return used_ - count;
}

}  // namespace tenon
