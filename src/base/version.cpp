#include "base/version.hpp"

namespace tenon {

std::string_view engine_version() {
    return TENON_VERSION;
}

}  // namespace tenon
