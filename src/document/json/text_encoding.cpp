#include "document/json/text_encoding.hpp"

#include <simdutf.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace tenon {

Result<> convert_to_utf8(std::string& text, const std::filesystem::path& file) {
    // JSON starts with an ASCII character, so a zero byte identifies UTF-16 that has no byte-order mark.
    const bool one_zero = text.size() >= 2 && (text[0] == '\0') != (text[1] == '\0');
    const bool big_endian = text.starts_with("\xfe\xff") || (one_zero && text[0] == '\0');
    if (big_endian || one_zero || text.starts_with("\xff\xfe")) {
        std::u16string units(text.size() / 2, u'\0');
        std::memcpy(units.data(), text.data(), units.size() * 2);
        if (big_endian) {
            simdutf::change_endianness_utf16(units.data(), units.size(), units.data());
        }
        const std::u16string_view before_zero = std::u16string_view{units}.substr(0, units.find(u'\0'));
        std::string utf8;
        if (!append_utf16(utf8, before_zero) || before_zero.size() * 2 != text.size()) {
            return fail("this is neither UTF-8 nor UTF-16 text; save the file as UTF-8", file,
                        LineCounter{utf8}.line_at(utf8.size()));
        }
        text = std::move(utf8);
    }
    if (text.starts_with("\xef\xbb\xbf")) {
        text.replace(0, 3, "   ");
    }
    return {};
}

bool append_utf16(std::string& text, std::u16string_view units) {
    const std::u16string_view valid =
        units.substr(0, simdutf::validate_utf16_with_errors(units.data(), units.size()).count);
    const std::size_t start = text.size();
    text.resize(start + simdutf::utf8_length_from_utf16(valid.data(), valid.size()));
    std::ignore = simdutf::convert_valid_utf16_to_utf8(valid.data(), valid.size(), &text[start]);
    return valid.size() == units.size();
}

std::string_view valid_utf8_prefix(std::string_view text) {
    return text.substr(0, simdutf::validate_utf8_with_errors(text.data(), text.size()).count);
}

std::size_t utf8_length(std::string_view text) {
    if (text.empty()) {
        return 0;
    }
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text.front())));
    if (length == 0) {
        return 1;
    }
    const std::string_view sequence = text.substr(0, length);
    return simdutf::validate_utf8(sequence.data(), sequence.size()) ? length : 0;
}

int LineCounter::line_at(std::size_t offset) {
    for (; offset_ < std::min(offset, text_.size()); ++offset_) {
        const bool lone_return = text_[offset_] == '\r' && !text_.substr(offset_ + 1).starts_with('\n');
        line_ += text_[offset_] == '\n' || lone_return ? 1 : 0;
    }
    return line_;
}

}  // namespace tenon
