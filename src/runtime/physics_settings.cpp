#include "runtime/physics_settings.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "physics/limits.hpp"

namespace tenon {
namespace {

/// One key of the file. `read` returns what the value must be if it is not, and then changes nothing.
struct Setting {
    std::string_view key;
    std::string (*read)(const Value& value, PhysicsSettings& settings);
    Value (*write)(const PhysicsSettings& settings);
};

/// Backends allocate for these up front, so the upper limits keep a slip of the finger from taking all
/// memory.
template <auto Member, std::uint32_t Least, std::uint32_t Most>
constexpr Setting count_setting(std::string_view key) {
    return {.key = key,
            .read = [](const Value& value, PhysicsSettings& settings) -> std::string {
                const std::optional<std::uint64_t> count = value.as_uint64();
                if (!count || *count < Least || *count > Most) {
                    return concat("a whole number from ", Least, " to ", Most);
                }
                settings.*Member = static_cast<std::uint32_t>(*count);
                return {};
            },
            .write =
                [](const PhysicsSettings& settings) {
                    const std::optional<std::uint32_t> count = settings.*Member;
                    return count ? Value::number(std::uint64_t{*count}) : Value{};
                }};
}

template <float PhysicsSettings::* Member>
constexpr Setting measure_setting(std::string_view key) {
    return {.key = key,
            .read = [](const Value& value, PhysicsSettings& settings) -> std::string {
                if (!within(value.as_float().value_or(-1), 0)) {
                    return "a number from 0 to a billion";
                }
                settings.*Member = *value.as_float();
                return {};
            },
            .write =
                [](const PhysicsSettings& settings) {
                    return usable(settings.*Member) ? Value::number(settings.*Member) : Value::null();
                }};
}

std::string read_gravity(const Value& value, PhysicsSettings& settings) {
    const std::optional<Vec3> gravity = decode_vec3(value);
    if (!gravity || !usable(*gravity)) {
        return "three numbers of at most a billion, such as [0, -9.81, 0]";
    }
    settings.gravity = *gravity;
    return {};
}

Value write_gravity(const PhysicsSettings& settings) {
    return usable(settings.gravity) ? encode(settings.gravity) : Value::null();
}

std::string read_persisted(const Value& value, PhysicsSettings& settings) {
    settings.persisted_contacts = value.as_bool().value_or(settings.persisted_contacts);
    return value.as_bool().has_value() ? "" : "true or false";
}

Value write_persisted(const PhysicsSettings& settings) {
    return Value::boolean(settings.persisted_contacts);
}

std::string read_layer_names(const Value& value, PhysicsSettings& settings) {
    if (!value.is_array() || std::ssize(value.items()) > layer_count ||
        !std::ranges::all_of(value.items(), &Value::is_string)) {
        return R"(a list of at most 32 names, such as ["Default", "Player"])";
    }
    std::vector<std::string> names;
    for (const Value& name : value.items()) {
        if (!name.text().empty() && std::ranges::contains(names, name.text())) {
            return concat("different names, but ", quote(name.text()), " is there twice");
        }
        names.emplace_back(name.text());
    }
    settings.layer_names = std::move(names);
    return {};
}

Value write_layer_names(const PhysicsSettings& settings) {
    std::vector<Value> names;
    std::ranges::transform(settings.layer_names, std::back_inserter(names), Value::string);
    while (!names.empty() && names.back().text().empty()) {
        names.pop_back();
    }
    return Value::array(names);
}

std::string read_layer_matrix(const Value& value, PhysicsSettings& settings) {
    const auto is_layer_number = [](const Value& item) {
        return item.as_uint64().value_or(layer_count) < layer_count;
    };
    const auto is_pair = [&](const Value& pair) {
        return pair.items().size() == 2 && std::ranges::all_of(pair.items(), is_layer_number);
    };
    if (!value.is_array() || !std::ranges::all_of(value.items(), is_pair)) {
        return "a list of pairs of layer numbers from 0 to 31, such as [[1, 2], [2, 2]]";
    }
    for (const Value& pair : value.items()) {
        settings.layer_matrix.set(static_cast<int>(*pair.items()[0].as_int64()),
                                  static_cast<int>(*pair.items()[1].as_int64()), false);
    }
    return {};
}

Value write_layer_matrix(const PhysicsSettings& settings) {
    std::vector<Value> pairs;
    for (int one = 0; one < layer_count; ++one) {
        for (int other = one; other < layer_count; ++other) {
            if (!settings.layer_matrix.collide(one, other)) {
                std::array pair{Value::number(std::int64_t{one}), Value::number(std::int64_t{other})};
                pairs.push_back(Value::array(pair));
            }
        }
    }
    return Value::array(pairs);
}

constexpr std::array all_settings{
    Setting{.key = "gravity", .read = read_gravity, .write = write_gravity},
    count_setting<&PhysicsSettings::steps_per_second, 10, 1000>("steps_per_second"),
    count_setting<&PhysicsSettings::max_bodies, 1, 4'000'000>("max_bodies"),
    count_setting<&PhysicsSettings::max_contacts, 64, 1'000'000>("max_contacts"),
    count_setting<&PhysicsSettings::max_events, 1, 4'000'000>("max_events"),
    count_setting<&PhysicsSettings::worker_threads, 0, 31>("worker_threads"),
    measure_setting<&PhysicsSettings::min_contact_speed>("min_contact_speed"),
    measure_setting<&PhysicsSettings::min_bounce_speed>("min_bounce_speed"),
    measure_setting<&PhysicsSettings::max_speed>("max_speed"),
    measure_setting<&PhysicsSettings::max_angular_speed>("max_angular_speed"),
    Setting{.key = "persisted_contacts", .read = read_persisted, .write = write_persisted},
    measure_setting<&PhysicsSettings::max_kinematic_step>("max_kinematic_step"),
    measure_setting<&PhysicsSettings::max_kinematic_speed>("max_kinematic_speed"),
    measure_setting<&PhysicsSettings::max_soft_body_step>("max_soft_body_step"),
    Setting{.key = "layer_names", .read = read_layer_names, .write = write_layer_names},
    Setting{.key = "non_colliding_layers", .read = read_layer_matrix, .write = write_layer_matrix},
};

Result<> apply_setting(std::string_view key, const Value& value, PhysicsSettings& settings) {
    const auto* setting = std::ranges::find(all_settings, key, &Setting::key);
    if (setting == all_settings.end()) {
        std::vector<std::string_view> keys;
        std::ranges::transform(all_settings, std::back_inserter(keys), &Setting::key);
        return std::unexpected{Diagnostic{
            .severity = Severity::warning,
            .message = concat("there is no physics setting ", quote(key), did_you_mean(key, keys))}};
    }
    const std::string wanted = setting->read(value, settings);
    return wanted.empty() ? Result<>{} : fail(concat(quote(key), " must be ", wanted));
}

}  // namespace

PhysicsSettings read_physics_settings(const Project& project, Log& log) {
    const Value& stored = project.settings()["physics"];
    if (stored && !stored.is_object()) {
        log.report(
            project.located({.message = "'physics' must be an object, in braces"}, {"settings", "physics"}));
    }
    PhysicsSettings settings;
    for (const Member& member : stored.members()) {
        if (const Result<> applied = apply_setting(member.name(), member.value, settings); !applied) {
            log.report(project.located(applied.error(), {"settings", "physics", std::string{member.name()}}));
        }
    }
    return settings;
}

Result<> check_physics_settings(const PhysicsSettings& settings) {
    PhysicsSettings ignored;
    for (const Setting& setting : all_settings) {
        const Value value = setting.write(settings);
        if (Result<> applied = value ? apply_setting(setting.key, value, ignored) : Result<>{}; !applied) {
            return applied;
        }
    }
    return {};
}

Result<> save_physics_settings(Project& project, const PhysicsSettings& settings,
                               const std::optional<PhysicsSettings>& start) {
    Log unheard;
    const PhysicsSettings present = start ? *start : read_physics_settings(project, unheard);
    const Value before = project.settings()["physics"];
    Value after = before;
    for (const Setting& setting : all_settings) {
        if (Value value = setting.write(settings); value != setting.write(present)) {
            after = with_member(after, setting.key, std::move(value));
        }
    }
    return check_physics_settings(settings).and_then([&] {
        return after == before ? Result<>{}
                               : project.save_settings(with_member(project.settings(), "physics", after));
    });
}

}  // namespace tenon
