#include "authoring/edits/hierarchy_edit.hpp"

#include "document/codec.hpp"
#include "document/merge/conflict.hpp"
#include "document/order_key.hpp"
#include "document/schema/findings.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace tenon {

std::vector<Id> topmost(const ResolvedScene& scene, std::span<const Id> entities) {
    const std::unordered_set<Id> chosen{entities.begin(), entities.end()};
    std::vector<std::pair<std::vector<std::size_t>, Id>> tops;
    for (const Id id : chosen) {
        std::vector<std::size_t> indices;
        const ResolvedEntity* entity = scene.find(id);
        for (; entity != nullptr && (entity->id == id || !chosen.contains(entity->id));
             entity = entity->parent() ? scene.find(*entity->parent()) : nullptr) {
            indices.push_back(scene.sibling_index(*entity));
        }
        if (entity == nullptr && !indices.empty()) {
            std::ranges::reverse(indices);
            tops.emplace_back(std::move(indices), id);
        }
    }
    std::ranges::sort(tops);
    return {std::from_range, std::views::values(tops)};
}

Result<std::vector<std::string>> HierarchyEdit::make_room(const Position& position, std::size_t count,
                                                          std::span<const Id> leaving) {
    if (position.parent && scene().find(*position.parent) == nullptr) {
        return std::unexpected{edit_->find(*position.parent).error()};
    }
    const std::unordered_set<Id> gone{leaving.begin(), leaving.end()};
    const auto stays = [&](const ResolvedScene::Sibling& sibling) { return !gone.contains(sibling.id); };
    const std::span<const ResolvedScene::Sibling> siblings = scene().children(position.parent);
    const ResolvedEntity* before = position.before ? scene().find(*position.before) : nullptr;
    const std::size_t index = before != nullptr && before->parent() == position.parent
                                  ? scene().sibling_index(*before)
                                  : siblings.size();
    const auto previous = std::ranges::find_last_if(siblings.first(index), stays);
    const std::string_view lower = previous.empty() ? "" : previous.front().order.text();

    // Order keys in a file edited by the user may be missing or equal. The following siblings then get new
    // keys too, as few of them as possible.
    std::vector<Id> displaced;
    for (auto next = siblings.begin() + static_cast<std::ptrdiff_t>(index);; ++next) {
        next = std::find_if(next, siblings.end(), stays);
        const std::optional<std::string_view> upper =
            next != siblings.end() ? std::optional{next->order.text()} : std::nullopt;
        std::vector<std::string> keys =
            order_keys_between(lower, upper, count + displaced.size(), edit_->ids());
        if (!keys.empty() || !upper) {
            for (std::size_t i = 0; i < displaced.size(); ++i) {
                edit_->store(displaced[i], with_member(edit_->document()->find(displaced[i])->fields, "order",
                                                       Value::string(keys[count + i]), Shape::entity));
            }
            keys.resize(count);
            return keys;
        }
        if (const ResolvedEntity& sibling = *scene().find(next->id);
            !sibling.part && sibling.fields.is_object()) {
            displaced.push_back(next->id);
        }
    }
}

Value HierarchyEdit::placed(const Value& fields, std::optional<Id> parent, std::string_view order) const {
    const Value chain =
        parent ? Value::string(chain_of(*scene().find(*parent), *edit_->document())) : Value{};
    const bool same_parent = parent && parse_id(fields["parent"].text()) == parent;
    return with_member(same_parent ? fields : with_member(fields, "parent", chain, Shape::entity), "order",
                       Value::string(order), Shape::entity);
}

Position HierarchyEdit::within_root(Position position) const {
    if (!position.parent && edit_->document()->is_prefab() && scene().find(root_id) != nullptr) {
        position.parent = root_id;
    }
    return position;
}

Result<> HierarchyEdit::refuse_root(std::span<const Id> entities, std::string_view verb) const {
    if (edit_->document()->is_prefab() && std::ranges::contains(entities, root_id)) {
        return fail(concat("a prefab has exactly one root, so that cannot be ", verb));
    }
    return {};
}

Result<> HierarchyEdit::refuse_conflicted(std::span<const Id> tops) const {
    const std::unordered_set<Id> leaving{tops.begin(), tops.end()};
    for (const Id holder : edit_->document()->conflicted()) {
        for (const ResolvedEntity* entity = scene().find(holder); entity != nullptr;
             entity = entity->parent() ? scene().find(*entity->parent()) : nullptr) {
            if (leaving.contains(entity->id)) {
                if (Result<> free = check_undisputed(*edit_->document(), holder); !free) {
                    return free;
                }
            }
        }
    }
    return {};
}

