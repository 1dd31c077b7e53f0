#include "authoring/edits/live_edit.hpp"

#include "authoring/edits/field_type.hpp"
#include "authoring/edits/scene_edit.hpp"
#include "authoring/hierarchy/clip.hpp"
#include "base/text.hpp"
#include "document/codec.hpp"
#include "document/order_key.hpp"
#include "world/capture.hpp"
#include "world/loading/scene_binding.hpp"

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

Result<EntityRecord*> record_of(const Entity& entity) {
    if (EntityRecord* record = EntityRecord::of(entity)) {
        return record;
    }
    return fail("the entity no longer exists");
}

Result<EntityRecord*> parent_at(const Location& location) {
    if (SceneRecord* scene = LiveWorld::record(location.scene); scene != nullptr && !location.parent) {
        return &scene->root;
    }
    return record_of(location.parent);
}

EntityRecord* previous_at(const Location& location, const EntityRecord& parent) {
    const EntityRecord* before = EntityRecord::of(location.before);
    return before != nullptr && before->parent == &parent ? before->previous_sibling : parent.last_child;
}

std::vector<EntityRecord*> topmost_records(std::span<const Entity> entities) {
    return {std::from_range, std::views::transform(topmost_of(entities), &EntityRecord::of)};
}

/// The entities as they are now. The tops lose their parents, and keep their local poses.
Document snapshot(std::span<EntityRecord* const> tops) {
    Document clip{root_id};
    IdSource random;
    std::string order;
    for (const EntityRecord* top : tops) {
        for (const EntityRecord* record = top; record != nullptr; record = record->next_below(*top)) {
            order = order_keys_between(order, {}, 1, random).front();
            const Value fields =
                with_member(live_fields(*record), "order", Value::string(order), Shape::entity);
            clip.put(record->id, {.key = Value::string(spell_id(record->id)),
                                  .fields = record == top ? with_member(fields, "parent", {}) : fields});
        }
    }
    return clip;
}

}  // namespace

Result<> LiveEdit::set(Entity entity, FieldPath path, Value value) {
    const Result<EntityRecord*> record = record_of(entity);
    const Schema& schema = world_->registry().schema();
    const Value now = record ? live_fields(**record) : Value{};
    return record
        .and_then([&](auto*) {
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
                (*record)->set_pose(decode_pose(fields));
            } else if (Slot& slot = *(*record)->slot(edit.path[1]); slot.plugin != nullptr) {
                const Value& given = fields[field][edit.path[1]][edit.path[2]];
                world_->load_values(
                    *slot.plugin,
                    make_object({{edit.path[2], given ? given : field_type(schema, edit.path).initial}}));
            } else {
                slot.values = fields[field][edit.path[1]];
            }
        });
}

Result<> LiveEdit::add_component(Entity entity, std::string_view type, const Value& values) {
    return record_of(entity).and_then([&](EntityRecord* record) -> Result<> {
        if (record->slot(type) != nullptr) {
            return fail(concat(quote(entity.name()), " already has ", type));
        }
        if (Plugin* plugin = world_->add_slot(*record, Value::string(type), values, false).plugin) {
            world_->load_values(*plugin, values);
            world_->attach({&plugin, 1});
        }
        return {};
    });
}

Result<> LiveEdit::remove_component(Entity entity, std::string_view type) {
    return check_removable(entity, type)
        .and_then([&] { return record_of(entity); })
        .transform([&](EntityRecord* record) { world_->remove_slot(*record, type); });
}

Result<> LiveEdit::move_component(Entity entity, std::string_view type, std::size_t index) {
    return record_of(entity).and_then([&](EntityRecord* record) -> Result<> {
        Slots& slots = record->slots;
        Slot* found = record->slot(type);
        if (found == nullptr || found->is_kind) {
            return fail(concat(quote(entity.name()), " has no component ", type));
        }
        const std::size_t first = slots.front().is_kind ? 1 : 0;
        slots.move(*found, std::min(first + index, slots.size() - 1));
        world_->reorder_updates(*record);
        return {};
    });
}

Result<std::vector<Entity>> LiveEdit::insert(const Document& clip, const Location& location) {
    const auto renewed = std::make_shared<Document>(renew_ids(clip, ids_).clip);
    renewed->keep_spare_prefabs(clip.header()["prefabs"]);
    const Result<EntityRecord*> parent = parent_at(location);
    return parent
        .and_then([&](auto*) {
            return ResolvedScene::resolve(renewed, world_->assets(), &world_->registry().schema());
        })
        .transform([&](const ResolvedScene& resolved) {
            const Scene scene = LiveWorld::handle(*(*parent)->scene);
            load_under(**parent, previous_at(location, **parent), resolved);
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
        const LiveWorld::Batch nothing_starts{*world_};
        return insert(clip, location).transform([&](const std::vector<Entity>& tops) {
            if (fields["kind"]) {
                world_->tell_created(tops.front());
            }
        });
    }();
    world_->start_pending();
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
    return parent_at(location).and_then([&](EntityRecord* parent) -> Result<> {
        for (Entity above = location.parent; above; above = above.parent()) {
            if (std::ranges::contains(entities, above)) {
                return fail(concat(quote(above.name()), " cannot be moved under itself"));
            }
        }
        for (EntityRecord* record : topmost_records(entities)) {
            if (record->handle() != location.before) {
                const Pose pose =
                    rebase(record->pose(), record->parent->world_matrix(), parent->world_matrix());
                record->unlink();
                world_->place(*record, *parent, previous_at(location, *parent));
                record->set_pose(pose);
            }
        }
        world_->start_pending();
        return {};
    });
}

Result<> LiveEdit::duplicate(std::span<const Entity> entities) {
    // Siblings are copied together, so that references among them follow.
    std::vector<std::pair<Location, std::vector<EntityRecord*>>> families;
    for (EntityRecord* top : topmost_records(entities)) {
        const auto found = std::ranges::find(
            families, top->parent, [](const auto& family) { return family.second.front()->parent; });
        auto& [location, originals] = found != families.end() ? *found : families.emplace_back();
        location = {.scene = top->handle().scene(), .parent = top->handle().parent()};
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
        for (EntityRecord* top : topmost_records(tops)) {
            top->set_pose(rebase(top->pose(), Mat4{1}, top->parent->world_matrix()));
        }
    });
}

Result<std::string> LiveEdit::copy(std::span<const Entity> entities) {
    const std::vector<EntityRecord*> tops = topmost_records(entities);
    Document clip = snapshot(tops);
    for (const EntityRecord* top : tops) {
        StoredEntity entity = *clip.find(top->id);
        entity.fields =
            with_pose(entity.fields, top->pose(), rebase(top->pose(), top->parent->world_matrix(), Mat4{1}));
        clip.put(top->id, std::move(entity));
    }
    return clip.text();
}

}  // namespace tenon
