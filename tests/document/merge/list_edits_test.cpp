#include "document/merge/diff/wording.hpp"
#include "document/merge/list_edits.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

Value combination_of(std::string_view base, std::string_view ours, std::string_view theirs) {
    return combined_list(
        {.base = base.empty() ? Value{} : json(base), .ours = json(ours), .theirs = json(theirs)});
}

TEST(ListEdits, ChangesInDifferentPlacesAreCombined) {
    EXPECT_EQ(combination_of(R"(["a"])", R"(["a", "b"])", R"(["a", "c"])"), json(R"(["a", "b", "c"])"));
    EXPECT_EQ(combination_of(R"(["a", "b", "c"])", R"(["a", "b", "C"])", R"(["b", "c"])"),
              json(R"(["b", "C"])"));
    EXPECT_EQ(combination_of("", R"(["default", "b"])", R"(["default", "c"])"),
              json(R"(["default", "b", "c"])"));
}

TEST(ListEdits, ChangesToTheSameItemAreNotCombined) {
    EXPECT_FALSE(combination_of(R"(["a", "b"])", R"(["a", "B"])", R"(["a"])"));
    EXPECT_FALSE(combination_of(R"(["a", "b"])", R"(["a", "new", "b"])", R"(["A", "B"])"));
    EXPECT_FALSE(combination_of(R"(["a"])", "null", R"(["a", "c"])"));
}

TEST(ListEdits, ALongListIsShownByTheItemsThatDiffer) {
    const std::string shared = concat("[\"", std::string(200, 'x'), '"');
    std::array values{json(shared + R"(, "ours"])"), json(shared + R"(, "theirs"])"), json(shared + "]")};
    elide_shared_items(values);
    EXPECT_EQ(values, (std::array{json(R"(["…", "ours"])"), json(R"(["…", "theirs"])"), json(R"(["…"])")}));

    std::array brief{json("[1, 2]"), json("[1, 3]")};
    elide_shared_items(brief);
    EXPECT_EQ(brief[0], json("[1, 2]"));
}

}  // namespace
}  // namespace tenon::testing
