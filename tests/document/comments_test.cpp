#include "document/merge/three_way/merge.hpp"
#include "support/replaced.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr std::string_view commented_scene = R"(// The first level.
{
  "tenon": 1,
  "entities": {
    // The boss must stay asleep.
    "0000000000000001": {
      "name": "Boss", // Not "Chief"
      "position": [1, 2, 3] /* on the
      hill */
      // "active": false
    },
    "0000000000000002": {
      "name": "a // b"
    } // End of the cast
  }
}
// The end.
)";

Document commented(std::string_view from = "Boss", std::string_view to = "Boss") {
    return must(Document::parse(replaced(std::string{commented_scene}, from, to)));
}

TEST(Comments, ACanonicalFileIsWrittenBackByteForByte) {
    EXPECT_EQ(commented().text(), commented_scene);
    EXPECT_EQ(commented("\n", "\r\n").text(), commented_scene);
    EXPECT_EQ(commented("0000000000000001", "1").text(), commented_scene);
}

TEST(Comments, ThoseOfADeletedEntityStayInTheFile) {
    Document document = commented();
    document.put(id("1"), {});
    EXPECT_THAT(document.text(), ::testing::AllOf(HasSubstr("// The boss must stay asleep."),
                                                  HasSubstr("// Not \"Chief\""), Not(HasSubstr("\"Boss\""))));
    EXPECT_EQ(must(Document::parse(document.text())).text(), document.text());
}

TEST(Comments, AMergeTakesEachSidesChangesAndBothVersionsOfOneThatBothRewrote) {
    const Document ours = commented("The first level", "Ours");
    const Document theirs = must(
        Document::parse(replaced(commented("The first level", "Theirs").text(), " // End of the cast", "")));
    const std::string merged = merge_documents(commented(), ours, theirs).content.text();
    EXPECT_THAT(merged, ::testing::AllOf(::testing::StartsWith("// Ours.\n// Theirs.\n{"),
                                         Not(HasSubstr("End of the cast")), HasSubstr("// The end.")));
    EXPECT_EQ(merge_documents(commented(), theirs, ours).content.text(), merged);
}

TEST(Comments, WhereverTheyStandNoneIsLostAndTheValuesStayAsTheyAre) {
    const std::string plain =
        R"({ "entities" : { "B" : { "x" : [ [ ] , { } , { "k\"" : [ 1 , "]" ] } , ] , "name" : "n" } , "a" : { } } })";
    const Value values = must(Document::parse(plain)).to_value();
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random{seed};
        std::string text;
        std::vector<std::string> comments;
        for (const char letter : ' ' + plain + ' ') {
            text += letter == ' ' && random.one_in(4) ? '\n' : letter;
            if (letter == ' ' && random.one_in(4)) {
                const bool is_block = random.one_in(2);
                comments.push_back(
                    concat(is_block ? "/* <" : "// <", comments.size(), is_block ? "> */" : ">"));
                text += concat(comments.back(), is_block ? " " : "\n");
            }
        }
        const std::string written = must(Document::parse(text)).text();
        const Document again = must(Document::parse(written));
        ASSERT_EQ(again.to_value(), values) << text;
        ASSERT_EQ(again.text(), written) << text;
        for (const std::string& comment : comments) {
            ASSERT_THAT(written, HasSubstr(comment)) << text;
        }
    }
}

}  // namespace
}  // namespace tenon::testing
