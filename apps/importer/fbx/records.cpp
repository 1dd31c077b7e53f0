#include "importer/fbx/records.hpp"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <string>

namespace tenon::fbx {
namespace {

constexpr int max_record_depth = 64;

std::string_view take_bytes(std::string_view& rest, std::size_t count) {
    const std::string_view taken = rest.substr(0, count);
    rest.remove_prefix(taken.size());
    return taken;
}

template <class Number>
Number take_number(std::string_view& rest) {
    Number number{};
    take_bytes(rest, sizeof number).copy(reinterpret_cast<char*>(&number), sizeof number);
    return number;
}

/// Reads one scalar. `type` is its FBX type code, a capital letter.
Datum take_scalar(char type, std::string_view& rest) {
    if (type == 'F' || type == 'D') {
        return {.number = type == 'F' ? take_number<float>(rest) : take_number<double>(rest)};
    }
    const std::int64_t integer = type == 'L'   ? take_number<std::int64_t>(rest)
                                 : type == 'I' ? take_number<std::int32_t>(rest)
                                 : type == 'Y' ? take_number<std::int16_t>(rest)
                                               : take_number<std::uint8_t>(rest);
    return {.number = static_cast<double>(integer), .integer = integer};
}

Datum take_datum(std::string_view& rest) {
    const auto type = take_number<char>(rest);
    if (type == 'S' || type == 'R') {
        return {.text = take_bytes(rest, take_number<std::uint32_t>(rest))};
    }
    if (type < 'a') {
        return take_scalar(type, rest);
    }
    Datum array{.integer = take_number<std::uint32_t>(rest), .array_type = type};
    array.is_compressed = take_number<std::uint32_t>(rest) != 0;
    array.text = take_bytes(rest, take_number<std::uint32_t>(rest));
    return array;
}

/// Reads the records from `start` up to `end`. Since version 7500, offsets have 64 bits.
void read_binary(std::string_view file, std::size_t start, std::size_t end, bool is_wide, int depth,
                 Record& parent) {
    while (start < end && depth < max_record_depth) {
        std::string_view rest = file.substr(start, end - start);
        const auto size = [&] {
            return is_wide ? take_number<std::uint64_t>(rest) : take_number<std::uint32_t>(rest);
        };
        const std::size_t next = size();
        const std::size_t count = size();
        size();  // Skip the length of the data.
        if (next <= start || next > end) {
            return;
        }
        Record& record = parent.children.emplace_back(take_bytes(rest, take_number<std::uint8_t>(rest)));
        while (record.data.size() < count && !rest.empty()) {
            record.data.push_back(take_datum(rest));
        }
        read_binary(file, end - rest.size(), next, is_wide, depth + 1, record);
        start = next;
    }
}

Datum datum_of_word(std::string_view word) {
    Datum datum{.text = word};
    std::from_chars(word.data(), word.data() + word.size(), datum.number);
    std::from_chars(word.data(), word.data() + word.size(), datum.integer);
    return datum;
}

/// Reads records up to the closing brace. A word that ends in a colon begins a record.
void read_text(std::string_view& rest, int depth, Record& parent) {
    constexpr std::string_view separators = " \t\r\n,";
    while (take_bytes(rest, rest.find_first_not_of(separators)), !rest.empty() && depth < max_record_depth) {
        if (rest.front() == ';') {
            take_bytes(rest, rest.find('\n'));
            continue;
        }
        const bool is_quoted = rest.front() == '"';
        const std::size_t end = is_quoted ? rest.find('"', 1) : rest.find_first_of(" \t\r\n,{}:;");
        const bool is_name = !is_quoted && end < rest.size() && rest[end] == ':';
        const std::string_view word = take_bytes(rest, std::max(end, 1UZ));
        take_bytes(rest, is_quoted || (is_name && end > 0) ? 1 : 0);
        if (word == "}") {
            return;
        }
        if (is_name || parent.children.empty()) {
            parent.children.emplace_back(word);
        } else if (Record& last = parent.children.back(); word == "{") {
            read_text(rest, depth + 1, last);
        } else if (last.name == "a") {  // An array's numbers are parsed only when they are needed.
            last.data = {{.text = {word.data(), word.size() + take_bytes(rest, rest.find('}')).size()}}};
        } else {
            last.data.push_back(is_quoted ? Datum{.text = word.substr(1)} : datum_of_word(word));
        }
    }
}

std::vector<double> binary_array(const Datum& datum) {
    const auto type = static_cast<char>(datum.array_type - 'a' + 'A');
    const auto count = static_cast<std::size_t>(datum.integer);
    std::string inflated(datum.is_compressed ? count * (type == 'D' || type == 'L' ? 8 : 4) : 0, '\0');
    if (uLongf size = inflated.size();
        datum.is_compressed &&
        uncompress(reinterpret_cast<Bytef*>(inflated.data()), &size,
                   reinterpret_cast<const Bytef*>(datum.text.data()), datum.text.size()) != Z_OK) {
        return {};
    }
    std::vector<double> numbers;
    for (std::string_view rest = datum.is_compressed ? inflated : datum.text;
         !rest.empty() && numbers.size() < count;) {
        numbers.push_back(take_scalar(type, rest).number);
    }
    return numbers;
}

}  // namespace

const Datum& Record::at(std::size_t index) const {
    static const Datum none;
    return index < data.size() ? data[index] : none;
}

const Record& Record::child(std::string_view child_name) const {
    static const Record none;
    const auto found = std::ranges::find(children, child_name, &Record::name);
    return found != children.end() ? *found : none;
}

const Record& Record::property(std::string_view property_name) const {
    const std::vector<Record>& properties = child("Properties70").children;
    const auto found =
        std::ranges::find(properties, property_name, [](const Record& each) { return each.at(0).text; });
    return found != properties.end() ? *found : child({});
}

std::vector<double> Record::array() const {
    if (at(0).array_type != 0) {
        return binary_array(at(0));
    }
    std::vector<double> numbers;
    for (std::string_view rest = child("a").at(0).text;
         take_bytes(rest, rest.find_first_not_of(" \t\r\n,")), !rest.empty();) {
        numbers.push_back(datum_of_word(take_bytes(rest, rest.find(','))).number);
    }
    return numbers;
}

Record parse_records(std::string_view bytes) {
    Record root;
    if (constexpr std::size_t version_offset = 23; bytes.starts_with("Kaydara FBX Binary")) {
        std::string_view rest = bytes.substr(std::min(version_offset, bytes.size()));
        const bool is_wide = take_number<std::uint32_t>(rest) >= 7500;
        read_binary(bytes, bytes.size() - rest.size(), bytes.size(), is_wide, 0, root);
    } else {
        read_text(bytes, 0, root);
    }
    return root;
}

}  // namespace tenon::fbx
