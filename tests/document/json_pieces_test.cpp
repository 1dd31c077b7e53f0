// Reading in pieces gives what reading whole does, or nothing.
#include "base/text.hpp"
#include "document/json_pieces.hpp"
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
