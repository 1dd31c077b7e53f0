// What all of the Inspector's controls share. They know only their paths: each shows what it is given of the
// selection, and edits whatever is selected at the time.
#pragma once

#include "authoring/inspector/bulk_edit.hpp"
#include "authoring/inspector/inspection.hpp"
#include "authoring/inspector/selected_instances.hpp"
#include "editor/context/editor_context.hpp"

namespace tenon::editor {

class Form {
public:
    explicit Form(EditorContext& context);

    [[nodiscard]] EditorContext& context() const { return *context_; }
    [[nodiscard]] Workspace& workspace() const { return context_->workspace(); }
    [[nodiscard]] const Inspection& inspection() const { return inspection_; }
    [[nodiscard]] SelectedInstances& instances() { return instances_; }

    /// That of the last refresh. It lasts for as long as the controls that were made from it.
    [[nodiscard]] const Schema& schema() const { return registry_->schema(); }
    [[nodiscard]] FieldType type_of(const FieldPath& path) const;

    /// A plugin's own layout may drop a field whose control is still there, so its type is kept.
    void learn_type(const FieldPath& layout_field, FieldType type) {
        layout_types_[layout_field] = std::move(type);
    }

    /// What the text at a path is picked from, where a plugin's layout says so.
    std::map<FieldPath, std::vector<std::string>> choices;

    /// Whether the code has changed. Then all controls must go before the next refresh.
    [[nodiscard]] bool outdated() const { return registry_ != workspace().code().reloader().registry(); }
    void refresh();

    /// For what was typed, and for the steps of a gesture.
    [[nodiscard]] BulkEdit edit() const;

    /// For a click: what is half typed is committed first.
    [[nodiscard]] BulkEdit command() const;

    /// A gesture also ends on EditorContext::finish_typing.
    void begin_gesture(const FieldPath& path);
    void end_gesture(bool accepted);

    /// Null if none is under way.
    [[nodiscard]] ValueGesture* gesture() { return gesture_ ? &*gesture_ : nullptr; }

    // Of a block, struct or list, for all entities.
    [[nodiscard]] bool folded(const FieldPath& path) const;
    void toggle_fold(const FieldPath& path) const;

private:
    EditorContext* context_;
    std::shared_ptr<const Registry> registry_;
    Inspection inspection_;
    std::map<FieldPath, FieldType> layout_types_;
    SelectedInstances instances_;
    std::optional<ValueGesture> gesture_;
    std::vector<Connection> connections_;
};

/// The object name of a control, such as "components.RigidBody.mass", or with a part "position.1:label".
[[nodiscard]] QString control_name(const FieldPath& path, std::string_view part = {});

/// Stands for values that differ among the selected entities.
inline constexpr const char* mixed_text = "—";

}  // namespace tenon::editor
