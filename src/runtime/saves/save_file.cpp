#include "runtime/saves/save_file.hpp"

#include "base/base64.hpp"
#include "base/file.hpp"
#include "base/id.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/shape.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

/// What one key of an object must hold.
struct Rule {
    /// Where the objects are that `inner` applies to.
    enum class Nesting : std::uint8_t { none, itself, items, members, members_by_id };

    std::string_view key;
    bool (*accepts)(const Value&) = nullptr;
    bool is_required = false;
    Nesting nesting = Nesting::none;
    std::span<const Rule> inner{};
};

constexpr auto a_flag = [](const Value& value) { return value.as_bool().has_value(); };
constexpr auto a_text = [](const Value& value) { return value.is_string(); };
constexpr auto a_list = [](const Value& value) { return value.is_array(); };
constexpr auto an_object = [](const Value& value) { return value.is_object(); };
constexpr auto a_seed = [](const Value& value) { return value.as_uint64().has_value(); };
constexpr auto a_frame = [](const Value& value) {
    return value.as_uint64().value_or(UINT64_MAX) < std::uint64_t{1} << 38U;
};
constexpr auto a_duration = [](const Value& value) { return value.as_float().value_or(-1) >= 0; };
constexpr auto a_vector = [](const Value& value) { return decode_vec3(value).has_value(); };
constexpr auto a_rotation = [](const Value& value) { return decode_quat(value).has_value(); };
constexpr auto an_asset = [](const Value& value) { return bool{decode_asset(value).value_or(AssetRef{})}; };
constexpr auto two_vectors = [](const Value& value) {
    return value.items().size() == 2 && std::ranges::all_of(value.items(), a_vector);
};
constexpr auto some_names = [](const Value& value) {
    return value.is_array() && std::ranges::all_of(value.items(), a_text);
};
constexpr auto some_ids = [](const Value& value) {
    return value.is_array() && std::ranges::all_of(value.items(), [](const Value& id) {
               return parse_id(id.text()).has_value();
           });
};
constexpr auto ids_by_name = [](const Value& value) {
    return value.is_object() && std::ranges::all_of(value.members(), some_ids, &Member::value);
};

using enum Rule::Nesting;

constexpr std::array timer_rules{Rule{"name", a_text, true}, Rule{"seconds_left", a_duration, true},
                                 Rule{"call", a_text}, Rule{"arguments", a_list}};
constexpr std::array plugin_rules{Rule{"enabled", a_flag},
                                  Rule{"started", a_flag},
                                  Rule{"values", an_object},
                                  Rule{"state", an_object},
                                  Rule{"timers", a_list, false, items, timer_rules},
                                  Rule{"tweens", a_list}};
constexpr std::array entity_rules{
    Rule{"created", a_flag},      Rule{"prefab", an_asset},
    Rule{"name", a_text},         Rule{"active", a_flag},
    Rule{"position", a_vector},   Rule{"rotation", a_rotation},
    Rule{"scale", a_vector},      Rule{"settled_from", two_vectors},
    Rule{"lifetime", a_duration}, Rule{"appended", some_ids},
    Rule{"kind", a_text},         Rule{"added", some_names},
    Rule{"removed", some_names},  Rule{"components", an_object, false, members, plugin_rules}};
constexpr std::array scene_rules{
    Rule{"file", an_asset},       Rule{"unloaded", a_flag},
    Rule{"kept", some_ids},       Rule{"destroyed", some_ids},
    Rule{"appended", some_ids},   Rule{"started", ids_by_name},
    Rule{"stand_ins", an_object}, Rule{"entities", an_object, false, members_by_id, entity_rules}};
constexpr std::array clock_rules{Rule{"time", a_duration, true}, Rule{"real_time", a_duration, true},
                                 Rule{"frame", a_frame, true},   Rule{"time_scale", a_duration, true},
                                 Rule{"paused", a_flag},         Rule{"step_seconds", a_duration}};