Result<Id> HierarchyEdit::create(const Value& fields, const Position& wanted, std::optional<Id> id) {
    const Position position = within_root(wanted);
    const Id new_id = id ? *id : edit_->ids().next();
    if (scene().find(new_id) != nullptr) {
        return fail(concat("the scene already has an entity ", spell_id(new_id)));
    }
    return make_room(position, 1)
        .and_then([&](const std::vector<std::string>& order) {
            edit_->store(new_id, placed(fields, position.parent, order.front()));
            return edit_->sync();
        })
        .transform([&] { return new_id; });
}

Result<> HierarchyEdit::replace(Id entity, const Value& fields) {
    const Result<const ResolvedEntity*> found = refuse_root({&entity, 1}, "replaced")
                                                    .and_then([&] { return refuse_conflicted({&entity, 1}); })
                                                    .and_then([&] { return edit_->find(entity); });
    if (!found) {
        return std::unexpected{found.error()};
    }
    if ((*found)->part) {
        return fail(concat(entity_label((*found)->name(), entity),
                           " is a part of a prefab instance; open that prefab, or unpack the instance"));
    }
    Value replaced = fields;
    for (const char* kept : {"name", "parent", "order", "active", "position", "rotation", "scale"}) {
        const Value& own = edit_->document()->find(entity)->fields[kept];
        replaced = own ? with_member(replaced, kept, own, Shape::entity) : replaced;
    }
    std::vector<Id> added_to_parts;
    scene().walk(entity, [&](const ResolvedEntity& below, int /*depth*/) {
        const ResolvedEntity& parent = *scene().find(*below.parent());
        if (!below.part && parent.part && parent.owner == entity) {
            added_to_parts.push_back(below.id);
        }
    });
    return (added_to_parts.empty() ? Result<>{} : move(added_to_parts, {.parent = entity})).and_then([&] {
        edit_->store(entity, replaced);
        return edit_->sync();
    });
}

Result<> HierarchyEdit::destroy(std::span<const Id> entities) {
    if (Result<> allowed = refuse_root(entities, "deleted"); !allowed) {
        return allowed;
    }
    const std::vector<Id> tops = topmost(scene(), entities);
    if (Result<> allowed = refuse_conflicted(tops); !allowed) {
        return allowed;
    }
    for (const Id id : tops) {
        const ResolvedEntity& top = *scene().find(id);
        if (top.part && edit_->document()->find(top.owner) != nullptr) {
            FieldPath path = edit_->override_path(top);
            path.emplace_back("removed");
            edit_->store(top.owner, with_field(edit_->document()->find(top.owner)->fields, path,
                                               Value::boolean(true), Shape::entity));
        } else if (!top.part) {
            edit_->store(id, {});
        }
        scene().walk(id, [this](const ResolvedEntity& below, int /*depth*/) {
            if (!below.part) {
                edit_->store(below.id, {});
            }
        });
    }
    return edit_->sync();
}

Result<> HierarchyEdit::can_move(const ResolvedScene& scene, std::span<const Id> entities,
                                 std::optional<Id> parent) {
    const std::unordered_set<Id> moving{entities.begin(), entities.end()};
    for (const ResolvedEntity* above = parent ? scene.find(*parent) : nullptr; above != nullptr;
         above = above->declared_parent && above->fault != Fault::parent_loop
                     ? scene.find(*above->declared_parent)
                     : nullptr) {
        if (moving.contains(above->id)) {
            return fail(concat(entity_label(above->name(), above->id), " cannot be moved under itself"));
        }
    }
    for (const Id id : topmost(scene, entities)) {
        if (const ResolvedEntity& entity = *scene.find(id); entity.part) {
            return fail(concat(
                entity_label(entity.name(), id),
                " is a part of a prefab instance; to move it, open the prefab or unpack the instance"));
        }
    }
    return {};
}

Result<> HierarchyEdit::move(std::span<const Id> entities, const Position& wanted) {
    const Position position = within_root(wanted);
    const std::vector<Id> tops = topmost(scene(), entities);
    return can_move(scene(), tops, position.parent)
        .and_then([&] { return make_room(position, tops.size(), tops); })
        .and_then([&](const std::vector<std::string>& order) {
            const Mat4 target = scene().world_matrix(position.parent);
            for (std::size_t i = 0; i < tops.size(); ++i) {
                const ResolvedEntity& entity = *scene().find(tops[i]);
                const Pose pose = decode_pose(entity.fields);
                const Value fields = with_pose(edit_->document()->find(entity.id)->fields, pose,
                                               rebase(pose, scene().world_matrix(entity.parent()), target));
                edit_->store(entity.id, placed(fields, position.parent, order[i]));
            }
            return edit_->sync();
        });
}

}  // namespace tenon
