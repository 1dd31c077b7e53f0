// The commands that add, remove and move entities.
#include "authoring/edits/scene_edit.hpp"
#include "authoring/hierarchy/clip.hpp"
#include "base/text/parse_number.hpp"
#include "document/codec.hpp"
#include "document/merge/conflict.hpp"
#include "document/order_key.hpp"
#include "document/schema/findings.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace tenon {
namespace {

/// Splits "Crate (3)" into "Crate" and 3. A name without a number has 0.
std::pair<std::string_view, std::uint32_t> split_number(std::string_view name) {
    const std::size_t open = name.rfind(" (");
    if (open == std::string_view::npos || !name.ends_with(')')) {
        return {name, 0};
    }
    const auto number = parse_number<std::uint32_t>(name.substr(open + 2, name.size() - open - 3));
    return number ? std::pair{name.substr(0, open), *number} : std::pair{name, 0U};
}

/// Names copies "Crate (1)", "Crate (2)" and so on, continuing from the highest number among their siblings.
class CopyNames {
public:
    CopyNames(const ResolvedScene& scene, std::optional<Id> parent, std::span<const Id> originals) {
        for (const Id original : originals) {
            highest_.emplace(split_number(scene.find(original)->name()).first, 0);
        }
        for (const ResolvedScene::Sibling& sibling : scene.children(parent)) {
            const auto [stem, number] = split_number(scene.find(sibling.id)->name());
            if (const auto found = highest_.find(stem); found != highest_.end()) {
                found->second = std::max<std::uint64_t>(found->second, number);
            }
        }
    }

    Value next(std::string_view original) {
        const std::string_view stem = split_number(original).first;
        return original.empty() ? Value{} : Value::string(concat(stem, " (", ++highest_.at(stem), ')'));
    }

private:
    std::unordered_map<std::string_view, std::uint64_t> highest_;
};

}  // namespace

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

Value with_pose(const Value& fields, const Pose& old, const Pose& pose) {
    Value result = fields;
    for (const auto& [name, member] :
         {std::pair{"position", &Pose::position}, {"rotation", &Pose::angles}, {"scale", &Pose::scale}}) {
        if (pose.*member != old.*member) {
            result = with_member(result, name, encode(pose.*member), Shape::entity);
        }
    }
    return result;
}

Result<std::vector<std::string>> SceneEdit::make_room(const Position& position, std::size_t count,
                                                      std::span<const Id> leaving) {
    if (position.parent && resolved_->find(*position.parent) == nullptr) {
        return std::unexpected{find(*position.parent).error()};
    }
    const std::unordered_set<Id> gone{leaving.begin(), leaving.end()};
    const auto stays = [&](const ResolvedScene::Sibling& sibling) { return !gone.contains(sibling.id); };
    const std::span<const ResolvedScene::Sibling> siblings = resolved_->children(position.parent);
    const ResolvedEntity* before = position.before ? resolved_->find(*position.before) : nullptr;
    const std::size_t index = before != nullptr && before->parent() == position.parent
                                  ? resolved_->sibling_index(*before)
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
        std::vector<std::string> keys = order_keys_between(lower, upper, count + displaced.size(), *ids_);
        if (!keys.empty() || !upper) {
            for (std::size_t i = 0; i < displaced.size(); ++i) {
                store(displaced[i], with_member(document_->find(displaced[i])->fields, "order",
                                                Value::string(keys[count + i]), Shape::entity));
            }
            keys.resize(count);
            return keys;
        }
        if (const ResolvedEntity& sibling = *resolved_->find(next->id);
            !sibling.part && sibling.fields.is_object()) {
            displaced.push_back(next->id);
        }
    }
}

Value SceneEdit::placed(const Value& fields, std::optional<Id> parent, std::string_view order) const {
    const Value chain = parent ? Value::string(chain_of(*resolved_->find(*parent), *document_)) : Value{};
    const bool same_parent = parent && parse_id(fields["parent"].text()) == parent;
    return with_member(same_parent ? fields : with_member(fields, "parent", chain, Shape::entity), "order",
                       Value::string(order), Shape::entity);
}

