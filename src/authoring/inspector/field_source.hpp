// Values that the Inspector's controls edit, and that belong to no entity: those of assets, and those of the
// layout of a tool or a panel.
#pragma once

#include "authoring/edits/field_type.hpp"

#include <tenon/diagnostic.hpp>

#include <map>

namespace tenon {

class FieldSource {
public:
    /// The value of each subject, such as each selected asset, by the subject's name.
    using Values = std::map<std::string, Value>;

    /// Returns what the subjects have in common, as an object that the paths are relative to.
    [[nodiscard]] virtual Value fields() const = 0;

    /// `path` ends at or before an attribute.
    [[nodiscard]] virtual FieldType type_at(const FieldPath& path) const = 0;
    [[nodiscard]] virtual Values values_at(const FieldPath& path) const = 0;

    /// An absent value resets the field. `label` names the undo step.
    [[nodiscard]] virtual Result<> set(std::string label, const FieldPath& path, const Values& values) = 0;

    virtual ~FieldSource() = default;
};

}  // namespace tenon
