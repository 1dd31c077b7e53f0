// A merge of documents under way, and its passes in the order in which they run.
#pragma once

#include "document/merge/conflict.hpp"
#include "document/merge/fields.hpp"
#include "document/merge/version.hpp"

namespace tenon {

/// Something that one side did which needs an entity or a part to exist.
struct Reliance {
    Target source;       ///< The `parent` or the reference. With no path, the entity whose edit this is.
    std::string needed;  ///< A chain.
};

class Merging {
public:
    Merging(const Document& base, const Document& ours, const Document& theirs);

    [[nodiscard]] const std::set<Id>& changed_by(Side side) const { return changed_[side]; }
    [[nodiscard]] const std::vector<Reliance>& reliances_of(Side side) const { return reliances_[side]; }

    [[nodiscard]] Three<Value> fields(Id id) const;
    [[nodiscard]] std::string chain(Id id) const;

    /// The first version that has it, of ours, theirs and base.
    [[nodiscard]] const Version& version_with(Id id) const;

    [[nodiscard]] const Value& merged(Id id) const;
    void put(Id id, const Value& fields);

    [[nodiscard]] Dispute whole_dispute(Id id) const;

    /// For each placement field in which the sides differ.
    [[nodiscard]] std::vector<Dispute> placement_disputes(Id id) const;

    /// Makes the result what that side says.
    void show(std::span<const Dispute> disputes, Side side);

    /// Adds the conflict for a clash within a stored entity.
    void add_clash(Id id, const FieldClash& clash);

    Three<Version> versions;
    Document result;       ///< Begins as ours.
    std::set<Id> settled;  ///< The members of families, which later passes leave alone.
    std::vector<Conflict> conflicts;

private:
    Three<std::set<Id>> changed_;
    Three<std::vector<Reliance>> reliances_;
};

/// The conflict for a clash at one place. `entity` is empty among a file's own keys.
[[nodiscard]] Conflict conflict_over(const Three<Version>& versions, const std::string& entity,
                                     const FieldClash& clash);

/// Carries one side's edits through the other's Unpack or Create Prefab.
void merge_families(Merging& merging);

/// Every other entity, field by field. One that a side deleted goes.
void merge_entities(Merging& merging);

/// Brings back, as a conflict, what one side deleted and the other relies on.
void contest_deletions(Merging& merging);

/// Where moves of both sides close a loop, shows ours and makes that a conflict.
void contest_loops(Merging& merging);

}  // namespace tenon
