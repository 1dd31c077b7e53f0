#include "authoring/edits/edit.hpp"
#include "authoring/edits/field_type.hpp"
#include "authoring/edits/hierarchy_edit.hpp"
#include "authoring/prefabs/family.hpp"
#include "authoring/prefabs/prefab_edit.hpp"
#include "authoring/prefabs/prefab_transfer.hpp"
#include "document/codec.hpp"
#include "document/resolve/expander.hpp"
#include "document/schema/findings.hpp"
#include "document/schema/former_names.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <map>

namespace tenon {
namespace {

using enum Override::Kind;

/// A location where a prefab between the scene and the target overrides the part.
struct Site {
    PrefabLevel file;
    Id instance;
    Id part;
};

/// Maps a set of overrides to the target prefab, before anything is changed.
class Plan {
public:
    Plan(const ResolvedScene& scene, std::span<const Override> items, PrefabLevel target)
        : scene_(&scene), target_(std::move(target)), arriving_(scene, added_children(items), target_.scope),
          leaving_(parts_removed_by(items)) {}

    [[nodiscard]] const PrefabTransfer& arriving() const { return arriving_; }

    [[nodiscard]] Result<> check(const Override& item) const {
        const std::string subject = concat(entity_label(item.entity_name, item.entity), ": ", label_of(item),
                                           " cannot be applied to ", target_.path, ", as ");
        const std::optional<std::string> obstacle = find_obstacle(item);
        return obstacle ? fail(subject + *obstacle) : Result<>{};
    }

    /// Returns the sites in the prefabs between the scene and the target, outermost first.
    [[nodiscard]] std::vector<Site> sites_between(const Override& item) const {
        const std::vector<PrefabLevel> levels = levels_of(*scene_, item.instance, item.part);
        std::vector<Site> sites;
        for (std::size_t i = 0; i + 1 < levels.size() && !levels[i].same_as(target_); ++i) {
            sites.push_back({.file = levels[i],
                             .instance = levels[i].own_id(levels[i + 1].scope),
                             .part = levels[i + 1].own_id(item.part)});
        }
        return sites;
    }

    /// Converts the references in a scene value to the target's ids.
    [[nodiscard]] Value translated(const Value& value) const {
        return respelled(by_id(value), [this](std::string_view chain) {
            return inner_chain(chain).value_or(std::string{chain});
        });
    }

private:
    [[nodiscard]] const Prefab& prefab() const { return scene_->catalog().find(target_.reference); }

    /// Returns the removed parts in the target's ids. An unpacked nested instance replaces them and reuses
    /// their ids.
    [[nodiscard]] std::unordered_set<Id> parts_removed_by(std::span<const Override> items) const {
        std::vector<Member> removals;
        for (const Override& item : items) {
            if (item.kind == removed_part) {
                removals.emplace_back(Value::string(spell_id(target_.own_id(item.part))),
                                      make_object({{"removed", Value::boolean(true)}}));
            }
        }
        return removed_parts(prefab(), Value::object(removals));
    }

    [[nodiscard]] Value by_id(const Value& value) const {
        NameIndex names{scene_->document()};
        return map_references(value, [&](const Value& reference) { return names.resolve(reference); });
    }

    [[nodiscard]] std::optional<std::string> inner_chain(std::string_view chain) const {
        const auto part = prefab().parts.find(target_.own_id(*parse_id(chain)));
        return part != prefab().parts.end() ? std::string{part->second.chain.text()}
                                            : arriving_.inner_chain(chain);
    }

