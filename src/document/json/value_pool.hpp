// Memory for the values of one large file, which are created together and mostly destroyed together. They are
// allocated from a few large pages and share one reference count, so they are never freed or visited
// individually. The drawback is that any remaining value keeps the whole pool alive.
#pragma once

#include "base/os/arena.hpp"
#include "document/json/value.hpp"

#include <cstring>

namespace tenon {

class ValuePool {
public:
    /// A non-owning value, which is free to copy. It is valid as long as its pool exists.
    enum class Unowned : std::uint64_t {};

    struct Release {
        void operator()(ValuePool* pool) const { pool->release(); }
    };

    /// The pool is destroyed when this handle and all values in the pool are gone.
    using Filler = std::unique_ptr<ValuePool, Release>;
    [[nodiscard]] static Filler create() { return Filler{new ValuePool}; }

    /// The seven bytes after the end of `text` must be readable.
    [[nodiscard]] Unowned padded_string(std::string_view text) {
        if (text.size() >= sizeof(Value)) {
            return long_text(Value::Kind::string, text);
        }
        std::uint64_t letters = 0;
        std::memcpy(&letters, text.data(),
                    sizeof letters);  // NOLINT(bugprone-suspicious-stringview-data-usage)
        letters &= (std::uint64_t{1} << (8 * text.size())) - 1;
        return Unowned{Value::tag(Value::Kind::string) | (text.size() << 4U) | (letters << 8U)};
    }

    /// `parts` holds an array's items, or an object's alternating keys and values. If an equal container was
    /// created recently, it is reused, as strings are. This helps because scales, colours, parents and whole
    /// components repeat throughout a file.
    [[nodiscard]] Unowned container(Value::Kind kind, std::span<const Unowned> parts);

    /// Creates an object that is unlikely to repeat, without searching for an equal one.
    [[nodiscard]] Unowned unique_object(std::span<const Unowned> parts);

    /// Copies the value into the pool, unless it is already there. It must not be an array or object from
    /// outside the pool.
    [[nodiscard]] Unowned to_unowned(const Value& value) {
        return !value.on_heap() || value.is_pooled() ? Unowned{value.bits_}
                                                     : long_text(value.kind(), value.bytes());
    }

    [[nodiscard]] static Value hold(Unowned unowned) {
        Value value{std::to_underlying(unowned)};
        value.retain();
        return value;
    }

    /// While this object exists, its thread counts references to one pool without atomic instructions. Each
    /// of those would make the processor wait for all its pending writes, which slows a load by a tenth.
    class Batch {
    public:
        Batch();
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;
        ~Batch();

    private:
        bool is_outermost_;
    };

    /// Frees the memory that is only needed while values are being created.
    void finish() { recent_ = std::vector<Recent>{}; }

private:
    friend class Value;

    static constexpr std::size_t chunk_size = std::size_t{2} << 20U;
    static constexpr std::size_t grain = 16;

    struct Seen {
        std::uint64_t hash = 0;
        Unowned value{};
    };

    /// A cache slot. A value moves from `on_trial` to `proven` when it occurs a second time, so values that
    /// never repeat do not evict values that do.
    struct Recent {
        Seen proven;
        Seen on_trial;
    };

    ValuePool() = default;

    /// Returns the value's pool. Each chunk begins with the address of its pool.
    [[nodiscard]] static ValuePool& of(const Value& value) {
        const auto* block = reinterpret_cast<const std::byte*>(value.block());
        return **reinterpret_cast<ValuePool* const*>(block -
                                                     (reinterpret_cast<std::uintptr_t>(block) % chunk_size));
    }

    [[nodiscard]] Unowned long_text(Value::Kind kind, std::string_view text);

    /// Returns space for a block header followed by `bytes` bytes. The space is not allocated until keep() is
    /// called.
    [[nodiscard]] Value::Block* draft(std::size_t size, std::size_t bytes);
    [[nodiscard]] Unowned keep(Value::Kind kind, std::size_t words);
    [[nodiscard]] Unowned share_or_keep(Value::Kind kind, std::size_t words, std::uint64_t hash);
    void grow(std::size_t bytes);

    void retain();
    void release();
    void release_shared(std::size_t references);

    std::vector<os::Block> chunks_;
    std::byte* next_ = nullptr;
    std::size_t left_ = 0;
    std::vector<Recent> recent_{8192};
    // Counts the Filler, and the values outside the pool that point into it, and the spare references of
    // batches.
    std::atomic<std::size_t> owners_ = 1;
};

}  // namespace tenon
