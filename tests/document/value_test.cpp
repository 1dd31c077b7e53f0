#include "support/values.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <charconv>
#include <cmath>

namespace tenon::testing {
namespace {

std::string canonical(std::string_view number) {
    return to_json_line(Value::parse_number(number));
}

TEST(Number, PrintsTheShortestSpellingOfTheSameDecimal) {
    for (const auto& [typed, printed] : std::initializer_list<std::pair<const char*, const char*>>{
             {"0.10", "0.1"},
             {"1.0", "1"},
             {"1e2", "100"},
             {"1E+2", "100"},
             {"0.000", "0"},
             {"-0.0", "-0"},
             {"12.50e-1", "1.25"},
             {"0.000001", "0.000001"},
             {"0.0000001", "1e-7"},
             {"1e21", "1e21"},
             {"100.001", "100.001"},
             {"7.038531e-26", "7.038531e-26"},
             {"1e400", "1e400"},
             {"0e999", "0"},
             {"0.1000000000000000055511151231257827", "0.1000000000000000055511151231257827"},
             {"1e99999999999999999999", "1e99999999999999999999"}}) {
        EXPECT_EQ(canonical(typed), printed) << typed;
    }
}

TEST(Number, RefusesWhatJsonDoes) {
    for (const char* bad : {"", "-", "01", "1.", ".5", "+1", "1e", "1e+", "0x10", "1,5", "NaN", "1 "}) {
        EXPECT_FALSE(Value::parse_number(bad)) << bad;
    }
}

TEST(Number, SixtyFourBitIntegersSurvive) {
    EXPECT_EQ(json("18446744073709551615").as_uint64(), UINT64_MAX);
    EXPECT_EQ(json("-9223372036854775808").as_int64(), INT64_MIN);
    EXPECT_EQ(json("9007199254740993").as_int64(), 9007199254740993);
    EXPECT_EQ(json("3.0").as_int64(), 3);
    EXPECT_EQ(json("18446744073709551616").as_uint64(), std::nullopt);
    EXPECT_EQ(json("-1").as_uint64(), std::nullopt);
    EXPECT_EQ(json("1.5").as_int64(), std::nullopt);
}

TEST(Number, AFloatIsRoundedOnceFromItsText) {
    EXPECT_EQ(json("7.038531e-26").as_float(), 7.038531e-26F);
    EXPECT_NE(static_cast<float>(7.038531e-26), 7.038531e-26F);
    EXPECT_EQ(json("1e39").as_float(), std::nullopt);
    EXPECT_EQ(json("1e-60").as_float(), 0.0F);
}

TEST(Number, AgreesWithTheStandardLibraryNearHalfwayBetweenFloats) {
    Random random{2};
    for (int round = 0; round < 50'000; ++round) {
        const float below = static_cast<float>(1 + random.below(100'000'000)) / 1000;
        const double halfway = (double{below} + double{std::nextafter(below, INFINITY)}) / 2;
        std::array<char, 32> text{};
        const int precision = 6 + static_cast<int>(random.below(9));
        const char* end =
            std::to_chars(text.begin(), text.end(), halfway, std::chars_format::general, precision).ptr;
        float expected = 0;
        std::from_chars(text.data(), end, expected);
        ASSERT_EQ(Value::parse_number({text.data(), end}).as_float(), expected) << text.data();
    }
}

TEST(Number, EveryRealReadsBackWithTheSameBits) {
    Random random{1};
    for (int round = 0; round < 50'000; ++round) {
        const auto single = round % 2 == 0 ? std::bit_cast<float>(static_cast<std::uint32_t>(random.bits()))
                                           : static_cast<float>(random.below(100'000'000)) / 1000;
        const auto precise = std::bit_cast<double>(random.bits());
        if (std::isfinite(single) && std::isfinite(precise)) {
            ASSERT_EQ(Value::parse_number(to_json_line(Value::number(single))).as_float(), single);
            ASSERT_EQ(Value::parse_number(to_json_line(Value::number(precise))).as_double(), precise);
        }
    }
    EXPECT_FALSE(Value::number(NAN));
}

TEST(Value, AnEditSharesWhatItLeavesAlone) {
    const Value before = json(R"({"a": {"list": [1, 2]}, "c": {"x": 1}})");
    const Value after = with_field(before, FieldPath{"b", "y"}, json("2"));
    EXPECT_EQ(after, json(R"({"a": {"list": [1, 2]}, "b": {"y": 2}, "c": {"x": 1}})"));
    EXPECT_TRUE(after["a"].same_as(before["a"]));
    EXPECT_EQ(with_field(before, FieldPath{"a", "list", "0"}, {})["a"], json(R"({"list": [2]})"));
}

TEST(Value, OverlayMergesStructsAndReplacesTheRestWhole) {
    EXPECT_EQ(
        overlay(json(R"({"s": {"a": 1, "b": 2}, "v": [1, 2], "r": {"$asset": "a", "id": "1"}, "z": 0})"),
                json(R"({"s": {"b": 3}, "v": [4], "r": {"$asset": "b"}})")),
        json(R"({"s": {"a": 1, "b": 3}, "v": [4], "r": {"$asset": "b"}, "z": 0})"));
}

TEST(Values, CompareTextAsStringsDo) {
    using namespace std::string_view_literals;
    const std::array texts{""sv,         "a"sv, "a\0"sv,     "a0"sv,       "a0V"sv,    "b"sv,
                           "\xc3\xa9"sv, "Z"sv, "a0VVVVV"sv, "a0VVVVVV"sv, "a0VVVVW"sv};
    for (const std::string_view a : texts) {
        for (const std::string_view b : texts) {
            EXPECT_EQ(Value::string(a).compare_text(Value::string(b)), a <=> b) << a << ' ' << b;
        }
        EXPECT_EQ(Value::string(a).compare_text(Value::boolean(true)), a <=> ""sv);
    }
}

}  // namespace
}  // namespace tenon::testing
