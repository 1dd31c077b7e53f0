#include "runtime/physics_settings.hpp"

#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/json.hpp"
#include "physics/limits.hpp"

namespace tenon {
namespace {

/// Backends allocate for these up front, so the upper limits keep a slip of the finger from taking all
/// memory.
struct Capacity {
    std::string_view key;
    std::uint32_t PhysicsSettings::* member;
    std::uint32_t least;
    std::uint32_t most;
};

constexpr std::array capacities{
    Capacity{.key = "max_bodies", .member = &PhysicsSettings::max_bodies, .least = 1, .most = 4'000'000},
    Capacity{.key = "max_contacts", .member = &PhysicsSettings::max_contacts, .least = 64, .most = 1'000'000},
};
constexpr std::array<std::string_view, 3> keys{"gravity", capacities[0].key, capacities[1].key};

Result<> apply(std::string_view key, const Value& value, PhysicsSettings& settings) {
    if (const auto* capacity = std::ranges::find(capacities, key, &Capacity::key);
        capacity != capacities.end()) {
        const std::uint64_t count = value.as_uint64().value_or(0);
        if (count < capacity->least || count > capacity->most) {
            return fail(
                concat(quote(key), " must be a whole number from ", capacity->least, " to ", capacity->most));
        }
        settings.*capacity->member = static_cast<std::uint32_t>(count);
    } else if (key == "gravity") {
        const std::optional<Vec3> gravity = decode_vec3(value);
        if (!gravity || !usable(*gravity)) {
            return fail("'gravity' must be three numbers of at most a billion, such as [0, -9.81, 0]");
        }
        settings.gravity = *gravity;
    } else {
        return std::unexpected{Diagnostic{
            .severity = Severity::warning,
            .message = concat("there is no physics setting ", quote(key), did_you_mean(key, keys))}};
    }
    return {};
}

Value value_of(std::string_view key, const PhysicsSettings& settings) {
    const auto* capacity = std::ranges::find(capacities, key, &Capacity::key);
    return capacity != capacities.end() ? Value::number(std::uint64_t{settings.*capacity->member})
                                        : encode(settings.gravity);
}

}  // namespace

PhysicsSettings read_physics_settings(const Project& project, Log& log) {
    const auto report = [&](Diagnostic problem, const FieldPath& path) {
        problem.file = project.file();
        problem.line = line_of(project.file(), path);
        log.report(problem);
    };
    const Value& stored = project.settings()["physics"];
    if (stored && !stored.is_object()) {
        report({.message = "'physics' must be an object, in braces"}, {"settings", "physics"});
    }
    PhysicsSettings settings;
    for (const Member& member : stored.members()) {
        if (const Result<> applied = apply(member.name(), member.value, settings); !applied) {
            report(applied.error(), {"settings", "physics", std::string{member.name()}});
        }
    }
    return settings;
}

Result<> check_physics_settings(const PhysicsSettings& settings) {
    PhysicsSettings ignored;
    for (const std::string_view key : keys) {
        if (Result<> applied = apply(key, value_of(key, settings), ignored); !applied) {
            return applied;
        }
    }
    return {};
}

Result<> save_physics_settings(Project& project, const PhysicsSettings& settings) {
    Log unheard;
    const PhysicsSettings present = read_physics_settings(project, unheard);
    const Value before = project.settings()["physics"];
    Value after = before;
    for (const std::string_view key : keys) {
        if (Value value = value_of(key, settings); value != value_of(key, present)) {
            after = with_member(after, key, std::move(value));
        }
    }
    return check_physics_settings(settings).and_then([&] {
        return after == before ? Result<>{}
                               : project.save_settings(with_member(project.settings(), "physics", after));
    });
}

}  // namespace tenon