Position SceneEdit::within_root(Position position) const {
    if (!position.parent && document_->is_prefab() && resolved_->find(root_id) != nullptr) {
        position.parent = root_id;
    }
    return position;
}

Result<> SceneEdit::refuse_root(std::span<const Id> entities, std::string_view verb) const {
    if (document_->is_prefab() && std::ranges::contains(entities, root_id)) {
        return fail(concat("a prefab has exactly one root, so that cannot be ", verb));
    }
    return {};
}

Result<> SceneEdit::refuse_conflicted(std::span<const Id> tops) const {
    const std::unordered_set<Id> leaving{tops.begin(), tops.end()};
    for (const Id holder : document_->conflicted()) {
        for (const ResolvedEntity* entity = resolved_->find(holder); entity != nullptr;
             entity = entity->parent() ? resolved_->find(*entity->parent()) : nullptr) {
            if (leaving.contains(entity->id)) {
                if (Result<> free = check_undisputed(*document_, holder); !free) {
                    return free;
                }
            }
        }
    }
    return {};
}

Result<Id> SceneEdit::create(const Value& fields, const Position& wanted, std::optional<Id> id) {
    const Position position = within_root(wanted);
    const Id new_id = id ? *id : ids_->next();
    if (resolved_->find(new_id) != nullptr) {
        return fail(concat("the scene already has an entity ", spell_id(new_id)));
    }
    return make_room(position, 1)
        .and_then([&](const std::vector<std::string>& order) {
            store(new_id, placed(fields, position.parent, order.front()));
            return sync();
        })
        .transform([&] { return new_id; });
}

Result<> SceneEdit::replace(Id entity, const Value& fields) {
    const Result<const ResolvedEntity*> found = refuse_root({&entity, 1}, "replaced")
                                                    .and_then([&] { return refuse_conflicted({&entity, 1}); })
                                                    .and_then([&] { return find(entity); });
    if (!found) {
        return std::unexpected{found.error()};
    }
    if ((*found)->part) {
        return fail(concat(entity_label((*found)->name(), entity),
                           " is a part of a prefab instance; open that prefab, or unpack the instance"));
    }
    Value replaced = fields;
    for (const char* kept : {"name", "parent", "order", "active", "position", "rotation", "scale"}) {
        const Value& own = document_->find(entity)->fields[kept];
        replaced = own ? with_member(replaced, kept, own, Shape::entity) : replaced;
    }
    std::vector<Id> added_to_parts;
    resolved_->walk(entity, [&](const ResolvedEntity& below, int /*depth*/) {
        const ResolvedEntity& parent = *resolved_->find(*below.parent());
        if (!below.part && parent.part && parent.owner == entity) {
            added_to_parts.push_back(below.id);
        }
    });
    return (added_to_parts.empty() ? Result<>{} : move(added_to_parts, {.parent = entity})).and_then([&] {
        store(entity, replaced);
        return sync();
    });
}

Result<> SceneEdit::destroy(std::span<const Id> entities) {
    if (Result<> allowed = refuse_root(entities, "deleted"); !allowed) {
        return allowed;
    }
    const std::vector<Id> tops = topmost(*resolved_, entities);
    if (Result<> allowed = refuse_conflicted(tops); !allowed) {
        return allowed;
    }
    for (const Id id : tops) {
        const ResolvedEntity& top = *resolved_->find(id);
        if (top.part && document_->find(top.owner) != nullptr) {
            FieldPath path = override_path(top);
            path.emplace_back("removed");
            store(top.owner,
                  with_field(document_->find(top.owner)->fields, path, Value::boolean(true), Shape::entity));
        } else if (!top.part) {
            store(id, {});
        }
        resolved_->walk(id, [this](const ResolvedEntity& below, int /*depth*/) {
            if (!below.part) {
                store(below.id, {});
            }
        });
    }
    return sync();
}

