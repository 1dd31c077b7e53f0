// A file gives the same values whether it is streamed into a pool or read whole.
#include "document/json/json.hpp"
#include "document/json/json_parser.hpp"
#include "support/scratch.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gtest/gtest.h>

#include <sstream>
#include <thread>

namespace tenon::testing {
namespace {

Value in_pieces(const std::string& text) {
    std::istringstream stream{text};
    return parse_stream(stream);
}

std::string scene_of_several_pieces(Random& random) {
    std::vector<Member> entities;
    for (std::size_t size = 0; size < 3 * JsonReader::piece_size;
         size += to_json_line(entities.back().value).size() + 60) {
        entities.emplace_back(Value::string(spell_id(Id{random.bits()})),
                              make_object({{"name", Value::string(random.text())}, {"x", random.value(2)}}));
    }
    const Value copies = json(R"({"1": {"entities": {"root": {"name": "A"}}}, "2": {"entities": {}}})");
    return to_json(make_object(
        {{"tenon", json("1")}, {"entities", Value::object(entities)}, {"prefabs", copies}}, Shape::file));
}

TEST(JsonStream, AgreesWithTheWholeWhateverIsDamaged) {
    Random random{11};
    const std::string text = scene_of_several_pieces(random);
    ASSERT_EQ(in_pieces(text), must(parse_json(text)).value);

    constexpr std::array splinters{
        "", ",", "}", "{", "\"", "\n    },", "\n  }", "\n  },\n  \"x\": {", "/**/", "\xff", "\"name\": 1,"};
    int accepted = 0;
    for (int round = 0; round < 60; ++round) {
        std::string damaged = text;
        const std::size_t near_a_cut = text.rfind("\n    },", 2 * JsonReader::piece_size) + random.below(10);
        damaged.replace(random.one_in(2) ? near_a_cut : random.below(text.size()), random.below(2),
                        random.pick(splinters));
        const ParsedJson whole = parse_json(damaged).value_or(ParsedJson{});
        ASSERT_EQ(in_pieces(damaged), whole.comments.empty() ? whole.value : Value{}) << round;
        accepted += whole.value ? 1 : 0;
    }
    EXPECT_GT(accepted, 3);
}

/// Each entity appears twice, because the parser takes a fast path for the second of two similar entities.
TEST(JsonStream, TakesAndRefusesWhatReadingWholeDoes) {
    const auto scene = [](std::string_view entity) {
        return concat("{\"tenon\":1,\r\n\t\"entities\" : {\"A\":", entity, " , \"0b\":", entity, "}}");
    };
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    for (const std::string& entity : std::initializer_list<std::string>{
             "{}", "7", "[ ]", "[1,]", R"({"a": 1,})", R"("\ud83d\ude00")", nested(254),
             R"({"x": [0, -0, -0.0, 10, 0.50, 1e3, 1.5E-2, 12345678, 0.00000001]})",
             R"({"x": [9999999.9999999, 123456789012345678901234567890, true, false, null]})",
             R"({"scale": 1, "b": {"z": 1, "a": 2}, "name": "\u00e9\"\\", "par\u0065nt": "A/0B", "é": ""})",
             R"({"prefab": {"id": "F", "$asset": "a"}, "overrides": {"B": {}, "0a": {"parent": "C"}}})",
             R"({"components": {"Z": {"to": {"$entity": "0C"}}, "A": [{"$entity": "D"}, {"b": 1, "a": 1}]}})",
             R"({"components": [{"b": 1, "a": 1}], "x": ["1234567", "12345678", "12345678\u0000"]})"}) {
        const Value whole = must(parse_json(scene(entity))).value;
        const Value pooled = in_pieces(scene(entity));
        EXPECT_EQ(pooled, whole) << entity;
        EXPECT_EQ(pooled.has_references(), whole.has_references()) << entity;
    }
    for (const std::string& entity :
         std::initializer_list<std::string>{"",
                                            "01",
                                            "1.",
                                            ".5",
                                            "-",
                                            "+1",
                                            "1e",
                                            "1.2.3",
                                            "tru",
                                            "truer",
                                            "[1 2]",
                                            "[,]",
                                            nested(255),
                                            R"({,"a": 1})",
                                            R"({"a" 1})",
                                            R"({"a": 1 "b": 2})",
                                            R"({"a": 1, "a": 2})",
                                            R"({"overrides": {"a": {}, "0A": {}}})",
                                            "\"\t\"",
                                            "\"\xc3\"",
                                            R"("\x")",
                                            R"("\ud800")",
                                            "\"open"}) {
        EXPECT_FALSE(in_pieces(scene(entity))) << entity;
        EXPECT_FALSE(parse_json(scene(entity))) << entity;
    }
}

