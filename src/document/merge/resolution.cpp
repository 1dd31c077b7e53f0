#include "document/merge/resolution.hpp"

#include "document/codec.hpp"
#include "document/merge/fields.hpp"
#include "document/merge/list_edits.hpp"
#include "document/pending_hierarchy.hpp"
#include "document/schema/findings.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Files omit a transform field that has its default value. In an override, an omitted field has the prefab's
/// value instead.
Value or_default_vector(const Value& value, const FieldPath& path) {
    if (value || path.size() != 1) {
        return value;
    }
    return path[0] == "scale"                               ? encode(Vec3{1})
           : path[0] == "position" || path[0] == "rotation" ? encode(Vec3{0})
                                                            : Value{};
}

/// Returns an absent value unless all three versions are vectors of the same size, and the sides did not
/// change any axis in different ways.
Value combined_vector(const Dispute& dispute) {
    const Three<Value> vectors =
        dispute.values.map([&](const Value& value) { return or_default_vector(value, dispute.target.path); });
    const std::size_t size = vectors.base.items().size();
    if (size < 2 || size > 4 || vectors.ours.items().size() != size ||
        vectors.theirs.items().size() != size) {
        return {};
    }
    std::vector<Value> axes;
    for (const auto& [base, ours, theirs] :
         std::views::zip(vectors.base.items(), vectors.ours.items(), vectors.theirs.items())) {
        const bool only_theirs = equivalent(ours, base);
        if (!ours.as_double() || !theirs.as_double() ||
            !(only_theirs || equivalent(theirs, base) || equivalent(ours, theirs))) {
            return {};
        }
        axes.push_back(only_theirs ? theirs : ours);
    }
    return Value::array(axes);
}

Value combined_value(const Dispute& dispute) {
    const auto is_vector = [](const Value& value) {
        return value.items().size() >= 2 && value.items().size() <= 4 &&
               std::ranges::all_of(value.items(),
                                   [](const Value& item) { return item.as_double().has_value(); });
    };
    return is_vector(dispute.values.ours) || is_vector(dispute.values.theirs) ? combined_vector(dispute)
                                                                              : combined_list(dispute.values);
}

/// Rewrites the conflict so that taking `theirs` gives the requested resolution.
Conflict restated(Conflict conflict, Resolution resolution) {
    if (resolution == Resolution::current) {
        conflict.disputes.clear();
    } else if (resolution == Resolution::combined) {
        for (Dispute& dispute : conflict.disputes) {
            dispute.values.theirs = combined_value(dispute);
        }
    }
    return conflict;
}

/// Returns the entities that it changed.
IdMap<StoredEntity> settle(Document& document, const Conflict& conflict, Side side) {
    if (!conflict.holder) {
        document.set_header(take_side(document.header(), conflict, side));
    }
    IdMap<StoredEntity> changes = take_side(document, conflict, side);
    for (const auto& [id, entity] : changes) {
        document.put(id, entity);
    }
    return changes;
}

}  // namespace

bool can_combine(const Conflict& conflict) {
    return conflict.type == "value" && !conflict.disputes.empty() &&
           std::ranges::all_of(conflict.disputes,
                               [](const Dispute& each) { return bool{combined_value(each)}; });
}

Result<ResolvedConflicts> resolve(const Document& document, std::span<const Conflict> conflicts,
                                  Resolution resolution) {
    const Side side = resolution == Resolution::ours ? Side::ours : Side::theirs;
    Document resolved = document;
    IdMap<StoredEntity> changes;
    for (const Conflict& given : conflicts) {
        if (resolution == Resolution::combined && !can_combine(given)) {
            return fail(concat("only a vector or a list that the sides changed in different places can be "
                               "combined, and not this: ",
                               given.about),
                        document.file());
        }
        for (const auto& [id, entity] : settle(resolved, restated(given, resolution), side)) {
            changes[id] = entity;
        }
    }
    if (const std::vector<Id> looped = PendingHierarchy{document, changes}.in_new_loops(); !looped.empty()) {
        return fail(
            concat("that would put ",
                   entity_label(changes[looped.front()].fields["name"].text(), looped.front()),
                   " under its own child; move the child out first, or resolve the conflict another way"),
            document.file());
    }
    return ResolvedConflicts{.document = std::move(resolved), .changes = std::move(changes)};
}

void restore_base(Document& document, Conflict conflict) {
    for (Dispute& dispute : conflict.disputes) {
        dispute.values.ours = dispute.values.theirs = dispute.values.base;
    }
    settle(document, conflict, Side::theirs);
}

}  // namespace tenon
