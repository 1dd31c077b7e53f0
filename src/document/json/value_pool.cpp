#include "document/json/value_pool.hpp"

#include "base/assert.hpp"

namespace tenon {
namespace {

std::uint64_t word_at(const void* words, std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, static_cast<const std::byte*>(words) + (index * sizeof word), sizeof word);
    return word;
}

std::uint64_t mix_hash(std::uint64_t hash, std::uint64_t word) {
    return (std::rotl(hash, 23) ^ word) * 0x9e3779b97f4a7c15ULL;
}

/// The references that this thread's batch has taken from a pool in advance, and has not handed out.
struct SpareReferences {
    bool is_in_batch = false;
    ValuePool* pool = nullptr;
    std::size_t count = 0;
};

constinit thread_local SpareReferences spare_references;

}  // namespace

ValuePool::Batch::Batch() : is_outermost_(!std::exchange(spare_references.is_in_batch, true)) {}

ValuePool::Batch::~Batch() {
    if (const SpareReferences spare = is_outermost_ ? std::exchange(spare_references, {}) : SpareReferences{};
        spare.pool != nullptr) {
        spare.pool->release_shared(spare.count);
    }
}

void ValuePool::retain() {
    constexpr std::size_t in_advance = std::size_t{1} << 40U;  // More than there is memory to store.
    SpareReferences& spare = spare_references;
    if (spare.pool == this) {
        --spare.count;
    } else if (spare.is_in_batch && spare.pool == nullptr) {
        owners_.fetch_add(1 + in_advance, std::memory_order_relaxed);
        spare.pool = this;
        spare.count = in_advance;
    } else {
        owners_.fetch_add(1, std::memory_order_relaxed);
    }
}

void ValuePool::release() {
    if (SpareReferences& spare = spare_references; spare.pool == this) {
        ++spare.count;
    } else {
        release_shared(1);
    }
}

void ValuePool::release_shared(std::size_t references) {
    if (owners_.fetch_sub(references, std::memory_order_acq_rel) == references) {
        delete this;
    }
}

inline Value::Block* ValuePool::draft(std::size_t size, std::size_t bytes) {
    constexpr std::uint32_t most = 0x7fffffff;
    TENON_ASSERT(size <= most);
    if (sizeof(Value::Block) + bytes + grain > left_) {
        grow(sizeof(Value::Block) + bytes + grain);
    }
    return new (next_)
        Value::Block{.owners = 0, .size = static_cast<std::uint32_t>(size) & most, .has_references = 0};
}

inline ValuePool::Unowned ValuePool::keep(Value::Kind kind, std::size_t words) {
    auto* const block = reinterpret_cast<Value::Block*>(next_);
    const std::size_t bytes = (sizeof(Value::Block) + (words * sizeof(Value)) + grain - 1) / grain * grain;
    if (kind == Value::Kind::array || kind == Value::Kind::object) {
        const std::span parts{reinterpret_cast<const Value*>(block + 1), words};
        block->has_references =
            (kind == Value::Kind::object && parts.front().text().starts_with('$')) ||
            std::ranges::any_of(parts, [](const Value& part) { return part.has_references(); });
    }
    // Nothing is allocated after an oversized block, so every block starts in the first 2 MiB of its chunk.
    left_ = left_ > chunk_size ? 0 : left_ - bytes;
    next_ += bytes;
    return Unowned{reinterpret_cast<std::uint64_t>(block) | std::to_underlying(kind) | Value::pooled_bit};
}

inline ValuePool::Unowned ValuePool::share_or_keep(Value::Kind kind, std::size_t words, std::uint64_t hash) {
    const auto is_the_draft = [&](const Seen& seen) {
        const std::uint64_t bits = std::to_underlying(seen.value);
        if (seen.hash != hash || (bits & Value::kind_mask) != std::to_underlying(kind)) {
            return false;
        }
        const Value::Block* known = Value::block_of(bits);
        const auto* drafted = reinterpret_cast<const Value::Block*>(next_);
        if (known->size != drafted->size) {
            return false;
        }
        // Avoids memcmp, because its wide loads would stall on the narrow stores that just wrote the draft.
        std::uint64_t difference = 0;
        for (std::size_t index = 0; index < words; ++index) {
            difference |= word_at(known + 1, index) ^ word_at(drafted + 1, index);
        }
        return difference == 0;
    };
    Recent& recent = recent_[(hash >> 40U) & (recent_.size() - 1)];
    if (is_the_draft(recent.proven)) {
        return recent.proven.value;
    }
    if (is_the_draft(recent.on_trial)) {
        std::swap(recent.proven, recent.on_trial);
        return recent.proven.value;
    }
    recent.on_trial = {.hash = hash, .value = keep(kind, words)};
    return recent.on_trial.value;
}

ValuePool::Unowned ValuePool::container(Value::Kind kind, std::span<const Unowned> parts) {
    if (parts.empty()) {
        return Unowned{Value::tag(kind)};
    }
    const std::size_t size = kind == Value::Kind::object ? parts.size() / 2 : parts.size();
    auto* place = reinterpret_cast<Value*>(draft(size, parts.size_bytes()) + 1);
    std::uint64_t hash = 0;
    for (const Unowned part : parts) {
        new (place++) Value{std::to_underlying(part)};
        hash = mix_hash(hash, std::to_underlying(part));
    }
    return share_or_keep(kind, parts.size(), hash);
}

ValuePool::Unowned ValuePool::unique_object(std::span<const Unowned> parts) {
    if (parts.empty()) {
        return Unowned{Value::tag(Value::Kind::object)};
    }
    auto* place = reinterpret_cast<Value*>(draft(parts.size() / 2, parts.size_bytes()) + 1);
    for (const Unowned part : parts) {
        new (place++) Value{std::to_underlying(part)};
    }
    return keep(Value::Kind::object, parts.size());
}

ValuePool::Unowned ValuePool::long_text(Value::Kind kind, std::string_view text) {
    const std::size_t words = (text.size() + sizeof(Value) - 1) / sizeof(Value);
    auto* const letters = reinterpret_cast<char*>(draft(text.size(), words * sizeof(Value)) + 1);
    std::memset(letters + ((words - 1) * sizeof(Value)), 0, sizeof(Value));
    std::ranges::copy(text, letters);
    std::uint64_t hash = 0;
    for (std::size_t index = 0; index < words; ++index) {
        hash = mix_hash(hash, word_at(letters, index));
    }
    return share_or_keep(kind, words, hash);
}

void ValuePool::grow(std::size_t bytes) {
    const std::size_t size = bytes + grain <= chunk_size ? chunk_size : bytes + (2 * grain);
    void* const chunk = chunks_.emplace_back(os::allocate_block(size)).get();
    std::construct_at(static_cast<ValuePool**>(chunk), this);
    next_ = static_cast<std::byte*>(chunk) + grain;
    left_ = size - grain;
}

}  // namespace tenon