TEST(JsonStream, LargeObjectsThatBeginAlikeAreEachSortedAndChecked) {
    std::string members;
    for (int index = 100; index < 200; ++index) {
        members += concat("\"k", index, R"(": {"a": )", index, "}, ");
    }
    const auto scene = [&](std::string_view last_key) {
        return concat(R"({"entities": {"1": {"x": [{)", members, R"("z": 1}, {)", members, last_key,
                      ": 2}]}}}");
    };
    const Value whole = must(parse_json(scene(R"("a")"))).value;
    EXPECT_EQ(whole["entities"].members()[0].value["x"].items()[1].members().front().name(), "a");
    EXPECT_EQ(in_pieces(scene(R"("a")")), whole);
    EXPECT_FALSE(parse_json(scene(R"("k100")")));
}

TEST(JsonStream, APieceMayEndAtAnyCharacter) {
    const std::string tail =
        R"(", "entities": {"1": 1234.5, "2": {"n": "\u00e9é", "x": [true]}, }, "z": 5678})";
    for (std::size_t cut = 0; cut <= tail.size(); ++cut) {
        const std::string head = R"({"a": ")";
        const std::string text =
            concat(head, std::string(JsonReader::piece_size - head.size() - cut, 'x'), tail);
        ASSERT_EQ(in_pieces(text), must(parse_json(text)).value) << cut;
    }
    // Repeat the check inside the entities, where the parser discards text that it has already parsed.
    const std::string rest = R"(", "2": 1234.5, "3": {"n": "\u00e9é"}, }, "z": 5678})";
    for (std::size_t cut = 0; cut <= rest.size(); ++cut) {
        const std::string head = R"({"entities": {"1": ")";
        const std::string text =
            concat(head, std::string(JsonReader::piece_size - head.size() - cut, 'x'), rest);
        ASSERT_EQ(in_pieces(text), must(parse_json(text)).value) << cut;
    }
}

TEST(JsonStream, ALargeFileKeepsItsCommentsAndItsErrorsHaveLines) {
    const Scratch folder;
    const auto read = [&](std::string_view last_entity) {
        return read_tenon_file(folder.write("large.scene", concat("{\"entities\": {\n\"1\": \"",
                                                                  std::string(std::size_t{3} << 20U, 'x'),
                                                                  "\",\n\"2\": ", last_entity, "\n}}")));
    };
    EXPECT_EQ(must(read("{} // Kept.")).comments.begin()->second.front(), "// Kept.");
    EXPECT_EQ(read("{\n\"a\" 1}").error().line, 4);
    EXPECT_EQ(read("{\"a\": 1,\n\"a\": 2}").error().message,
              "the key 'a' is given twice, on lines 3 and 4; delete the one you do not want");
}

TEST(JsonStream, OneValueKeepsItsPoolOnAnyThread) {
    const std::string huge(std::size_t{3} << 20U, 'x');
    const Value entity = in_pieces(concat("{\n  \"tenon\": 1,\n  \"entities\": {\"1\": {\"a\": \"", huge,
                                          "\", \"b\": [\"after the huge one\"]}\n  }\n}"))["entities"]
                             .members()[0]
                             .value;
    Value part;
    std::jthread{[&] { part = with_member(entity, "a", {}); }}.join();
    EXPECT_EQ(entity["a"].text(), huge);
    EXPECT_EQ(part, json(R"({"b": ["after the huge one"]})"));
}

}  // namespace
}  // namespace tenon::testing
