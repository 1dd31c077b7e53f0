// The control for one value. It keeps neither an entity nor a pointer into the schema.
#pragma once

#include "document/schema.hpp"
#include "document/shape.hpp"

#include <functional>

class QWidget;

namespace tenon::editor {

class EditorContext;

struct Field {
    QWidget* widget = nullptr;  ///< Named after its path, as "components.RigidBody.mass" or "position.1".
    std::function<void(const Value&)> show;
};

/// Is given what a person entered. For a part of a vector, the path ends in its index.
using Commit = std::function<void(const FieldPath& path, Value value)>;

/// The caller owns the widget. A type that has no control of its own is shown as a file would spell it.
[[nodiscard]] Field make_field(EditorContext& context, const ValueSchema& type, const FieldPath& path,
                               const Commit& commit);

}  // namespace tenon::editor
