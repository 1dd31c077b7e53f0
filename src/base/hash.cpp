#include "base/hash.hpp"

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1  // Forced inlining fails with -Og, which the sanitizer build uses.
#include <xxhash.h>

namespace tenon {

std::uint64_t hash_bytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

}  // namespace tenon
