#include "world/loading/edit_commands.hpp"

#include "document/codec.hpp"
#include "world/api/actions.hpp"
#include "world/loading/live_changes.hpp"
#include "world/types/scene_serial.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

using CommandArguments = std::initializer_list<std::pair<std::string_view, Value>>;

constexpr std::array<std::string_view, 5> changeable_fields{"name", "active", "position", "rotation",
                                                            "scale"};

Value encode_place(const Scene& scene, std::optional<Id> id) {
    return make_object({{"scene", Value::number(SceneSerial::of(scene))},
                        {"id", id ? Value::string(spell_id(*id)) : Value{}}});
}

Value encode_place(const Entity& entity) {
    return entity ? encode_place(entity.scene(), entity.id()) : Value{};
}

Value encode_place(const HierarchyNode& node) {
    return node.is_scene() ? encode_place(node.scene(), std::nullopt) : encode_place(node.entity());
}

Value make_command(std::string_view name, const Value& entity, CommandArguments arguments) {
    return with_member(with_member(make_object(arguments), "do", Value::string(name)), "entity", entity);
}

/// Without `values`, the entry removes the component. A list of entries keeps the order of the components.
Value type_entry(std::string_view type, const Value& values, bool is_kind = false) {
    return make_object({{"type", Value::string(type)},
                        {"values", values},
                        {"is_kind", is_kind ? Value::boolean(true) : Value{}}});
}

Value change_of_type(std::string_view name, const Entity& entity, const Value& entry) {
    std::array entries{entry};
    return make_command(name, encode_place(entity), {{"types", Value::array(entries)}});
}

Value differing_members(const Value& before, const Value& after) {
    std::vector<Member> members;
    std::ranges::copy_if(after.members(), std::back_inserter(members),
                         [&before](const Member& each) { return before[each.name()] != each.value; });
    if (before[enabled_key] && !after[enabled_key]) {
        members.emplace_back(Value::string(enabled_key), Value::boolean(true));
    }
    sort_members(members, Shape::plain);
    return Value::object(members);
}

class CommandRunner {
public:
    CommandRunner(LiveWorld& world, const Value& command) : world_(&world), command_(&command) {}

    [[nodiscard]] Entity entity(std::string_view key = "entity") const { return node(key).entity(); }

    [[nodiscard]] bool can_run() const {
        const bool creates = argument("creates") && scene_of(argument("entity"));
        return (!argument("entity") || entity() || creates) &&
               (!argument("parent") || node("parent") || creates);
    }

    [[nodiscard]] Result<> run() const {
        const std::string_view name = argument("do").text();
        if (!can_run()) {
            return fail("the entity no longer exists");
        }
        if (name == "change" || name == "set") {
            change(name == "change");
        } else if (name == "move_component") {
            return move_component(entity(), argument("type").text(),
                                  argument("index").as_uint64().value_or(0))
                       ? Result<>{}
                       : fail(concat(quote(entity().name()), " has no component ", argument("type").text()));
        } else if (name == "destroy") {
            entity().destroy();
        } else if (name == "move") {
            return move();
        } else if (name == "insert") {
            return insert();
        } else if (name == "action") {
            return tenon::run_action(entity(), argument("action").text()).transform([](bool /*returned*/) {});
        } else if (name == "set_generators") {
            world_->random() = Random{argument("random").as_uint64().value_or(0)};
            world_->graph().id_source() = IdSource{argument("ids").as_uint64().value_or(0)};
        } else {
            return fail(concat("this version of Tenon has no command ", quote(name)));
        }
        return {};
    }

private:
    [[nodiscard]] const Value& argument(std::string_view key) const { return (*command_)[key]; }

    [[nodiscard]] Scene scene_of(const Value& place) const {
        const std::uint64_t serial = place["scene"].as_uint64().value_or(0);
        return serial != 0 && serial <= UINT32_MAX ? world_->scene_with_serial(serial) : Scene{};
    }

    [[nodiscard]] HierarchyNode node(std::string_view key) const {
        const Scene scene = scene_of(argument(key));
        const std::optional<Id> id = parse_id(argument(key)["id"].text());
        return id ? HierarchyNode{scene.find(*id)} : HierarchyNode{scene};
    }

