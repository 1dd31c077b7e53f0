// Reading in pieces gives what reading whole does, or nothing.
#include "base/text.hpp"
#include "document/json/json_pieces.hpp"
#include "support/values.hpp"

#include <gtest/gtest.h>

#include <sstream>
#include <thread>

namespace tenon::testing {
namespace {

Value in_pieces(const std::string& text) {
    std::istringstream stream{text};
    return read_json_in_pieces(stream);
}

std::string scene_of_several_pieces(Random& random) {
    std::vector<Member> entities;
    for (std::size_t size = 0; size < 3 * json_piece_size;
         size += to_json_line(entities.back().value).size() + 60) {
        entities.emplace_back(Value::string(spell_id(Id{random.bits()})),
                              make_object({{"name", Value::string(random.text())}, {"x", random.value(2)}}));
    }
    const Value copies = json(R"({"1": {"entities": {"root": {"name": "A"}}}, "2": {"entities": {}}})");
    return to_json(make_object(
        {{"tenon", json("1")}, {"entities", Value::object(entities)}, {"prefabs", copies}}, Shape::file));
}

TEST(JsonPieces, AgreeWithTheWholeWhateverIsDamaged) {
    Random random{11};
    const std::string text = scene_of_several_pieces(random);
    ASSERT_EQ(in_pieces(text), must(parse_json(text)).value);

    constexpr std::array splinters{
        "", ",", "}", "{", "\"", "\n    },", "\n  }", "\n  },\n  \"x\": {", "/**/", "\xff", "\"name\": 1,"};
    int accepted = 0;
    for (int round = 0; round < 60; ++round) {
        std::string damaged = text;
        const std::size_t near_a_cut = text.rfind("\n    },", 2 * json_piece_size) + random.below(10);
        damaged.replace(random.one_in(2) ? near_a_cut : random.below(text.size()), random.below(2),
                        random.pick(splinters));
        if (const Value value = in_pieces(damaged)) {
            ASSERT_EQ(value, must(parse_json(damaged)).value) << round;
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 3);
}

/// Each stands twice, since the second of two entities that look alike takes a shorter way.
TEST(JsonPieces, TakeAndRefuseWhatStrictJsonDoes) {
    const auto scene = [](std::string_view entity) {
        return concat("{\"tenon\":1,\r\n\t\"entities\" : {\"A\":", entity, " , \"0b\":", entity, "}}");
    };
    const auto nested = [](std::size_t depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    for (const std::string& entity : std::initializer_list<std::string>{
             "{}", "7", "[ ]", nested(254),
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
                                            "[1,]",
                                            "[1 2]",
                                            "[,]",
                                            nested(255),
                                            R"({"a": 1,})",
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
    }
}

TEST(JsonPieces, OneValueKeepsItsPoolOnAnyThread) {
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
