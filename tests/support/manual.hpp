// Reads the code listings of the manual, so that tests can run what users read.
#pragma once

#include "base/file.hpp"
#include "support/playground.hpp"

#include <tenon/text.hpp>

namespace tenon::testing {

/// Returns the page's listings in one language, such as "cpp". `page` is a file name in docs/.
inline std::vector<std::string> manual_listings(std::string_view page, std::string_view language) {
    const std::string text = must(read_file(source_folder() / "docs" / page));
    const std::string fence = concat("```", language, '\n');
    std::vector<std::string> listings;
    for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
        at += fence.size();
        listings.push_back(text.substr(at, text.find("```", at) - at));
    }
    return listings;
}

}  // namespace tenon::testing