    [[nodiscard]] Result<> move() const {
        if (!entity() || !node("parent")) {
            return fail("the entity no longer exists");
        }
        for (Entity above = entity("parent"); above; above = above.parent()) {
            if (above == entity()) {
                return fail(concat(quote(above.name()), " cannot be moved under itself"));
            }
        }
        move_entity(entity(), node("parent"), entity("before"));
        world_->lifecycle().start_pending();
        return {};
    }

    [[nodiscard]] Result<> insert() const {
        return Document::parse(std::string{argument("text").text()})
            .and_then([this](Document document) {
                return ResolvedScene::resolve(std::make_shared<const Document>(std::move(document)),
                                              world_->assets(), &world_->registry().schema());
            })
            .and_then([this](const ResolvedScene& resolved) -> Result<> {
                const HierarchyNode parent = node("parent");
                const Scene scene = parent ? parent.scene() : Scene{};
                const auto is_in_use = [&scene](const auto& entry) { return bool{scene.find(entry.first)}; };
                if (!parent || std::ranges::any_of(resolved.entities(), is_in_use)) {
                    return fail("the entities cannot be inserted there");
                }
                {
                    const CallbackScope nothing_starts{world_->calls()};
                    insert_entities(resolved, parent, entity("before"));
                    if (argument("is_created") && !resolved.children({}).empty()) {
                        world_->lifecycle().notify_created(scene.find(resolved.children({}).front().id));
                    }
                }
                world_->lifecycle().start_pending();
                return {};
            });
    }

    void create() const {
        const Scene scene = scene_of(argument("entity"));
        const HierarchyNode parent = node("parent") ? node("parent") : HierarchyNode{scene};
        const std::optional<Id> id = parse_id(argument("entity")["id"].text());
        if (!id || parent.scene() != scene) {
            return;
        }
        const auto document = std::make_shared<Document>(root_id);
        document->put(*id, {.key = Value::string(spell_id(*id)),
                            .fields = make_object({{"prefab", argument("prefab")}}, Shape::entity)});
        const Result<ResolvedScene> resolved =
            ResolvedScene::resolve(document, world_->assets(), &world_->registry().schema());
        if (resolved && std::ranges::none_of(resolved->entities(), [&](const auto& entry) {
                return bool{scene.find(entry.first)};
            })) {
            insert_entities(*resolved, parent, {});
        }
    }

    void change(bool adds_types) const {
        {
            const CallbackScope nothing_starts{world_->calls()};
            if (!entity() && argument("creates")) {
                create();
            }
            if (const Entity target = entity()) {
                if (node("parent") && node("parent") != HierarchyNode{target}.parent()) {
                    std::ignore = move();
                }
                set_fields(target, argument("fields"));
                for (const Value& entry : argument("types").items()) {
                    change_type(target, entry, adds_types);
                }
            }
        }
        world_->lifecycle().start_pending();
    }

    static void set_fields(const Entity& target, const Value& fields) {
        if (fields["name"]) {
            target.set_name(fields["name"].text());
        }
        if (const std::optional<Vec3> position = decode_vec3(fields["position"])) {
            target.transform().set_position(*position);
        }
        if (const std::optional<Vec3> angles = decode_vec3(fields["rotation"])) {
            target.transform().set_euler_angles(*angles);
        }
        if (const std::optional<Vec3> scale = decode_vec3(fields["scale"])) {
            target.transform().set_scale(*scale);
        }
        if (const std::optional<bool> active = fields["active"].as_bool()) {
            target.set_active(*active);
        }
    }

    void change_type(const Entity& target, const Value& entry, bool adds) const {
        const std::string_view type = entry["type"].text();
        const Value& values = entry["values"];
        EntityRecord* record = EntityRecord::of(target);
        Slot* slot = record != nullptr ? record->slot(type) : nullptr;
        if (!values) {
            remove_component(target, type);
        } else if (slot != nullptr && slot->plugin != nullptr) {
            world_->components().load_values(*slot->plugin, values);
        } else if (slot != nullptr) {
            for (const Member& each : values.members()) {
                slot->values = with_member(slot->values, each.name(),
                                           is_removal_mark(each.value) ? Value{} : each.value);
            }
        } else if (const bool is_kind = bool{entry["is_kind"]};
                   adds && record != nullptr && !type.empty() &&
                   (!is_kind || record->slots.empty() || !record->slots.front().is_kind)) {
            add_component(target, type, values, is_kind);
        }
    }

