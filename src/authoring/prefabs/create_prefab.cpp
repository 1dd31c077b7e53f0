#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/prefabs/family.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/prefabs/prefab_transfer.hpp"
#include "document/codec.hpp"
#include "document/merge/conflict.hpp"
#include "document/schema/findings.hpp"
#include "document/schema/former_names.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Splits stored entities into a prefab and the overrides that preserve its references to outside entities.
class Splitter {
public:
    Splitter(const ResolvedScene& scene, const PrefabTransfer& moving) : scene_(&scene), moving_(&moving) {}

    /// Returns the entity's fields for the prefab. Adds an override to `instance` for each value that refers
    /// to an outside entity.
    Value split(Id id, const Value& stored, Value& instance) const {
        const Value fields = adopt_former_names(stored, *scene_->catalog().schema());
        const std::string own = spell_id(id);
        keep_links(fields["kind"], own, instance);
        keep_links(fields["components"], own, instance);
        for (const Member& entry : fields["overrides"].members()) {
            if (parse_id(entry.name())) {
                keep_links(entry.value["set"], join_chains(own, entry.name()), instance);
                keep_links(entry.value["add"], join_chains(own, entry.name()), instance);
            }
        }
        const Value cut = map_references(
            fields, [&](const Value& reference) { return leads_out(reference) ? Value::null() : reference; });
        return respelled(cut, [&](std::string_view chain) {
            return moving_->inner_chain(chain).value_or(std::string{chain});
        });
    }

private:
    [[nodiscard]] bool leads_out(const Value& value) const {
        return std::ranges::any_of(referenced_chains(value),
                                   [&](const std::string& chain) { return !moving_->inner_chain(chain); });
    }

    void keep_links(const Value& types, const std::string& target, Value& instance) const {
        const std::optional<std::string> part = moving_->inner_chain(target);
        const ResolvedEntity* entity = scene_->find(*parse_id(target));
        for_each_leaf(types, {}, [&](const FieldPath& path, const Value& leaf) {
            if (!part || !leads_out(leaf)) {
                return;
            }
            // Use the effective value, because a later `add` in the same override may have replaced this one.
            const Value& in_effect =
                entity != nullptr ? field_at(entity->values_of(path[0]), std::span{path}.subspan(1)) : leaf;
            if (in_effect || !entity->values_of(path[0])) {
                FieldPath stored = extended(path_of_override(instance, *part), {"set"});
                stored.append_range(path);
                instance = with_field(instance, stored, in_effect ? in_effect : leaf, Shape::entity);
            }
        });
    }

    const ResolvedScene* scene_;
    const PrefabTransfer* moving_;
};

}  // namespace

Result<Id> PrefabEdit::single_top(std::span<const Id> entities, std::string_view name) {
    const std::vector<Id> tops = topmost(scene(), entities);
    if (tops.size() < 2) {
        return tops.empty() ? fail("choose the entities that the prefab should hold")
                            : Result<Id>{tops.front()};
    }
    const std::optional<Id> parent = scene().find(tops.front())->parent();
    const Mat4 to_parent = invert(scene().world_matrix(parent)).value_or(Mat4{1});
    const Value group = make_object(
        {{"name", Value::string(name)},
         {"position", encode(to_pose(to_parent * scene().world_matrix(tops.front()), {}).position)}},
        Shape::entity);
    return HierarchyEdit{*edit_}
        .create(group, {.parent = parent, .before = tops.front()})
        .and_then([&](Id top) {
            return HierarchyEdit{*edit_}.move(tops, {.parent = top}).transform([top] { return top; });
        });
}

Result<Id> PrefabEdit::create_prefab(std::span<const Id> entities, const std::filesystem::path& file) {
    const Result<Id> top = single_top(entities, file.stem().string());
    if (!top) {
        return top;
    }
    const PrefabTransfer moving{scene(), {&*top, 1}, *top};
    if (const ResolvedEntity* part = moving.stray_part()) {
        return fail(concat(entity_label(part->name(), part->id),
                           " is a part of a prefab instance; open that prefab, or unpack the instance"));
    }

    for (const auto& [id, entity] : moving.clip().entities()) {
        if (const Result<> free = check_undisputed(scene().document(), id); !free) {
            return std::unexpected{free.error()};
        }
    }

    // The placement belongs to the instance, and so do any orphaned overrides left from an unpack.
    const Value original = edit_->document()->find(*top)->fields;
    Value instance = make_object({{"name", original["name"]},
                                  {"parent", original["parent"]},
                                  {"order", original["order"]},
                                  {"position", original["position"]},
                                  {"rotation", original["rotation"]},
                                  {"overrides", original["prefab"] ? Value{} : original["overrides"]}},
                                 Shape::entity);
    Document prefab{root_id};
    const Splitter splitter{scene(), moving};
    for (const auto& [id, entity] : moving.clip().entities()) {
        Value fields = entity.fields;
        if (id == *top) {
            for (const char* field : {"parent", "order", "position"}) {
                fields = with_member(fields, field, {});
            }
            // New instances inherit the name, and should not all be called "Crate (3)".
            if (fields["name"]) {
                fields = with_member(fields, "name", Value::string(file.stem().string()), Shape::entity);
            }
            fields = fields["prefab"] ? fields : with_member(fields, "overrides", {});
        }
        const Id inner = join(inverse(*top), id);
        prefab.put(inner,
                   {.key = Value::string(spell_id(inner)), .fields = splitter.split(id, fields, instance)});
    }
    const IdMap<std::string> chains = moving.outer_chains(chain_of(*scene().find(*top), scene().document()));

    prefab.set_id(ids_->next());
    return write_new_prefab(prefab, file, *assets_).and_then([&](const AssetRef& reference) {
        edit_->document()->keep_spare_prefabs(make_object({{spell_id(*reference.id), prefab.to_value()}}));
        for (const auto& [id, entity] : moving.clip().entities()) {
            edit_->store(id, id == *top ? with_member(instance, "prefab", encode(reference), Shape::entity)
                                        : Value{});
        }
        respell(chains);
        const Result<> done = edit_->sync();
        if (std::error_code ignored; !done) {
            std::filesystem::remove(file, ignored);
            assets_->refresh(file);
        }
        return done.transform([&] { return *top; });
    });
}

}  // namespace tenon
