#include "support/values.hpp"

#include <tenon/text.hpp>

#include <bit>

namespace tenon::testing {

Value json(std::string_view text, Shape shape) {
    return must(parse_json(std::string{text}, {}, shape)).value;
}

Id id(std::string_view text) {
    return parse_id(text).value();
}

void TestFiles::prefab(std::string_view name, std::string_view entities, std::string_view asset_id) {
    const std::string text = scene_text(entities);
    folder.write(concat(name, ".prefab"),
                 asset_id.empty() ? text : concat(R"({"id": ")", asset_id, "\", ", text.substr(1)));
    assets.refresh();
}

Result<ResolvedScene> TestFiles::try_resolve(std::string_view entities) {
    const std::string text = concat(R"({"id": "5ce9e", )", scene_text(entities).substr(1));
    return ResolvedScene::read(folder.write("test.scene", text), assets, &test_registry()->schema());
}

std::string TestFiles::check(std::string_view entities, bool thorough) {
    std::string lines;
    for (Diagnostic problem : check_scene_and_prefabs(resolve(entities), assets.check_settings(thorough))) {
        problem.file = problem.file.filename();
        lines += to_string(problem) + '\n';
    }
    return lines;
}

std::string outline(const ResolvedScene& scene) {
    std::string text;
    int open = 0;
    scene.walk(std::nullopt, [&](const ResolvedEntity& entity, int depth) {
        text += depth > open   ? "("
                : text.empty() ? ""
                               : std::string(static_cast<std::size_t>(open - depth), ')') + ' ';
        text += entity.name();
        open = depth;
    });
    return text.append(static_cast<std::size_t>(open), ')');
}

std::string Random::text() {
    using namespace std::string_view_literals;
    static constexpr std::array pieces{"a"sv,    "Crate"sv, " "sv,  "\""sv, "\\"sv, "\n"sv, "\t"sv, "\0"sv,
                                       "\x1f"sv, "é"sv,     "猫"sv, "🎲"sv, "//"sv, ",]"sv, "%s"sv, "7"sv};
    std::string result;
    for (std::size_t count = below(6); count > 0; --count) {
        result += pick(pieces);
    }
    return result;
}

Value Random::number() {
    const std::array choices{Value::number(static_cast<std::int64_t>(below(2000)) - 1000),
                             Value::number(static_cast<float>(below(2000)) / 100),
                             Value::number(bits()),
                             Value::number(static_cast<std::int64_t>(bits())),
                             Value::number(std::bit_cast<float>(static_cast<std::uint32_t>(bits()))),
                             Value::number(std::bit_cast<double>(bits()))};
    const Value chosen = pick(choices);
    return chosen ? chosen : choices[0];
}

Value Random::value(int depth) {
    switch (below(depth > 0 ? 6 : 4)) {
    case 0:
        return one_in(3) ? Value::null() : Value::boolean(one_in(2));
    case 1:
        return Value::string(text());
    case 2:
    case 3:
        return number();
    case 4: {
        std::vector<Value> items(below(4));
        std::ranges::generate(items, [&] { return value(depth - 1); });
        return Value::array(items);
    }
    default:
        Value object = Value::object();
        for (std::size_t count = below(4); count > 0; --count) {
            const std::string key = text();
            object = with_member(object, key, value(depth - 1));
        }
        return object;
    }
}

}  // namespace tenon::testing
