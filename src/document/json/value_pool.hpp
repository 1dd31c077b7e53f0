// Memory for the values of one large file, which are made together and mostly end together. They are cut from
// a few large pages and counted as one, so none is ever freed or visited alone. The price: the last of them
// to be kept keeps them all.
#pragma once

#include "base/os/arena.hpp"
#include "document/json/value.hpp"

#include <cstring>

namespace tenon {

class ValuePool {
public:
    /// A value that owns nothing, and so costs nothing to copy. It is valid for as long as its pool.
    enum class Loose : std::uint64_t {};

    struct Release {
        void operator()(ValuePool* pool) const { pool->release(); }
    };

    /// The pool lasts until this and every value in it have gone.
    using Filler = std::unique_ptr<ValuePool, Release>;
    [[nodiscard]] static Filler create() { return Filler{new ValuePool}; }

    /// Seven bytes past the text must be readable.
    [[nodiscard]] Loose padded_string(std::string_view text) {
        if (text.size() >= sizeof(Value)) {
            return long_text(Value::Kind::string, text);
        }
        std::uint64_t letters = 0;
        std::memcpy(&letters, text.data(),
                    sizeof letters);  // NOLINT(bugprone-suspicious-stringview-data-usage)
        letters &= (std::uint64_t{1} << (8 * text.size())) - 1;
        return Loose{Value::tag(Value::Kind::string) | (text.size() << 4U) | (letters << 8U)};
    }

    /// `parts` are an array's items, or an object's keys and values by turns. If an equal one was made lately
    /// this is that one, as with strings: scales, colours, parents and whole components repeat all through a
    /// file.
    [[nodiscard]] Loose container(Value::Kind kind, std::span<const Loose> parts);

    /// An object that is not worth looking for.
    [[nodiscard]] Loose unique_object(std::span<const Loose> parts);

    /// Copies it in, unless it is here already. It must not be an array or object from elsewhere.
    [[nodiscard]] Loose loosen(const Value& value) {
        return !value.on_heap() || value.is_pooled() ? Loose{value.bits_}
                                                     : long_text(value.kind(), value.bytes());
    }

    [[nodiscard]] static Value hold(Loose loose) {
        Value value{std::to_underlying(loose)};
        value.retain();
        return value;
    }

    /// Lets go of what only making values needs.
    void finish() { recent_ = std::vector<Recent>{}; }

private:
    friend class Value;

    static constexpr std::size_t chunk_size = std::size_t{2} << 20U;
    static constexpr std::size_t grain = 16;

    struct Seen {
        std::uint64_t hash = 0;
        Loose value{};
    };

    /// A value is proven by coming a second time, so those that never repeat drive out none that do.
    struct Recent {
        Seen proven;
        Seen on_trial;
    };

    ValuePool() = default;

    /// Each chunk begins with its pool's address.
    [[nodiscard]] static ValuePool& of(const Value& value) {
        const auto* block = reinterpret_cast<const std::byte*>(value.block());
        return **reinterpret_cast<ValuePool* const*>(block -
                                                     (reinterpret_cast<std::uintptr_t>(block) % chunk_size));
    }

    [[nodiscard]] Loose long_text(Value::Kind kind, std::string_view text);

    /// Room for a block with that many bytes after it, which stays free until keep().
    [[nodiscard]] Value::Block* draft(std::size_t size, std::size_t bytes);
    [[nodiscard]] Loose keep(Value::Kind kind, std::size_t words);
    [[nodiscard]] Loose share_or_keep(Value::Kind kind, std::size_t words, std::uint64_t hash);
    void grow(std::size_t bytes);

    void retain() { owners_.fetch_add(1, std::memory_order_relaxed); }

    void release() {
        if (owners_.fetch_sub(1, std::memory_order_acq_rel) == 1) {
            delete this;
        }
    }

    std::vector<os::Block> chunks_;
    std::byte* next_ = nullptr;
    std::size_t left_ = 0;
    std::vector<Recent> recent_{8192};
    std::atomic<std::size_t> owners_ = 1;  // The filler, and the values outside the pool that lead into it.
};

}  // namespace tenon
