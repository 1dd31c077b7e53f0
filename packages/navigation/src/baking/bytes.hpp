// Plain values as bytes, for hashes and cache entries.
#pragma once

#include <cstring>
#include <string>
#include <vector>

namespace tenon::navigation {

/// The values must have no padding.
template <class... Values>
void append_bytes(std::string& bytes, const Values&... values) {
    (bytes.append(reinterpret_cast<const char*>(&values), sizeof(Values)), ...);
}

template <class T>
void append_list(std::string& bytes, const std::vector<T>& list) {
    append_bytes(bytes, list.size());
    bytes.append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(T));
}

/// Reads what append_list() wrote, and removes it from `bytes`. Returns false if there is too little.
template <class T>
[[nodiscard]] bool take_list(std::string_view& bytes, std::vector<T>& list) {
    std::size_t count = 0;
    if (bytes.copy(reinterpret_cast<char*>(&count), sizeof count) < sizeof count ||
        count > (bytes.size() - sizeof count) / sizeof(T)) {
        return false;
    }
    list.resize(count);
    bytes.remove_prefix(sizeof count +
                        bytes.copy(reinterpret_cast<char*>(list.data()), count * sizeof(T), sizeof count));
    return true;
}

}  // namespace tenon::navigation
