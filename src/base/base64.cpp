#include "base/base64.hpp"

#include <simdutf.h>

namespace tenon {

std::string to_base64(std::string_view bytes) {
    std::string text(simdutf::base64_length_from_binary(bytes.size()), '\0');
    simdutf::binary_to_base64(bytes.data(), bytes.size(), text.data());
    return text;
}

std::optional<std::string> from_base64(std::string_view text) {
    std::string bytes(simdutf::maximal_binary_length_from_base64(text.data(), text.size()), '\0');
    const simdutf::result decoded = simdutf::base64_to_binary(text.data(), text.size(), bytes.data());
    if (decoded.error != simdutf::SUCCESS) {
        return std::nullopt;
    }
    bytes.resize(decoded.count);
    return bytes;
}

}  // namespace tenon
