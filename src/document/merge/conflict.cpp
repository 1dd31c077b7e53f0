#include "document/merge/conflict.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Used in a conflict record instead of an entity id, for the file's top-level keys.
constexpr std::string_view file_itself = "file";

std::string_view subject_of(const Target& target) {
    return target.entity.empty() ? file_itself : target.entity;
}

/// Returns one side's conflicting values, nested under each entity as they would be in the file.
Value excerpts(const Conflict& conflict, Value Three<Value>::* side) {
    std::map<std::string_view, Value> entities;
    for (const auto& [target, values] : conflict.disputes) {
        if (values.*side) {
            Value& excerpt = entities[subject_of(target)];
            excerpt = with_field(excerpt, target.path, values.*side, Shape::entity);
        }
    }
    std::vector<Member> members;
    members.reserve(entities.size());
    for (const auto& [chain, excerpt] : entities) {
        members.emplace_back(Value::string(chain), excerpt);
    }
    sort_members(members, Shape::overrides);
    return Value::object(members);
}

Value places_of(const Conflict& conflict) {
    std::vector<Value> places;
    for (const Dispute& dispute : conflict.disputes) {
        std::vector<Value> keys{Value::string(subject_of(dispute.target))};
        for (const std::string& key : dispute.target.path) {
            keys.push_back(Value::string(key));
        }
        places.push_back(Value::array(keys));
    }
    return Value::array(places);
}

Conflict read_conflict(const Member& record, std::optional<Id> holder) {
    Conflict conflict{.type = std::string{record.value["type"].text()},
                      .about = std::string{record.value["about"].text()},
                      .holder = holder,
                      .key = std::string{record.name()}};
    const Three<Value> sides{record.value["base"], record.value["ours"], record.value["theirs"]};
    for (const Value& place : record.value["where"].items()) {
        FieldPath path;
        for (const Value& key : place.items()) {
            path.emplace_back(key.text());
        }
        if (path.size() > (!path.empty() && path.front() == file_itself ? 1U : 0U)) {
            conflict.disputes.push_back(
                {.target = {.entity = path.front() == file_itself ? "" : path.front(),
                            .path = {path.begin() + 1, path.end()}},
                 .values = sides.map([&](const Value& side) { return field_at(side, path); })});
        }
    }
    return conflict;
}

Value without_conflict(const Value& fields, const Conflict& conflict) {
    const Value rest = with_member(fields["conflicts"], conflict.key, {});
    return with_member(fields, "conflicts", rest.members().empty() ? Value{} : rest);
}

}  // namespace

std::string conflict_key(std::string_view content) {
    constexpr std::size_t key_length = 6;
    return to_string(id_from_text(content)).substr(0, key_length);
}

Value with_conflict(const Value& fields, Conflict& conflict) {
    const Value record = make_object({{"about", Value::string(conflict.about)},
                                      {"base", excerpts(conflict, &Three<Value>::base)},
                                      {"ours", excerpts(conflict, &Three<Value>::ours)},
                                      {"theirs", excerpts(conflict, &Three<Value>::theirs)},
                                      {"type", Value::string(conflict.type)},
                                      {"where", places_of(conflict)}});
    conflict.key = conflict_key(to_json_line(record));
    return with_field(fields, FieldPath{"conflicts", conflict.key}, record,
                      conflict.holder ? Shape::entity : Shape::file);
}

std::vector<Conflict> conflicts_in(const Value& fields, std::optional<Id> holder) {
    std::vector<Conflict> conflicts;
    for (const Member& record : fields["conflicts"].members()) {
        conflicts.push_back(read_conflict(record, holder));
    }
    return conflicts;
}

std::vector<Conflict> conflicts_in(const Document& document) {
    std::vector<Conflict> conflicts = conflicts_in(document.header(), std::nullopt);
    for (const Id id : document.conflicted()) {
        conflicts.append_range(conflicts_in(document.find(id)->fields, id));
    }
    return conflicts;
}

IdMap<StoredEntity> take_side(const Document& document, const Conflict& conflict, Side side) {
    // If the user copied the holder in a text editor, the copy has the record too, but the conflict does not
    // apply to it.
    const bool is_copy =
        conflict.holder && std::ranges::none_of(conflict.disputes, [&](const Dispute& dispute) {
            return parse_id(dispute.target.entity) == conflict.holder;
        });
    std::vector<Assignment> assignments;
    for (const auto& [target, values] : is_copy ? std::span<const Dispute>{} : conflict.disputes) {
        const StoredEntity* present = document.find(parse_id(target.entity).value_or(root_id));
        Value value = values[side];
        if (!conflict.holder && side == Side::ours) {
            continue;  // The file already contains our version, with any later edits.
        }
        if (conflict.holder && target.path.empty() && value && present != nullptr) {
            // An entity that only this side has may have been edited since the merge, so its current fields
            // are kept. Its other conflicts are always kept.
            value = !values[other(side)] || !value.is_object()
                        ? present->fields
                        : with_member(value, "conflicts", present->fields["conflicts"], Shape::entity);
        }
        assignments.push_back(
            {.target = target, .value = value, .order_only = conflict.type == order_conflict});
    }
    IdMap<StoredEntity> entities = assigned(document, assignments);
    if (const StoredEntity* stored = conflict.holder ? document.find(*conflict.holder) : nullptr) {
        Value& fields = entities.try_emplace(*conflict.holder, *stored).first->second.fields;
        fields = fields.is_object() ? without_conflict(fields, conflict) : fields;
    }
    return entities;
}

Value take_side(const Value& file, const Conflict& conflict, Side side) {
    // For two different assets, the file already contains our version, with any later edits.
    const bool is_shown = conflict.type == identity_conflict && side == Side::ours;
    Value result = file;
    for (const auto& [target, values] : conflict.disputes) {
        if (target.entity.empty() && (!is_shown || target.path == FieldPath{"conflicts"})) {
            result = assigned(result, {.target = target, .value = values[side]}, Shape::file);
        }
    }
    return without_conflict(result, conflict);
}

Result<> check_undisputed(const Document& document, Id entity) {
    for (const Conflict& conflict : conflicts_in(document)) {
        if (std::ranges::contains(conflict.disputes, entity,
                                  [](const Dispute& each) { return parse_id(each.target.entity); })) {
            return fail(concat("first resolve the merge conflict: ", conflict.about));
        }
    }
    return {};
}

std::string unresolved_message(const Conflict& conflict) {
    return concat("merge conflict ", conflict.key, ": ", conflict.about,
                  "; take a side in the editor's Changes panel, or with `tenon resolve`");
}

}  // namespace tenon
