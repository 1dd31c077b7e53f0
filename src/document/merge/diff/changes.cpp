#include "document/merge/diff/changes.hpp"

#include "document/merge/diff/families.hpp"
#include "document/merge/diff/wording.hpp"
#include "document/merge/fields.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

class ChangeLister {
public:
    ChangeLister(const Document& before, const Document& after) : before_(before), after_(after) {}

    std::vector<Change> of_entities() {
        std::set<Id> changed = changed_entities(before_.document(), after_.document());
        for (const Family& family : find_families(before_, after_, changed)) {
            add_family(family);
            for (const Id id : family.members) {
                changed.erase(id);
            }
        }
        for (const Id id : changed) {
            add_entity(id);
        }
        std::ranges::stable_sort(changes_, {}, &Change::text);
        return std::move(changes_);
    }

    std::vector<Change> of_keys(const Value& before, const Value& after) {
        for (const FieldDifference& difference : field_differences(before, after, Shape::file)) {
            add_field("", difference);
        }
        return std::move(changes_);
    }

private:
    Change& add(ChangeKind kind, std::string text, const Target& target, const Value& before,
                const Value& after) {
        return changes_.emplace_back(kind, std::move(text), target, before, after,
                                     std::vector<Assignment>{{.target = target, .value = before}});
    }

    [[nodiscard]] const Version& latest_with(Id id) const { return after_.fields(id) ? after_ : before_; }

    /// Returns the fields of an entity or a prefab part, in the form in which a plain entity would store
    /// them.
    [[nodiscard]] static Value plain_fields(const Version& version, Id id) {
        const ResolvedEntity* entity = version.in_instance(id);
        Value fields = entity != nullptr ? entity->fields : version.fields(id);
        for (const char* key : {"prefab", "overrides"}) {
            fields = fields ? with_member(fields, key, {}) : fields;
        }
        if (entity != nullptr && entity->declared_parent) {
            fields = with_member(fields, "parent", Value::string(spell_id(*entity->declared_parent)),
                                 Shape::entity);
        }
        return entity != nullptr && entity->placeholder ? Value{} : fields;
    }

    [[nodiscard]] std::string family_headline(const Family& family, const Target& top) const {
        const std::string name = latest_with(family.top).path(top.entity);
        const Value& prefab = after_.fields(family.top)["prefab"];
        if (!prefab) {
            return name + " unpacked";
        }
        if (!equivalent(before_.fields(family.top)["prefab"], prefab)) {
            return concat(name, " made an instance of ", value_label(after_, top, prefab));
        }
        if (!is_partly_unpacked(family, before_, after_)) {
            return name + " had its added children applied to its prefab";
        }
        std::vector<std::string> tops;
        for (const Id id : family.members) {
            const Id parent = parse_id(after_.fields(id)["parent"].text()).value_or(family.top);
            if (!before_.fields(id) && (parent == family.top || !family.members.contains(parent))) {
                tops.push_back(after_.name(after_.chain(id)));
            }
        }
        return concat(join_text(tops, ", "), " unpacked in ", name);
    }

    /// Returns the id chains of the family's members, and of the parts that any of them overrides.
    [[nodiscard]] std::map<Id, std::string> entities_of(const Family& family) const {
        std::map<Id, std::string> chains;
        for (const Id id : family.members) {
            chains.emplace(id, (before_.fields(id) ? before_ : after_).chain(id));
        }
        for (const Id id : family.members) {
            for (const Version* version : {&before_, &after_}) {
                for (const Member& entry : version->fields(id)["overrides"].members()) {
                    if (const std::optional<Id> part = parse_id(entry.name())) {
                        chains.emplace(join(id, *part), join_chains(chains.at(id), entry.name()));
                    }
                }
            }
        }
        return chains;
    }

    /// Lists a family as one change. Its text includes the other edits to the family, which can only be
    /// reverted together.
    void add_family(const Family& family) {
        const Target top{.entity = latest_with(family.top).chain(family.top)};
        std::string text = family_headline(family, top);
        std::vector<Assignment> reversal;
        for (const auto& [id, chain] : entities_of(family)) {
            if (family.members.contains(id)) {
                reversal.push_back({.target = {.entity = chain}, .value = before_.fields(id)});
            }
            const Value old = plain_fields(before_, id);
            const Value now = plain_fields(after_, id);
            if (old && !after_.has(chain)) {
                text += concat("; ", before_.path(chain), " removed");
            }
            if (!old || !now) {
                continue;
            }
            for (const FieldDifference& difference : field_differences(old, now, Shape::entity)) {
                text +=
                    concat("; ", field_change_text({.entity = chain, .path = difference.path}, difference));
            }
        }
        add(ChangeKind::changed, std::move(text), top, before_.fields(family.top), after_.fields(family.top))
            .reversal = std::move(reversal);
    }