constexpr std::array level_load_rules{Rule{"file", an_asset, true}, Rule{"beside", a_flag}};
constexpr std::array game_rules{Rule{"clock", an_object, true, itself, clock_rules},
                                Rule{"random", a_seed, true},
                                Rule{"ids", a_seed, true},
                                Rule{"cursor_locked", a_flag},
                                Rule{"scenes", a_list, true, items, scene_rules},
                                Rule{"level_loads", a_list, false, items, level_load_rules},
                                Rule{"systems", an_object, false, members, plugin_rules},
                                Rule{"scripts", an_object}};

/// These two return the path of the first value that breaks a rule, in reverse, or nothing.
std::optional<FieldPath> first_fault(const Value& object, std::span<const Rule> rules);

std::optional<FieldPath> first_inner_fault(const Value& value, const Rule& rule) {
    const auto under = [](std::string key, FieldPath path) {
        path.push_back(std::move(key));
        return path;
    };
    if (rule.nesting == none || rule.nesting == itself) {
        return rule.nesting == itself ? first_fault(value, rule.inner) : std::nullopt;
    }
    for (const auto& [index, item] : std::views::enumerate(value.items())) {
        if (std::optional<FieldPath> fault = first_fault(item, rule.inner)) {
            return under(concat(index), *std::move(fault));
        }
    }
    for (const Member& member : value.members()) {
        const bool has_bad_key = rule.nesting == members_by_id && !parse_id(member.name());
        if (std::optional<FieldPath> fault =
                has_bad_key ? FieldPath{} : first_fault(member.value, rule.inner)) {
            return under(std::string{member.name()}, *std::move(fault));
        }
    }
    return std::nullopt;
}

std::optional<FieldPath> first_fault(const Value& object, std::span<const Rule> rules) {
    if (!object.is_object()) {
        return FieldPath{};
    }
    for (const Rule& rule : rules) {
        const Value& value = object[rule.key];
        if (!value && !rule.is_required) {
            continue;
        }
        if (std::optional<FieldPath> fault =
                rule.accepts(value) ? first_inner_fault(value, rule) : FieldPath{}) {
            fault->emplace_back(rule.key);
            return fault;
        }
    }
    return std::nullopt;
}

}  // namespace

Result<> check_saved_game(const Value& game) {
    if (!game) {
        return fail(R"(this is not a saved game: it has no "saved_game")");
    }
    std::optional<FieldPath> fault = first_fault(game, game_rules);
    if (!fault) {
        return {};
    }
    fault->emplace_back("saved_game");
    std::ranges::reverse(*fault);
    return fail(concat("the file is damaged: ", join_text(*fault, "/"), " is missing or has the wrong form"));
}

Result<SaveFile> parse_save_file(std::string text, const std::filesystem::path& file) {
    return parse_tenon_file(std::move(text), file).and_then([&](const ParsedJson& json) -> Result<SaveFile> {
        if (const Result<> checked = check_saved_game(json.value["saved_game"]); !checked) {
            return fail(checked.error().message, file);
        }
        return SaveFile{.game = json.value["saved_game"],
                        .slot = json.value["slot"],
                        .thumbnail = from_base64(json.value["thumbnail"].text()).value_or("")};
    });
}

Result<SaveFile> read_save_file(const std::filesystem::path& file) {
    return read_file(file, json_padding).and_then([&](std::string text) {
        return parse_save_file(std::move(text), file);
    });
}

Result<SaveFile> write_save_file(const SaveFile& save, const std::filesystem::path& file) {
    const std::string text = to_json(make_object(
        {{"tenon", Value::number(std::int64_t{format_version})},
         {"saved_game", save.game},
         {"slot", save.slot},
         {"thumbnail", save.thumbnail.empty() ? Value{} : Value::string(to_base64(save.thumbnail))}},
        Shape::file));
    if (text.size() > max_file_size) {
        return fail("it would be larger than 1 GiB", file);
    }
    return parse_save_file(text, file).and_then([&](SaveFile again) {
        return (file.empty() ? Result<>{} : write_file(file, text)).transform([&] {
            return std::move(again);
        });
    });
}

}  // namespace tenon
