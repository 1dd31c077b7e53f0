// What the selected entities have in common, for the Inspector to show.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

#include <tenon/entity.hpp>

namespace tenon {

class Workspace;

/// What two values share: the members and items that both have, with a mark for each in which they differ.
[[nodiscard]] Value shared_value(const Value& a, const Value& b);

/// Whether this is that mark.
[[nodiscard]] bool is_mixed(const Value& value);

/// Whether this is the mark for values of which some are null. It counts as mixed too.
[[nodiscard]] bool is_partly_null(const Value& value);

/// Whether there is a mark anywhere in the value.
[[nodiscard]] bool holds_mixed(const Value& value);

struct SharedItems {
    std::span<const Value> items;  ///< As many as the shortest list has.
    bool lengths_differ = false;
};

[[nodiscard]] SharedItems shared_items(const Value& list);

/// A value that is in the file but has no effect.
struct KeptValue {
    FieldPath path;
    Value value;
    std::string reason;  ///< Empty where its whole type is unknown.

    bool operator==(const KeptValue&) const = default;
};

/// Those of an entity's fields that no attribute claims, or that do not fit theirs.
[[nodiscard]] std::vector<KeptValue> kept_values(const Value& fields, const Schema& schema);

/// An entity's fields with no default filled in: the document's, or during play the live ones.
[[nodiscard]] Value given_fields(const Workspace& workspace, const Entity& entity);

class Inspection {
public:
    /// Looks at the selection. An entity that has not changed since the last time costs next to nothing.
    void update(Workspace& workspace);

    /// For when the types have been replaced.
    void clear() { *this = {}; }

    [[nodiscard]] std::size_t count() const { return subjects_.size(); }

    /// The shared_value() of their effective fields, or the asset_fields() of the asset that is shown.
    [[nodiscard]] const Value& fields() const { return fields_; }

    /// Each path at which any of them keeps a value, once.
    [[nodiscard]] const std::vector<KeptValue>& kept() const { return kept_; }

    /// Whether some have a kind or component that others lack.
    [[nodiscard]] bool types_differ() const { return types_differ_; }

private:
    struct Subject {
        Value given;
        Value effective;
        std::vector<KeptValue> kept;
    };

    void summarise();

    std::vector<Subject> subjects_;
    Value fields_;
    std::vector<KeptValue> kept_;
    bool types_differ_ = false;
};

}  // namespace tenon