    void add_entity(Id id) {
        const Value& old = before_.fields(id);
        const Value& now = after_.fields(id);
        const Target whole{.entity = latest_with(id).chain(id)};
        const std::string name = latest_with(id).path(whole.entity);
        if (!old) {
            add(ChangeKind::added,
                concat(after_.name(whole.entity), " added",
                       now["parent"] ? concat(' ', parent_label(after_, now)) : ""),
                whole, old, now);
            return;
        }
        if (!now) {
            add(ChangeKind::removed, concat(name, " removed"), whole, old, now);
            return;
        }
        const bool reparented = !equivalent(old["parent"], now["parent"], Shape::id);
        for (const FieldDifference& difference : field_differences(old, now, Shape::entity)) {
            const Target target{.entity = whole.entity, .path = difference.path};
            if (difference.path == FieldPath{"parent"}) {
                add(ChangeKind::moved,
                    concat(before_.path(whole.entity), " moved ", parent_label(after_, now)), target,
                    difference.before, difference.after)
                    .reversal = placement_of(whole.entity, old);
            } else if (difference.path != FieldPath{"order"}) {
                add_field(whole.entity, difference);
            } else if (!reparented) {
                add(ChangeKind::moved, concat(name, " reordered among its siblings"), target,
                    difference.before, difference.after);
            }
        }
    }

    [[nodiscard]] static std::vector<Assignment> placement_of(const std::string& chain, const Value& fields) {
        std::vector<Assignment> placement;
        placement.reserve(placement_fields.size());
        for (const std::string_view field : placement_fields) {
            placement.push_back(
                {.target = {.entity = chain, .path = {std::string{field}}}, .value = fields[field]});
        }
        return placement;
    }

    [[nodiscard]] std::string field_change_text(const Target& target,
                                                const FieldDifference& difference) const {
        const FieldPath& path = difference.path;
        const Value& after = difference.after;
        const std::string chain = subject_chain(target);
        const std::string subject =
            target.entity.empty() ? "" : (after_.has(chain) ? after_ : before_).path(chain);
        const std::string lead = subject.empty() ? "" : concat(subject, ": ");
        if (!subject.empty() && (path == FieldPath{"parent"} || path == FieldPath{"order"})) {
            return path.front() == "order" ? subject + " reordered"
                                           : concat(before_.path(chain), " moved ",
                                                    parent_label(after_, make_object({{"parent", after}})));
        }
        if (path.size() == 2 && path.front() == "conflicts") {
            return concat(lead, "conflict ", path.back(), after ? " recorded" : " resolved");
        }
        if (path.size() == 3 && path.front() == "overrides" && path.back() == "removed") {
            return concat(subject, after.as_bool() == true ? " removed" : " brought back");
        }
        return lead + edit_text(before_, after_, target, difference);
    }

    /// Lists a change to an override's removed components as one change for each component.
    void add_removals(const Target& target, const FieldDifference& difference) {
        const Value old = make_object({{"remove", difference.before}});
        const Value now = make_object({{"remove", difference.after}});
        for (const Value& list : {difference.before, difference.after}) {
            for (const Value& type : list.items()) {
                if (const bool gone = removes(now, type.text()); gone != removes(old, type.text())) {
                    add(gone ? ChangeKind::removed : ChangeKind::added,
                        concat(after_.path(subject_chain(target)), ": ", type.text(),
                               gone ? " removed" : " brought back"),
                        target, difference.before, difference.after)
                        .reversal.front()
                        .value = with_removal(now, {}, type.text(), !gone)["remove"];
                }
            }
        }
    }

    void add_field(const std::string& chain, const FieldDifference& difference) {
        const Target target{.entity = chain, .path = difference.path};
        if (is_removal_list(target.path)) {
            add_removals(target, difference);
            return;
        }
        ChangeKind kind = ChangeKind::changed;
        if (is_component(target.path) && (!difference.before || !difference.after)) {
            kind = difference.after ? ChangeKind::added : ChangeKind::removed;
        }
        add(kind, field_change_text(target, difference), target, difference.before, difference.after)
            .reversal.front()
            .order_only = difference.order_only;
    }

    Version before_;
    Version after_;
    std::vector<Change> changes_;
};

}  // namespace

std::string_view name_of(ChangeKind kind) {
    static constexpr std::array<std::string_view, 4> names{"added", "removed", "moved", "changed"};
    return names.at(std::to_underlying(kind));
}

std::vector<Change> list_changes(const Document& before, const Document& after) {
    return ChangeLister{before, after}.of_entities();
}

std::vector<Change> list_key_changes(const Value& before, const Value& after) {
    const auto own_keys = [](const Value& file) {
        return with_member(with_member(file, "entities", {}), "prefabs", {});
    };
    const Document no_entities{root_id};
    return ChangeLister{no_entities, no_entities}.of_keys(own_keys(before), own_keys(after));
}

std::string summarise_changes(const Document& before, const Document& after) {
    constexpr std::size_t most = 8;
    const std::vector<Change> changes = list_changes(before, after);
    std::vector<std::string> texts{std::from_range,
                                   changes | std::views::take(most) | std::views::transform(&Change::text)};
    if (changes.size() > most) {
        texts.push_back(concat("and ", changes.size() - most, " more"));
    }
    return join_text(texts, "; ");
}

}  // namespace tenon