Result<> SceneEdit::can_move(const ResolvedScene& scene, std::span<const Id> entities,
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

Result<> SceneEdit::move(std::span<const Id> entities, const Position& wanted) {
    const Position position = within_root(wanted);
    const std::vector<Id> tops = topmost(*resolved_, entities);
    return can_move(*resolved_, tops, position.parent)
        .and_then([&] { return make_room(position, tops.size(), tops); })
        .and_then([&](const std::vector<std::string>& order) {
            const Mat4 target = resolved_->world_matrix(position.parent);
            for (std::size_t i = 0; i < tops.size(); ++i) {
                const ResolvedEntity& entity = *resolved_->find(tops[i]);
                const Pose pose = decode_pose(entity.fields);
                const Value fields =
                    with_pose(document_->find(entity.id)->fields, pose,
                              rebase(pose, resolved_->world_matrix(entity.parent()), target));
                store(entity.id, placed(fields, position.parent, order[i]));
            }
            return sync();
        });
}

Result<std::vector<Id>> SceneEdit::duplicate(std::span<const Id> entities) {
    if (const Result<> allowed = refuse_root(entities, "duplicated"); !allowed) {
        return std::unexpected{allowed.error()};
    }
    const std::vector<Id> tops = topmost(*resolved_, entities);
    const auto [clip, new_ids] = renew_ids(extract(*resolved_, tops), *ids_);
    for (const auto& [id, entity] : clip.entities()) {
        store(id, entity.fields);
    }
    std::map<std::optional<Id>, std::vector<Id>> by_parent;
    for (const Id top : tops) {
        by_parent[resolved_->find(top)->parent()].push_back(top);
    }
    // The copies go after the last of their originals.
    for (const auto& [parent, originals] : by_parent) {
        const auto following = resolved_->children(parent).subspan(
            resolved_->sibling_index(*resolved_->find(originals.back())) + 1);
        const std::vector<std::string> order =
            make_room({.parent = parent,
                       .before = following.empty() ? std::nullopt : std::optional{following.front().id}},
                      originals.size())
                .value();
        CopyNames names{*resolved_, parent, originals};
        for (std::size_t i = 0; i < originals.size(); ++i) {
            const Id copy = new_ids.at(originals[i]);
            store(copy, with_member(placed(clip.find(copy)->fields, parent, order[i]), "name",
                                    names.next(resolved_->find(originals[i])->name()), Shape::entity));
        }
    }
    return sync().transform([&] {
        return std::vector{std::from_range,
                           std::views::transform(tops, [&](Id top) { return new_ids.at(top); })};
    });
}

Result<std::vector<Id>> SceneEdit::paste(std::string text, const Position& position) {
    const Result<Document> clip = parse_clip(std::move(text));
    if (!clip) {
        return std::unexpected{clip.error()};
    }
    document_->keep_spare_prefabs(clip->header()["prefabs"]);
    return insert(renew_ids(*clip, *ids_).clip, position);
}

Result<std::vector<Id>> SceneEdit::take_in(std::string text, const Position& position) {
    return Document::parse(std::move(text)).and_then([&](const Document& clip) {
        document_->keep_spare_prefabs(clip.header()["prefabs"]);
        const bool clashes =
            std::any_of(clip.entities().begin(), clip.entities().end(),
                        [this](const auto& entry) { return resolved_->find(entry.first) != nullptr; });
        return insert(clashes ? renew_ids(clip, *ids_).clip : clip, position);
    });
}

Result<std::vector<Id>> SceneEdit::insert(const Document& clip, const Position& wanted) {
    const Position position = within_root(wanted);
    std::vector<Id> tops = tops_of(clip);
    return make_room(position, tops.size())
        .and_then([&](const std::vector<std::string>& order) {
            for (const auto& [id, entity] : clip.entities()) {
                store(id, entity.fields);
            }
            const Mat4 target = resolved_->world_matrix(position.parent);
            for (std::size_t i = 0; i < tops.size(); ++i) {
                store(tops[i], placed(clip.find(tops[i])->fields, position.parent, order[i]));
            }
            // An instance may get its transform from its prefab, so transforms are known only after
            // resolving.
            return sync().and_then([&] {
                for (const Id top : tops) {
                    const Pose pose = decode_pose(resolved_->find(top)->fields);
                    store(top, with_pose(document_->find(top)->fields, pose, rebase(pose, Mat4{1}, target)));
                }
                return sync();
            });
        })
        .transform([&] { return std::move(tops); });
}

}  // namespace tenon
