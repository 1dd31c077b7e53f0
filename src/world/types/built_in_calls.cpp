#include "world/types/built_in_calls.hpp"

#include "document/codec.hpp"

#include <tenon/levels.hpp>
#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

struct BuiltInCall {
    struct Context {
        World* world = nullptr;
        Entity entity;
        Value argument;

        [[nodiscard]] Vec3 vector() const { return decode_vec3(argument).value_or(Vec3{0}); }
        [[nodiscard]] AssetRef asset() const { return decode_asset(argument).value_or(AssetRef{}); }
    };

    std::string_view owner;
    std::string_view member;
    std::string_view tooltip;
    void (*run)(const Context&) = nullptr;

    // A call has one parameter at most.
    std::string_view parameter{};
    ValueSchema type{};
};

ValueSchema vector_parameter(float initial) {
    return {.kind = ValueKind::vec3, .initial = encode(Vec3{initial})};
}

ValueSchema asset_parameter(const AssetCategory& category) {
    return {.kind = ValueKind::asset, .category = category, .initial = Value::null()};
}

void spawn_at_entity(const BuiltInCall::Context& call) {
    const Vec3 position = call.entity.read_transform().world_position();
    const Quat rotation = call.entity.read_transform().world_rotation();
    call.world->spawn(call.asset(), [&](Entity spawned) {
        spawned.transform().set_world_position(position);
        spawned.transform().set_world_rotation(rotation);
    });
}

const std::vector<BuiltInCall>& built_in_calls() {
    using Context = BuiltInCall::Context;
    static const std::vector<BuiltInCall> calls{
        {"entity", "activate", "Makes the entity active.",
         [](const Context& call) { call.entity.set_active(true); }},
        {"entity", "deactivate", "Makes the entity inactive.",
         [](const Context& call) { call.entity.set_active(false); }},
        {"entity", "toggle_active", "Deactivates an active entity, and activates an inactive one.",
         [](const Context& call) { call.entity.set_active(!call.entity.active()); }},
        {"entity", "destroy", "Destroys the entity and its descendants.",
         [](const Context& call) { call.entity.destroy(); }},
        {"entity", "set_position", "Sets the position, relative to the parent.",
         [](const Context& call) { call.entity.transform().set_position(call.vector()); }, "position",
         vector_parameter(0)},
        {"entity", "set_rotation", "Sets the rotation in degrees, relative to the parent.",
         [](const Context& call) { call.entity.transform().set_euler_angles(call.vector()); }, "rotation",
         vector_parameter(0)},
        {"entity", "set_scale", "Sets the scale.",
         [](const Context& call) { call.entity.transform().set_scale(call.vector()); }, "scale",
         vector_parameter(1)},
        {"entity", "spawn", "Spawns a prefab with the entity's position and rotation.", &spawn_at_entity,
         "prefab", asset_parameter(AssetCategory::prefab)},
        {"world", "load_level", "Replaces the current level.",
         [](const Context& call) { call.world->levels().load(call.asset()); }, "scene",
         asset_parameter(AssetCategory::scene)},
        {"world", "quit", "Ends the game.", [](const Context& call) { call.world->quit(); }},
    };
    return calls;
}

}  // namespace

void add_built_in_calls(CallCatalog& calls) {
    for (const BuiltInCall& each : built_in_calls()) {
        CallSchema call{.kind = CallSchema::Kind::built_in,
                        .owner = std::string{each.owner},
                        .member = std::string{each.member},
                        .needs_entity = each.owner == "entity",
                        .owner_title = spelled_out(each.owner),
                        .tooltip = std::string{each.tooltip}};
        if (!each.parameter.empty()) {
            call.parameters.push_back({.attribute = {.name = std::string{each.parameter}, .type = &each.type},
                                       .needs_reference = each.type.kind == ValueKind::asset});
        }
        calls.add(std::move(call));
    }
}

void run_built_in_call(const CallSchema& call, World& world, Entity entity, const Value& arguments) {
    const BuiltInCall& found = *std::ranges::find_if(built_in_calls(), [&](const BuiltInCall& each) {
        return each.owner == call.owner && each.member == call.member;
    });
    found.run({.world = &world, .entity = entity, .argument = arguments[found.parameter]});
}

bool destroys_its_entity(const CallSchema& call) {
    return call.kind == CallSchema::Kind::built_in && call.member == "destroy";
}

}  // namespace tenon
