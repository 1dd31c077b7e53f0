#include "base/id.hpp"

#include <gtest/gtest.h>

namespace tenon {
namespace {

TEST(Id, JoinMatchesThePublishedVectors) {
    EXPECT_EQ(parse_id("1/2"), Id{0x5b3db74ed089bfe2});
    EXPECT_EQ(parse_id("2/1"), Id{0x7f8dcc5c3704f36e});
    EXPECT_EQ(parse_id("7be2a90c41d35f68/c3d95e0172ab84f6"), Id{0x5d3a6ba5455fcd82});
    EXPECT_EQ(inverse(Id{1}), Id{0x6e1aed0d91a272ac});
}

TEST(Id, JoinIsAGroupOperationWithRootAsItsIdentity) {
    IdSource ids{1};
    for (int round = 0; round < 10'000; ++round) {
        const Id a = ids.next();
        const Id b = ids.next();
        const Id c = ids.next();
        ASSERT_EQ(join(join(a, b), c), join(a, join(b, c)));
        ASSERT_EQ(join(a, root_id), a);
        ASSERT_EQ(join(root_id, a), a);
        ASSERT_EQ(join(a, join(inverse(a), b)), b);
        ASSERT_NE(join(a, b), join(b, a));
    }
}

TEST(Id, ReadsOneToSixteenDigitsInEitherCase) {
    EXPECT_EQ(parse_id("aB"), Id{0xab});
    EXPECT_EQ(parse_id("FFFFFFFFFFFFFFFF"), Id{~0ULL});
    EXPECT_EQ(parse_id("root"), root_id);
    for (const char* bad : {"", "g", "0x1", "-1", " 1", "1/", "/1", "1//2", "11111111111111111", "Root"}) {
        EXPECT_EQ(parse_id(bad), std::nullopt) << bad;
    }
}

TEST(Id, SixteenDigitsAreReadAsFewerAre) {
    for (unsigned place = 0; place < 16; ++place) {
        for (int letter = 0; letter < 256; ++letter) {
            std::string text(16, '0');
            text[15 - place] = static_cast<char>(letter);
            const auto in_place = [place](Id digit) { return Id{digit.value << (4 * place)}; };
            if (letter != '/') {
                ASSERT_EQ(parse_id(text), parse_id(text.substr(15 - place, 1)).transform(in_place)) << letter;
            }
        }
    }
}

TEST(Id, ChainsKeepTheirLinks) {
    EXPECT_EQ(canonical_chain("A/0/2"), "000000000000000a/root/0000000000000002");
    EXPECT_EQ(join_chains("a", "b/c"), "a/b/c");
    EXPECT_EQ(join_chains("root", "b"), "b");
    EXPECT_EQ(join_chains("a", "root"), "a");
}

}  // namespace
}  // namespace tenon
