// Comparing and merging the fields of one entity, or the keys of a settings file. Structs, maps and variants
// of one alternative go key by key, and vectors, lists and references whole.
#pragma once

#include "document/merge/sides.hpp"
#include "document/shape.hpp"

#include <functional>

namespace tenon {

/// Equal, but perhaps for how references are spelled: the chain of an id, or the path beside an asset's id.
[[nodiscard]] bool equivalent(const Value& a, const Value& b, Shape shape = Shape::plain);

/// Of two values, the same one whichever comes first.
[[nodiscard]] const Value& bytewise_greater(const Value& a, const Value& b);

/// Whether the path leads to a component or a kind, which means something even while it holds no values.
[[nodiscard]] bool is_component(std::span<const std::string> path);

/// 1 for an attribute of a component, a kind or a data asset, 2 for a member of that, and so on. Otherwise 0.
[[nodiscard]] std::size_t attribute_depth(std::span<const std::string> path);

/// Whether the path leads to the list of the components that an override removes.
[[nodiscard]] bool is_removal_list(std::span<const std::string> path);

struct FieldDifference {
    FieldPath path;
    Value before;
    Value after;
    bool order_only = false;  ///< The components under `path` stand in another order.
};

/// A component that only one has is one difference. Spelling makes none.
[[nodiscard]] std::vector<FieldDifference> field_differences(const Value& before, const Value& after,
                                                             Shape shape);

/// `object` with those of its members that `model` has too in the order that they have there.
[[nodiscard]] Value ordered_as(const Value& object, const Value& model);

struct FieldClash {
    FieldPath path;
    Three<Value> values;
    bool order_only = false;
};

struct MergedFields {
    Value value;  ///< Where the sides clash it has ours, or a component that only theirs still has.
    std::vector<FieldClash> clashes;
};

/// If nothing clashes, the result is the same with the sides swapped.
[[nodiscard]] MergedFields merge_fields(const Three<Value>& versions, Shape shape);

}  // namespace tenon
