#include "document/value_pool.hpp"

namespace tenon {

constinit thread_local ValuePool* ValuePool::filling = nullptr;

std::vector<Member> ValuePool::fill(const std::function<std::vector<Member>()>& make) {
    auto pool = std::make_unique<ValuePool>();
    std::vector<Member> members;
    {
        const auto end_filling = [](ValuePool* /*pool*/) { filling = nullptr; };
        const std::unique_ptr<ValuePool, decltype(end_filling)> scope{filling = pool.get()};
        members = make();
    }
    std::size_t owners = 0;
    for (const Member& member : members) {
        owners += (member.key.on_heap() ? 1U : 0U) + (member.value.on_heap() ? 1U : 0U);
    }
    if (owners > 0) {
        pool->owners_ = owners;
        pool.release()->is_filling_ = false;
    }
    return members;
}

void* ValuePool::grow(std::size_t bytes) {
    const std::size_t size = std::max(grain + bytes, chunk_size);
    void* const chunk = chunks_.emplace_back(os::allocate_block(size)).get();
    std::construct_at(static_cast<ValuePool**>(chunk), this);
    next_ = static_cast<std::byte*>(chunk) + grain + bytes;
    left_ = size - grain - bytes;  // None in an oversized one, so each block begins in the first 2 MiB.
    return next_ - bytes;
}

}  // namespace tenon
