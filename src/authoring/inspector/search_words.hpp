// The words that the user typed to filter a list. All must occur, in any order. Case is ignored.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tenon {

class SearchWords {
public:
    explicit SearchWords(std::string_view typed);

    [[nodiscard]] bool empty() const { return words_.empty(); }
    [[nodiscard]] bool all_in(std::string_view text) const;

    /// Returns true if the text begins with the first word.
    [[nodiscard]] bool lead(std::string_view text) const;

private:
    std::vector<std::string> words_;
};

}  // namespace tenon
