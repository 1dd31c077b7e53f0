// Checks the structure of a file: ids, parents, fields, instances and overrides.
#include "document/schema/check.hpp"

#include "document/codec.hpp"
#include "document/merge/conflict.hpp"
#include "document/resolve/embedding.hpp"
#include "document/schema/check_values.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

const Place entities_place{.key = "entities"};

Place place_in(const Document& document, Id stored) {
    return entities_place / document.find(stored)->key.text();
}

void check_id(const Document& document, Id id, const Place& place, Findings& findings) {
    constexpr std::string_view fix_hint = "`tenon check --fix` gives this entity a new one";
    if (const std::optional<Id> spelled = parse_id(place.key); !spelled) {
        findings.add(Severity::error, place,
                     concat(quote(place.key), " is not an id, which is 1 to 16 hex digits; ", fix_hint));
    } else if (*spelled != id) {
        findings.add_clash(document.find(*spelled) != nullptr ? place_in(document, *spelled) : place, place,
                           concat("duplicate id: ", place.key, " is stored twice"), fix_hint);
    }
}

class SceneChecker {
public:
    SceneChecker(const ResolvedScene& scene, const CheckSettings& settings)
        : scene_(&scene), settings_(&settings), findings_(scene.document()),
          values_(scene, settings, findings_), is_prefab_(scene.document().is_prefab()) {}

    std::vector<Diagnostic> run() {
        check_header();
        if (settings_->thorough) {
            check_embedded_copies();
        }
        for (const auto& [id, stored] : scene_->document().entities()) {
            findings_.about(id);
            check_entity(id, stored, entities_place / stored.key.text());
        }
        for (const ResolvedEntity& hidden : scene_->hidden()) {
            findings_.about(hidden.owner);
            const ResolvedEntity& shown = *scene_->find(hidden.id);
            warn(place_of(hidden.owner), concat("its part ", entity_label(hidden.name(), hidden.id),
                                                " has the same id as ", entity_label(shown.name(), shown.id),
                                                ", and is hidden until one of them is removed"));
        }
        for (const auto& [id, entity] : scene_->entities()) {
            if (entity.fault != Fault::none) {
                check_fault(entity);
            }
        }
        return findings_.finish();
    }

private:
    void error(const Place& place, std::string_view message) {
        findings_.add(Severity::error, place, message);
    }
    void warn(const Place& place, std::string_view message) {
        findings_.add(Severity::warning, place, message);
    }

    [[nodiscard]] Place place_of(Id stored) const { return place_in(scene_->document(), stored); }

    void check_header() {
        const Document& document = scene_->document();
        if (is_prefab_ && document.find(root_id) == nullptr) {
            error(entities_place, "a prefab needs one parentless entity with the id \"root\"");
        }
        if (settings_->thorough && !document.id()) {
            warn({.key = document.header()["id"] ? "id" : "entities"},
                 "the file has no valid \"id\", so references to it break if it moves; `tenon check --fix` "
                 "gives it one");
        }
        static constexpr std::array<std::string_view, 4> known{"tenon", "id", "entities", "prefabs"};
        for (const Member& member : document.header().members()) {
            if (member.name() == "conflicts") {
                report_conflicts(document.header(), {.key = member.name()});
            } else if (!std::ranges::contains(known, member.name())) {
                report_unknown_key({.key = member.name()}, known);
            }
        }
    }

    /// A scene with conflicts can be loaded and played, but fails `tenon check`.
    void report_conflicts(const Value& fields, const Place& place) {
        for (const Conflict& conflict : conflicts_in(fields, std::nullopt)) {
            findings_.add(settings_->thorough ? Severity::error : Severity::warning, place / conflict.key,
                          unresolved_message(conflict));
        }
    }

    void check_embedded_copies() {
        const Place copies{.key = "prefabs"};
        for (const OutdatedCopy& copy : outdated_copies(*scene_)) {
            warn(copies / spell_id(copy.id),
                 concat("the embedded copy of ", copy.path, " is outdated (", copy.differences,
                        "); saving the scene or `tenon check --fix` refreshes it"));
        }
    }

