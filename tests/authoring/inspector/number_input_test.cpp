#include "authoring/inspector/number_input.hpp"
#include "document/json/json.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

const ValueSchema single{.kind = ValueKind::float32};
const ValueSchema precise{.kind = ValueKind::float64};
const ValueSchema byte{.kind = ValueKind::integer, .bytes = 1};
const ValueSchema wide{.kind = ValueKind::integer, .bytes = 8, .is_signed = true};

std::string typed(std::string_view text, const ValueSchema& type, const AttributeHints& hints = {}) {
    const Result<Value> number =
        typed_number(text, Value::parse_number("-3"), {.value = &type, .hints = hints});
    return number ? to_json_line(*number) : "refused";
}

std::string scrubbed(std::string_view start, double pixels, const ValueSchema& type,
                     const AttributeHints& hints = {}) {
    return to_json_line(
        scrubbed_number(Value::parse_number(start), pixels, {.value = &type, .hints = hints}));
}

TEST(NumberInput, TakesArithmetic) {
    EXPECT_EQ(typed(" 1 + 2 * (3 - 1) ", single), "5");
    EXPECT_EQ(typed("10 - 2 - 3", single), "5");
    EXPECT_EQ(typed("-2^2 + 7 % 4", single), "-1");
    EXPECT_EQ(typed("0,1 + .2", precise), "0.3");
    EXPECT_EQ(typed("2*PI", single), "6.2831855");
    EXPECT_EQ(typed("*= 1 + 1", single), "-6");
    EXPECT_EQ(typed("7 / 2", byte), "4");
    EXPECT_EQ(typed("0 * -1", single), "0");
}

TEST(NumberInput, KeepsEveryDigit) {
    EXPECT_EQ(typed("9223372036854775806 + 1", wide), "9223372036854775807");
    EXPECT_EQ(typed("-9223372036854775808", wide), "-9223372036854775808");
    EXPECT_EQ(typed("7.038531e-26", single), "7.038531e-26");
    EXPECT_EQ(typed("-inf", precise), R"("-inf")");
    EXPECT_EQ(scrubbed("9007199254740993", 8, wide), "9007199254740995");
}

TEST(NumberInput, RefusesWhatIsNoNumberOrDoesNotFit) {
    for (const char* text :
         {"", "nan", "nan^0", "inf - inf", "1/0", "1 +", "(1", "1 2", "far", "1e39", "1e99999"}) {
        EXPECT_EQ(typed(text, single), "refused") << text;
    }
    for (const char* text : {"256", "-1", "inf"}) {
        EXPECT_EQ(typed(text, byte), "refused") << text;
    }
    EXPECT_EQ(typed(std::string(100'000, '('), single), "refused");
}

TEST(NumberInput, KeepsToTheRangeWithoutPullingInALoadedValue) {
    const AttributeHints unit{.minimum = 0, .maximum = 1};
    EXPECT_EQ(typed("5", single, unit), "1");
    EXPECT_EQ(scrubbed("0.5", 900, single, unit), "1");
    EXPECT_EQ(scrubbed("7", 20, single, unit), "7");
    EXPECT_EQ(scrubbed("7", -20, single, unit), "6.9");
    EXPECT_EQ(scrubbed("250", 900, byte), "255");
    EXPECT_EQ(scrubbed("0.3", -10, precise), "0");
}

TEST(NumberInput, ASliderStepsFromItsMinimumAndReachesBothEnds) {
    const FieldType field{.value = &precise, .hints = {.minimum = -1, .maximum = 1.05, .step = 0.1}};
    EXPECT_EQ(to_json_line(slider_number(0.63, field)), "0.3");
    EXPECT_EQ(to_json_line(slider_number(0.49, field)), "0");
    EXPECT_EQ(to_json_line(slider_number(1, field)), "1.05");
    EXPECT_EQ(slider_position(Value::string("inf"), field), 1);
    EXPECT_FALSE(has_slider({.value = &single, .hints = {.minimum = 0}}));
}

}  // namespace
}  // namespace tenon::testing