    [[nodiscard]] std::optional<std::string> foreign_reference(const Value& value) const {
        for (const std::string& chain : referenced_chains(by_id(value))) {
            if (!inner_chain(chain)) {
                const ResolvedEntity* entity = scene_->find(*parse_id(chain));
                return concat("it refers to ",
                              entity_label(entity != nullptr ? entity->name() : "", *parse_id(chain)),
                              ", which is not in that prefab");
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> find_obstacle(const Override& item) const {
        const std::vector<PrefabLevel> levels = levels_of(*scene_, item.instance, item.part);
        const auto target =
            std::ranges::find_if(levels, [this](const PrefabLevel& level) { return level.same_as(target_); });
        if (item.kind == orphan || target == levels.end()) {
            return item.kind == added_child ? "its parent does not come from there"
                                            : "its target does not come from there";
        }
        if (const auto lost =
                std::find_if(levels.begin(), target + 1, std::mem_fn(&PrefabLevel::is_embedded));
            lost != target + 1) {
            return concat("the file of ", lost->path, " is missing or broken");
        }
        if (item.kind == added_child) {
            return obstacle_to_child(item.entity);
        }
        if (item.kind == removed_part && item.part == target_.scope) {
            return "it is the root there";
        }
        const bool needs_type = item.kind != added_component && item.path.size() > 1;
        const auto replaces_type = [&](const Site& site) {
            const Value fields = adopt_former_names(site.file.document->find(site.instance)->fields,
                                                    *scene_->catalog().schema());
            return removes(field_at(fields, path_of_override(fields, spell_id(site.part))), item.path[1]);
        };
        if (needs_type && (!prefab().parts.at(target_.own_id(item.part)).entity.values_of(item.path[1]) ||
                           std::ranges::any_of(sites_between(item), replaces_type))) {
            return concat("its ", item.path[1], " does not come from there");
        }
        if (const std::optional<std::string> holder =
                item.kind == value ? missing_holder(item) : std::nullopt) {
            return concat("its ", *holder, " does not come from there");
        }
        return foreign_reference(item.after);
    }

    /// Returns the map entry, optional or variant alternative that contains the value, if the target does not
    /// have it.
    [[nodiscard]] std::optional<std::string> missing_holder(const Override& item) const {
        const Schema& schema = *scene_->catalog().schema();
        const ResolvedEntity* entity = scene_->find(item.part);
        if (entity == nullptr || item.path.size() <= attribute_path_length ||
            schema.find(item.path[1]) == nullptr) {
            return std::nullopt;
        }
        const Value here = effective_fields(entity->fields, schema);
        const Value there =
            effective_fields(prefab().parts.at(target_.own_id(item.part)).entity.fields, schema);
        for (std::size_t length = attribute_path_length; length < item.path.size(); ++length) {
            const std::span holder = std::span{item.path}.first(length);
            if (!combines(field_at(there, holder), field_at(here, holder))) {
                return join_text(holder.subspan(1), ".");
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<std::string> obstacle_to_child(Id child) const {
        const PrefabTransfer own{*scene_, {&child, 1}, target_.scope};
        if (const ResolvedEntity* part = own.stray_part()) {
            return concat(entity_label(part->name(), part->id), " below it is a part of another instance");
        }
        for (const auto& [id, entity] : own.clip().entities()) {
            if (prefab().parts.contains(target_.own_id(id)) && !leaving_.contains(target_.own_id(id))) {
                return concat("that prefab has a part with the id of ",
                              entity_label(entity.fields["name"].text(), id));
            }
            if (const Result<> fine =
                    check_no_cycle(target_.document->file(), entity.fields["prefab"], scene_->catalog());
                !fine) {
                return fine.error().message;
            }
            if (std::optional<std::string> foreign = foreign_reference(entity.fields)) {
                return foreign;
            }
        }
        return std::nullopt;
    }

    const ResolvedScene* scene_;
    PrefabLevel target_;
    PrefabTransfer arriving_;
    std::unordered_set<Id> leaving_;
};

/// Returns an instance's fields without anything that would mask the applied override.
Value cleared(Value fields, Id part, const Override& item) {
    const FieldPath place = path_of_override(fields, spell_id(part));
    if (item.kind == removed_part) {
        return without(fields, place);
    }
    if (item.path.size() == 1) {
        return without(part == root_id ? without(fields, item.path) : fields,
                       extended(place, {item.path[0]}));
    }
    for (const std::string_view group : {"set", "add"}) {
        FieldPath path = extended(place, {group});
        path.append_range(std::span{item.path}.subspan(1));
        fields = without_override(fields, path);
    }
    return item.path.size() == 2 ? with_removal(fields, place, item.path[1], false) : fields;
}

/// Copies of the prefab files that an Apply changes. The stage writes them once the transaction is complete.
class PrefabFiles {
public:
    PrefabFiles(Transaction& transaction, AssetLibrary& assets, const Schema& schema, IdSource& ids)
        : transaction_(&transaction), assets_(&assets), schema_(&schema), ids_(&ids) {}

    template <class Command>
    Result<> edit(const PrefabLevel& level, Command command) {
        auto found = open_.find(level.document->file());
        if (found == open_.end()) {
            const auto document = std::make_shared<Document>(*level.document);
            Result<ResolvedScene> resolved = ResolvedScene::resolve(document, *assets_, schema_);
            if (!resolved) {
                return std::unexpected{resolved.error()};
            }
            found = open_.emplace(document->file(), std::pair{document, *std::move(resolved)}).first;
        }
        SceneEdit edit{*transaction_, found->second.first, found->second.second, *ids_};
        return command(edit).and_then([&] { return edit.sync(); });
    }

private:
    Transaction* transaction_;
    AssetLibrary* assets_;
    const Schema* schema_;
    IdSource* ids_;
    std::map<std::filesystem::path, std::pair<std::shared_ptr<Document>, ResolvedScene>> open_;
};

Result<> write_into(SceneEdit& prefab, Id part, const Override& item, const Value& value) {
    const ResolvedEntity* entity = prefab.resolved().find(part);
    if (entity == nullptr || item.kind == removed_part) {  // Another override may already have removed it.
        return HierarchyEdit{prefab}.destroy({&part, 1});
    }
    if (item.kind == added_component || item.kind == removed_component) {
        const Result<> gone =
            entity->values_of(item.path[1]) ? prefab.remove_component(part, item.path[1]) : Result<>{};
        return gone && item.kind == added_component ? prefab.add_component(part, item.path[1], value) : gone;
    }
    const bool is_partial = combines(item.before, value);
    return prefab.set(part, item.path,
                      is_partial ? overlay(field_at(entity->fields, item.path), value) : value);
}

Result<> clear_site(SceneEdit& prefab, const Site& site, const Override& item) {
    // Otherwise the entities that this prefab added under a removed part would reappear as orphans.
    const Id part = join(site.instance, site.part);
    return (item.kind == removed_part ? HierarchyEdit{prefab}.destroy({&part, 1}) : Result<>{})
        .transform([&] {
            if (prefab.document()->find(site.instance) != nullptr) {
                prefab.store(site.instance, cleared(prefab.stored_fields(site.instance), site.part, item));
            }
        });
}

}  // namespace

Result<> can_apply(const ResolvedScene& scene, const Override& item, const PrefabLevel& target) {
    return Plan{scene, {&item, 1}, target}.check(item);
}

Result<> PrefabEdit::apply(std::span<const Override> items, const PrefabLevel& target) {
    const Plan plan{scene(), items, target};
    PrefabFiles files{*transaction_, *assets_, *scene().catalog().schema(), *ids_};
    const auto write_children = [&](SceneEdit& prefab) -> Result<> {
        for (const auto& [id, entity] : plan.arriving().clip().entities()) {
            prefab.store(target.own_id(id), plan.translated(entity.fields));
        }
        return {};
    };
    const auto write_item = [&](const Override& item) -> Result<> {
        return files
            .edit(target,
                  [&](SceneEdit& prefab) {
                      return write_into(prefab, target.own_id(item.part), item, plan.translated(item.after));
                  })
            .and_then([&] {
                return for_all(plan.sites_between(item), [&](const Site& site) {
                    return files.edit(site.file,
                                      [&](SceneEdit& prefab) { return clear_site(prefab, site, item); });
                });
            });
    };
    return for_all(items, [&](const Override& item) { return plan.check(item); })
        .and_then([&] {
            return for_all(items, [&](const Override& item) {
                return item.kind == removed_part ? write_item(item) : Result<>{};
            });
        })
        .and_then([&] { return files.edit(target, write_children); })
        .and_then([&] {
            return for_all(items, [&](const Override& item) {
                return item.kind != removed_part && item.kind != added_child ? write_item(item) : Result<>{};
            });
        })
        .and_then([&] {
            const ResolvedEntity* root = scene().find(target.scope);
            const IdMap<std::string> chains = plan.arriving().outer_chains(
                root != nullptr ? chain_of(*root, scene().document()) : spell_id(target.scope));
            for (const Override& item : items) {
                const Value fields = edit_->stored_fields(item.instance);
                if (item.kind == removed_component) {
                    // An `add` of the same type is a separate override, so keep it.
                    edit_->store(item.instance, with_removal(fields, {item.stored_at[0], item.stored_at[1]},
                                                             item.path[1], false));
                } else if (item.kind != added_child) {
                    edit_->store(item.instance,
                                 cleared(fields, join(inverse(item.instance), item.part), item));
                }
            }
            for (const auto& [id, entity] : plan.arriving().clip().entities()) {
                edit_->store(id, {});
            }
            if (!chains.empty()) {
                respell(chains);
            }
            return edit_->sync();
        });
}

Result<std::vector<Diagnostic>> PrefabEdit::apply_all(Id instance, const PrefabLevel& target) {
    std::vector<Override> items = list_overrides(scene(), instance);
    std::erase_if(items, is_placement_or_orphan);
    // If a child cannot be applied, overrides that refer to it cannot either. Repeat until no more are
    // excluded.
    std::vector<Diagnostic> refusals;
    for (bool settled = false; !settled;) {
        const Plan plan{scene(), items, target};
        settled = std::erase_if(items, [&](const Override& item) {
                      const Result<> allowed = plan.check(item);
                      if (!allowed) {
                          refusals.push_back({.severity = Severity::warning,
                                              .message = allowed.error().message,
                                              .entity = item.entity});
                      }
                      return !allowed;
                  }) == 0;
    }
    return apply(items, target).transform([&] { return std::move(refusals); });
}

}  // namespace tenon
