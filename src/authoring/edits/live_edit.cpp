#include "authoring/edits/live_edit.hpp"

#include "authoring/edits/field_type.hpp"
#include "authoring/edits/scene_edit.hpp"
#include "authoring/hierarchy/clip.hpp"
#include "document/codec.hpp"
#include "document/order_key.hpp"
#include "world/capture.hpp"
#include "world/loading/live_changes.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

Result<> check_exists(const Entity& entity) {
    return entity ? Result<>{} : fail("the entity no longer exists");
}

Result<HierarchyNode> parent_at(const Location& location) {
    if (location.scene && !location.parent) {
        return HierarchyNode{location.scene};
    }
    return check_exists(location.parent).transform([&] { return HierarchyNode{location.parent}; });
}

/// Copies the entities with their current values. The roots lose their parents, but keep their local
/// transforms.
Document snapshot(std::span<const Entity> tops) {
    Document clip{root_id};
    IdSource random;
    std::string order;
    for (const Entity& top : tops) {
        for (Entity entity = top; entity; entity = entity.next_below(top)) {
            order = order_keys_between(order, {}, 1, random).front();
            const Value fields =
                with_member(live_fields(entity), "order", Value::string(order), Shape::entity);
            clip.put(entity.id(), {.key = Value::string(spell_id(entity.id())),
                                   .fields = entity == top ? with_member(fields, "parent", {}) : fields});
        }
    }
    return clip;
}

}  // namespace

Result<> LiveEdit::set(Entity entity, FieldPath path, Value value) {
    const Schema& schema = world_->registry().schema();
    const Value now = live_fields(entity);
    return check_exists(entity)
        .and_then([&] {
            return whole_value_edit({.path = std::move(path), .value = std::move(value)}, now, schema);
        })
        .transform([&](const FieldEdit& edit) {
            const Value fields =
                effective_fields(with_field(now, edit.path, edit.value, Shape::entity), schema);
            const std::string& field = edit.path.front();
            if (field == "name") {
                entity.set_name(fields["name"].text());
            } else if (field == "active") {
                entity.set_active(fields["active"].as_bool() == true);
            } else if (edit.path.size() == 1) {
                set_pose(entity, decode_pose(fields));
            } else if (Plugin* plugin = HierarchyNode{entity}.plugin(edit.path[1])) {
                const Value& given = fields[field][edit.path[1]][edit.path[2]];
                world_->components().load_values(
                    *plugin,
                    make_object({{edit.path[2], given ? given : field_type(schema, edit.path).initial}}));
            } else {
                set_waiting_values(entity, edit.path[1], fields[field][edit.path[1]]);
            }
        });
}

Result<> LiveEdit::add_component(Entity entity, std::string_view type, const Value& values) {
    if (HierarchyNode{entity}.component(type)) {
        return fail(concat(quote(entity.name()), " already has ", type));
    }
    return check_exists(entity).transform([&] { tenon::add_component(entity, type, values); });
}

Result<> LiveEdit::remove_component(Entity entity, std::string_view type) {
    return check_removable(entity, type).and_then([&] { return check_exists(entity); }).transform([&] {
        tenon::remove_component(entity, type);
    });
}

Result<> LiveEdit::move_component(Entity entity, std::string_view type, std::size_t index) {
    return check_exists(entity).and_then([&] {
        return tenon::move_component(entity, type, index)
                   ? Result<>{}
                   : fail(concat(quote(entity.name()), " has no component ", type));
    });
}

Result<std::vector<Entity>> LiveEdit::insert(const Document& clip, const Location& location) {
    const auto renewed = std::make_shared<Document>(renew_ids(clip, ids_).clip);
    renewed->keep_spare_prefabs(clip.header()["prefabs"]);
    const Result<HierarchyNode> parent = parent_at(location);
    return parent
        .and_then([&](const HierarchyNode& /*parent*/) {
            return ResolvedScene::resolve(renewed, world_->assets(), &world_->registry().schema());
        })
        .transform([&](const ResolvedScene& resolved) {
            const Scene scene = parent->scene();
            insert_entities(resolved, *parent, location.before);
            std::vector<Entity> tops;
            for (const ResolvedScene::Sibling& top : resolved.children({})) {
                tops.push_back(scene.find(top.id));
                (to_select_ ? *to_select_ : to_select_.emplace()).push_back({.scene = scene, .id = top.id});
            }
            created_.append_range(tops);
            return tops;
        });
}

Result<> LiveEdit::create(const Value& fields, const Location& location) {
    Document clip{root_id};
    const Id id = ids_.next();
    clip.put(id, {.key = Value::string(spell_id(id)), .fields = fields});
    const Result<> created = [&] {
        const CallbackScope nothing_starts{world_->calls()};
        return insert(clip, location).transform([&](const std::vector<Entity>& tops) {
            if (fields["kind"]) {
                world_->lifecycle().notify_created(tops.front());
            }
        });
    }();
    world_->lifecycle().start_pending();
    return created;
}

Result<> LiveEdit::run_code(const std::function<Result<>()>& code) {
    return code();
}

void LiveEdit::select(std::span<const Entity> entities) {
    to_select_.emplace(std::from_range, std::views::transform(entities, &EntityKey::of));
}

Result<> LiveEdit::destroy(std::span<const Entity> entities) {
    std::ranges::for_each(entities, &Entity::destroy);
    return {};
}

Result<> LiveEdit::move(std::span<const Entity> entities, const Location& location) {
    return parent_at(location).and_then([&](const HierarchyNode& parent) -> Result<> {
        for (Entity above = location.parent; above; above = above.parent()) {
            if (std::ranges::contains(entities, above)) {
                return fail(concat(quote(above.name()), " cannot be moved under itself"));
            }
        }
        for (const Entity& top : topmost_of(entities)) {
            move_entity(top, parent, location.before);
        }
        world_->lifecycle().start_pending();
        return {};
    });
}

Result<> LiveEdit::duplicate(std::span<const Entity> entities) {
    // Siblings are copied together, so that references between them point to the copies.
    std::vector<std::pair<Location, std::vector<Entity>>> families;
    for (const Entity& top : topmost_of(entities)) {
        const auto found = std::ranges::find_if(families, [&top](const auto& family) {
            return family.first.scene == top.scene() && family.first.parent == top.parent();
        });
        auto& [location, originals] = found != families.end() ? *found : families.emplace_back();
        location = {.scene = top.scene(), .parent = top.parent()};
        originals.push_back(top);
    }
    return for_all(families, [this](const auto& family) {
        return insert(snapshot(family.second), family.first).transform([](const auto&) {});
    });
}

Result<> LiveEdit::paste(std::string text, const Location& location) {
    const Result<Document> clip = parse_clip(std::move(text));
    if (!clip) {
        return std::unexpected{clip.error()};
    }
    return insert(*clip, location).transform([](const std::vector<Entity>& tops) {
        for (const Entity& top : topmost_of(tops)) {
            const HierarchyNode node{top};
            set_pose(top, rebase(node.pose(), Mat4{1}, node.parent().world_matrix()));
        }
    });
}

Result<std::string> LiveEdit::copy(std::span<const Entity> entities) {
    const std::vector<Entity> tops = topmost_of(entities);
    Document clip = snapshot(tops);
    for (const Entity& top : tops) {
        const HierarchyNode node{top};
        StoredEntity entity = *clip.find(top.id());
        entity.fields =
            with_pose(entity.fields, node.pose(), rebase(node.pose(), node.parent().world_matrix(), Mat4{1}));
        clip.put(top.id(), std::move(entity));
    }
    return clip.text();
}

}  // namespace tenon
