#include "authoring/hierarchy/clip.hpp"

#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/prefabs/nested_instance.hpp"
#include "document/codec.hpp"
#include "document/json/json.hpp"
#include "document/order_key.hpp"
#include "document/resolve/embedding.hpp"
#include "document/resolve/expander.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>

namespace tenon {
namespace {

/// Returns the fields for a part that is extracted without its instance. If the part is an instance itself,
/// its own parts are added to `chains`.
Value loose_part_fields(const ResolvedScene& scene, const ResolvedEntity& entity,
                        IdMap<std::string>& chains) {
    Value fields = nested_instance_fields(scene, entity);
    if (fields) {
        for (const auto& [own_id, part] : scene.catalog().find(fields["prefab"]).parts) {
            if (const ResolvedEntity* shown = scene.find(join(entity.id, own_id));
                shown != nullptr && shown->part) {
                chains.emplace(shown->id, join_chains(spell_id(entity.id), part.chain.text()));
            }
        }
    } else {
        fields = with_member(with_member(entity.fields, "overrides", {}), "prefab", {});
    }
    return with_member(fields, "parent", Value::string(spell_id(*entity.declared_parent)), Shape::entity);
}

/// An unpacked nested instance has the ids of parts that the outer instance removes, and other parts may
/// refer to it by those ids. This writes its keys as chains that start at the outer instance, so that the
/// references also work in a copy.
void spell_unpacked_parts(Document& clip, PrefabCatalog& catalog) {
    for (const auto& [instance, entity] : IdMap<StoredEntity>{clip.entities()}) {
        if (!entity.fields["prefab"]) {
            continue;
        }
        for (const Id part :
             removed_parts(catalog.find(entity.fields["prefab"]), entity.fields["overrides"])) {
            if (const StoredEntity* unpacked = clip.find(join(instance, part))) {
                clip.put(join(instance, part),
                         {.key = Value::string(join_chains(spell_id(instance), spell_id(part))),
                          .fields = unpacked->fields});
            }
        }
    }
}

/// Returns a random id. If the entity's key is a chain that starts at another entity of the clip, the id is
/// derived from that entity's new id instead.
Id renewed_id(Id id, const Document& clip, IdMap<Id>& new_ids, IdSource& ids, int depth = 0) {
    if (const auto known = new_ids.find(id); known != new_ids.end()) {
        return known->second;
    }
    const std::string_view key = clip.find(id)->key.text();
    const bool is_chain = key.contains('/') && parse_id(key) == id && depth < max_prefab_depth;
    const std::string_view start = is_chain ? start_within(key.substr(0, key.rfind('/')), clip) : "";
    const Id new_id = start.empty() ? ids.next()
                                    : join(renewed_id(*parse_id(start), clip, new_ids, ids, depth + 1),
                                           *parse_id(key.substr(start.size() + 1)));
    return new_ids.emplace(id, new_id).first->second;
}

}  // namespace

std::string_view start_within(std::string_view chain, const Document& clip) {
    while (!chain.empty() && clip.find(*parse_id(chain)) == nullptr) {
        chain = chain.substr(0, chain.contains('/') ? chain.rfind('/') : 0);
    }
    return chain;
}

Document extract(const ResolvedScene& scene, std::span<const Id> tops) {
    const Document& source = scene.document();
    Document clip{root_id};
    IdMap<std::string> chains;
    const auto add = [&](const ResolvedEntity& entity, int /*depth*/ = 0) {
        if (entity.part && chains.contains(entity.owner)) {
            chains.emplace(entity.id, join_chains(spell_id(entity.owner), entity.part.text()));
            return;
        }
        if (entity.part && chains.contains(entity.id)) {  // It was added with its nested instance.
            return;
        }
        Value fields =
            entity.part ? loose_part_fields(scene, entity, chains) : source.find(entity.id)->fields;
        chains.emplace(entity.id, spell_id(entity.id));
        clip.put(entity.id, {.key = Value::string(spell_id(entity.id)), .fields = std::move(fields)});
    };
    for (const Id top : tops) {
        add(*scene.find(top));
        scene.walk(top, add);
    }

    NameIndex names{source};
    const auto respell = [&](std::string_view chain) {
        const Id target = *parse_id(chain);
        if (const auto inside = chains.find(target); inside != chains.end()) {
            return inside->second;
        }
        // After an unpack, a chain can begin with a copied entity but end outside the clip.
        const bool misleads = scene.find(target) != nullptr && !start_within(chain, clip).empty();
        return misleads ? spell_id(target) : std::string{chain};
    };
    for (const auto& [id, entity] : IdMap<StoredEntity>{clip.entities()}) {
        const Value by_id =
            map_references(entity.fields, [&](const Value& reference) { return names.resolve(reference); });
        clip.put(id, {.key = entity.key, .fields = respelled(by_id, respell)});
    }
    spell_unpacked_parts(clip, scene.catalog());
    return clip;
}

std::string copy_text(const ResolvedScene& scene, std::span<const Id> entities) {
    const std::vector<Id> tops = topmost(scene, entities);
    Document clip = extract(scene, tops);
    IdSource fixed{0};
    const std::vector<std::string> order = order_keys_between({}, {}, tops.size(), fixed);
    for (std::size_t i = 0; i < tops.size(); ++i) {
        const ResolvedEntity& top = *scene.find(tops[i]);
        StoredEntity entity = *clip.find(top.id);
        const Pose pose = decode_pose(top.fields);
        entity.fields =
            with_pose(entity.fields, pose, rebase(pose, scene.world_matrix(top.parent()), Mat4{1}));
        entity.fields = with_member(with_member(entity.fields, "parent", {}), "order",
                                    Value::string(order[i]), Shape::entity);
        clip.put(top.id, std::move(entity));
    }
    clip.set_embedded_prefabs(prefab_copies(clip, scene));
    return to_json(with_member(clip.to_value(), "id", {}));
}

Result<Document> parse_clip(std::string text) {
    Result<Document> clip = Document::parse(std::move(text));
    if (!clip) {
        return fail(concat("the clipboard holds no entities: ", clip.error().message));
    }
    return clip;
}

RenewedClip renew_ids(const Document& clip, IdSource& ids) {
    RenewedClip renewed{.clip = Document{root_id}};
    for (const auto& [id, entity] : clip.entities()) {
        renewed_id(id, clip, renewed.new_ids, ids);
    }
    NameIndex names{clip};
    const auto respell = [&](std::string_view chain) {
        const std::string_view start = start_within(chain, clip);
        return start.empty()
                   ? std::string{chain}
                   : spell_id(renewed.new_ids.at(*parse_id(start))).append(chain.substr(start.size()));
    };
    for (const auto& [id, entity] : clip.entities()) {
        const Id new_id = renewed.new_ids.at(id);
        // A copy does not inherit the original's merge conflicts.
        const Value fields =
            entity.fields["conflicts"] ? with_member(entity.fields, "conflicts", {}) : entity.fields;
        const Value by_id =
            map_references(fields, [&](const Value& reference) { return names.resolve(reference); });
        renewed.clip.put(new_id,
                         {.key = Value::string(spell_id(new_id)), .fields = respelled(by_id, respell)});
    }
    return renewed;
}

std::vector<Id> tops_of(const Document& clip) {
    std::vector<ResolvedScene::Sibling> tops;
    for (const auto& [id, entity] : clip.entities()) {
        const std::string_view parent = entity.fields["parent"].text();
        if (!parse_id(parent) || start_within(parent, clip).empty()) {
            tops.push_back({.order = entity.fields["order"], .id = id});
        }
    }
    std::ranges::sort(tops);
    return {std::from_range, std::views::transform(tops, &ResolvedScene::Sibling::id)};
}

}  // namespace tenon
