#include "base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace tenon {

void assertion_failed(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: error: this is a bug in Tenon: assertion `%s` failed\n", file, line,
                 condition);
    std::abort();
}

}  // namespace tenon