    void report_unknown_key(const Place& place, std::span<const std::string_view> known) {
        const std::string guess =
            std::ranges::contains(known, place.key) ? "" : did_you_mean(place.key, known);
        if (settings_->thorough || !guess.empty()) {
            values_.report_common(
                Severity::warning, place,
                concat("the key ", quote(place.key), " is unknown here; it is kept but ignored", guess));
        }
    }

    void check_entity(Id id, const StoredEntity& stored, const Place& place) {
        check_id(scene_->document(), id, place, findings_);
        if (!stored.fields.is_object()) {
            error(place, "an entity should be an object of fields, in { }");
            return;
        }
        if (is_prefab_ && (id == root_id) == stored.fields["parent"].is_string()) {
            error(place,
                  id == root_id
                      ? "a prefab's root cannot have a parent"
                      : "only a prefab's root may have no parent; this is treated as a child of the root");
        }
        const bool is_instance = bool{stored.fields["prefab"]};
        for (const Member& field : stored.fields.members()) {
            if (field.name() == "conflicts") {
                report_conflicts(stored.fields, place / field.name());
            } else if (!check_overridable_field(field, place)) {
                check_own_field(field, is_instance, place / field.name());
            }
        }
        if (is_instance || stored.fields["overrides"]) {
            check_instance(stored.fields, place);
        }
    }

    /// Returns false if the field is not overridable.
    bool check_overridable_field(const Member& field, const Place& owner) {
        static const ValueSchema text{.kind = ValueKind::string};
        static const ValueSchema flag{.kind = ValueKind::boolean};
        static const ValueSchema vector{.kind = ValueKind::vec3};
        const std::string_view name = field.name();
        if (name == "position" || name == "rotation" || name == "scale") {
            values_.check_value(field.value, vector, owner / name);
        } else if (name == "name" || name == "active") {
            values_.check_value(field.value, name == "name" ? text : flag, owner / name);
        } else {
            return false;
        }
        return true;
    }

    void check_own_field(const Member& field, bool is_instance, const Place& place) {
        const std::string_view name = field.name();
        if (name == "components" || name == "kind") {
            if (is_instance) {
                error(place, concat("an instance takes its ", name,
                                    " from its prefab, so these have no effect; use \"overrides\""));
            } else {
                values_.check_types(field.value, name == "kind" ? TypeField::kind : TypeField::components,
                                    place);
            }
        } else if (name == "parent") {
            if (!field.value.is_null() && !parse_id(field.value.text())) {
                error(place,
                      "parent should be an entity's id in double quotes; the entity is inactive until it is");
            }
        } else if (name == "order") {
            if (!field.value.is_string()) {
                error(place, "order should be text in double quotes, such as \"a0\"");
            }
        } else if (name != "prefab" && name != "overrides") {
            report_unknown_key(place, entity_keys);
        }
    }

    void check_fault(const ResolvedEntity& entity) {
        const Place owner = place_of(entity.owner);
        findings_.about(entity.owner);
        if (entity.fault == Fault::orphan && !entity.part) {
            warn(owner / "parent",
                 concat("its parent ", scene_->document().find(entity.id)->fields["parent"].text(),
                        " is missing, so it is an orphan: kept, but inactive"));
        } else if (entity.fault == Fault::parent_loop) {
            std::string chain = entity_label(entity.name(), entity.id);
            const ResolvedEntity* link = &entity;
            for (int shown = 0; shown == 0 || (link != &entity && shown < 10); ++shown) {
                link = scene_->find(*link->declared_parent);
                chain += concat(" is under ", entity_label(link->name(), link->id));
            }
            error(owner / "parent", concat("parent loop: ", chain, link == &entity ? "" : " …",
                                           "; they are kept, but inactive"));
        }
    }

    void check_instance(const Value& fields, const Place& place) {
        const Prefab* prefab = fields["prefab"] ? &scene_->catalog().find(fields["prefab"]) : nullptr;
        if (prefab != nullptr && prefab->problem) {
            const Diagnostic& problem = *prefab->problem;
            const std::string where =
                problem.file.empty()
                    ? ""
                    : concat(prefab->path, problem.line > 0 ? concat(':', problem.line) : "", ": ");
            values_.report_common(prefab->usable() ? Severity::warning : Severity::error, place / "prefab",
                                  concat(where, problem.message,
                                         prefab->usable() ? "; the scene's embedded copy is used instead"
                                                          : "; the instance is kept as a placeholder"));
        } else if (prefab != nullptr) {
            values_.check_asset(fields["prefab"], AssetCategory::prefab, place / "prefab");
        }
        check_overrides(fields["overrides"], prefab, place / "overrides");
    }

