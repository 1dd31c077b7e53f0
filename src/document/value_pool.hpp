// Memory for the values of one large file, which are made together and mostly end together. They are cut from
// a few large pages and counted as one, so none is ever freed or visited alone. The price: the last of them
// to be kept keeps them all.
#pragma once

#include "base/os/arena.hpp"
#include "document/value.hpp"

#include <functional>

namespace tenon {

class ValuePool {
public:
    /// All values that `make` makes on this thread are pooled. It must put no older value into a new one, and
    /// keep none but those that it returns.
    [[nodiscard]] static std::vector<Member> fill(const std::function<std::vector<Member>()>& make);

private:
    friend class Value;

    static constexpr std::size_t chunk_size = std::size_t{2} << 20U;
    static constexpr std::size_t grain = 16;

    /// Each chunk begins with its pool's address.
    [[nodiscard]] static ValuePool& of(const Value& value) {
        const auto* block = reinterpret_cast<const std::byte*>(value.block());
        return **reinterpret_cast<ValuePool* const*>(block -
                                                     (reinterpret_cast<std::uintptr_t>(block) % chunk_size));
    }

    [[nodiscard]] void* allocate(std::size_t bytes) {
        bytes = (bytes + grain - 1) / grain * grain;
        if (bytes > left_) {
            return grow(bytes);
        }
        left_ -= bytes;
        return std::exchange(next_, next_ + bytes);
    }

    [[nodiscard]] void* grow(std::size_t bytes);

    void retain() {
        if (!is_filling_) {
            owners_.fetch_add(1, std::memory_order_relaxed);
        }
    }

    void release() {
        if (!is_filling_ && owners_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete this;
        }
    }

    [[gnu::tls_model("initial-exec")]] static constinit thread_local ValuePool* filling;

    std::vector<os::Block> chunks_;
    std::byte* next_ = nullptr;
    std::size_t left_ = 0;
    bool is_filling_ = true;
    std::atomic<std::size_t> owners_ = 0;  // The values outside the pool that lead into it.
};

}  // namespace tenon
