#include "document/codec.hpp"
#include "document/listing.hpp"
#include "support/playground.hpp"
#include "support/replaced.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

std::string sample() {
    return must(read_file(test_data("format-1/level.scene")));
}

std::string resaved(std::string text) {
    return must(Document::parse(std::move(text))).text();
}

std::string error_in(std::string text) {
    return error_of(Document::parse(std::move(text), "a.scene"));
}

TEST(FormatOne, LoadThenSaveChangesNoByteInAHundredRounds) {
    std::string text = sample();
    for (int round = 0; round < 100; ++round) {
        text = resaved(text);
    }
    EXPECT_EQ(text, sample());
}

TEST(FormatOne, OpensWholeFromItsEmbeddedPrefab) {
    TestFiles files;
    const ResolvedScene scene =
        must(ResolvedScene::read(files.folder.write("level.scene", sample()), files.assets));
    EXPECT_EQ(outline(scene), "Ring(Crate 1(Lid))");
    const Value listed = list_scene(scene)["entities"];
    EXPECT_EQ(listed.items()[0]["components"]["Spinner"]["target"],
              json(R"({"$entity": "5d3a6ba5455fcd82"})"));
    EXPECT_EQ(listed.items()[1]["components"], json(R"({"RigidBody": {"mass": 7}})"));
    EXPECT_EQ(listed.items()[2]["id"].text(), "5d3a6ba5455fcd82");
    EXPECT_EQ(listed.items()[2]["components"], json(R"({"Spinner": {}})"));
    EXPECT_LT(glm::distance(*decode_vec3(listed.items()[2]["world_position"]), Vec3{2, 1.5, 0}), 1e-5F);
}

TEST(Document, TextAsPeopleSaveItLoadsAsTheCleanFile) {
    const std::string clean = sample();
    std::string mixed = replaced(clean, ",\n", ",\r\n");
    mixed = replaced(mixed, "{\n", "{\r");
    for (const std::string& variant : {
             "\xef\xbb\xbf" + clean,
             replaced(clean, "\n", "\r\n"),
             mixed,
             replaced(clean, "  ", "\t"),
             to_json_line(json(clean, Shape::file)),
             replaced(replaced(clean, "1.4\n", "1.4,\n"), "80]", "80, ]"),
             replaced(replaced(clean, "1f0a6c2d9be34471", "1F0A6C2D9BE34471"), "\"root\": {", "\"0\": {"),
             replaced(replaced(clean, "\"mass\": 7", R"("m\u0061ss": 7.000)"), "1.4", "14E-1"),
         }) {
        EXPECT_EQ(resaved(variant), clean) << variant;
    }
}

TEST(Document, CommentsChangeNoValue) {
    const std::string clean = sample();
    for (const std::string& variant : {
             replaced(clean, "80]", "80, /* tilt */ ]"),
             "// heading\n" + replaced(clean, "\"Ring\",", R"("Ring", // "name": 1, /*)") + "/* end */",
         }) {
        EXPECT_EQ(to_json(must(Document::parse(variant)).to_value()), clean) << variant;
    }
}

TEST(Document, Utf16LoadsInEitherByteOrderWithOrWithoutAMark) {
    const std::u16string wide = u"\uFEFF{\"entities\": {\"1\": {\"name\": \"é猫🎲\"}}}";
    for (const bool big_endian : {false, true}) {
        std::string bytes;
        for (const char16_t unit : wide) {
            bytes += {static_cast<char>(big_endian ? unit >> 8U : unit),
                      static_cast<char>(big_endian ? unit : unit >> 8U)};
        }
        for (const std::string& text : {bytes, bytes.substr(2)}) {
            EXPECT_EQ(must(Document::parse(text)).find(Id{1})->fields["name"].text(), "é猫🎲");
        }
    }
}

TEST(Document, KeysAreSortedButComponentsKeepTheirOrder) {
    EXPECT_EQ(
        to_json_line(
            must(
                Document::parse(
                    R"({"extra": 0, "entities": {"2": {"zz": 1, "components": {"B": {"y": 1, "x": 2}, "A": {}},
        "name": "two"}, "1": {}}, "id": "F", "tenon": 1})"))
                .to_value()),
        R"({"tenon": 1, "id": "000000000000000f", "extra": 0, "entities": {"0000000000000001": {}, "0000000000000002": )"
        R"({"name": "two", "components": {"B": {"x": 2, "y": 1}, "A": {}}, "zz": 1}}})");
}

TEST(Document, ChainsKeepTheirSpellingAndSortByTheirJoinedNumber) {
    const Value entities =
        must(Document::parse(scene_text(R"("6000000000000000": {}, "1/2": {}, "5000000000000000": {})")))
            .to_value()["entities"];
    EXPECT_EQ(entities.members()[1].name(), "0000000000000001/0000000000000002");
}

TEST(Document, ConflictMarkersAreCalledThat) {
    const std::string merged =
        "{\n\"id\": \"1\",\n\"id\": \"2\",\n<<<<<<< HEAD\n\"a\": 1\n=======\n\"a\": 2\n>>>>>>> other\n}";
    EXPECT_THAT(error_in(merged), HasSubstr("a.scene:4: error: the file contains git conflict markers"));
    EXPECT_THAT(error_in(replaced(merged, "\n", "\r\n")),
                HasSubstr("a.scene:4: error: the file contains git conflict markers"));
    EXPECT_EQ(error_in(scene_text(R"("1": {"name": "<<<<<<< HEAD"})")), "no error");
}