    void check_overrides(const Value& overrides, const Prefab* prefab, const Place& overrides_place) {
        if (overrides && !overrides.is_object()) {
            error(overrides_place, "overrides should be an object with each override under its part's id");
        }
        for (const Member& entry : overrides.members()) {
            const Place here = overrides_place / entry.name();
            const std::optional<Id> part = parse_id(entry.name());
            if (!part || !entry.value.is_object()) {
                error(here,
                      concat("the override ", quote(entry.name()), " should be an object under a part's id"));
            } else if (prefab == nullptr || (prefab->usable() && !prefab->parts.contains(*part))) {
                warn(here, concat("the override of ", entry.name(),
                                  " is an orphan, as there is no such part; it is kept"));
            } else {
                check_override(entry.value, here);
                if (prefab->usable()) {
                    check_override_targets(entry.value, prefab->parts.at(*part).entity, here);
                }
            }
        }
    }

    void check_override(const Value& fields, const Place& place) {
        for (const Member& field : fields.members()) {
            const Place here = place / field.name();
            if (field.name() == "set" || field.name() == "add") {
                values_.check_types(field.value,
                                    field.name() == "set" ? TypeField::either : TypeField::components, here);
            } else if (field.name() == "remove") {
                if (!field.value.is_array() || !std::ranges::all_of(field.value.items(), &Value::is_string)) {
                    error(here, "remove should be a list of type names");
                }
            } else if (field.name() == "removed") {
                if (!field.value.as_bool() || place.key == "root") {
                    error(here, place.key == "root"
                                    ? "the root cannot be removed; delete the instance instead"
                                    : "removed should be true or false");
                }
            } else if (!check_overridable_field(field, place)) {
                report_unknown_key(here, entity_keys);
            }
        }
    }

    void check_override_targets(const Value& fields, const ResolvedEntity& part, const Place& place) {
        const Schema* schema = scene_->catalog().schema();
        const auto require = [&](std::string_view name, const Place& here) {
            const TypeSchema* type = schema != nullptr ? schema->find_current_or_former(name) : nullptr;
            if (!part.values_of(name) && (type == nullptr || !part.values_of(type->name))) {
                warn(here, concat("the override of ", name, " is an orphan, as ",
                                  entity_label(part.name(), part.id), " has no such component; it is kept"));
            }
        };
        const Place set = place / "set";
        for (const Member& type : fields["set"].members()) {
            require(type.name(), set / type.name());
        }
        for (const Value& type : fields["remove"].items()) {
            require(type.text(), place / "remove");
        }
    }

    const ResolvedScene* scene_;
    const CheckSettings* settings_;
    Findings findings_;
    ValueChecker values_;
    bool is_prefab_;
};

}  // namespace

std::vector<Diagnostic> check_ids(const Document& document) {
    Findings findings{document};
    for (const auto& [id, stored] : document.entities()) {
        findings.about(id);
        check_id(document, id, place_in(document, id), findings);
    }
    return findings.finish();
}

std::vector<Diagnostic> check_scene(const ResolvedScene& scene, const CheckSettings& settings) {
    return SceneChecker{scene, settings}.run();
}

std::vector<Diagnostic> check_scene_and_prefabs(const ResolvedScene& scene, const CheckSettings& settings) {
    std::vector<Diagnostic> diagnostics = check_scene(scene, settings);
    for (const Prefab* prefab : scene.catalog().prefabs()) {
        if (prefab->document) {
            const Result<ResolvedScene> resolved = scene.resolve_prefab(*prefab);
            diagnostics.append_range(resolved ? check_scene(*resolved, settings)
                                              : std::vector{resolved.error()});
        }
    }
    return diagnostics;
}

}  // namespace tenon
