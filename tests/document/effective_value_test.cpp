#include "document/json/json.hpp"
#include "document/schema/effective_value.hpp"
#include "document/schema/schema.hpp"
#include "support/scratch.hpp"

#include <gtest/gtest.h>

namespace tenon::testing {
namespace {

TEST(EffectiveValue, AColourOfThreeNumbersGainsItsAlpha) {
    const Value typed = must(parse_json("[1, 0.5, 0]", {}, Shape::plain)).value;
    EXPECT_EQ(to_json_line(effective_value(typed, {.kind = ValueKind::color}, {})), "[1, 0.5, 0, 1]");
}

}  // namespace
}  // namespace tenon::testing