TEST(Document, AKeyGivenTwiceNamesBothLines) {
    EXPECT_THAT(error_in(scene_text("\"1\": {\"name\": \"a\",\n\"order\": \"a0\",\n\"name\": \"b\"}")),
                HasSubstr("a.scene:4: error: the key 'name' is given twice, on lines 2 and 4"));
    EXPECT_THAT(error_in(scene_text("\"1\": {\"components\": {\"Z\": {},\n\"A\": {},\n\"Z\": {}}}")),
                HasSubstr("'Z' is given twice, on lines 2 and 4"));
    EXPECT_THAT(error_in(scene_text("\"1\": {\"x\": [[1, 2], [0, {\"k\": 1, // c\n\"\\u006b\": 1}]]}")),
                HasSubstr("'k' is given twice, on lines 2 and 3"));
    EXPECT_THAT(error_in(scene_text("\"1\": {\"overrides\": {\"A\": {},\n\"0a\": {}}}")),
                HasSubstr("on lines 2 and 3"));
}

TEST(Document, ASyntaxErrorNamesItsLineAndCause) {
    for (const auto& [text, message] : std::initializer_list<std::pair<std::string, const char*>>{
             {"", "a.scene:1: error: the file is empty"},
             {"{\n\"a\": 1\n\"b\": 2}", "a.scene:3: error: expected a comma or }"},
             {"{\n\"a\": [1, 2", "a.scene:2: error: the file ends early"},
             {"{\n\"a\": 'x'}", "a.scene:2: error: expected a value"},
             {"{\n\"a\": 1,5}", "a.scene:2: error: expected a key in double quotes"},
             {"{\n\"a\": NaN}", "but found 'NaN}'"},
             {"{\n\"a\": \"open\n}", "a.scene:2: error: this text is not closed"},
             {"{\n\"a\": \"models\\crate\"}", "a.scene:2: error: this backslash"},
             {"{\n\"a\": \"\\ud800\"}", "a.scene:2: error: this backslash"},
             {"{\n\"a\": \"caf\xe9\"}", "a.scene:2: error: this text is not valid UTF-8"},
             {"{}\n{}", "a.scene:2: error: expected the end of the file"},
             {"{\n/* open", "a.scene:2: error: this comment is never closed"},
             {"[]", "should contain one JSON object"},
             {"{\"name\": 1}", "not a Tenon scene or prefab"},
             {"version https://git-lfs.example/spec/v1\n", "Git LFS pointer"}}) {
        EXPECT_THAT(error_in(text), HasSubstr(message)) << text;
    }
}

TEST(Document, ANewerFormatIsRefusedByName) {
    EXPECT_THAT(error_in(R"({"tenon": 2, "entities": []})"),
                AllOf(HasSubstr("a.scene"), HasSubstr("format version 2"), HasSubstr("newer Tenon")));
}

TEST(Document, EntitiesThatShareAnIdOrHaveNoneAreAllKept) {
    const std::string text = resaved(scene_text(
        R"("zzz": {"name": "D"}, "1": {"name": "A"}, "01": {"name": "B"}, "1": {"name": "C"}, "2": 7)"));
    EXPECT_EQ(resaved(text), text);
    const Document document = must(Document::parse(text));
    EXPECT_EQ(document.entities().size(), 5);
    EXPECT_EQ(document.find(Id{1})->fields["name"].text(), "A");
    EXPECT_LT(text.find("\"B\""), text.find("\"C\""));
}

TEST(Document, ValuesNestToTheLimitAndNoFurther) {
    const auto nested = [](std::size_t depth) {
        return concat(R"({"entities": {}, "x": )", std::string(depth - 1, '['), std::string(depth - 1, ']'),
                      '}');
    };
    EXPECT_EQ(error_in(nested(256)), "no error");
    EXPECT_THAT(error_in(nested(257)), HasSubstr("nested over the limit of 256"));
    EXPECT_THAT(error_in(nested(1'000'000)), HasSubstr("nested over the limit of 256"));
}

TEST(Document, AFileOverOneGibibyteIsRefusedUnread) {
    const Scratch folder;
    std::filesystem::resize_file(folder.write("big.scene", "{}"), max_file_size + 1);
    EXPECT_THAT(error_of(Document::read(folder / "big.scene")), HasSubstr("limit of 1 GiB"));
}

TEST(Document, BytesThatAreNotUtf8AreWrittenSoThatTheFileStillLoads) {
    EXPECT_EQ(json(to_json(Value::string("a\xff\xc3"
                                         "b")))
                  .text(),
              "a\uFFFD\uFFFDb");
}

TEST(Document, RandomDocumentsRoundTrip) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random{seed};
        IdSource ids{seed};
        Document document{ids.next()};
        for (std::size_t count = random.below(8); count > 0; --count) {
            Value fields = Value::object();
            for (std::size_t field = random.below(6); field > 0; --field) {
                const FieldPath path =
                    random.one_in(2)
                        ? FieldPath{"components", random.text(), random.text()}
                        : FieldPath{std::string{random.pick(std::array{"name", "scale", "kind", "other"})}};
                fields = with_field(fields, path, random.value(), Shape::entity);
            }
            const std::string key = random.one_in(4) ? join_chains(spell_id(ids.next()), spell_id(ids.next()))
                                                     : spell_id(ids.next());
            document.put(id(key), {.key = Value::string(key), .fields = fields});
        }
        const Document read = must(Document::parse(document.text()));
        ASSERT_EQ(read.to_value(), document.to_value()) << "seed " << seed;
        ASSERT_EQ(read.text(), document.text()) << "seed " << seed;
    }
}

}  // namespace
}  // namespace tenon::testing
