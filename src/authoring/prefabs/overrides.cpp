#include "authoring/prefabs/overrides.hpp"

#include "authoring/edits/field_edit.hpp"
#include "document/codec.hpp"
#include "document/resolve/expander.hpp"
#include "document/schema/former_names.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

using enum Override::Kind;

class Lister {
public:
    Lister(const ResolvedScene& scene, Id instance)
        : scene_(&scene), instance_(instance), chain_(chain_of(*scene.find(instance), scene.document())),
          fields_(adopt_former_names(scene.document().find(instance)->fields, *scene.catalog().schema())),
          prefab_(fields_["prefab"] ? &scene.catalog().find(fields_["prefab"]) : nullptr) {}

    std::vector<Override> run() {
        if (prefab_ != nullptr && !prefab_->usable()) {
            return {};
        }
        if (prefab_ != nullptr) {
            enter(root_id);
            add_fields(fields_, {});
        }
        for (const Member& entry : fields_["overrides"].members()) {
            const FieldPath place{"overrides", std::string{entry.name()}};
            if (const std::optional<Id> part = parse_id(entry.name());
                part && prefab_ != nullptr && prefab_->parts.contains(*part)) {
                enter(*part);
                add_entry(entry.value, place);
            } else {
                const Id id = join(instance_, part.value_or(root_id));
                found_.push_back({.kind = orphan,
                                  .instance = instance_,
                                  .part = id,
                                  .entity = id,
                                  .entity_name = place[1],
                                  .stored_at = place,
                                  .after = entry.value});
            }
        }
        if (prefab_ != nullptr) {
            add_children();
        }
        return std::move(found_);
    }

private:
    void enter(Id part) {
        part_ = join(instance_, part);
        base_ = effective_fields(reroute(prefab_->parts.at(part).entity.fields, chain_),
                                 *scene_->catalog().schema());
    }

    void add(Override::Kind kind, const FieldPath& path, FieldPath stored_at, const Value& after) {
        const ResolvedEntity* now = scene_->find(part_);
        found_.push_back({.kind = kind,
                          .instance = instance_,
                          .part = part_,
                          .entity = part_,
                          .entity_name = std::string{now != nullptr ? now->name() : base_["name"].text()},
                          .path = path,
                          .stored_at = std::move(stored_at),
                          .before = path.empty() ? Value{} : field_at(base_, path),
                          .after = after});
    }

    void add_fields(const Value& fields, const FieldPath& place) {
        for (const std::string_view name : overridable_fields) {
            if (fields[name]) {
                const bool places = part_ == instance_ && name != "active" && name != "scale";
                add(places ? placement : value, {std::string{name}}, extended(place, {name}), fields[name]);
            }
        }
    }

    /// A value that is merged with the prefab's value key by key is listed as one override per key. Any other
    /// value is a single override.
    void add_values(const FieldPath& path, const FieldPath& place, const Value& values) {
        for (const Member& member : is_struct(values) ? values.members() : std::span<const Member>{}) {
            const FieldPath inner = extended(path, {member.name()});
            const bool names_alternative_only =
                member.value[alternative_key] && holds_no_values(member.value);
            if (combines(field_at(base_, inner), member.value) && !names_alternative_only) {
                add_values(inner, extended(place, {member.name()}), member.value);
            } else if (member.name() != alternative_key) {
                add(value, inner, extended(place, {member.name()}), member.value);
            }
        }
    }

    void add_entry(const Value& entry, const FieldPath& place) {
        add_fields(entry, place);
        for (const Value& type : entry["remove"].items()) {
            add(base_["components"][type.text()] ? removed_component : orphan,
                extended({"components"}, {type.text()}), extended(place, {"remove"}), {});
        }
        for (const std::string_view group : {"set", "add"}) {
            for (const Member& type : entry[group].members()) {
                const bool is_kind = bool{base_["kind"][type.name()]};
                const FieldPath path = extended({is_kind ? "kind" : "components"}, {type.name()});
                const FieldPath stored = extended(place, {group, type.name()});
                if (is_kind || (field_at(base_, path) && !removes(entry, type.name()))) {
                    add_values(path, stored, type.value);
                } else {
                    add(group == "add" ? added_component : orphan, path, stored, type.value);
                }
            }
        }
        if (entry["removed"].as_bool() == true && part_ != instance_) {
            add(removed_part, {}, extended(place, {"removed"}), {});
        }
    }

    void add_children() {
        for (const auto& [own_id, part] : prefab_->parts) {
            const Id parent = join(instance_, own_id);
            const ResolvedEntity* shown = scene_->find(parent);
            for (const auto& child : shown != nullptr && shown->owner == instance_
                                         ? scene_->children(parent)
                                         : std::span<const ResolvedScene::Sibling>{}) {
                if (const ResolvedEntity& entity = *scene_->find(child.id); !entity.part) {
                    found_.push_back({.kind = added_child,
                                      .instance = instance_,
                                      .part = parent,
                                      .entity = entity.id,
                                      .entity_name = std::string{entity.name()}});
                }
            }
        }
    }

    const ResolvedScene* scene_;
    Id instance_;
    std::string chain_;
    Value fields_;
    const Prefab* prefab_;

    Id part_;
    Value base_;
    std::vector<Override> found_;
};

}  // namespace

std::vector<Override> list_overrides(const ResolvedScene& scene, Id instance) {
    if (scene.document().find(instance) != nullptr) {
        return Lister{scene, instance}.run();
    }
    const ResolvedEntity* nested = scene.find(instance);
    std::vector<Override> items =
        nested != nullptr ? Lister{scene, nested->owner}.run() : std::vector<Override>{};
    std::erase_if(items, [&](const Override& item) {
        return !std::ranges::contains(levels_of(scene, item.instance, item.part), instance,
                                      &PrefabLevel::scope);
    });
    for (Override& item : items) {
        if (item.kind == value && item.part == instance &&
            (item.path[0] == "name" || item.path[0] == "position" || item.path[0] == "rotation")) {
            item.kind = placement;
        }
    }
    return items;
}

std::vector<Id> added_children(std::span<const Override> items) {
    std::vector<Id> children;
    for (const Override& item : items) {
        if (item.kind == added_child) {
            children.push_back(item.entity);
        }
    }
    return children;
}

std::string label_of(const Override& item) {
    std::string what = item.path.size() > 1 ? join_text(std::span{item.path}.subspan(1), ".")
                                            : spelled_out(join_text(item.path, ""));
    switch (item.kind) {
    case added_component:
        return "Added " + what;
    case removed_component:
        return "Removed " + what;
    case added_child:
        return "Added";
    case removed_part:
        return "Removed";
    case orphan:
        return what.empty() ? "Orphan: the part is gone" : concat("Orphan: ", what, " is gone");
    default:
        return what;
    }
}

std::vector<PrefabLevel> levels_of(const ResolvedScene& scene, Id instance, Id part) {
    std::vector<PrefabLevel> levels;
    Id scope = root_id;
    for (const StoredEntity* owner = scene.document().find(instance);
         owner != nullptr && owner->fields["prefab"];) {
        const Prefab& prefab = scene.catalog().find(owner->fields["prefab"]);
        scope = join(scope, instance);
        const auto found = prefab.parts.find(join(inverse(scope), part));
        if (found == prefab.parts.end()) {
            break;
        }
        levels.push_back({.path = prefab.path,
                          .document = prefab.document,
                          .reference = owner->fields["prefab"],
                          .scope = scope,
                          .is_embedded = prefab.problem.has_value()});
        instance = found->second.entity.owner;
        owner = prefab.document->find(instance);
    }
    return levels;
}

}  // namespace tenon