    LiveWorld* world_;
    const Value* command_;
};

}  // namespace

namespace edit_command {

Value set_field(const Entity& entity, std::string_view field, const Value& value) {
    return make_command("set", encode_place(entity), {{"fields", make_object({{field, value}})}});
}

Value set_values(const Entity& entity, std::string_view type, const Value& values) {
    return change_of_type("set", entity, type_entry(type, values));
}

Value add_component(const Entity& entity, std::string_view type, const Value& values) {
    return change_of_type("change", entity, type_entry(type, values ? values : Value::object()));
}

Value remove_component(const Entity& entity, std::string_view type) {
    return change_of_type("change", entity, type_entry(type, {}));
}

Value move_component(const Entity& entity, std::string_view type, std::size_t index) {
    return make_command("move_component", encode_place(entity),
                        {{"type", Value::string(type)}, {"index", Value::number(std::uint64_t{index})}});
}

Value destroy(const Entity& entity) {
    return make_command("destroy", encode_place(entity), {});
}

Value move(const Entity& entity, const HierarchyNode& parent, const Entity& before) {
    return make_command("move", encode_place(entity),
                        {{"parent", encode_place(parent)}, {"before", encode_place(before)}});
}

Value insert(const Document& entities, const HierarchyNode& parent, const Entity& before, bool is_created) {
    return make_command("insert", {},
                        {{"text", Value::string(entities.text())},
                         {"parent", encode_place(parent)},
                         {"before", encode_place(before)},
                         {"is_created", is_created ? Value::boolean(true) : Value{}}});
}

Value run_action(const Entity& entity, std::string_view action) {
    return make_command("action", encode_place(entity), {{"action", Value::string(action)}});
}

Value change(const CapturedChange& change) {
    const auto& [scene, id, before, after, next_sibling] = change;
    if (!after) {
        return make_command("destroy", encode_place(scene, id), {});
    }
    Value fields;
    for (const std::string_view field : changeable_fields) {
        fields = before[field] != after[field] ? with_member(fields, field, after[field]) : fields;
    }
    std::vector<Value> types;
    for (const std::string_view role : {"kind", "components"}) {
        for (const Member& type : before[role].members()) {
            if (!after[role][type.name()]) {
                types.push_back(type_entry(type.name(), {}));
            }
        }
        for (const Member& type : after[role].members()) {
            if (const Value& old = before[role][type.name()]; old != type.value) {
                types.push_back(type_entry(type.name(), differing_members(old, type.value), role == "kind"));
            }
        }
    }
    const bool has_moved = !before || before["parent"] != after["parent"];
    return make_command(
        "change", encode_place(scene, id),
        {{"creates", before ? Value{} : Value::boolean(true)},
         {"prefab", before ? Value{} : after["prefab"]},
         {"parent", has_moved ? encode_place(scene, parse_id(after["parent"].text())) : Value{}},
         {"fields", fields},
         {"types", types.empty() ? Value{} : Value::array(types)}});
}

Value move_back(const CapturedChange& change) {
    return make_command(
        "move", encode_place(change.scene, change.id),
        {{"parent", encode_place(change.scene, parse_id(change.before["parent"].text()))},
         {"before", change.next_sibling ? encode_place(change.scene, change.next_sibling) : Value{}}});
}

Value set_generators(LiveWorld& world) {
    return make_command("set_generators", {},
                        {{"random", Value::number(world.random().state())},
                         {"ids", Value::number(world.graph().id_source().state())}});
}

}  // namespace edit_command

Entity target_of_command(LiveWorld& world, const Value& command) {
    return CommandRunner{world, command}.entity();
}

bool can_run_command(LiveWorld& world, const Value& command) {
    return CommandRunner{world, command}.can_run();
}

Result<> run_edit_command(LiveWorld& world, const Value& command) {
    return CommandRunner{world, command}.run();
}

}  // namespace tenon
